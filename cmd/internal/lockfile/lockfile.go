//go:build !windows

// Package lockfile lets one process at a time have a part to play on a display. A lock ends with its holder.
package lockfile

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"raymaze/cmd/internal/xdg"
)

// ErrHeld means that another process has the lock.
var ErrHeld = errors.New("another raymaze is doing that already")

// Acquire takes a lock for the life of the process.
func Acquire(part string) error {
	path, err := pathOf(part)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// The descriptor is a bare one: the collector would close an os.File, and any close drops a POSIX lock.
	fd, err := syscall.Open(path, syscall.O_RDWR|syscall.O_CREAT|syscall.O_CLOEXEC, 0o600)
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", path, err)
	}
	if syscall.FcntlFlock(uintptr(fd), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK}) != nil {
		_ = syscall.Close(fd)
		return ErrHeld
	}
	return nil
}

// Holder is the id of the other process that has a lock on this display, or 0.
func Holder(part string) int {
	path, err := pathOf(part)
	if err != nil {
		return 0
	}
	return holderOf(path)
}

// Holders lists the other processes that have the lock on any display.
func Holders(part string) (ids []int) {
	for _, dir := range xdg.RuntimeDirs() {
		files, _ := os.ReadDir(dir) // then there are no locks in it
		for _, file := range files {
			if !strings.HasPrefix(file.Name(), prefixOf(part)) {
				continue
			}
			if id := holderOf(filepath.Join(dir, file.Name())); id > 0 && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func prefixOf(part string) string { return "raymaze-" + part + "-" }

func pathOf(part string) (string, error) {
	display := os.Getenv("WAYLAND_DISPLAY")
	if display == "" {
		display = strings.TrimSuffix(os.Getenv("DISPLAY"), ".0")
	}
	dir, err := xdg.RuntimeDir()
	return filepath.Join(dir, prefixOf(part)+url.PathEscape(display)+".lock"), err
}

func holderOf(path string) int {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer func() { _ = file.Close() }()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	if syscall.FcntlFlock(file.Fd(), syscall.F_GETLK, &lock) != nil || lock.Type == syscall.F_UNLCK {
		return 0
	}
	return int(lock.Pid)
}
