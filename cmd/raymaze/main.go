// Raymaze is the 3D Maze screensaver, drawn by a CPU raycaster.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"raymaze/assets/picture"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/platform"
	"raymaze/cmd/internal/self"
)

const version = "0.2.0"

// A job is the one thing that a run does.
type job struct {
	run func(context.Context, invocation) error

	// unattended jobs go on whatever is wrong with their settings, and read the settings file themselves.
	unattended bool
	// endless jobs are meant to be ended by a signal, which is then no failure.
	endless bool
}

var jobs = map[options.Job]job{
	options.Window:   {run: runWindow, endless: true},
	options.Settings: {run: runSettings, endless: true},

	options.Saver:     {run: runSaver, unattended: true, endless: true},
	options.Kiosk:     {run: runKiosk, unattended: true, endless: true},
	options.Wallpaper: {run: runWallpaper, unattended: true, endless: true},
	options.Embed:     {run: runHosted, unattended: true, endless: true},
	options.Idle:      {run: runIdle, unattended: true, endless: true},

	options.Enable:  {run: runEnable},
	options.Disable: {run: runDisable},

	options.Benchmark:  {run: runBenchmark},
	options.Screenshot: {run: runScreenshot},
	options.Record:     {run: runRecord},

	options.PrintConfig: {run: printConfig},
	options.Help:        {run: printHelp},
	options.Version:     {run: printVersion},
}

// An invocation is what the user asked for.
type invocation struct {
	commandLine options.CommandLine
	options     *options.Options // for an unattended job, those of the command line alone
}

var loader = load.Loader{Warn: warn}

func main() {
	if name := self.HelperName(); name != "" {
		runHelper(name)
		return
	}
	// The heap is nearly all texels, which take no time to collect; by default,
	// garbage could pile up to as much again.
	debug.SetGCPercent(5)

	args := os.Args[1:]
	if platform.IsScr() {
		args = options.FromScr(args)
	}
	exit(run(options.Scan(args)))
}

func run(commandLine options.CommandLine) error {
	o, _ := commandLine.OptionsWithoutFile() // the problems come again, with the file's
	j := jobs[o.Job]
	ctx := untilSignal(j.endless, o.Output)
	if !j.unattended {
		var problems []error
		o, problems = commandLine.Options()
		if len(problems) > 0 {
			return usageError{problems[0]}
		}
	}
	return j.run(ctx, invocation{commandLine: commandLine, options: o})
}

// runHelper does the work of a process that the program has started for itself, and which reads what it says.
func runHelper(name string) {
	helper := platform.Helpers[name]
	if name == picture.HelperName {
		helper = picture.Serve
	}
	if helper == nil {
		exit(fmt.Errorf("there is no helper %q", name))
	}
	if err := helper(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
