package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/platform"
	"raymaze/cmd/internal/self"
	"raymaze/cmd/internal/settings/enable"
)

// runIdle runs each saver as a child. Waiting then takes little memory, each saver
// reads the settings afresh, and a crash is only that saver's.
func runIdle(ctx context.Context, in invocation) error {
	if _, err := self.Path(); err != nil { // now, before an upgrade can remove this version
		return err
	}
	latest := loader.FollowOptions(ctx, in.commandLine)
	return desktop.Idle(ctx, desktop.IdleConfig{
		Wait:   func() time.Duration { return enable.Wait(latest()) },
		Hidden: platform.ScreenHidden,
		Saver: func() {
			saver := self.Command(ctx, append([]string{"--saver"}, in.commandLine.Settings()...)...)
			saver.Stderr = os.Stderr
			saver.Cancel = func() error { return saver.Process.Signal(syscall.SIGTERM) }
			if err := saver.Run(); err != nil && ctx.Err() == nil {
				warn(fmt.Errorf("the saver failed, and will be tried again: %w", err))
			}
		},
	})
}

func runEnable(ctx context.Context, in invocation) error {
	if _, err := loader.Wait(ctx, in.options); err != nil { // now, while there is someone to tell
		return err
	}
	report, err := enable.Real.Run(in.commandLine)
	if err != nil {
		return err
	}
	return write(report.String())
}

// runDisable says what it has done even if a part has failed.
func runDisable(context.Context, invocation) error {
	report, err := desktop.Disable()
	return errors.Join(write(report.String()), err)
}
