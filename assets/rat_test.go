package assets_test

import (
	"math"
	"testing"

	"raymaze/assets"
)

func TestTheRatFacesTheWayThatItRunsAndMovesItsLegs(t *testing.T) {
	art, _ := assets.Load(assets.Choice{})
	sprite := func(angle, strides float64) (width float64, mirrored bool, texture any) {
		s := art.Rat.Picture(angle, strides).Sprite
		return s.Width, s.Mirrored, s.Texture
	}
	headOn, _, _ := sprite(0, 0)
	side, rightMirrored, right := sprite(math.Pi/2, 0)
	_, leftMirrored, left := sprite(3*math.Pi/2, 7)
	_, _, later := sprite(math.Pi/2, 0.5)
	if headOn > side/2 || side < 0.5 || rightMirrored || !leftMirrored || left != right || later == right {
		t.Errorf("%.2f wide head-on and %.2f from the side; mirrored: %v to the right, %v to the left", headOn, side, rightMirrored, leftMirrored)
	}
}
