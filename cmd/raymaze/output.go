package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
)

func runBenchmark(ctx context.Context, in invocation) error {
	load.UseBenchmarkSeed(in.options)
	s, err := loader.Wait(ctx, in.options)
	if err != nil {
		return err
	}
	target, err := openBenchTarget(s, in.options)
	if err != nil {
		return err
	}
	defer target.Close()
	report, err := bench.Run(ctx, s.BenchConfig(version), target)
	if err != nil {
		return err
	}
	if in.options.JSON {
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	return write(report.String())
}

type benchTarget interface {
	bench.Target
	Close()
}

// openBenchTarget opens a window, if there is a display and one is wanted.
func openBenchTarget(s *load.Shows, o *options.Options) (benchTarget, error) {
	if o.Headless {
		return s.Offscreen(time.Now)
	}
	d, err := openDisplay(windowUse(o), func(d *display.Display) error { return d.OpenWindow(load.FrameSize(o), o.Fullscreen) })
	if errors.Is(err, display.ErrNoDisplay) {
		return s.Offscreen(time.Now)
	}
	if err != nil {
		return nil, err
	}
	d.Play(s.FlatOutConfig())
	return d, nil
}

func runScreenshot(ctx context.Context, in invocation) error {
	return runExport(ctx, in.options, export.Screenshot)
}

func runRecord(ctx context.Context, in invocation) error {
	return runExport(ctx, in.options, export.Record)
}

type exporter func(context.Context, export.Config, *show.Offscreen) error

func runExport(ctx context.Context, o *options.Options, save exporter) error {
	s, err := loader.Wait(ctx, o)
	if ctx.Err() != nil {
		return interruption(ctx, o.Output)
	}
	if err != nil {
		return err
	}
	source, err := s.Offscreen(nil)
	if err != nil {
		return err
	}
	defer source.Close()
	return save(ctx, s.ExportConfig(), source)
}

func printConfig(_ context.Context, in invocation) error {
	text, err := in.options.Settings()
	if err != nil {
		return err
	}
	return write(text)
}

func printHelp(context.Context, invocation) error { return write(options.Usage()) }

func printVersion(context.Context, invocation) error { return write("raymaze " + version + "\n") }

func write(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}
