//go:build linux

package console

import (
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

// openVideo opens a device for us alone.
func openVideo(path string) (*os.File, error) {
	file, err := openDevice(path, os.O_RDWR)
	if err != nil {
		return nil, err
	}
	err = control(file, func(fd uintptr) error { return unix.Flock(int(fd), unix.LOCK_EX|unix.LOCK_NB) })
	if err != nil {
		_ = file.Close()
		return nil, display.ErrSaverRunning
	}
	return file, nil
}

// openDevice names the group that the user lacks.
func openDevice(path string, mode int) (*os.File, error) {
	file, openErr := os.OpenFile(path, mode|unix.O_NOCTTY, 0)
	if !errors.Is(openErr, fs.ErrPermission) {
		return file, openErr
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, openErr
	}
	group := groupName(info.Sys().(*syscall.Stat_t).Gid)
	return nil, fmt.Errorf("%s: %w, as you are not in the group %s; run sudo usermod -aG %s $USER, and log in again",
		path, fs.ErrPermission, group, group)
}

func groupName(id uint32) string {
	number := fmt.Sprint(id)
	if group, err := user.LookupGroupId(number); err == nil {
		return group.Name
	}
	return number
}

// isRemoved reports whether a device has left /dev since it was opened.
func isRemoved(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Sys().(*syscall.Stat_t).Nlink == 0
}

// control does not use File.Fd, after which closing a file would no longer end a read.
func control(file *os.File, call func(fd uintptr) error) error {
	conn, err := file.SyscallConn()
	if err != nil {
		return err
	}
	var callErr error
	if err := conn.Control(func(fd uintptr) { callErr = call(fd) }); err != nil {
		return err
	}
	return callErr
}

// The parts of an ioctl's number, on all but MIPS, PowerPC and SPARC.
const (
	ioctlWrites    = 1 << 30
	ioctlReads     = 2 << 30
	ioctlSizeShift = 16
	ioctlKindShift = 8
)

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
	errno := call()
	for errno == unix.EINTR {
		errno = call()
	}
	if errno != 0 {
		return errno
	}
	return nil
}

func mmap(file *os.File, offset int64, length int) (memory []byte, err error) {
	err = control(file, func(fd uintptr) (err error) {
		memory, err = unix.Mmap(int(fd), offset, length, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
		return err
	})
	return memory, err
}

// pixelSize is the bytes of one of a frame's pixels.
const pixelSize = 4

// bytesOf is the memory of some pixels.
func bytesOf(pixels []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pixels))), pixelSize*len(pixels))
}
