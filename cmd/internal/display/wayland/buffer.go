//go:build !windows

package wayland

import (
	"fmt"
	"image"
	"unsafe"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/wl"
	"raymaze/raycast"
)

// The two formats that every compositor takes.
const withAlpha, opaque = 0, 1

// A buffer is a frame in memory that the compositor shares.
type buffer struct {
	*wl.Buffer
	memory []byte
	frame  raycast.Frame
	busy   bool // the compositor may be reading it, so drawing would tear
	shown  int  // the number of the frame that it holds, from 1, or 0
}

// newBuffer returns one that is all zeros.
func (b *backend) newBuffer(size image.Point, format uint32) (*buffer, error) {
	stride := (size.X + 15) &^ 15 // rows of whole cache lines
	length := 4 * stride * size.Y
	fd, err := unix.MemfdCreate("raymaze", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("cannot share memory with the compositor: %w", err)
	}
	defer func() { _ = unix.Close(fd) }()
	var memory []byte
	err = unix.Ftruncate(fd, int64(length))
	if err == nil {
		memory, err = unix.Mmap(fd, 0, length, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	}
	if err != nil {
		return nil, fmt.Errorf("no memory for %dx%d pixels: %w", size.X, size.Y, err)
	}
	pool := b.shm.CreatePool(fd, length)
	defer pool.Destroy()
	pixels := unsafe.Slice((*uint32)(unsafe.Pointer(&memory[0])), length/4)
	made := &buffer{
		Buffer: pool.CreateBuffer(0, size.X, size.Y, 4*stride, format), memory: memory,
		frame: raycast.Frame{Pix: pixels, Width: size.X, Height: size.Y, Stride: stride},
	}
	made.OnRelease = func() { made.busy = false }
	return made, nil
}

func (b *buffer) size() image.Point { return b.frame.Bounds().Size() }

// destroy is safe while it is busy: the compositor has a mapping of its own.
func (b *buffer) destroy() {
	b.Destroy()
	_ = unix.Munmap(b.memory)
}
