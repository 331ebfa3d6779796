//go:build !windows

package wayland

import (
	"fmt"
	"image"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/wl"
	"raymaze/raycast"
)

// The two formats that every compositor takes.
const withAlpha, opaque = 0, 1

// mostBuffers allows for one on screen, one that waits to be, and one to draw in. They are made only as needed.
const mostBuffers = 3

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
	memory, err := growAndMap(fd, length)
	if err != nil {
		return nil, fmt.Errorf("no memory for %dx%d pixels: %w", size.X, size.Y, err)
	}
	pool := b.shm.CreatePool(fd, length)
	defer pool.Destroy()
	pixels := unsafe.Slice((*uint32)(unsafe.Pointer(&memory[0])), length/4)
	made := &buffer{
		Buffer: pool.CreateBuffer(0, size.X, size.Y, 4*stride, format),
		memory: memory,
		frame:  raycast.Frame{Pix: pixels, Width: size.X, Height: size.Y, Stride: stride},
	}
	made.OnRelease = func() { made.busy = false }
	return made, nil
}

func growAndMap(fd, length int) ([]byte, error) {
	if err := unix.Ftruncate(fd, int64(length)); err != nil {
		return nil, err
	}
	return unix.Mmap(fd, 0, length, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
}

func (b *buffer) size() image.Point { return b.frame.Bounds().Size() }

// destroy is safe while it is busy: the compositor has a mapping of its own.
func (b *buffer) destroy() {
	b.Destroy()
	_ = unix.Munmap(b.memory)
}

// freeBuffer returns one of that size which the compositor is not reading. It waits, if it must.
func (s *surface) freeBuffer(size image.Point) (*buffer, error) {
	for {
		s.dropFreeBuffersUnlike(size)
		if latest := s.latestFreeBuffer(); latest != nil {
			return latest, nil
		}
		if len(s.buffers) < mostBuffers || !s.alive() {
			break
		}
		if err := s.backend.conn.Dispatch(time.Second); err != nil {
			return nil, err
		}
	}
	made, err := s.backend.newBuffer(size, opaque)
	if err != nil {
		return nil, err
	}
	s.buffers = append(s.buffers, made)
	return made, nil
}

func (s *surface) dropFreeBuffersUnlike(size image.Point) {
	kept := s.buffers[:0]
	for _, b := range s.buffers {
		if b.busy || b.size() == size {
			kept = append(kept, b)
		} else {
			b.destroy()
		}
	}
	s.buffers = kept
}

// latestFreeBuffer needs the least redrawing. A compositor that copies at once is then served by one alone.
func (s *surface) latestFreeBuffer() (latest *buffer) {
	for _, b := range s.buffers {
		if !b.busy && (latest == nil || b.shown > latest.shown) {
			latest = b
		}
	}
	return latest
}
