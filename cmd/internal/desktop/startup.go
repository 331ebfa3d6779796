//go:build !windows

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"raymaze/cmd/internal/xdg"
)

// A startupFile is where a desktop that reads no autostart entries takes a command from.
type startupFile struct {
	name   string // under the user's folder of settings
	system string // the file that it hides, or ""
	line   func(shellCommand string) string
}

func lineLike(format string) func(string) string {
	return func(command string) string { return fmt.Sprintf(format, command) }
}

func hyprlandHandler(command string) string {
	return fmt.Sprintf(`hl.on("hyprland.start", function() hl.exec_cmd(%s) end)`, luaString(command))
}

// findStartupFile returns that of a desktop, or false if it reads autostart entries.
func findStartupFile(desktop, configHome string) (startupFile, bool) {
	switch desktop {
	case "sway":
		return startupFile{name: "sway/config", system: "/etc/sway/config", line: lineLike("exec %s")}, true
	case "i3":
		return startupFile{name: "i3/config", system: "/etc/i3/config", line: lineLike("exec --no-startup-id %s")}, true
	case "river":
		return startupFile{name: "river/init", line: lineLike("%s &")}, true
	case "wayfire":
		return startupFile{name: "wayfire.ini", line: lineLike("[autostart]\nraymaze = %s")}, true
	case "hyprland":
		return hyprlandStartupFile(configHome), true
	case "labwc":
		return labwcStartupFile()
	}
	return startupFile{}, false
}

// hyprlandStartupFile is in Lua since 0.55. A Hyprland that reads only Lua writes that file if there is none.
func hyprlandStartupFile(configHome string) startupFile {
	const lua, conf = "hypr/hyprland.lua", "hypr/hyprland.conf"
	if exists(filepath.Join(configHome, conf)) && !exists(filepath.Join(configHome, lua)) {
		return startupFile{name: conf, line: lineLike("exec-once = %s")}
	}
	return startupFile{name: lua, line: hyprlandHandler}
}

// labwcStartupFile is not needed where the system's own runs the autostart entries, as on Raspberry Pi OS.
func labwcStartupFile() (file startupFile, needed bool) {
	file = startupFile{name: "labwc/autostart", line: lineLike("%s &")}
	for _, dir := range xdg.ConfigDirs() {
		path := filepath.Join(dir, file.name)
		if text, err := os.ReadFile(path); err == nil {
			file.system = path
			return file, !strings.Contains(string(text), "xdg-autostart")
		}
	}
	return file, true
}

// startupInstructions say how to have a command run at each login, or are "" if the autostart entry sees to that.
func startupInstructions(command []string) string {
	desktop := desktopNames()[0]
	if desktop == "" {
		return "If your desktop runs no autostart entries, put this line in the script that starts it, such as ~/.xinitrc:" +
			displayed(shellLine(command)+" &")
	}
	config, _ := xdg.ConfigHome() // the entry has been written there
	file, needed := findStartupFile(desktop, config)
	if !needed {
		return ""
	}
	path := filepath.Join(config, file.name)
	text := fmt.Sprintf("To have it at each login, put this in %s:%s", path, displayed(file.line(shellLine(command))))
	if !exists(path) && exists(file.system) {
		text += fmt.Sprintf("\nThat file is not there yet, and will hide %s, so start it as a copy of that.", file.system)
	}
	return text
}

// startupReminder is the opposite of startupInstructions.
func startupReminder() string {
	config, _ := xdg.ConfigHome() // with no home there is no such file
	file, needed := findStartupFile(desktopNames()[0], config)
	path := filepath.Join(config, file.name)
	if text, _ := os.ReadFile(path); needed && strings.Contains(string(text), "raymaze") {
		return fmt.Sprintf("If %s starts raymaze --idle, take that line out.", path)
	}
	return ""
}

// displayed sets lines apart from the sentence before them.
func displayed(lines string) string {
	return "\n\n    " + strings.ReplaceAll(lines, "\n", "\n    ") + "\n"
}
