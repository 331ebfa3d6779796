package raycast

import (
	"image"

	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/mipmap"
)

// The most detail that a texture keeps. A larger image is halved until it fits.
const (
	MaxTextureSide = kernel.MaxSide // of a tile, a sky or a sprite
	MaxPictureSide = 16384
)

// A Texture is an image made ready for drawing at any distance. The functions that make one panic if the image is empty.
type Texture struct {
	mipmap mipmap.Mipmap
	aspect float64
	fringe float64     // of a cutout, the share of its height, from the top, that is not all opaque
	core   mipmap.Area // of a picture, a rectangle that is all opaque
}

func newTexture(img image.Image, layout mipmap.Layout) *Texture {
	if img.Bounds().Empty() {
		panic("raycast: a texture needs an image of at least one pixel")
	}
	size := img.Bounds().Size()
	return &Texture{mipmap: mipmap.New(img, layout), aspect: float64(size.X) / float64(size.Y)}
}

// NewTile returns a texture for a Surface. What is transparent in img is black.
func NewTile(img image.Image) *Texture {
	return newTile(img, mipmap.Wrap{Across: true, Down: true})
}

// NewCutout returns a texture for a wall with a ragged top. What is transparent in its upper
// half shows what is behind. It repeats only across.
func NewCutout(img image.Image) *Texture {
	t := newTile(img, mipmap.Wrap{Across: true})
	t.fringe = mipmap.Fringe(t.mipmap.Base())
	return t
}

func newTile(img image.Image, wrap mipmap.Wrap) *Texture {
	// Levels that keep all the detail one way are large. A wall needs the first
	// of them across; a floor, which is smaller, is the better for one each way.
	small := img.Bounds().Dx()*img.Bounds().Dy() <= 512*512
	keep := func(across, down int) bool {
		switch {
		case down == 0:
			return across == 1
		case across == 0:
			return down == 1 && small
		}
		return true
	}
	return newTexture(img, mipmap.Layout{Wrap: wrap, MaxSide: MaxTextureSide, Keep: keep})
}

// NewSky returns a texture for a Sky. Its bottom is the horizon.
func NewSky(img image.Image) *Texture {
	return newTexture(img, mipmap.Layout{Wrap: mipmap.Wrap{Across: true}, MaxSide: MaxTextureSide, Keep: faceOn})
}

// NewSprite returns a texture for a Sprite.
func NewSprite(img image.Image) *Texture {
	return newTexture(img, mipmap.Layout{MaxSide: MaxTextureSide, Keep: faceOn})
}

// NewPicture returns a texture for a Panel.
func NewPicture(img image.Image) *Texture {
	t := newTexture(img, mipmap.Layout{MaxSide: MaxPictureSide, Keep: narrowed})
	t.core = mipmap.OpaqueCore(t.mipmap.Base())
	return t
}

// faceOn keeps the levels for what is never seen at a slant.
func faceOn(across, down int) bool { return across == down }

// narrowed keeps those for what a slant only ever makes narrower.
func narrowed(across, down int) bool { return across >= down && down > 0 }

// Pair joins two tiles into one texture, to be both the Floor and the Ceiling of a scene, which
// is quicker to draw than the two. Tiles that differ in size cannot be joined, and come back as they are.
func Pair(floor, ceiling *Texture) (_, _ *Texture) {
	joined, ok := mipmap.Pair(&floor.mipmap, &ceiling.mipmap)
	if !ok {
		return floor, ceiling
	}
	pair := &Texture{mipmap: joined, aspect: floor.aspect}
	return pair, pair
}

// Swatch returns a small picture of the texture. Of a Pair, it shows the floor or the ceiling.
func (t *Texture) Swatch(width, height int, ceiling bool) Frame {
	level := t.mipmap.Level(0.5/float64(width), 0.5/float64(height))
	layer := 0
	if ceiling {
		layer = level.Layers - 1
	}
	swatch := NewFrame(width, height)
	for x := range width {
		column := level.Column(1 + x*level.Width/width)
		for y := range height {
			row := 1 + y*level.Height/height
			swatch.Row(y)[x] = column[row*level.Layers+layer]
		}
	}
	return swatch
}

// Aspect is the image's width over its height.
func (t *Texture) Aspect() float64 { return t.aspect }

func (t *Texture) missing() bool { return t == nil || t.mipmap.Empty() }
