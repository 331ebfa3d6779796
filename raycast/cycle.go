package raycast

import (
	"image"

	"raymaze/raycast/internal/mipmap"
)

// A Cycle is a tile that is animated by changing its palette. Its right half
// mirrors its left, which halves the work of repainting every level.
type Cycle struct {
	Texture *Texture
	indexed mipmap.Indexed
}

// NewCycle returns a tile whose palette indices are the grey values in the left
// half of img, which must be no larger than MaxTextureSide.
func NewCycle(img image.Image) *Cycle {
	tile := NewTile(img)
	return &Cycle{Texture: tile, indexed: mipmap.NewIndexed(&tile.mipmap)}
}

// Paint gives the texture a palette of 0xRRGGBB colours. No frame may be in the making.
func (c *Cycle) Paint(palette *[256]uint32, k Kernel) { c.indexed.Paint(k.set(), palette) }
