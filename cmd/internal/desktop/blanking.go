//go:build !windows

package desktop

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A blanking is something that the desktop does to the screen when the user has been away.
type blanking struct {
	after      time.Duration // 0 for never
	what, mend string
}

// warnOfBlanking names each that would hide a saver which waits that long. sooner is the other mend, with a %d for seconds.
func (c EnableConfig) warnOfBlanking(all []blanking, wait time.Duration, sooner string) {
	for _, b := range all {
		if b.after > 0 && b.after < wait+SeenFor {
			c.say("But %s after %v, so you would not see the maze. %s, "+sooner+".", b.what, b.after, b.mend, max(int(b.after.Seconds())/2, 1))
		}
	}
}

func (s *session) blankings(configDir string) (all []blanking) {
	if s.bus.has("org.gnome.Shell") {
		delay, _ := output("gsettings", "get", "org.gnome.desktop.session", "idle-delay")
		all = append(all, blanking{lastNumber(delay, 0, time.Second), "GNOME blanks the screen", "Choose a longer Screen Blank under Power in Settings"})
	}
	if s.bus.has("org.kde.KWin") || slices.Contains(desktops(), "kde") {
		all = append(all, kdeBlankings(configDir)...)
	}
	if s.x != nil {
		return append(all, blanking{s.x.BlankTime(), "the X server blanks the screen", "Run xset s off at each login"}, s.monitorSleep())
	}
	return append(all, idleDaemonBlankings(configDir)...)
}

func (s *session) monitorSleep() blanking {
	return blanking{s.x.SleepTime(), "the monitors go to sleep", "Make that later in the power settings, or with xset dpms"}
}

func kdeBlankings(configDir string) (all []blanking) {
	setting := func(file, group, key string) string {
		text, _ := os.ReadFile(filepath.Join(configDir, file))
		_, rest, _ := strings.Cut(string(text), group+"\n")
		rest, _, _ = strings.Cut("\n"+rest, "\n[")
		_, value, _ := strings.Cut(rest, "\n"+key+"=")
		value, _, _ = strings.Cut(value, "\n")
		return value
	}
	if setting("kscreenlockerrc", "[Daemon]", "Autolock") != "false" {
		all = append(all, blanking{
			lastNumber(setting("kscreenlockerrc", "[Daemon]", "Timeout"), 5, time.Minute), "KDE locks the screen", "Make that later under Screen Locking in System Settings",
		})
	}
	sleep := setting("powerdevilrc", "[AC][Display]", "TurnOffDisplayIdleTimeoutSec") // as Plasma 6 has it, and then 5
	if sleep == "" {
		sleep = setting("powermanagementprofilesrc", "[AC][DPMSControl]", "idleTime")
	}
	return append(all, blanking{lastNumber(sleep, 0, time.Second), "KDE turns the screen off", "Make that later under Power Management in System Settings"})
}

// hidingTimeout matches a rule of swayidle's or hypridle's that locks, suspends or turns the monitors off.
var hidingTimeout = regexp.MustCompile(`(?m)(?:^\s*|\x00)timeout[ =\x00]+(\d+)(?:[ \x00]|.*\n\s*on-timeout)[^\n\x00]*(?:lock|dpms|power|suspend|wlopm)`)

func idleDaemonBlankings(configDir string) (all []blanking) {
	configs := map[string]string{"swayidle": "swayidle/config", "hypridle": "hypr/hypridle.conf"}
	commandLines, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, name := range commandLines {
		line, _ := os.ReadFile(name)
		program, _, _ := strings.Cut(string(line), "\x00")
		if config, ok := configs[filepath.Base(program)]; ok {
			rules, _ := os.ReadFile(filepath.Join(configDir, config))
			for _, rule := range hidingTimeout.FindAllStringSubmatch(string(line)+"\n"+string(rules), -1) {
				all = append(all, blanking{lastNumber(rule[1], 0, time.Second), filepath.Base(program) + " locks or blanks the screen", "Give it a longer timeout"})
			}
		}
	}
	return all
}

// lastNumber reads the last word of text as so many units, or takes standard for that.
func lastNumber(text string, standard float64, unit time.Duration) time.Duration {
	n, err := strconv.ParseFloat(text[strings.LastIndex(text, " ")+1:], 64)
	if err != nil {
		n = standard
	}
	return time.Duration(n * float64(unit))
}
