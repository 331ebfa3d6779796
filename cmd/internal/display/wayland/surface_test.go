//go:build !windows

package wayland

import (
	"errors"
	"image"
	"slices"
	"testing"

	"raymaze/cmd/internal/display"
)

func TestABufferIsNotDrawnInUntilTheCompositorHasReleasedIt(t *testing.T) {
	s := newServer(t, withPointer)
	cover, err := s.backend.Cover(s.backend.Monitors()[0])
	check(t, err)
	s.send(s.mapped()[0].buffer, bufferRelease) // the blank one
	s.events()
	present := func() (buffer display.Buffer, id uint32) {
		buffer, err := cover.Acquire(display.Request{Scale: 1})
		check(t, err)
		check(t, cover.Present(buffer.Bounds()))
		return buffer, s.mapped()[0].buffer
	}

	first, firstID := present()
	second, _ := present()
	if &second.Pix[0] == &first.Pix[0] || second.Age != 0 {
		t.Fatalf("the second frame is in the busy buffer, or has the age %d", second.Age)
	}
	s.send(firstID, bufferRelease)
	s.events()
	if third, _ := present(); &third.Pix[0] != &first.Pix[0] || third.Age != 2 {
		t.Errorf("the third frame is not in the released buffer, or has the age %d", third.Age)
	}
}

func TestAFractionalScaleRoundsHalvesUp(t *testing.T) {
	s := &surface{size: image.Pt(101, 100), fraction: fractionUnit * 3 / 2}
	if got := s.pixels(); got != image.Pt(152, 150) {
		t.Errorf("it has %v pixels", got)
	}
}

func TestAHostWithNoShellShowsAWallpaperAndRefusesAWindow(t *testing.T) {
	s := newServer(t, 0)
	wallpaper, err := s.backend.Wallpaper(s.backend.Monitors()[0])
	check(t, err)
	buffer, err := wallpaper.Acquire(display.Request{Scale: 1})
	check(t, err)
	check(t, wallpaper.Present(buffer.Bounds()))
	shown := s.mapped()
	passive := len(shown) == 1 && shown[0].ignoresPointer && shown[0].layer == backgroundLayer
	if !passive || buffer.Size != image.Pt(monitorWidth, monitorHeight) {
		t.Errorf("it shows %+v, of %v", shown, buffer.Size)
	}
	if !slices.Contains(s.events(), display.Event(display.FrameDone{Surface: wallpaper})) {
		t.Error("its frame was never done")
	}
	if _, err := s.backend.OpenWindow(image.Pt(9, 9), false); !errors.Is(err, display.ErrNoDisplay) {
		t.Errorf("opening a window: %v", err)
	}
}

func TestAProbeTakesNoInputIsAnsweredOnceAndLeavesNothing(t *testing.T) {
	s := newServer(t, withPointer)
	answers := func() int {
		return len(slices.DeleteFunc(s.events(), func(e display.Event) bool { return e != display.Seen{} }))
	}
	s.inspect(func() { s.hidden = true })
	check(t, s.backend.Probe())
	pixels := s.mapped()
	if len(pixels) != 2 || !pixels[0].ignoresPointer || !pixels[1].ignoresPointer || answers() != 0 {
		t.Errorf("a hidden probe was answered, or is made of %+v", pixels)
	}
	s.inspect(func() { s.hidden = false })
	check(t, s.backend.Probe())
	if n := answers(); n != 1 || s.mapped() != nil {
		t.Errorf("it was answered %d times, and left %+v", n, s.mapped())
	}
}

// On sway 1.7 a new pixel would lie under the cover, and never be seen.
func TestAProbeAsksAboutTheCoversWhereThereAreAny(t *testing.T) {
	s := newServer(t, withPointer)
	_, err := s.backend.Cover(s.backend.Monitors()[0])
	check(t, err)
	s.inspect(func() { s.hidden = true })
	check(t, s.backend.Probe())
	if shown := s.mapped(); len(shown) != 1 || shown[0].layer != overlayLayer || len(shown[0].frames) != 1 {
		t.Errorf("the surfaces are %+v", shown)
	}
}
