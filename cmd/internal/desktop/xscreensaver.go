//go:build !windows

package desktop

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// xscreensaver is a host. It reads its file afresh each time that it starts a saver.
type xscreensaver struct{}

// The keys of its record. The file may be in any encoding, and JSON holds only UTF-8, so that is kept in base64.
const recordedFile, recordedProgram = "before", "program"

func (xscreensaver) name() string { return "xscreensaver" }

func (xscreensaver) running(*session) bool {
	_, err := output("xscreensaver-command", "-version")
	return err == nil
}

func (xscreensaver) wait() time.Duration {
	_, r, _ := readResources() // without the file, it is the default
	var h, m, s time.Duration
	if _, err := fmt.Sscanf(r.get("timeout"), "%d:%d:%d", &h, &m, &s); err == nil {
		return h*time.Hour + m*time.Minute + s*time.Second
	}
	return duration(r.get("timeout"), 10, time.Minute)
}

func (xscreensaver) settingsPage() []string { return []string{"xscreensaver-settings"} }

// record holds the file as it would be had raymaze never been enabled.
func (xscreensaver) record(program string, earlier record) (record, error) {
	if !plainWord.MatchString(program) {
		return nil, fmt.Errorf("it cannot start a program at %q; %s", program, adviceToInstall)
	}
	_, now, err := readResources()
	if err != nil || now == now.withRaymaze(program) {
		return nil, err
	}
	if earlier != nil {
		now = now.undo(earlier)
	}
	return record{recordedFile: base64.StdEncoding.EncodeToString([]byte(now)), recordedProgram: program}, nil
}

func (xscreensaver) enable(program string, j *journal) error {
	path, now, err := readResources()
	if err == nil {
		_, err = j.write(path, string(now.withRaymaze(program)))
	}
	return err
}

func (xscreensaver) disable(r record) error {
	path, now, err := readResources()
	if err != nil || now == "" {
		return err
	}
	restored := now.undo(r)
	if restored == "" {
		return removeIfThere(path)
	}
	return writeIfChanged(path, string(restored))
}

// undo gives the recorded file back byte for byte, unless the user has changed it since.
func (r resources) undo(rec record) resources {
	stored, _ := base64.StdEncoding.DecodeString(rec[recordedFile]) // what is lost goes back to its default
	before, program := resources(stored), rec[recordedProgram]
	if r == before.withRaymaze(program) {
		return before
	}
	return r.withoutRaymaze(program, before)
}

func readResources() (path string, r resources, err error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", "", err
	}
	path = filepath.Join(home, ".xscreensaver")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return path, resources(text), err
}
