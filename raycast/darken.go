package raycast

import (
	"slices"

	"raymaze/raycast/internal/kernel"
)

// Brightness is the share of its colour that a surface keeps at that depth in a scene with a DepthCue.
func Brightness(depth float64) float64 { return 1 / (1 + 0.22*depth*depth) }

// A darkener applies what darkens a scene apart from its Lighting: the depth cue, and the fade to black.
// It has no scratch memory, so all the workers share one.
type darkener struct {
	kernels  *kernel.Set
	depthCue bool
	dimmed   float64

	cues    []kernel.Light // for each row, the brightness at the depth of its floor or ceiling
	dithers []kernel.Light // for each row, with no brightness
	madeFor rowsKey
}

func (d *darkener) update(depthCue bool, dimmed float64, p *projection) {
	d.depthCue, d.dimmed = depthCue, dimmed
	if unused := !depthCue && dimmed == 0; unused || d.madeFor == p.depthsFor {
		return
	}
	d.madeFor = p.depthsFor
	d.cues = slices.Grow(d.cues[:0], len(p.depths))
	d.dithers = slices.Grow(d.dithers[:0], len(p.depths))
	for y := range p.depths {
		d.cues = append(d.cues, kernel.NewLight(Brightness(p.planeDepth(y)), rowDither(y)))
		d.dithers = append(d.dithers, kernel.NewLight(0, rowDither(y)))
	}
}

// cueColumn darkens the walls, floor and ceiling of a column. A wall is nearer, and
// so brighter, than the floor that it hides: the brighter of the two is always right.
func (d *darkener) cueColumn(c *column, visible interval) {
	top, bottom := int(visible.top), int(visible.bottom)
	dither := columnDither(c.x)
	for i := range c.hits {
		h := &c.hits[i]
		from := min(nearest(h.rows.clip(visible).top), bottom)
		d.kernels.Shade(c.pixels[from:bottom], d.cues[from:], kernel.NewLight(Brightness(h.depth), dither))
		bottom = from
	}
	d.kernels.Shade(c.pixels[top:bottom], d.cues[top:], kernel.NewLight(0, dither))
}

// brightness is the factor on the colour of an object at that depth.
func (d *darkener) brightness(depth float64) float64 {
	if d.depthCue {
		return Brightness(depth)
	}
	return 1
}

// dim fades all of a strip.
func (d *darkener) dim(s *strip) {
	top, bottom := int(s.rows.top), int(s.rows.bottom)
	for i := range s.columns {
		c := &s.columns[i]
		d.kernels.Shade(c.pixels[top:bottom], d.dithers[top:], kernel.NewLight(1-d.dimmed, columnDither(c.x)))
	}
}
