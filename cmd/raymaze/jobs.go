package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"image"
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
)

// The sizes that --size auto stands for.
var windowSize, fullHD = image.Pt(960, 720), image.Pt(1920, 1080)

// present runs the show in a window, as a saver, or for a host.
func present(ctx context.Context, o *options.Options) error {
	p, err := produce(o)
	if err != nil {
		return err
	}
	screen, err := display.Open(o, cmp.Or(o.Size, windowSize), p.start)
	if err != nil {
		return err
	}
	defer screen.Close()
	return screen.Run(ctx)
}

func benchmark(ctx context.Context, o *options.Options) error {
	if !o.Seed.Chosen {
		o.Seed.Value = bench.Seed
	}
	p, err := produce(o)
	if err != nil {
		return err
	}
	var stage interface {
		bench.Stage
		Close()
	}
	if !o.Headless {
		stage, err = display.Open(o, cmp.Or(o.Size, fullHD), p.start)
	}
	if o.Headless || errors.Is(err, display.ErrNoDisplay) {
		stage, err = p.offscreen()
	}
	if err != nil {
		return err
	}
	defer stage.Close()

	result, err := bench.Run(ctx, o, stage)
	if err != nil || !o.JSON {
		return write(result.String(), err)
	}
	text, err := json.Marshal(result)
	return write(string(text)+"\n", err)
}

// capture writes a screenshot or a video.
func capture(ctx context.Context, o *options.Options) error {
	p, err := produce(o)
	if err != nil {
		return err
	}
	stage, err := p.offscreen()
	if err != nil {
		return err
	}
	defer stage.Close()
	if err := stage.Seek(ctx, time.Duration(o.At*float64(time.Second))); err != nil {
		return err
	}
	if o.Job == options.Record {
		return export.Record(ctx, o.Output, stage, o.Seconds, o.FPS)
	}
	return export.Screenshot(ctx, o.Output, stage)
}
