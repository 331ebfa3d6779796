//go:build !windows

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"raymaze/cmd/internal/xdg"
)

// An autostart is the files that have the desktop run a command at each login.
type autostart struct {
	entry  string
	script string // runs a command that no entry can hold
}

func findAutostart() (autostart, error) {
	config, err := xdg.ConfigHome()
	return autostart{
		entry:  filepath.Join(config, "autostart", "raymaze-idle.desktop"),
		script: filepath.Join(config, "raymaze", "autostart.sh"),
	}, err
}

const entryStart = `[Desktop Entry]
Type=Application
Name=Raymaze
Comment=Show the maze while you are away
Icon=raymaze
Exec=`

func (a autostart) write(command []string, j *journal) (changed bool, err error) {
	line, fits := execLine(command)
	if fits {
		changed, err = j.remove(a.script)
	} else {
		line, changed, err = a.writeScript(command, j)
	}
	if err != nil {
		return false, err
	}
	entryChanged, err := j.write(a.entry, entryStart+line+"\n")
	return changed || entryChanged, err
}

// writeScript returns the Exec line that runs it.
func (a autostart) writeScript(command []string, j *journal) (line string, changed bool, err error) {
	line, fits := execLine([]string{"sh", a.script})
	if !fits {
		return "", false, fmt.Errorf("a desktop cannot start %q at login; %s", command, adviceToInstall)
	}
	changed, err = j.write(a.script, "exec "+shellLine(command)+"\n")
	return line, changed, err
}

func (a autostart) exists() bool { return exists(a.entry) }

// options returns what follows --idle in the entry.
func (a autostart) options() []string {
	return optionsOf(splitExecLine(readINI(a.entry).Section("Desktop Entry").Key("Exec").Value()))
}

func (a autostart) remove() (removed bool, err error) {
	existed := a.exists()
	if err := removeIfThere(a.entry); err != nil {
		return false, err
	}
	return existed, removeIfThere(a.script)
}

// optionsOf returns what follows --idle in a command.
func optionsOf(command []string) []string {
	if i := slices.Index(command, "--idle"); i >= 0 {
		return command[i+1:]
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
