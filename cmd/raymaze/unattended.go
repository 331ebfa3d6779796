package main

import (
	"context"
	"errors"
	"fmt"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
)

const (
	// fileWait is how long a black screen waits for the user's files.
	fileWait = 3 * time.Second
	// extraWait is the least that pictures get, when the settings have used that up.
	extraWait = 500 * time.Millisecond
)

// runUnattended covers the screen first, and reads the user's files afterwards. o is from the command line alone.
func runUnattended(ctx context.Context, commandLine options.CommandLine, o *options.Options) error {
	signal.Ignore(syscall.SIGPIPE) // a warning that nobody reads must not end it
	configs := make(chan display.Config, 1)
	go feedConfigs(ctx, commandLine, configs)
	d, err := openDisplay(o)
	if errors.Is(err, display.ErrSaverRunning) && o.Job == options.Saver {
		return nil
	} else if err != nil {
		return err
	}
	defer d.Close()
	return d.Run(ctx, configs)
}

// feedConfigs sends a config within fileWait, with defaults for what has not come, and another when it has.
func feedConfigs(ctx context.Context, commandLine options.CommandLine, configs chan<- display.Config) {
	deadline, read := time.Now().Add(fileWait), make(chan *options.Options, 1)
	warnOf := func(o *options.Options, problems []error) *options.Options {
		warnAll(problems)
		return o
	}
	go func() { read <- warnOf(commandLine.Options()) }()

	var o *options.Options
	select {
	case o = <-read:
	case <-time.After(fileWait):
		warn(fmt.Errorf("the settings file: %w", assets.ErrLate))
		meanwhile, stop := context.WithCancel(ctx)
		var standIn sync.WaitGroup
		standIn.Go(func() { feedShows(meanwhile, warnOf(commandLine.OptionsWithoutFile()), extraWait, configs) })
		o = <-read
		stop()
		standIn.Wait()
	}
	feedShows(ctx, o, max(time.Until(deadline), extraWait), configs)
}

func feedShows(ctx context.Context, o *options.Options, wait time.Duration, configs chan<- display.Config) {
	send := func(s *shows, problems []error) {
		if ctx.Err() == nil {
			debug.FreeOSMemory() // the decoded images, before the frames take their share
			configs <- s.displayConfig()
			warnAll(problems)
		}
	}
	patient, stop := context.WithTimeout(ctx, wait)
	defer stop()
	loader := newLoader(o)
	s, problems := newShows(patient, o, loader)
	if errors.Is(errors.Join(problems...), assets.ErrLate) {
		send(s, problems)
		s, problems = newShows(ctx, o, loader)
	}
	send(s, problems)
}
