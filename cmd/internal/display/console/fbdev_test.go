//go:build linux

package console

import (
	"bytes"
	"image"
	"os"
	"slices"
	"testing"
	"unsafe"
)

func channel(offset, length uint32) fbChannel { return fbChannel{offset: offset, length: length} }

// newTestFramebuffer is ordinary memory, with a file that refuses every ioctl.
func newTestFramebuffer(t *testing.T, size image.Point) *framebuffer {
	file, err := os.CreateTemp(t.TempDir(), "fb")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	const padding = 8
	pitch := size.X*pixelSize + padding
	format := fbVariable{bitsPerPixel: 32, red: channel(16, 8), green: channel(8, 8), blue: channel(0, 8)}
	return &framebuffer{file: file, size: size, packer: newPacker(format), pixels: make([]byte, pitch*size.Y), pitch: pitch}
}

func TestDamageReachesAFramebufferInItsPlace(t *testing.T) {
	c := newTestConsole(t, nil)
	s := c.cover(0)
	for i, damage := range scatteredDamage {
		frame := c.paint(s, damage)
		for y := range frame.Height {
			if !bytes.HasPrefix(c.framebuffer.pixels[y*c.framebuffer.pitch:], bytesOf(frame.Row(y))) {
				t.Fatalf("row %d of frame %d is wrong on screen", y, i)
			}
		}
	}
}

func TestAFramebufferIsLeftBlackUnlessAnotherVTHasIt(t *testing.T) {
	for _, away := range []bool{false, true} {
		c := newTestConsole(t, nil)
		s := c.cover(0)
		c.paint(s, corner)
		c.switchVT(away)
		s.Close()
		if isBlack := slices.Max(c.framebuffer.pixels) == 0; isBlack == away {
			t.Errorf("away: %v, and black: %v", away, isBlack)
		}
	}
}

func TestPixelsArePackedAsTheScreenWantsThem(t *testing.T) {
	for name, c := range map[string]struct {
		format fbVariable
		want   []byte
	}{
		"565": {
			format: fbVariable{bitsPerPixel: 16, red: channel(11, 5), green: channel(5, 6), blue: channel(0, 5)},
			want:   []byte{0x02, 0xfc, 0x1f, 0},
		},
		"555": {
			format: fbVariable{bitsPerPixel: 15, red: channel(10, 5), green: channel(5, 5), blue: channel(0, 5)},
			want:   []byte{0x02, 0x7e, 0x1f, 0},
		},
		"888": {
			format: fbVariable{bitsPerPixel: 24, red: channel(16, 8), green: channel(8, 8), blue: channel(0, 8)},
			want:   []byte{0x10, 0x80, 0xff, 0xff, 0, 0},
		},
		"ABGR": {
			format: fbVariable{
				bitsPerPixel: 32, red: channel(0, 8), green: channel(8, 8), blue: channel(16, 8), alpha: channel(24, 8),
			},
			want: []byte{0xff, 0x80, 0x10, 0xff, 0, 0, 0xff, 0xff},
		},
	} {
		c.format.width = 2
		p := newPacker(c.format)
		if got := p.pack([]uint32{0x12ff8010, 0x0000ff}); !bytes.Equal(got, c.want) {
			t.Errorf("%s: got %x, want %x", name, got, c.want)
		}
	}
}

// The kernel writes whole structs, so one that is too short is memory overwritten.
func TestTheStructsAreAsLargeAsTheKernels(t *testing.T) {
	const word = unsafe.Sizeof(uintptr(0))
	for name, size := range map[string]struct{ got, want uintptr }{
		"fb_var_screeninfo":      {got: unsafe.Sizeof(fbVariable{}), want: 160},
		"fb_fix_screeninfo":      {got: unsafe.Sizeof(fbFixed{}), want: 56 + 3*word},
		"drm_mode_card_res":      {got: unsafe.Sizeof(drmResources{}), want: 64},
		"drm_mode_get_connector": {got: unsafe.Sizeof(drmConnector{}), want: 80},
		"drm_mode_modeinfo":      {got: unsafe.Sizeof(drmMode{}), want: 68},
		"drm_mode_crtc":          {got: unsafe.Sizeof(drmCRTC{}), want: 104},
		"input_event":            {got: unsafe.Sizeof(inputEvent{}), want: 8 + 2*word},
		"input_absinfo":          {got: unsafe.Sizeof(axisInfo{}), want: 24},
	} {
		if size.got != size.want {
			t.Errorf("%s has %d bytes, want %d", name, size.got, size.want)
		}
	}
}
