//go:build !windows

package desktop

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"raymaze/cmd/internal/xdg"
)

// A state is the file with a record for each host that Enable has changed.
type state struct {
	path    string
	records map[string]record // by the host's name
	damaged bool              // the file is there, but its records are lost
}

func readState() (*state, error) {
	dir, err := xdg.StateHome()
	if err != nil {
		return nil, err
	}
	s := &state{path: filepath.Join(dir, "raymaze-enabled.json"), records: map[string]record{}}
	text, err := os.ReadFile(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the note of your earlier saver: %w; make it readable, or remove it", err)
	}
	if json.Unmarshal(text, &s.records) != nil || s.records == nil {
		s.records, s.damaged = map[string]record{}, true
	}
	return s, nil
}

func (s *state) write(j *journal) error {
	if len(s.records) == 0 {
		_, err := j.remove(s.path)
		return err
	}
	text, err := json.Marshal(s.records)
	if err != nil {
		return err
	}
	_, err = j.write(s.path, string(text))
	return err
}
