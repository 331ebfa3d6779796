//go:build linux

package sdl

import (
	"fmt"
	"image"
	"runtime"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/dev/rig"
	"raymaze/cmd/internal/display"
)

func TestACoverNeedsNoTextureAtEitherDepth(t *testing.T) {
	for _, depth := range []int{16, 24} {
		t.Run(fmt.Sprint(depth), func(t *testing.T) {
			runtime.LockOSThread()
			server, err := rig.StartServer(image.Pt(64, 48), depth)
			check(t, err)
			defer server.Stop()
			t.Setenv("DISPLAY", server.Display)
			t.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
			t.Setenv("SDL_VIDEODRIVER", driver)
			defer sdl.ClearHints() // which would keep other tests from the dummy driver

			b, err := Open(nil)
			check(t, err)
			defer b.Close()
			cover, err := b.Cover(b.Monitors()[0])
			check(t, err)
			defer cover.Close()
			buffer, err := cover.Acquire(display.Request{Scale: 1})
			check(t, err)
			if buffer.Texture {
				t.Error("frames go through a texture, which SDL is slow to copy")
			}
		})
	}
}
