//go:build !windows

// Package lockfile lets one process at a time have a part to play on a display. A lock ends with its holder.
package lockfile

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// open returns a bare descriptor: the collector would close an os.File, and any close drops a POSIX lock.
func open(part string) (int, error) {
	display := strings.TrimSuffix(cmp.Or(os.Getenv("WAYLAND_DISPLAY"), os.Getenv("DISPLAY")), ".0")
	dir := os.Getenv("XDG_RUNTIME_DIR")
	if !filepath.IsAbs(dir) {
		cache, err := os.UserCacheDir()
		if err := cmp.Or(err, os.MkdirAll(cache, 0o700)); err != nil {
			return 0, err
		}
		dir = cache
	}
	name := filepath.Join(dir, "raymaze-"+part+"-"+url.PathEscape(display)+".lock")
	fd, err := syscall.Open(name, syscall.O_RDWR|syscall.O_CREAT|syscall.O_CLOEXEC, 0o600)
	if err != nil {
		return 0, fmt.Errorf("cannot open %s: %w", name, err)
	}
	return fd, nil
}

// ErrHeld means that another process has the lock.
var ErrHeld = errors.New("another raymaze is doing that already")

// Acquire takes a lock for the life of the process.
func Acquire(part string) error {
	fd, err := open(part)
	if err == nil && syscall.FcntlFlock(uintptr(fd), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK}) != nil {
		_ = syscall.Close(fd)
		return ErrHeld
	}
	return err
}

// Holder is the id of the other process that has a lock, or 0.
func Holder(part string) int {
	fd, err := open(part)
	if err != nil {
		return 0
	}
	defer func() { _ = syscall.Close(fd) }()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	if syscall.FcntlFlock(uintptr(fd), syscall.F_GETLK, &lock) != nil || lock.Type == syscall.F_UNLCK {
		return 0
	}
	return int(lock.Pid)
}
