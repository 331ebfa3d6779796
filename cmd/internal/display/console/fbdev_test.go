//go:build linux

package console

import (
	"bytes"
	"testing"
	"unsafe"
)

func TestPixelsArePackedAsTheScreenWantsThem(t *testing.T) {
	at := func(offset, length uint32) fbChannel { return fbChannel{offset: offset, length: length} }
	for name, c := range map[string]struct {
		format fbVariable
		want   []byte
	}{
		"565":  {fbVariable{bitsPerPixel: 16, red: at(11, 5), green: at(5, 6), blue: at(0, 5)}, []byte{0x02, 0xfc, 0x1f, 0}},
		"555":  {fbVariable{bitsPerPixel: 15, red: at(10, 5), green: at(5, 5), blue: at(0, 5)}, []byte{0x02, 0x7e, 0x1f, 0}},
		"888":  {fbVariable{bitsPerPixel: 24, red: at(16, 8), green: at(8, 8), blue: at(0, 8)}, []byte{0x10, 0x80, 0xff, 0xff, 0, 0}},
		"ABGR": {fbVariable{bitsPerPixel: 32, red: at(0, 8), green: at(8, 8), blue: at(16, 8), alpha: at(24, 8)}, []byte{0xff, 0x80, 0x10, 0xff, 0, 0, 0xff, 0xff}},
	} {
		f := framebuffer{fbVariable: c.format, row: make([]byte, 8)}
		if got := f.pack([]uint32{0x12ff8010, 0x0000ff}); !bytes.Equal(got, c.want) {
			t.Errorf("%s: got %x, want %x", name, got, c.want)
		}
	}
}

// The kernel writes whole structs, so one that is too short is memory overwritten.
func TestTheStructsAreAsLargeAsTheKernels(t *testing.T) {
	got := [...]uintptr{unsafe.Sizeof(fbVariable{}), unsafe.Sizeof(fbFixed{}), unsafe.Sizeof(drmResources{}), unsafe.Sizeof(drmConnector{}), unsafe.Sizeof(drmCRTC{})}
	if want := [...]uintptr{160, 56 + 3*unsafe.Sizeof(uintptr(0)), 64, 80, 104}; got != want {
		t.Errorf("the sizes are %v, want %v", got, want)
	}
}
