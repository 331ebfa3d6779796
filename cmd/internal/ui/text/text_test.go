package text_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"raymaze/cmd/internal/ui/text"
	"raymaze/raycast"
)

func inked(frame raycast.Frame) (bounds image.Rectangle) {
	for i, pixel := range frame.Pix {
		if x, y := i%frame.Width, i/frame.Width; pixel != 0 {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func TestALineStandsOnItsBaselineAndIsAsWideAsMeasured(t *testing.T) {
	for _, style := range []text.Style{text.Caption, text.Dialog} {
		face, frame := text.NewFace(style, 20), raycast.NewFrame(200, 50)
		face.Draw(frame, frame.Bounds(), image.Pt(10, 30), "HÉЖH", 0xffffff)
		ink, end := inked(frame), 10+face.Width("HÉЖH")
		if ink.Max.Y != 30 || ink.Min.X < 10 || ink.Max.X > end || ink.Max.X < end-4 {
			t.Errorf("style %d inks %v, and ends at %d", style, ink, end)
		}
	}
}

func TestALineKeepsToItsClipAndToTheFrame(t *testing.T) {
	face, frame := text.NewFace(text.Dialog, 40), raycast.NewFrame(30, 20)
	clip := image.Rect(5, -9, 99, 12)
	face.Draw(frame, clip, image.Pt(-8, 22), "MMMM", 0xffffff)
	if ink := inked(frame); ink.Empty() || !ink.In(clip) {
		t.Errorf("it inks %v", ink)
	}
}

func TestALineLooksTheSameHoweverManyCameBetween(t *testing.T) {
	face := text.NewFace(text.Dialog, 13)
	draw := func(line string) []uint32 {
		frame := raycast.NewFrame(40, 20)
		face.Draw(frame, frame.Bounds(), image.Pt(2, 15), line, 0xffffff)
		return frame.Pix
	}
	first := draw("first")
	for i := range 600 {
		if slices.Equal(draw(fmt.Sprint(i)), first) || !slices.Equal(draw("first"), first) {
			t.Fatalf("wrong after %d lines", i)
		}
	}
}
