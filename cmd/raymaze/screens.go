package main

import (
	"context"
	"errors"
	"fmt"
	"os/signal"
	"syscall"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/platform"
)

func runSaver(ctx context.Context, in invocation) error {
	err := runUnattended(ctx, in, platform.Saver, (*display.Display).OpenSaver)
	if errors.Is(err, display.ErrSaverRunning) {
		return nil
	}
	return err
}

func runKiosk(ctx context.Context, in invocation) error {
	open := (*display.Display).OpenKiosk
	if platform.TypedInTerminal() { // which the kiosk is about to cover
		open = (*display.Display).OpenEscapableKiosk
	}
	return runUnattended(ctx, in, platform.Kiosk, open)
}

func runWallpaper(ctx context.Context, in invocation) error {
	return runUnattended(ctx, in, platform.Wallpaper, (*display.Display).OpenWallpaper)
}

func runHosted(ctx context.Context, in invocation) error {
	return runUnattended(ctx, in, platform.Hosted, func(d *display.Display) error { return d.OpenEmbedded(in.options.WindowID) })
}

// runUnattended covers the screen without waiting for any of the user's files.
func runUnattended(ctx context.Context, in invocation, use platform.Use, open func(*display.Display) error) error {
	signal.Ignore(syscall.SIGPIPE) // a warning that nobody reads must not end it
	configs := make(chan display.Config, 1)
	savesPower := desktop.FollowPower(ctx)
	go loader.Feed(ctx, in.commandLine, func(s *load.Shows) {
		c := s.ScreenConfig()
		c.SavesPower = savesPower
		configs <- c
	})
	d, err := openDisplay(use, open)
	if err != nil {
		return err
	}
	defer d.Close()
	return d.Run(ctx, configs)
}

func runWindow(ctx context.Context, in invocation) error {
	s, err := loader.Wait(ctx, in.options)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	d, err := openDisplay(windowUse(in.options), func(d *display.Display) error {
		return d.OpenWindow(in.options.Size, in.options.Fullscreen)
	})
	if err != nil {
		return err
	}
	defer d.Close()
	key := &settingsKey{ctx: ctx, invocation: in, configs: make(chan display.Config, 1), savesPower: desktop.FollowPower(ctx)}
	d.Play(key.config(s))
	return d.Run(ctx, key.configs)
}

func windowUse(o *options.Options) platform.Use {
	if o.Fullscreen {
		return platform.Fullscreen
	}
	return platform.Window
}

// openDisplay connects to the window system, and has open make the surfaces.
func openDisplay(use platform.Use, open func(*display.Display) error) (*display.Display, error) {
	backend, err := platform.OpenBackend(use)
	if errors.Is(err, display.ErrNoDisplay) {
		return nil, fmt.Errorf("%w; --screenshot FILE and --benchmark need none", err)
	}
	if err != nil {
		return nil, err
	}
	d := display.New(backend, time.Now)
	if err := open(d); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}
