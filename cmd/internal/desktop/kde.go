//go:build !windows

package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"gopkg.in/ini.v1"

	"raymaze/cmd/internal/xdg"
)

// A kdeProfile is PowerDevil's settings for one state of the battery.
type kdeProfile struct {
	name     string
	dim, off float64 // in seconds, unless the user has changed them
}

func kdeProfileFor(p power) kdeProfile {
	switch {
	case p.batteryLow:
		return kdeProfile{name: "LowBattery", dim: 60, off: 120}
	case p.onBattery:
		return kdeProfile{name: "Battery", dim: 120, off: 300}
	}
	return kdeProfile{name: "AC", dim: 300, off: 600}
}

// group returns one within the profile. KDE writes it as [AC][Display].
func (p kdeProfile) group(file *ini.File, name string) *ini.Section {
	return file.Section(p.name + "][" + name)
}

func kdeTimeline(p power) Timeline {
	lock := Step{What: "KDE locks the screen"}
	if locker := readKDE("kscreenlockerrc").Section("Daemon"); locker.Key("Autolock").MustBool(true) {
		lock.After = duration(locker.Key("Timeout").Value(), 5, time.Minute)
	}
	times := plasma6Times
	if os.Getenv("KDE_SESSION_VERSION") == "5" {
		times = plasma5Times
	}
	dim, off := times(kdeProfileFor(p))
	return Timeline{Dimming: Step{dim, "KDE dims the screen"}, Hiding: earliest(lock, Step{off, "KDE turns the screen off"})}
}

// plasma6Times reads a file in which a key that is absent has its default.
func plasma6Times(p kdeProfile) (dim, off time.Duration) {
	display := p.group(readKDE("powerdevilrc"), "Display")
	if display.Key("DimDisplayWhenIdle").MustBool(true) {
		dim = duration(display.Key("DimDisplayIdleTimeoutSec").Value(), p.dim, time.Second)
	}
	if display.Key("TurnOffDisplayWhenIdle").MustBool(true) {
		off = duration(display.Key("TurnOffDisplayIdleTimeoutSec").Value(), p.off, time.Second)
	}
	return dim, off
}

// plasma5Times reads a file in which a key that is absent means never.
func plasma5Times(p kdeProfile) (dim, off time.Duration) {
	file := readKDE("powermanagementprofilesrc")
	dim = duration(p.group(file, "DimDisplay").Key("idleTime").Value(), 0, time.Millisecond)
	off = duration(p.group(file, "DPMSControl").Key("idleTime").Value(), 0, time.Second)
	return dim, off
}

// readKDE reads the user's file of that name over the system's.
func readKDE(name string) *ini.File {
	config, _ := xdg.ConfigHome() // with no home there is no such file
	var paths []string
	for _, dir := range slices.Backward(slices.Insert(xdg.ConfigDirs(), 0, config)) {
		paths = append(paths, filepath.Join(dir, name))
	}
	return readINI(paths...)
}

// readINI lets later files override earlier ones. It passes over any that cannot be read.
func readINI(paths ...string) *ini.File {
	file := ini.Empty(ini.LoadOptions{
		Loose: true, SkipUnrecognizableLines: true,
		IgnoreInlineComment: true, IgnoreContinuation: true, PreserveSurroundedQuote: true,
	})
	for _, path := range paths {
		if text, err := os.ReadFile(path); err == nil {
			_ = file.Append(text) // what came before a fault still counts
		}
	}
	return file
}
