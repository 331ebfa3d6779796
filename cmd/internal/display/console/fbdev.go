//go:build linux

package console

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// The parts of the kernel's fb.h that we use.
const fbGetVariable, fbGetFixed, fbBlank = 0x4600, 0x4602, 0x4611

type (
	fbChannel  struct{ offset, length, _ uint32 }
	fbVariable struct {
		width, height, _, _, left, top, bitsPerPixel, _ uint32
		red, green, blue, alpha                         fbChannel
		_                                               [20]uint32
	}
	fbFixed struct {
		_               [16]byte
		start           uintptr
		length, _, _, _ uint32
		_               [3]uint16
		pitch           uint32
		_               uintptr
		_               [4]uint32
	}
)

// A framebuffer is a card with one monitor, in whatever mode it has.
type framebuffer struct {
	fbVariable
	file   *os.File
	mapped []byte
	pixels []byte // from the top left of the screen
	pitch  int
	away   bool
	row    []byte // one in the screen's format, so that video memory is written in one go
}

func openFramebuffer() (card, error) {
	file, err := openVideo(framebufferPath)
	if err != nil {
		return nil, err
	}
	f := &framebuffer{file: file}
	var fixed fbFixed
	err = cmp.Or(ioctl(file, fbGetVariable, &f.fbVariable), ioctl(file, fbGetFixed, &fixed))
	if err == nil && f.bitsPerPixel < 15 {
		err = fmt.Errorf("it has %d-bit colour, and raymaze needs 16 or more; try fbset -depth 16", f.bitsPerPixel)
	}
	skip := int(fixed.start) & (os.Getpagesize() - 1) // a mapping starts on a page, and the pixels may not
	if err == nil {
		f.mapped, err = mmap(file, 0, skip+int(fixed.length))
	}
	if err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("cannot draw in %s: %w", framebufferPath, err)
	}
	f.pitch = int(fixed.pitch)
	f.pixels, f.row = f.mapped[skip+int(f.top)*f.pitch+int(f.left)*f.bytesPerPixel():], make([]byte, 4*f.width)
	return f, nil
}

func (f *framebuffer) bytesPerPixel() int { return int(f.bitsPerPixel+7) / 8 }

func (*framebuffer) name() string { return "fbdev" }

func (f *framebuffer) monitors() []display.Monitor {
	return []display.Monitor{{Bounds: image.Rect(0, 0, int(f.width), int(f.height))}}
}

func (f *framebuffer) open(display.Monitor, func()) (scanout, error) {
	_ = ioctlValue(f.file, fbBlank, 0) // not every screen can be blanked
	return screen{f}, nil
}

func (f *framebuffer) setMaster(master bool) { f.away = !master }

func (f *framebuffer) close() {
	_ = unix.Munmap(f.mapped)
	_ = f.file.Close()
}

// pack returns the pixels in the screen's format.
func (f *framebuffer) pack(pixels []uint32) []byte {
	size := f.bytesPerPixel()
	if size == 4 && f.red.offset == 16 && f.blue.offset == 0 && f.alpha.length == 0 {
		return bytesOf(pixels)
	}
	if size == 2 && f.red == (fbChannel{offset: 11, length: 5}) && f.green == (fbChannel{offset: 5, length: 6}) {
		raycast.Pack565(unsafe.Slice((*uint16)(unsafe.Pointer(&f.row[0])), len(f.row)/2), pixels)
		return f.row[:len(pixels)*size]
	}
	// Each channel keeps its top bits, moved to where the screen has them.
	place := func(c fbChannel) (mask, shift uint32) { return (1<<c.length - 1) << c.offset, 32 - c.length - c.offset }
	redMask, redShift := place(f.red)
	greenMask, greenShift := place(f.green)
	blueMask, blueShift := place(f.blue)
	opaque, _ := place(f.alpha)
	for i, p := range pixels {
		binary.NativeEndian.PutUint32(f.row[i*size:], p<<8>>(redShift&31)&redMask|p<<16>>(greenShift&31)&greenMask|p<<24>>(blueShift&31)&blueMask|opaque)
	}
	return f.row[:len(pixels)*size]
}

// A screen is a framebuffer as a scanout.
type screen struct{ *framebuffer }

func (s screen) show(frame raycast.Frame, damage image.Rectangle, _ bool) (bool, error) {
	for y := damage.Min.Y; y < damage.Max.Y; y++ {
		copy(s.pixels[y*s.pitch+damage.Min.X*s.bytesPerPixel():], s.pack(frame.Row(y)[damage.Min.X:damage.Max.X]))
	}
	return false, nil
}

func (screen) refreshRate() float64 { return 0 }

// close leaves black, as nothing redraws the text for a program that has no VT.
func (s screen) close() {
	if !s.away {
		clear(s.pixels[:min(int(s.height)*s.pitch, len(s.pixels))])
	}
}
