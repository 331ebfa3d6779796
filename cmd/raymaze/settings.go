package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"sync/atomic"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/platform"
	"raymaze/cmd/internal/self"
	"raymaze/cmd/internal/settings"
	"raymaze/cmd/internal/settings/enable"
)

func runSettings(ctx context.Context, in invocation) error {
	err := showSettings(ctx, in)
	if err != nil {
		platform.Alert(err)
	}
	return err
}

func showSettings(ctx context.Context, in invocation) error {
	editing, err := enable.Real.Edit(in.commandLine)
	if err != nil {
		return err
	}
	backend, err := platform.OpenBackend(platform.Window)
	if errors.Is(err, display.ErrNoDisplay) {
		return fmt.Errorf("%w; without one, edit %s", err, editing.Draft.Path)
	}
	if err != nil {
		return err
	}
	defer backend.Close()
	var screen image.Point
	if monitors := backend.Monitors(); len(monitors) > 0 {
		screen = monitors[0].Bounds.Size()
	}
	err = settings.Run(ctx, backend, settings.Config{
		Draft:           editing.Draft,
		Load:            loader.Previews(screen).Load,
		RunSaver:        trySaver,
		Choose:          desktop.Choose,
		Inspect:         desktop.Inspect,
		Enable:          editing.SetEnabled,
		OpenDesktopPage: desktop.OpenSettingsPage,
	})
	if err != nil {
		return err
	}
	return editing.Finish()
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
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return self.Run(ctx, "--saver", "--config", file.Name())
}

// A settingsKey opens the settings window from an ordinary one, and has that play whatever is saved there.
type settingsKey struct {
	invocation
	ctx     context.Context
	configs chan display.Config
	open    atomic.Bool

	savesPower func() bool
}

func (k *settingsKey) config(s *load.Shows) display.Config {
	c := s.WindowConfig()
	c.SavesPower = k.savesPower
	c.OpenSettings = func() {
		if !k.open.Swap(true) {
			go k.edit()
		}
	}
	return c
}

func (k *settingsKey) edit() {
	defer k.open.Store(false)
	args := []string{"--settings"}
	if file := enable.SettingsFile(k.options); file != "" {
		args = append(args, "--config", file)
	}
	stamp := k.options.SettingsStamp()
	if err := self.Run(context.WithoutCancel(k.ctx), args...); err != nil {
		warn(err)
	}
	if k.options.SettingsStamp() != stamp {
		loader.Feed(k.ctx, k.commandLine, func(s *load.Shows) { k.configs <- k.config(s) })
	}
}
