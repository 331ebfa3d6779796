// Package enable makes raymaze the user's saver in such a way that all its options are in the
// settings file, where the settings window and every host find them.
package enable

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/options"
)

const waitName, configName = "idle-after", "config"

// A Desktop is the calls of package desktop that are needed here.
type Desktop struct {
	Inspect        func() (desktop.Status, bool)
	WaitingOptions func() []string
	Enable         func(desktop.EnableConfig) (desktop.Report, error)
	Disable        func() (desktop.Report, error)
}

// Real is the one that the user is logged in to.
var Real = Desktop{
	Inspect:        desktop.Inspect,
	WaitingOptions: desktop.WaitingOptions,
	Enable:         desktop.Enable,
	Disable:        desktop.Disable,
}

// draft returns the settings that the saver has now, with those of a command line as changes. Where --idle is
// started with options, they override its file, so they count as changes too. overridden says if there are any.
func (d Desktop) draft(commandLine options.CommandLine) (draft *options.Draft, overridden bool, err error) {
	given := commandLine.Settings()
	waiting := options.Scan(d.WaitingOptions()).Settings()
	if namesAnotherFile(given, waiting) {
		waiting = nil
	}
	overridden = slices.ContainsFunc(waiting, func(arg string) bool { return nameOf(arg) != configName })
	waiting = slices.DeleteFunc(waiting, func(arg string) bool { return has(given, nameOf(arg)) })
	draft, err = options.Scan(append(waiting, given...)).Draft()
	return draft, overridden, err
}

// nameOf takes an argument as CommandLine.Settings writes it.
func nameOf(arg string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(arg, "--"), "=")
	return name
}

func has(args []string, name string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return nameOf(arg) == name })
}

func namesAnotherFile(given, waiting []string) bool {
	return has(given, configName) && settingsFile(given) != settingsFile(waiting)
}

func settingsFile(args []string) string {
	o, _ := options.Scan(args).OptionsWithoutFile()
	return SettingsFile(o)
}

// SettingsFile is the one that a run with those options reads. With no home it may be "".
func SettingsFile(o *options.Options) string {
	if o.Config != "" {
		return o.Config
	}
	if usual, err := options.UserSettings(); err == nil {
		return usual
	}
	return ""
}

// Run is the job of --enable. A stored wait that the desktop would cut short becomes auto, unless it has just been asked for.
func (d Desktop) Run(commandLine options.CommandLine) (desktop.Report, error) {
	draft, _, err := d.draft(commandLine)
	if err != nil {
		return desktop.Report{}, err
	}
	given := commandLine.Settings()
	onlyNamesFile := len(given) == 1 && has(given, configName)
	if _, err := os.Stat(draft.Path); err != nil && onlyNamesFile {
		return desktop.Report{}, fmt.Errorf("there is no settings file: %w; make one with --settings, or leave out --config", err)
	}
	status, _ := d.Inspect() // Enable will say what is wrong
	shorten := status.Hides(waitOf(draft)) && !has(given, waitName)
	if shorten {
		draft.Set(waitName, "auto")
	}
	report, err := d.enable(draft)
	if shorten && err == nil {
		report.Done = append(report.Done, "Your wait was too long for the maze to be seen, so it is now auto.")
	}
	return report, err
}

// enable saves a draft and enables the saver, or else does neither.
func (d Desktop) enable(draft *options.Draft) (desktop.Report, error) {
	return d.Enable(desktop.EnableConfig{
		Wait:         waitOf(draft),
		SettingsFile: draft.Path,
		OwnFile:      isOwnFile(draft),
		Save:         func() error { return draft.Save(nil) },
	})
}

func isOwnFile(draft *options.Draft) bool { return draft.Path != settingsFile(nil) }

// Wait is that of the options, as package desktop takes it.
func Wait(o *options.Options) time.Duration { return time.Duration(o.IdleAfter) * time.Second }

func waitOf(draft *options.Draft) time.Duration {
	o, _ := draft.Options() // one that is wrong is auto
	return Wait(o)
}
