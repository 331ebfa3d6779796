//go:build !windows

package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A themeHost is MATE's saver or Xfce's, which is a fork of it. Each keeps its settings behind a command.
type themeHost struct {
	title, service string
	wanted         [][2]string // keys and their values; the first picks the saver
	get            func(key string) string
	set            func(key, value string) error // an empty value is the default
	minutes        func() string
}

const theme = "screensavers-raymaze"

var mate = themeHost{
	title: "MATE", service: "org.mate.ScreenSaver",
	wanted: [][2]string{{"themes", "['" + theme + "']"}, {"mode", "'single'"}, {"idle-activation-enabled", "true"}},
	get: func(key string) string {
		value, _ := output("gsettings", "get", "org.mate.screensaver", key)
		return value
	},
	set: func(key, value string) error {
		_, err := output("gsettings", "set", "org.mate.screensaver", key, value)
		return err
	},
	minutes: func() string {
		value, _ := output("gsettings", "get", "org.mate.session", "idle-delay")
		return value
	},
}

const xfceThemes = "/saver/themes/list"

var xfce = themeHost{
	title: "Xfce", service: "org.xfce.ScreenSaver",
	wanted:  [][2]string{{xfceThemes, theme}, {"/saver/mode", "2"}, {"/saver/enabled", "true"}, {"/saver/idle-activation/enabled", "true"}},
	get:     xfconfGet,
	set:     xfconfSet,
	minutes: func() string { return xfconfGet("/saver/idle-activation/delay") },
}

// xfconfGet gives a list one item to a line.
func xfconfGet(key string) string {
	value, _ := output("xfconf-query", "-c", "xfce4-screensaver", "-p", key)
	if _, items, isList := strings.Cut(value, ":\n\n"); isList {
		return items
	}
	return value
}

func xfconfSet(key, value string) error {
	args := []string{"-c", "xfce4-screensaver", "-p", key}
	switch {
	case value == "":
		args = append(args, "--reset")
	case key == xfceThemes:
		args = append(args, "--create", "--force-array")
		for item := range strings.Lines(value) {
			args = append(args, "-t", "string", "-s", strings.TrimSpace(item))
		}
	case value == "true" || value == "false":
		args = append(args, "--create", "-t", "bool", "-s", value)
	default:
		args = append(args, "--create", "-t", "int", "-s", value)
	}
	_, err := output("xfconf-query", args...)
	return err
}

func (h themeHost) name() string { return h.title }

func (h themeHost) running(s *session) bool { return s.bus.has(h.service) }

func (h themeHost) wait() time.Duration { return lastNumber(h.minutes(), 5, time.Minute) }

func (h themeHost) enable(_ string, remember func(map[string]string) error) error {
	dirs := filepath.SplitList(cmp.Or(os.Getenv("XDG_DATA_DIRS"), "/usr/local/share:/usr/share"))
	if !slices.ContainsFunc(dirs, func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, "applications", "screensavers", "raymaze.desktop"))
		return err == nil
	}) {
		return errors.New("it runs only savers that are installed for all users; install the package, or run sudo make install")
	}
	undo := map[string]string{}
	for _, setting := range h.wanted {
		if now := h.get(setting[0]); now != setting[1] {
			undo[setting[0]] = now
		}
	}
	if len(undo) == 0 {
		return nil
	}
	err := remember(undo)
	for _, setting := range h.wanted {
		if _, differs := undo[setting[0]]; differs && err == nil {
			err = h.set(setting[0], setting[1])
		}
	}
	return err
}

// disable leaves alone a saver that the user has picked since.
func (h themeHost) disable(undo map[string]string) (err error) {
	if h.get(h.wanted[0][0]) != h.wanted[0][1] {
		return nil
	}
	for key, value := range undo {
		err = cmp.Or(err, h.set(key, value))
	}
	return err
}

// output runs a program, and returns what it printed.
func output(name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	printed, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		said, _, _ := strings.Cut(string(failure.Stderr), "\n")
		err = fmt.Errorf("%s: %s", name, cmp.Or(said, err.Error()))
	}
	return strings.TrimSpace(string(printed)), err
}
