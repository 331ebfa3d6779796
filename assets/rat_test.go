package assets_test

import (
	"math"
	"testing"

	"raymaze/assets"
)

func TestTheRatFacesTheWayThatItRunsAndMovesItsLegs(t *testing.T) {
	art, _ := assets.Services{}.Load(assets.Choice{})
	sprite := func(angle, strides float64) (width float64, mirrored bool, texture any) {
		s := art.Rat.Picture(angle, strides).Sprite
		return s.Width, s.Mirrored, s.Texture
	}
	headOn, _, _ := sprite(0, 0)
	side, rightMirrored, right := sprite(math.Pi/2, 0)
	_, leftMirrored, left := sprite(3*math.Pi/2, 7)
	_, _, later := sprite(math.Pi/2, 0.5)
	if headOn > side/2 || side < 0.5 {
		t.Errorf("it is %.2f wide head-on and %.2f from the side", headOn, side)
	}
	if rightMirrored || !leftMirrored || left != right {
		t.Errorf("it is mirrored: %v to the right, %v to the left", rightMirrored, leftMirrored)
	}
	if later == right {
		t.Error("half a stride later it looks the same")
	}
}
