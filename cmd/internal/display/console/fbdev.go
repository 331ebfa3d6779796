//go:build linux

package console

import (
	"errors"
	"fmt"
	"image"
	"os"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// The parts of the kernel's fb.h that we use.
const (
	fbGetVariable = 0x4600
	fbGetFixed    = 0x4602
	fbBlank       = 0x4611

	fbUnblank   = 0
	fbPowerDown = 4
)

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
	file   *os.File
	size   image.Point
	packer packer
	mapped []byte
	pixels []byte // from the top left of the screen
	pitch  int
	away   bool
	asleep bool
}

func openFramebuffer() (card, error) {
	file, err := openVideo(framebufferPath)
	if err != nil {
		return nil, err
	}
	f, err := mapFramebuffer(file)
	if err != nil {
		_ = file.Close()
		return nil, fmt.Errorf("cannot draw in %s: %w", framebufferPath, err)
	}
	return f, nil
}

func mapFramebuffer(file *os.File) (*framebuffer, error) {
	var variable fbVariable
	if err := ioctl(file, fbGetVariable, &variable); err != nil {
		return nil, err
	}
	var fixed fbFixed
	if err := ioctl(file, fbGetFixed, &fixed); err != nil {
		return nil, err
	}
	if variable.bitsPerPixel < 15 {
		return nil, fmt.Errorf("it has %d-bit colour, and raymaze needs 16 or more; try fbset -depth 16", variable.bitsPerPixel)
	}
	skip := int(fixed.start % uintptr(os.Getpagesize())) // a mapping starts on a page, and the pixels may not
	mapped, err := mmap(file, 0, skip+int(fixed.length))
	if err != nil {
		return nil, err
	}
	f := &framebuffer{
		file:   file,
		size:   image.Pt(int(variable.width), int(variable.height)),
		packer: newPacker(variable),
		mapped: mapped,
		pitch:  int(fixed.pitch),
	}
	f.pixels = mapped[skip+f.offsetOf(int(variable.left), int(variable.top)):]
	return f, nil
}

func (f *framebuffer) offsetOf(x, y int) int { return y*f.pitch + x*f.packer.bytesPerPixel }

func (*framebuffer) name() string { return "fbdev" }

func (*framebuffer) path() string { return framebufferPath }

func (f *framebuffer) gone() bool {
	return errors.Is(ioctl(f.file, fbGetFixed, &fbFixed{}), unix.ENODEV)
}

// probe has nothing to ask: fbdev knows of no monitors.
func (*framebuffer) probe() {}

func (f *framebuffer) monitors() []display.Monitor {
	return []display.Monitor{{Bounds: image.Rectangle{Max: f.size}}}
}

func (f *framebuffer) open(display.Monitor, func()) (scanout, error) {
	return fbScanout{framebuffer: f}, nil
}

func (f *framebuffer) setMaster(master bool) {
	if f.asleep { // the kernel does not know that it is, and would leave it so for the next VT
		f.unblank()
	}
	f.away = !master
}

func (f *framebuffer) unblank() {
	f.asleep = false
	_ = ioctlValue(f.file, fbBlank, fbUnblank) // not every screen can be blanked
}

func (f *framebuffer) fillBlack() { clear(f.pixels[:min(f.size.Y*f.pitch, len(f.pixels))]) }

func (f *framebuffer) close() {
	if f.asleep {
		f.unblank()
	}
	_ = unix.Munmap(f.mapped)
	_ = f.file.Close()
}

// An fbScanout is a framebuffer as a scanout.
type fbScanout struct{ framebuffer *framebuffer }

func (s fbScanout) show(frame raycast.Frame, damage image.Rectangle, fresh bool) (flipping bool, err error) {
	f := s.framebuffer
	if fresh {
		f.unblank()
	}
	left, right := damage.Min.X, damage.Max.X
	for y := damage.Min.Y; y < damage.Max.Y; y++ {
		copy(f.pixels[f.offsetOf(left, y):], f.packer.pack(frame.Row(y)[left:right]))
	}
	return false, nil
}

// sleep leaves black as well, since a firmware's framebuffer cannot turn its monitor off.
func (s fbScanout) sleep() {
	f := s.framebuffer
	f.fillBlack()
	f.asleep = true
	_ = ioctlValue(f.file, fbBlank, fbPowerDown)
}

func (fbScanout) refreshRate() float64 { return 0 }

// close leaves black, as nothing redraws the text for a program that has no VT.
// The memory of a framebuffer that has gone is its successor's.
func (s fbScanout) close() {
	if f := s.framebuffer; !f.away && !f.gone() {
		f.fillBlack()
	}
}
