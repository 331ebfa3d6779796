package main

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/display/sdl"
	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
)

// present runs the show in a window, as a saver, or for a host.
func present(ctx context.Context, o *options.Options) error {
	s, err := loadShows(o)
	if err != nil {
		return err
	}
	d, err := openDisplay(s)
	if err != nil {
		return err
	}
	defer d.Close()
	return d.Run(ctx)
}

func openDisplay(s *shows) (*display.Display, error) {
	backend, err := sdl.Open(assets.Icon)
	if err != nil {
		return nil, err
	}
	d := display.New(backend, time.Now, s.displayConfig())
	switch o := s.options; o.Job {
	case options.Saver:
		err = d.OpenSaver()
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
		target, err = openDisplay(s)
	}
	if o.Headless || errors.Is(err, display.ErrNoDisplay) {
		target, err = s.offscreen(time.Now)
	}
	if err != nil {
		return err
	}
	defer target.Close()

	result, err := bench.Run(ctx, benchConfig(o), target)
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
