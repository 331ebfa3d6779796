package raycast

import "raymaze/raycast/internal/geom"

// An interval is a stretch of a column, in rows. Its ends need not be whole.
type interval struct{ top, bottom float64 }

func (i interval) clip(to interval) interval {
	return interval{top: geom.Larger(i.top, to.top), bottom: geom.Smaller(i.bottom, to.bottom)}
}

func (i interval) empty() bool { return i.top >= i.bottom }

func (i interval) height() float64 { return i.bottom - i.top }

// nearest rounds a row that is not negative.
func nearest(row float64) int { return int(row + 0.5) }

// justUnderOne is nearer to 1 than any share of a pixel or a texel that matters.
const justUnderOne = 1 - 1e-9

// ceil rounds a row that is not negative upwards.
func ceil(row float64) int { return int(row + justUnderOne) }

// roundUp rounds n up to a multiple of a power of two.
func roundUp(n, multiple int) int { return (n + multiple - 1) &^ (multiple - 1) }
