//go:build !windows

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display/wayland"
	"raymaze/cmd/internal/options"
)

// idle runs each saver as a child. Waiting then takes little memory, each saver reads the settings afresh, and a crash is only that saver's.
func idle(ctx context.Context, commandLine options.CommandLine) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	return desktop.Idle(ctx, desktop.IdleConfig{
		After: followIdleAfter(commandLine), Hidden: wayland.Hidden,
		Saver: func() {
			saver := exec.CommandContext(ctx, program, append([]string{"--saver"}, commandLine.Settings()...)...)
			saver.Stderr, saver.Cancel = os.Stderr, func() error { return saver.Process.Signal(syscall.SIGTERM) }
			if err := saver.Run(); err != nil && ctx.Err() == nil {
				warn(fmt.Errorf("the saver failed, and will be tried again: %w", err))
			}
		},
	})
}

// followIdleAfter keeps up with the settings file in the background, as that may be on a mount that does not answer.
func followIdleAfter(commandLine options.CommandLine) func() time.Duration {
	var current atomic.Pointer[options.Options]
	alone, _ := commandLine.OptionsWithoutFile()
	current.Store(alone)
	first := make(chan struct{}, 1)
	go func() {
		for {
			stamp := alone.SettingsStamp()
			o, problems := commandLine.Options()
			warnAll(problems)
			current.Store(o)
			select {
			case first <- struct{}{}:
			default:
			}
			for alone.SettingsStamp() == stamp {
				time.Sleep(2 * time.Second)
			}
		}
	}()
	select {
	case <-first:
	case <-time.After(fileWait):
	}
	return func() time.Duration { return time.Duration(current.Load().IdleAfter) * time.Second }
}

// enable does the job of --enable or of --disable.
func enable(commandLine options.CommandLine, o *options.Options) error {
	dir, err := options.ConfigDir()
	if err != nil {
		return err
	}
	c := desktop.EnableConfig{Options: commandLine.Settings(), After: time.Duration(o.IdleAfter) * time.Second, ConfigDir: dir, Report: os.Stdout}
	if o.Job == options.Disable {
		return desktop.Disable(c)
	}
	if _, err := loadShows(o); err != nil { // now, while there is someone to tell
		return err
	}
	c.Program, err = ownPath()
	if err != nil {
		return err
	}
	return desktop.Enable(c)
}

func inspectDesktop() (desktop.Standing, bool) {
	dir, err := options.ConfigDir()
	if err != nil {
		return desktop.Standing{}, false
	}
	return desktop.Inspect(dir)
}
