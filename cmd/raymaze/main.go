// Raymaze is the 3D Maze screensaver, drawn by a CPU raycaster.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/safefile"
)

const version = "0.2.0"

func main() {
	// The heap is nearly all texels, which take no time to collect; by default,
	// garbage could pile up to as much again.
	debug.SetGCPercent(5)
	exit(run(arguments()))
}

// run does the job that args ask for.
func run(args []string) error {
	commandLine := options.Scan(args)
	o, _ := commandLine.OptionsWithoutFile() // the problems come again, with the file's
	ctx := untilSignal(o)
	if o.Job.Unattended() {
		return runUnattended(ctx, commandLine, o)
	}
	if o.Job == options.Idle {
		return idle(ctx, commandLine)
	}
	o, problems := commandLine.Options()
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
	case options.Enable, options.Disable:
		return enable(commandLine, o)
	case options.Settings:
		return alerting(runSettings(ctx, commandLine, o))
	case options.Benchmark:
		return benchmark(ctx, o)
	case options.Screenshot, options.Record:
		return capture(ctx, o)
	default:
		return runWindow(ctx, commandLine, o)
	}
}

// signalWait is how long a job has to end by itself after a signal.
const signalWait = 600 * time.Millisecond

// untilSignal returns a context that a signal ends. The program ends soon after that, whatever it is waiting for.
func untilSignal(o *options.Options) context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, _ := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		time.Sleep(signalWait)
		if o.Job == options.Window || o.Job == options.Settings || o.Job == options.Idle || o.Job.Unattended() { // a signal is how these are meant to end
			exit(nil)
		}
		time.AfterFunc(signalWait/4, func() { os.Exit(1) }) // even standard error may be stuck
		if o.Output != "" {
			exit(safefile.Interrupted(ctx, o.Output))
		}
		exit(context.Cause(ctx))
	})
	return ctx
}

// write prints text, unless making it failed.
func write(text string, err error) error {
	if err == nil {
		_, err = os.Stdout.WriteString(text)
	}
	return err
}
