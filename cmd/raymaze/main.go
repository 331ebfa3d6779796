// Raymaze is the 3D Maze screensaver, drawn by a CPU raycaster.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
)

const version = "0.1.0"

func main() {
	// The heap is nearly all texels, which take no time to collect; by default,
	// garbage could pile up to as much again.
	debug.SetGCPercent(5)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal is not caught
	err := run(ctx)
	if err == nil {
		return
	}
	report(err)
	if errors.As(err, &usageError{}) || errors.As(err, &export.NameError{}) {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(ctx context.Context) error {
	o, problems := parseArguments()
	if err := failOrWarn(o, problems...); err != nil {
		return err
	}
	switch o.Job {
	case options.Help:
		return write(options.Usage(), nil)
	case options.Version:
		return write("raymaze "+version+"\n", nil)
	case options.PrintConfig:
		return write(o.Settings())
	case options.EditConfig:
		return editSettings()
	case options.Benchmark:
		return benchmark(ctx, o)
	case options.Screenshot, options.Record:
		return capture(ctx, o)
	default:
		return present(ctx, o)
	}
}

// A usageError is a wrong option or setting, as against a failure while running.
type usageError struct{ error }

// failOrWarn makes the first problem an error, unless the screen must be covered
// whatever happens. Then each is a warning, and the default has taken its place.
func failOrWarn(o *options.Options, problems ...error) error {
	for _, problem := range problems {
		if problem != nil && !o.Job.Unattended() {
			return usageError{problem}
		} else if problem != nil {
			warn(problem)
		}
	}
	return nil
}

func report(err error) { fmt.Fprintln(os.Stderr, "raymaze:", err) }

func warn(err error) { report(fmt.Errorf("warning: %w", err)) }

// write prints text, unless making it failed.
func write(text string, err error) error {
	if err == nil {
		_, err = os.Stdout.WriteString(text)
	}
	return err
}
