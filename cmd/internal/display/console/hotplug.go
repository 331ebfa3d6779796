//go:build linux

package console

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// watchHotPlugs calls changed, on a goroutine of its own, whenever a card or a monitor comes or goes.
// It listens to the kernel's uevents, which needs neither udev nor root.
func watchHotPlugs(changed func()) (io.Closer, error) {
	const kernelGroup = 1
	fd, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, unix.NETLINK_KOBJECT_UEVENT)
	if err != nil {
		return nil, err
	}
	if err := unix.Bind(fd, &unix.SockaddrNetlink{Family: unix.AF_NETLINK, Groups: kernelGroup}); err != nil {
		_ = unix.Close(fd)
		return nil, err
	}
	socket := os.NewFile(uintptr(fd), "uevents")
	go readHotPlugs(socket, changed)
	return socket, nil
}

// readHotPlugs takes one uevent from each read, until the socket is closed.
func readHotPlugs(socket io.Reader, changed func()) {
	const longestUevent = 4096
	buffer := make([]byte, longestUevent)
	for {
		n, err := socket.Read(buffer)
		switch {
		case errors.Is(err, unix.ENOBUFS): // some were lost, as in the flood at boot
			changed()
		case err != nil:
			return
		case slices.Contains(strings.Split(string(buffer[:n]), "\x00"), "SUBSYSTEM=drm"):
			changed()
		}
	}
}
