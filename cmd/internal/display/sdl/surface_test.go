//go:build !windows

package sdl

import (
	"image"
	"runtime"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newSurface is on SDL's dummy driver, whose windows are only memory.
func newSurface(t *testing.T) *surface {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	check(t, sdl.Init(sdl.INIT_VIDEO))
	t.Cleanup(sdl.Quit)
	s, err := new(backend).createSurface(ordinary, sdl.Rect{W: 20, H: 10}, 0)
	check(t, err)
	t.Cleanup(s.Close)
	return s
}

func TestEachWayOfPresentingKeepsTheLastFrameUntilTheWindowIsExposed(t *testing.T) {
	const colour = 0x123456
	for name, texture := range map[string]bool{"direct": false, "texture": true} {
		t.Run(name, func(t *testing.T) {
			s := newSurface(t)
			acquire := func(wantAge int) display.Buffer {
				t.Helper()
				buffer, err := s.Acquire(display.Request{Scale: 1, Texture: texture})
				check(t, err)
				if buffer.Age != wantAge || buffer.Texture != texture || buffer.Size != image.Pt(20, 10) {
					t.Fatalf("the buffer has the age %d, and is %v; texture is %v", buffer.Age, buffer.Size, buffer.Texture)
				}
				return buffer
			}
			acquire(0).Row(9)[19] = colour
			check(t, s.Present(image.Rect(19, 9, 20, 10)))
			shown, err := s.window.GetSurface()
			check(t, err)
			inWindow := bufferAt(shown.Data(), image.Pt(20, 10), int(shown.Pitch)).Row(9)[19] & 0xffffff
			if kept := acquire(1).Row(9)[19]; inWindow != colour || kept != colour {
				t.Errorf("the window shows %#x, and the buffer holds %#x", inWindow, kept)
			}
			s.handle(&sdl.WindowEvent{Event: sdl.WINDOWEVENT_EXPOSED})
			acquire(0)
		})
	}
}
