// Package kernel holds the renderer's inner loops, once in plain Go and once in
// AVX2 assembly, with bit-equal results.
//
// A pixel or texel is 0xAARRGGBB with premultiplied alpha. Textures and strips
// are stored column by column.
package kernel

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../stubs_amd64.go -pkg kernel

const (
	// Lanes is the number of pixels in a vector. A slice that a kernel samples
	// must have this much spare capacity, which is read but has no effect.
	Lanes = 8

	// Fraction is the number of fractional bits in a position along a column of texels: 12.20 fixed point.
	Fraction = 20

	// MaxSide is the widest or highest texture that such positions can address.
	MaxSide = 2048

	// WeightOne is 1 as a blend's weight: the blend then gives just its second input.
	WeightOne = 128
)

// A Set is one implementation of the kernels.
type Set interface {
	// Mix blends a towards b by weight, which is less than WeightOne.
	Mix(dst, a, b []uint32, weight uint32)

	// Stretch sets dst[i] to the texel of src at pos + i*step. The step is at most one texel.
	Stretch(dst, src []uint32, pos, step uint32)

	// StretchSmooth is Stretch with linear filtering. The step is less than two texels.
	StretchSmooth(dst, src []uint32, pos, step uint32)

	// Interpolate finds the texel coordinates of each pixel of a patch of floor or ceiling.
	// Only if smooth does it set their weights.
	Interpolate(coords *TexCoords, p *Patch, smooth bool)

	// Fetch fills a patch, whose top left pixel is dst[0], with the texels at
	// coords. Flipped, it fills each column upwards.
	Fetch(dst []uint32, dstStride int, l *Level, coords *TexCoords, flipped bool)

	// FetchSmooth is Fetch with bilinear filtering.
	FetchSmooth(dst []uint32, dstStride int, l *Level, coords *TexCoords, flipped bool)

	// Over lays src over dst, after scaling its colour and its alpha by so many
	// 256ths. The colour's factor is at most the alpha's.
	Over(dst, src []uint32, colour, alpha uint32)

	// Shade darkens each pixel by its Light, or by least where that is brighter.
	// The dither of least is added to that of every pixel.
	Shade(dst []uint32, lights []Light, least Light)

	// Transpose copies a block of columns into rows: pixel y of column x goes
	// from src[x*srcStride+y] to dst[at+y*dstStride+x]. dstStride may be negative.
	Transpose(dst []uint32, at, dstStride int, src []uint32, srcStride, width, height int)
}

// A Level is one level of a mipmap. It has a border one texel wide, so
// that filtering never has to wrap or clamp.
type Level struct {
	Texels        []uint32
	Width, Height int // without the border
}

// Stride is the distance from one column to the next.
func (l *Level) Stride() int { return l.Height + 2 }

// inside returns the texels from the first that is not border.
func (l *Level) inside() []uint32 { return l.Texels[l.Stride()+1:] }

// Column returns a column with its border texels. Columns 0 and Width+1 are border.
func (l *Level) Column(x int) []uint32 { return l.Texels[x*l.Stride():][:l.Stride()] }

// PatchWidth is the number of columns in a patch. It has Lanes rows.
const PatchWidth = 32

// A Patch is a block of pixels on a level plane. Depth is constant along each of
// its rows, so a row is a straight line across the texture, in even steps.
type Patch struct {
	U, V          Axis
	Width, Height uint32         // of the level
	Depths        *[Lanes]uint32 // in 16.16 fixed point
}

// An Axis says how one coordinate of a texture varies over a patch. Overflow tiles the texture.
type Axis struct {
	Eye  uint32 // at depth 0, in textures as 0.32 fixed point
	Ray  uint32 // the change with depth in the first column, in 16.16
	Turn uint32 // the change in Ray from column to column, in 10.22
}

// TexCoords are texel coordinates in a level, for the pixels of a patch, column by column.
type TexCoords struct {
	Texels  [PatchWidth * Lanes]uint32 // indices, counted from the first texel inside the border
	Weights [PatchWidth * Lanes]uint32 // of the next texel down in bits 0-6, and across in bits 16-22
}

// A Light is a brightness in its top 16 bits and a dither threshold in its bottom 8.
type Light uint32

// NewLight packs a brightness from 0 to 1 with a dither threshold.
func NewLight(brightness float64, dither uint8) Light {
	return Light(brightness*0xffff)<<16 | Light(dither)
}
