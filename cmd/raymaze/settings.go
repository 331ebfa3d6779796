package main

import (
	"context"
	"errors"
	"fmt"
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
