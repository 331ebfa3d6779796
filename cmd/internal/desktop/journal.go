//go:build !windows

package desktop

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"raymaze/cmd/internal/safefile"
)

// A journal knows how to take back each change that has been made, so that a job which fails leaves nothing half done.
type journal struct{ undos []func() error }

func (j *journal) onRollback(undo func() error) { j.undos = append(j.undos, undo) }

// rollBack takes back every change, the latest first.
func (j *journal) rollBack() error {
	var failures []error
	for _, undo := range slices.Backward(j.undos) {
		failures = append(failures, undo())
	}
	return errors.Join(failures...)
}

// change runs something that replaces or removes a file, whole or not at all, and reports whether that made a difference.
func (j *journal) change(path string, change func() error) (changed bool, err error) {
	before, wasAbsent := os.ReadFile(path)
	if err := change(); err != nil {
		return false, err
	}
	after, isAbsent := os.ReadFile(path)
	if bytes.Equal(before, after) && (wasAbsent == nil) == (isAbsent == nil) {
		return false, nil
	}
	j.onRollback(func() error {
		if wasAbsent != nil {
			return os.Remove(path)
		}
		return safefile.Write(path, before)
	})
	return true, nil
}

func (j *journal) write(path, text string) (changed bool, err error) {
	return j.change(path, func() error { return writeIfChanged(path, text) })
}

func (j *journal) remove(path string) (removed bool, err error) {
	return j.change(path, func() error { return removeIfThere(path) })
}

// writeIfChanged does not mind if a file that is right already is read-only.
func writeIfChanged(path, text string) error {
	if now, err := os.ReadFile(path); err == nil && string(now) == text {
		return nil
	}
	return safefile.Write(path, []byte(text))
}

func removeIfThere(path string) error {
	if _, err := os.Lstat(path); err != nil {
		return nil
	}
	if err := os.Remove(path); err != nil {
		return fmt.Errorf("cannot remove %q: %w; make its folder writable", path, errors.Unwrap(err))
	}
	return nil
}
