//go:build !windows

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"raymaze/cmd/internal/lockfile"
	"raymaze/cmd/internal/safefile"
)

// A startupFile is where a desktop that reads no autostart entries takes a command from.
type startupFile struct{ name, line string }

// startupFiles go by XDG_CURRENT_DESKTOP, in lower case.
var startupFiles = map[string]startupFile{
	"sway":     {"~/.config/sway/config", "exec %s"},
	"i3":       {"~/.config/i3/config", "exec --no-startup-id %s"},
	"hyprland": {"~/.config/hypr/hyprland.conf", "exec-once = %s"},
	"labwc":    {"~/.config/labwc/autostart", "%s &"},
	"river":    {"~/.config/river/init", "%s &"},
	"wayfire":  {"~/.config/wayfire.ini, under [autostart]", "raymaze = %s"},
	"":         {"the script that starts your desktop, such as ~/.xinitrc", "%s &"},
}

// desktops names the one that is running, from the most exact name to the least, in lower case.
func desktops() []string {
	names := os.Getenv("XDG_CURRENT_DESKTOP")
	for variable, name := range map[string]string{"SWAYSOCK": "sway", "HYPRLAND_INSTANCE_SIGNATURE": "hyprland"} {
		if names == "" && os.Getenv(variable) != "" { // started from a console, these may not say who they are
			names = name
		}
	}
	return strings.Split(strings.ToLower(names), ":")
}

func (c EnableConfig) autostartPath() string {
	return filepath.Join(c.ConfigDir, "autostart", "raymaze-idle.desktop")
}

func (c EnableConfig) idleCommand() []string {
	return append([]string{c.Program, "--idle"}, c.Options...)
}

func (c EnableConfig) addAutostart() error {
	desktop := desktops()[0]
	file, readsNone := startupFiles[desktop]
	if !readsNone || desktop == "" { // an unknown desktop may read them or not
		if err := c.writeAutostart(); err != nil {
			return err
		}
	}
	if readsNone {
		c.say("To have it at each login, put this line in %s:\n\n    %s\n", file.name, fmt.Sprintf(file.line, quoteAll(c.idleCommand(), quoteForShell)))
	}
	return nil
}

func (c EnableConfig) writeAutostart() error {
	entry := "[Desktop Entry]\nType=Application\nName=Raymaze\nComment=Show the maze while you are away\nIcon=raymaze\n" +
		"Exec=" + quoteAll(c.idleCommand(), quoteForEntry) + "\n"
	if old, _ := os.ReadFile(c.autostartPath()); string(old) == entry {
		c.say("%s already starts it at each login.", c.autostartPath())
		return nil
	}
	if err := safefile.Write(c.autostartPath(), []byte(entry)); err != nil {
		return err
	}
	c.say("Wrote %s, which starts it at each login.", c.autostartPath())
	return nil
}

func (c EnableConfig) removeAutostart() (removed bool, err error) {
	if desktop := desktops()[0]; desktop != "" && startupFiles[desktop].name != "" {
		c.say("If you put raymaze --idle in %s, take it out.", startupFiles[desktop].name)
	}
	switch err := os.Remove(c.autostartPath()); {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil:
		return false, err
	}
	c.say("Removed %s.", c.autostartPath())
	return true, nil
}

var plainWord = regexp.MustCompile(`^[\w./=:@+-]+$`)

func quoteAll(words []string, quote func(string) string) string {
	words = slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = quote(word)
		}
	}
	return strings.Join(words, " ")
}

func quoteForShell(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

// quoteForEntry follows the Desktop Entry Specification, in which a backslash is read twice over.
func quoteForEntry(word string) string {
	return `"` + strings.NewReplacer(`\`, `\\\\`, `"`, `\\"`, "`", "\\\\`", "$", `\\$`, "%", "%%", "\n", `\n`, "\r", `\r`).Replace(word) + `"`
}

// startIdle leaves one running that has the right options, and otherwise starts it apart from our terminal.
func (c EnableConfig) startIdle() error {
	command := c.idleCommand()
	if idleArguments() == strings.Join(command[1:], "\x00")+"\x00" {
		c.say("raymaze is already waiting for you to be away.")
		return nil
	}
	stopIdle()
	idle := exec.Command(command[0], command[1:]...)
	idle.Dir, idle.SysProcAttr = "/", &syscall.SysProcAttr{Setsid: true}
	if err := idle.Start(); err != nil {
		return err
	}
	if !soon(func() bool { return lockfile.Holder(idleLock) != 0 }) {
		return errors.New("raymaze --idle did not start; run it in a terminal to see why")
	}
	c.say("raymaze now waits, and shows the maze when you have been away for %v. raymaze --disable undoes that.", c.After)
	return nil
}

// idleArguments returns those of the one that is running, each with a zero byte after it.
func idleArguments() string {
	running, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", lockfile.Holder(idleLock)))
	_, args, _ := strings.Cut(string(running), "\x00")
	return args
}

// stopIdle reports whether one was running.
func stopIdle() bool {
	pid := lockfile.Holder(idleLock)
	return pid > 0 && syscall.Kill(pid, syscall.SIGTERM) == nil && soon(func() bool { return lockfile.Holder(idleLock) != pid })
}

func soon(happened func() bool) bool {
	for start := time.Now(); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > 10*time.Second {
			return false
		}
	}
	return true
}
