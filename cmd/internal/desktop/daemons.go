//go:build !windows

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"raymaze/cmd/internal/xdg"
)

// An idleDaemon is a program that runs commands when the user has been away, on a compositor that does not.
type idleDaemon struct {
	name   string
	config string // the path of its file
	rules  []idleRule
}

type idleRule struct {
	after   time.Duration
	command string
}

const swayidle, hypridle = "swayidle", "hypridle"

// findIdleDaemons lists those that run in this login.
func findIdleDaemons() (daemons []idleDaemon) {
	config, _ := xdg.ConfigHome() // with no home they have no file
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		args := readWords(filepath.Join(process, "cmdline"))
		switch name := filepath.Base(args[0]); {
		case name == swayidle && sharesLogin(process):
			daemons = append(daemons, readSwayidle(args, config))
		case name == hypridle && sharesLogin(process):
			daemons = append(daemons, readHypridle(args, config))
		}
	}
	return daemons
}

// readWords reads a list under /proc, in which a zero byte ends each word.
func readWords(name string) []string {
	text, _ := os.ReadFile(name) // the process may have ended
	return strings.Split(strings.TrimSuffix(string(text), "\x00"), "\x00")
}

func sharesLogin(process string) bool {
	theirs := readWords(filepath.Join(process, "environ"))
	shares := func(variable string) bool { return slices.Contains(theirs, variable+"="+os.Getenv(variable)) }
	return shares("WAYLAND_DISPLAY") && shares("XDG_RUNTIME_DIR")
}

// argumentAfter returns the value of one of those flags, or else standard.
func argumentAfter(args []string, standard string, flags ...string) string {
	for i, arg := range args[:len(args)-1] {
		if slices.Contains(flags, arg) {
			return args[i+1]
		}
	}
	return standard
}

var swayidleLine = regexp.MustCompile(`(?m)^\s*timeout\s+(\d+)\s+(.*)`)

// readSwayidle takes the rules on its command line, and those in its file.
func readSwayidle(args []string, configHome string) idleDaemon {
	d := idleDaemon{name: swayidle, config: argumentAfter(args, filepath.Join(configHome, "swayidle", "config"), "-C")}
	for i, arg := range args {
		if arg == "timeout" && i+2 < len(args) {
			d.addRule(args[i+1], args[i+2])
		}
	}
	text, _ := os.ReadFile(d.config) // it needs none
	for _, line := range swayidleLine.FindAllStringSubmatch(string(text), -1) {
		command, _, _ := strings.Cut(line[2], " resume ")
		d.addRule(line[1], command)
	}
	return d
}

var (
	hypridleListener = regexp.MustCompile(`(?ms)^\s*listener\s*\{(.*?)^\s*\}`)
	hypridleTimeout  = regexp.MustCompile(`(?m)^\s*timeout\s*=\s*(\d+)`)
	hypridleCommand  = regexp.MustCompile(`(?m)^\s*on-timeout\s*=([^#\n]*)`)
)

func readHypridle(args []string, configHome string) idleDaemon {
	usual := filepath.Join(configHome, "hypr", "hypridle.conf")
	d := idleDaemon{name: hypridle, config: argumentAfter(args, usual, "-c", "--config")}
	text, _ := os.ReadFile(d.config) // then it does nothing
	for _, listener := range hypridleListener.FindAllString(string(text), -1) {
		timeout, command := hypridleTimeout.FindStringSubmatch(listener), hypridleCommand.FindStringSubmatch(listener)
		if timeout != nil && command != nil {
			d.addRule(timeout[1], command[1])
		}
	}
	return d
}

func (d *idleDaemon) addRule(seconds, command string) {
	d.rules = append(d.rules, idleRule{after: duration(seconds, 0, time.Second), command: command})
}

// What a rule does can only be told from the words in its command.
var (
	showsMaze = regexp.MustCompile(`raymaze.* --saver`)
	hides     = regexp.MustCompile(`lock|dpms|power|suspend|hibernate|wlopm`)
	dims      = regexp.MustCompile(`bright|light|brillo|ddcutil|\bdim`)
	neither   = regexp.MustCompile(`notify-send|kbd_backlight`)
)

func (d idleDaemon) timeline() (t Timeline) {
	for _, rule := range d.rules {
		switch {
		case showsMaze.MatchString(rule.command), neither.MatchString(rule.command):
		case hides.MatchString(rule.command):
			t.Hiding = earliest(t.Hiding, Step{rule.after, d.name + " locks or blanks the screen"})
		case dims.MatchString(rule.command):
			t.Dimming = earliest(t.Dimming, Step{rule.after, d.name + " dims the screen"})
		}
	}
	return t
}

// saverWait returns after how long it shows the maze, or 0 if it has no rule for that.
func (d idleDaemon) saverWait() time.Duration {
	for _, rule := range d.rules {
		if showsMaze.MatchString(rule.command) {
			return rule.after
		}
	}
	return 0
}

// findHypridle returns it if it is running. It keeps the inhibitors that it is given on D-Bus to itself, so only it
// knows that a video is playing.
func (s *session) findHypridle() (idleDaemon, bool) {
	if s.wayland != nil {
		for _, d := range findIdleDaemons() {
			if d.name == hypridle {
				return d, true
			}
		}
	}
	return idleDaemon{}, false
}

// hidesInhibitors is true of COSMIC's idle daemon too, which can run no command of ours.
func (s *session) hidesInhibitors() bool {
	_, running := s.findHypridle()
	return running || s.environment().name == "cosmic"
}

// hypridleListenerFor is the rule that has hypridle run a command. In its file, ## stands for a # that starts no comment.
func hypridleListenerFor(command []string, wait time.Duration) string {
	line := strings.ReplaceAll(shellLine(command), "#", "##")
	return fmt.Sprintf("listener {\n    timeout = %d\n    on-timeout = %s\n}", wait/time.Second, line)
}

var cosmicMilliseconds = regexp.MustCompile(`\d+`)

// cosmicTimeline reads a file that holds None, or Some and a number.
func cosmicTimeline() Timeline {
	off := Step{15 * time.Minute, "COSMIC turns the screen off"}
	config, _ := xdg.ConfigHome() // with no home it has the default
	if text, err := os.ReadFile(filepath.Join(config, "cosmic", "com.system76.CosmicIdle", "v1", "screen_off_time")); err == nil {
		off.After = duration(string(cosmicMilliseconds.Find(text)), 0, time.Millisecond)
	}
	return Timeline{Hiding: off}
}
