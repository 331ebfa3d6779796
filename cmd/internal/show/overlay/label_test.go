package overlay_test

import (
	"image"
	"slices"
	"testing"

	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

// drawn returns the smallest rectangle round the pixels that are not black.
func drawn(frame raycast.Frame) (bounds image.Rectangle) {
	for i, pixel := range frame.Pix {
		if x, y := i%frame.Width, i/frame.Width; pixel != 0 {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func TestALabelDrawsWhereItSaysAndReportsOnlyChanges(t *testing.T) {
	frame := raycast.NewFrame(640, 480)
	size := frame.Bounds().Size()
	var label overlay.Label
	entered := label.Set("60 fps", overlay.TopRight, size)
	label.Draw(frame, frame.Bounds())
	if got := drawn(frame); got != entered || got.Min.X < 500 || got.Max.Y > 50 {
		t.Errorf("it drew in %v, having entered %v", got, entered)
	}
	if brightest := slices.Max(frame.Pix); uint8(brightest) < 0xc0 {
		t.Errorf("the card has no text: its brightest pixel is %06x", brightest)
	}
	if again := label.Set("60 fps", overlay.TopRight, size); !again.Empty() {
		t.Errorf("the same text changes %v", again)
	}
	if left := label.Set("", overlay.TopRight, size); left != entered {
		t.Errorf("it left %v, not %v", left, entered)
	}
}

func TestALabelDrawnInPartsIsTheSameAsWhole(t *testing.T) {
	whole, parts := raycast.NewFrame(200, 90), raycast.NewFrame(200, 90)
	var label overlay.Label
	label.Set("Space\tpause\nEsc\tleave, in a line that is wider than the frame", overlay.Centre, image.Pt(200, 90))
	label.Draw(whole, whole.Bounds())
	label.Draw(parts, image.Rect(0, 0, 200, 41))
	label.Draw(parts, image.Rect(0, 41, 77, 90))
	label.Draw(parts, image.Rect(77, 41, 200, 90))
	if !slices.Equal(whole.Pix, parts.Pix) {
		t.Error("they differ")
	}
}
