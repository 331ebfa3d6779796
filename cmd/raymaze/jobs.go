package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
)

// runWindow runs the show in an ordinary window.
func runWindow(ctx context.Context, commandLine options.CommandLine, o *options.Options) error {
	s, err := loadShows(o)
	if err != nil {
		return err
	}
	d, err := openDisplay(o)
	if err != nil {
		return err
	}
	defer d.Close()
	key := &settingsKey{ctx: ctx, commandLine: commandLine, configs: make(chan display.Config, 1)}
	d.Play(key.config(s))
	return d.Run(ctx, key.configs)
}

func openWindow(s *shows) (*display.Display, error) {
	d, err := openDisplay(s.options)
	if err == nil {
		d.Play(s.displayConfig())
	}
	return d, err
}

// openDisplay opens the surfaces that the job calls for.
func openDisplay(o *options.Options) (*display.Display, error) {
	backend, err := openBackend(o)
	if errors.Is(err, display.ErrNoDisplay) {
		return nil, fmt.Errorf("%w; --screenshot FILE and --benchmark need none", err)
	} else if err != nil {
		return nil, err
	}
	d := display.New(backend, time.Now)
	switch o.Job {
	case options.Saver:
		err = d.OpenSaver()
	case options.Kiosk:
		err = d.OpenKiosk()
	case options.Wallpaper:
		err = d.OpenWallpaper()
	case options.Embed:
		err = d.OpenEmbedded(o.WindowID)
	default:
		err = d.OpenWindow(frameSize(o), o.Fullscreen)
	}
	if err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func benchmark(ctx context.Context, o *options.Options) error {
	s, err := loadShows(o)
	if err != nil {
		return err
	}
	var target interface {
		bench.Target
		Close()
	}
	if !o.Headless {
		target, err = openWindow(s)
	}
	if o.Headless || errors.Is(err, display.ErrNoDisplay) {
		target, err = s.offscreen(time.Now)
	}
	if err != nil {
		return err
	}
	defer target.Close()

	result, err := bench.Run(ctx, s.benchConfig(), target)
	if err != nil || !o.JSON {
		return write(result.String(), err)
	}
	text, err := json.Marshal(result)
	return write(string(text)+"\n", err)
}

// capture writes a screenshot or a video.
func capture(ctx context.Context, o *options.Options) error {
	s, err := loadShows(o)
	if err != nil {
		return err
	}
	source, err := s.offscreen(nil)
	if err != nil {
		return err
	}
	defer source.Close()
	if o.Job == options.Record {
		return export.Record(ctx, exportConfig(o), source)
	}
	return export.Screenshot(ctx, exportConfig(o), source)
}
