//go:build linux

package console

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

const framebufferPath = "/dev/fb0"

func drmPaths() []string {
	paths, _ := filepath.Glob("/dev/dri/card*")
	return paths
}

func hasVideo() bool {
	_, err := os.Stat(framebufferPath)
	return err == nil || drmPaths() != nil
}

// openCard prefers a DRM card with a monitor on it. Some, such as a Raspberry Pi's first, can drive none.
func openCard(work chan<- func()) (card, error) {
	var best *drm
	var refused error
	for _, path := range drmPaths() {
		c, err := openDRM(path, work)
		switch {
		case errors.Is(err, errNoConnectors):
		case errors.Is(err, display.ErrSaverRunning):
			return nil, err
		case err != nil:
			refused = cmp.Or(refused, err)
		case best == nil:
			best = c
		case best.monitors() == nil:
			best.close()
			best = c
		default:
			c.close()
		}
	}
	switch {
	case best != nil && (refused == nil || best.monitors() != nil):
		return best, nil
	case refused != nil:
		return nil, refused
	}
	return openFramebuffer()
}

// openVideo opens a device for us alone.
func openVideo(path string) (*os.File, error) {
	file, err := openDevice(path, os.O_RDWR)
	if err != nil {
		return nil, err
	}
	if control(file, func(fd uintptr) error { return unix.Flock(int(fd), unix.LOCK_EX|unix.LOCK_NB) }) != nil {
		_ = file.Close()
		return nil, display.ErrSaverRunning
	}
	return file, nil
}

// openDevice names the group that the user lacks.
func openDevice(path string, mode int) (*os.File, error) {
	file, err := os.OpenFile(path, mode|unix.O_NOCTTY, 0)
	info, other := os.Stat(path)
	if !errors.Is(err, fs.ErrPermission) || other != nil {
		return file, err
	}
	name := fmt.Sprint(info.Sys().(*syscall.Stat_t).Gid)
	if group, err := user.LookupGroupId(name); err == nil {
		name = group.Name
	}
	return nil, fmt.Errorf("%s: %w, as you are not in the group %s; run sudo usermod -aG %[3]s $USER, and log in again", path, fs.ErrPermission, name)
}

// control does not use File.Fd, after which closing a file would no longer end a read.
func control(file *os.File, call func(fd uintptr) error) error {
	conn, err := file.SyscallConn()
	if err != nil {
		return err
	}
	return cmp.Or(conn.Control(func(fd uintptr) { err = call(fd) }), err)
}

func ioctl[T any](file *os.File, request uintptr, argument *T) error {
	return control(file, func(fd uintptr) error {
		return retry(func() syscall.Errno {
			_, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, request, uintptr(unsafe.Pointer(argument)))
			return errno
		})
	})
}

func ioctlValue(file *os.File, request uintptr, value int) error {
	return control(file, func(fd uintptr) error {
		return retry(func() syscall.Errno {
			_, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, request, uintptr(value))
			return errno
		})
	})
}

// retry allows for the signals that Go's scheduler sends.
func retry(call func() syscall.Errno) error {
	for {
		switch errno := call(); errno {
		case 0:
			return nil
		case unix.EINTR:
		default:
			return errno
		}
	}
}

func mmap(file *os.File, offset int64, length int) (memory []byte, err error) {
	err = control(file, func(fd uintptr) (err error) {
		memory, err = unix.Mmap(int(fd), offset, length, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
		return err
	})
	return memory, err
}

// bytesOf is the memory of some pixels.
func bytesOf(pixels []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pixels))), 4*len(pixels))
}
