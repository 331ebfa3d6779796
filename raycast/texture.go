package raycast

import (
	"image"
	"image/draw"
	"math"
	"math/bits"
	"slices"

	"raymaze/raycast/internal/kernel"
)

// MaxTextureSide is the most detail that a tile or a sprite keeps, and MaxPictureSide a picture. A larger image is halved until it fits.
const MaxTextureSide, MaxPictureSide = kernel.MaxSide, 16384

// A Texture is an image made ready for drawing at any distance. Walls and
// floors are mostly seen at a slant, so its mipmap is anisotropic (a ripmap):
// halved across and down separately.
type Texture struct {
	// levels[i][j] has been halved i times across and j times down. Those that
	// are not worth their memory stand for the next coarser one.
	levels [][]*kernel.Level
	steps  []mipStep // how to make the other levels from the first
	aspect float64
	wraps  wrapping
	opaque bool
	fringe float64 // of a cutout, the share of its height, from the top, that is not all opaque
	core   area    // of a picture, a rectangle that is all opaque
}

// wrapping says which ways a texture joins up with itself.
type wrapping struct{ across, down bool }

// An area is a part of a texture, in shares of its width and height.
type area struct{ left, top, right, bottom float64 }

// NewTile returns a texture for a Surface. What is transparent in img is black.
func NewTile(img image.Image) *Texture {
	return newTile(img, wrapping{true, true})
}

// NewCutout returns a texture for a wall with a ragged top. What is transparent in its upper
// half shows what is behind. It repeats only across.
func NewCutout(img image.Image) *Texture {
	t := newTile(img, wrapping{across: true})
	base, rows := t.levels[0][0], 0
	for x := range base.Width {
		for y := base.Height / 2; y > rows; y-- {
			if base.Column(1 + x)[y]>>24 != 0xff {
				rows = y
			}
		}
	}
	t.fringe = float64(rows) / float64(base.Height)
	return t
}

// NewSky returns a texture for a Sky. Its bottom is the horizon.
func NewSky(img image.Image) *Texture {
	t := &Texture{wraps: wrapping{across: true}}
	t.load(img, MaxTextureSide, func(i, j int) bool { return i == j })
	return t
}

func newTile(img image.Image, wraps wrapping) *Texture {
	t := &Texture{wraps: wraps}
	// Levels that keep all the detail one way are large. A wall needs the first
	// of them across; a floor, which is smaller, is the better for one each way.
	small := img.Bounds().Dx()*img.Bounds().Dy() <= 512*512
	t.load(img, MaxTextureSide, func(i, j int) bool { return min(i, j) > 0 || i == 1 || (j == 1 && small) })
	return t
}

// Pair joins two tiles into one texture, to be both the Floor and the Ceiling of a scene, which
// is quicker to draw than the two. Tiles that differ in size cannot be joined, and come back as they are.
func Pair(floor, ceiling *Texture) (_, _ *Texture) {
	if a, b := floor.levels[0][0], ceiling.levels[0][0]; a.Width != b.Width || a.Height != b.Height || len(floor.steps) != len(ceiling.steps) {
		return floor, ceiling
	}
	pair, joined := &Texture{aspect: floor.aspect, wraps: floor.wraps, opaque: true}, map[*kernel.Level]*kernel.Level{}
	for i, row := range floor.levels {
		pair.levels = append(pair.levels, nil)
		for j, level := range row {
			if joined[level] == nil {
				joined[level] = interleave(level, ceiling.levels[i][j])
			}
			pair.levels[i] = append(pair.levels[i], joined[level])
		}
	}
	return pair, pair
}

func interleave(a, b *kernel.Level) *kernel.Level {
	both := kernel.NewLevel(a.Width, a.Height, 2)
	for i := range a.Texels {
		both.Texels[2*i], both.Texels[2*i+1] = a.Texels[i], b.Texels[i]
	}
	return both
}

// NewPicture returns a texture for a Panel.
func NewPicture(img image.Image) *Texture {
	t := &Texture{}
	t.load(img, MaxPictureSide, func(i, j int) bool { return i >= j && j > 0 })
	t.core = opaqueCore(t.levels[0][0])
	return t
}

// opaqueCore grows a rectangle from the middle, first down and then across, and keeps a texel short of what is not opaque.
func opaqueCore(l *kernel.Level) area {
	translucent := func(texel uint32) bool { return texel>>24 != 0xff }
	grow := func(n int, ok func(int) bool) (from, to int) {
		for from = n / 2; from > 0 && ok(from-1); from-- {
		}
		for to = n / 2; to < n && ok(to); to++ {
		}
		return from, to
	}
	top, bottom := grow(l.Height, func(y int) bool { return !translucent(l.Column(1 + l.Width/2)[1+y]) })
	left, right := grow(l.Width, func(x int) bool { return !slices.ContainsFunc(l.Column(1 + x)[1+top:1+bottom], translucent) })
	width, height := float64(l.Width), float64(l.Height)
	return area{float64(left+1) / width, float64(top+1) / height, float64(right-1) / width, float64(bottom-1) / height}
}

// NewSprite returns a texture for a Sprite, which is never seen at a slant.
func NewSprite(img image.Image) *Texture {
	t := &Texture{}
	t.load(img, MaxTextureSide, func(i, j int) bool { return i == j })
	return t
}

// Swatch returns a small picture of the texture. Of a Pair, it shows the floor or the ceiling.
func (t *Texture) Swatch(width, height int, ceiling bool) Frame {
	l, swatch, layer := t.level(0.5/float64(width), 0.5/float64(height)), NewFrame(width, height), 0
	if ceiling {
		layer = l.Layers - 1
	}
	for i := range swatch.Pix {
		swatch.Pix[i] = l.Column(1 + i%width*l.Width/width)[(1+i/width*l.Height/height)*l.Layers+layer]
	}
	return swatch
}

func (t *Texture) hasImage() bool { return t != nil && t.levels != nil }

// Aspect is the image's width over its height.
func (t *Texture) Aspect() float64 { return t.aspect }

// load copies img and makes the levels that are wanted.
func (t *Texture) load(img image.Image, maxSide int, wanted func(i, j int) bool) {
	size := img.Bounds().Size()
	t.aspect = float64(size.X) / float64(size.Y)
	base := kernel.NewLevel(size.X, size.Y, 1)
	t.opaque = copyImage(base, img, t.wraps.down)
	for base.Width > maxSide || base.Height > maxSide {
		r := newMipStep(base, base.Width > maxSide, base.Height > maxSide)
		r.run(kernel.Best(), r.to.Width)
		base = r.to
	}
	t.plan(base, wanted)
	fillBorder(base, t.wraps)
	for _, r := range t.steps {
		r.run(kernel.Best(), r.to.Width)
		fillBorder(r.to, t.wraps)
	}
}

// copyImage fills l from img, laid over black if it is to be backed, and reports whether all of it is opaque.
func copyImage(l *kernel.Level, img image.Image, backed bool) (opaque bool) {
	var backing uint32
	if backed {
		backing = 0xff << 24
	}
	const band = 16 // rows at a time, so that each cache line of l is written whole
	rows, all := image.NewRGBA(image.Rect(0, 0, l.Width, band)), ^uint32(0)
	for top := 0; top < l.Height; top += band {
		draw.Draw(rows, rows.Rect, img, img.Bounds().Min.Add(image.Pt(0, top)), draw.Src)
		for x := range l.Width {
			column := l.Column(x + 1)[1+top:][:min(band, l.Height-top)]
			for y := range column {
				p := rows.Pix[y*rows.Stride+4*x:][:4]
				column[y] = backing | uint32(p[3])<<24 | uint32(p[0])<<16 | uint32(p[1])<<8 | uint32(p[2])
				all &= column[y]
			}
		}
	}
	return all>>24 == 0xff
}

// plan allocates the wanted levels, and notes how each is made from a finer one.
func (t *Texture) plan(base *kernel.Level, wanted func(i, j int) bool) {
	n := bits.Len(uint(max(base.Width, base.Height)))
	t.levels = make([][]*kernel.Level, n)
	for i := range t.levels {
		t.levels[i] = make([]*kernel.Level, n)
	}
	t.levels[0][0] = base
	for i, row := range t.levels {
		for j := range row {
			if i+j == 0 || !wanted(i, j) {
				continue
			}
			var r mipStep
			switch { // across is the quickest way, as it takes whole columns
			case i > 0 && t.levels[i-1][j] != nil:
				r = newMipStep(t.levels[i-1][j], true, false)
			case j > 0 && row[j-1] != nil:
				r = newMipStep(row[j-1], false, true)
			default:
				r = newMipStep(t.levels[i-1][j-1], true, true)
			}
			row[j], t.steps = r.to, append(t.steps, r)
		}
	}
	for i := n - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			if t.levels[i][j] == nil && i < j {
				t.levels[i][j] = t.levels[i+1][j]
			} else if t.levels[i][j] == nil {
				t.levels[i][j] = t.levels[i][j+1]
			}
		}
	}
}

// level returns the finest level in which a pixel's footprint, given as shares of the
// texture's width and height, spans at most one texel each way.
func (t *Texture) level(across, down float64) *kernel.Level {
	base, last := t.levels[0][0], len(t.levels)-1
	return t.levels[lod(across*float64(base.Width), last)][lod(down*float64(base.Height), last)]
}

// lod is the level of detail for a footprint of x texels: ceil(log2(x)), read from the
// float's exponent and clamped from 0 to limit.
func lod(x float64, limit int) int {
	const mantissa, bias = 52, 1023
	return min(max(int((math.Float64bits(x)+1<<mantissa-1)>>mantissa)-bias, 0), limit)
}
