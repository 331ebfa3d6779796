package raycast

import "math"

// A roll about the line of sight is exactly a rotation of the picture. The
// strips are drawn upright, and the frame samples them with its filter.
type roll struct {
	rotated, upsideDown bool // neither, when upright
	sin, cos            float64
}

func newRoll(angle float64) roll {
	sin, cos := math.Sincos(angle)
	if math.Abs(sin) < 1e-9 {
		return roll{upsideDown: cos < 0}
	}
	return roll{rotated: true, sin: sin, cos: cos}
}

// margin is how many columns a strip draws on each side of its own, for the samples that fall between two.
func (r roll) margin() int {
	if r.rotated {
		return 1
	}
	return 0
}
