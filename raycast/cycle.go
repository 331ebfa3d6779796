package raycast

import "image"

// A Cycle is a tile that is animated by changing its palette.
type Cycle struct {
	Texture *Texture
	indices []uint8 // column by column
}

// NewCycle returns a tile whose palette indices are the grey values of img,
// which must be no larger than MaxTextureSide.
func NewCycle(img image.Image) *Cycle {
	c := &Cycle{Texture: NewTile(img)}
	base := c.Texture.levels[0][0]
	c.indices = make([]uint8, len(base.Texels))
	for i, texel := range base.Texels {
		c.indices[i] = uint8(texel)
	}
	return c
}

// Paint gives the texture a palette of 0xRRGGBB colours. No frame may be in the making.
func (c *Cycle) Paint(palette *[256]uint32) {
	texels := c.Texture.levels[0][0].Texels[:len(c.indices)]
	for i, index := range c.indices {
		texels[i] = palette[index]
	}
	c.Texture.reduce()
}
