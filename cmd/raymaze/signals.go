package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"raymaze/cmd/internal/safefile"
)

// signalWait is how long a job has to end by itself after a signal.
const signalWait = 600 * time.Millisecond

// untilSignal returns a context that a signal ends. The program ends soon after that, whatever it is
// waiting for. output is the file that it is to write, if any.
func untilSignal(endless bool, output string) context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		time.Sleep(signalWait)
		if endless {
			exit(nil)
		}
		time.AfterFunc(signalWait/4, func() { os.Exit(1) }) // even standard error may be stuck
		exit(interruption(ctx, output))
	})
	return ctx
}

func interruption(ctx context.Context, output string) error {
	if output != "" {
		return safefile.Interrupted(ctx, output)
	}
	return context.Cause(ctx)
}
