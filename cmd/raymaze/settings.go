package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/settings"
)

// runSettings shows the settings window.
func runSettings(ctx context.Context, commandLine options.CommandLine, o *options.Options) error {
	draft, err := commandLine.Draft()
	if err != nil {
		return err
	}
	backend, err := openBackend(o)
	if errors.Is(err, display.ErrNoDisplay) {
		return fmt.Errorf("%w; without one, edit %s", err, draft.Path)
	} else if err != nil {
		return err
	}
	defer backend.Close()
	previews := previews{screen: fullHD}
	if monitors := backend.Monitors(); len(monitors) > 0 {
		previews.screen = monitors[0].Bounds.Size()
	}
	return settings.Run(ctx, backend, settings.Config{
		Draft: draft, Load: previews.load, RunSaver: trySaver, Choose: desktop.Choose, Inspect: inspectDesktop,
		Enable: func(on bool) (string, error) {
			return runSelf(ctx, append([]string{map[bool]string{true: "--enable", false: "--disable"}[on]}, configArguments(o)...)...)
		},
	})
}

// previews makes the shows of the settings window. It keeps the latest art, which most changes leave as it is.
type previews struct {
	screen image.Point

	mu     sync.Mutex
	latest *shows
}

func (p *previews) load(ctx context.Context, o *options.Options) (settings.Loaded, []error) {
	s, problems := p.shows(ctx, o)
	player, err := s.newPlayer(0, p.screen)
	if err != nil { // the 2D maze does not fit
		o.Maze = image.Point{}
		player, _ = s.newPlayer(0, p.screen)
		problems = append(problems, err)
	}
	loaded := settings.Loaded{Player: player, Scale: fixedScale(o)}
	if s.themes != nil {
		loaded.Swatches = s.themes.Art(s.firstTheme).Swatches(132, 100)
	}
	return loaded, problems
}

func (p *previews) shows(ctx context.Context, o *options.Options) (*shows, []error) {
	p.mu.Lock()
	latest := p.latest
	p.mu.Unlock()
	if latest != nil && latest.options.Mode == o.Mode && reflect.DeepEqual(latest.options.Art, o.Art) {
		s := *latest
		s.options = o
		return &s, nil
	}
	patient, stop := context.WithTimeout(ctx, 3*fileWait)
	defer stop()
	s, problems := newShows(patient, o, newLoader(o))
	if problems == nil && ctx.Err() == nil {
		p.mu.Lock()
		p.latest = s
		p.mu.Unlock()
	}
	return s, problems
}

// trySaver runs the real saver with settings that have not been saved.
func trySaver(ctx context.Context, o *options.Options) error {
	text, err := o.Settings()
	if err != nil {
		return err
	}
	file, err := os.CreateTemp("", "raymaze-*.toml")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err == nil {
		_, err = runSelf(ctx, "--saver", "--config", file.Name())
	}
	return err
}

func configArguments(o *options.Options) []string {
	if o.Config == "" {
		return nil
	}
	return []string{"--config", o.Config}
}

// runSelf returns what the program printed, or as an error the last thing that it said.
func runSelf(ctx context.Context, args ...string) (string, error) {
	program, err := ownPath()
	if err != nil {
		return "", err
	}
	printed, err := exec.CommandContext(ctx, program, args...).Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok && len(failure.Stderr) > 0 {
		said := string(failure.Stderr)
		err = errors.New(strings.TrimSpace(strings.TrimPrefix(said[max(strings.LastIndex(said, "raymaze: "), 0):], "raymaze: ")))
	}
	return string(printed), err
}

// ownPath keeps the name that we were started by, as a link may outlive what it leads to.
func ownPath() (string, error) {
	found, err := exec.LookPath(os.Args[0])
	if err != nil {
		return os.Executable()
	}
	return filepath.Abs(found)
}

// A settingsKey opens the settings window from an ordinary one, and has that play whatever is saved there.
type settingsKey struct {
	ctx         context.Context
	commandLine options.CommandLine
	configs     chan display.Config
	open        atomic.Bool
}

func (k *settingsKey) config(s *shows) display.Config {
	c := s.displayConfig()
	c.OpenSettings = func() {
		if !k.open.Swap(true) {
			go k.edit(s.options)
		}
	}
	return c
}

func (k *settingsKey) edit(old *options.Options) {
	defer k.open.Store(false)
	stamp := old.SettingsStamp()
	if _, err := runSelf(context.WithoutCancel(k.ctx), append([]string{"--settings"}, configArguments(old)...)...); err != nil {
		warn(err)
	}
	if old.SettingsStamp() != stamp {
		o, problems := k.commandLine.Options()
		s, unread := newShows(k.ctx, o, newLoader(o))
		warnAll(append(problems, unread...))
		k.configs <- k.config(s)
	}
}
