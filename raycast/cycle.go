package raycast

import (
	"image"

	"raymaze/raycast/internal/kernel"
)

// A Cycle is a tile that is animated by changing its palette. Its right half
// mirrors its left, which halves the work of repainting every level.
type Cycle struct {
	Texture *Texture
	indices []uint8 // of the left half, column by column
}

// NewCycle returns a tile whose palette indices are the grey values in the left
// half of img, which must be no larger than MaxTextureSide.
func NewCycle(img image.Image) *Cycle {
	c := &Cycle{Texture: NewTile(img)}
	base := c.Texture.levels[0][0]
	c.indices = make([]uint8, (1+leftHalf(base))*base.Stride())
	for i := range c.indices {
		c.indices[i] = uint8(base.Texels[i])
	}
	return c
}

// Paint gives the texture a palette of 0xRRGGBB colours. No frame may be in the making.
func (c *Cycle) Paint(palette *[256]uint32, k Kernel) {
	base := c.Texture.levels[0][0]
	texels := base.Texels[:len(c.indices)]
	for i, index := range c.indices {
		texels[i] = palette[index] | 0xff<<24
	}
	mirror(base)
	for _, r := range c.Texture.steps {
		r.run(k.set(), leftHalf(r.to))
		mirror(r.to)
	}
}

func leftHalf(l *kernel.Level) int { return (l.Width + 1) / 2 }

// mirror completes a level from its left half.
func mirror(l *kernel.Level) {
	for x := range l.Width / 2 {
		copy(l.Column(l.Width-x), l.Column(1+x))
	}
	fillBorder(l, wrapping{true, true})
}
