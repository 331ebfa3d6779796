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

	// Fraction is the number of fractional bits in a position along a column of texels.
	Fraction = 20

	// MaxSide is the widest or highest texture that such positions can address.
	MaxSide = 2048

	// Whole is the weight at which a blend gives just its second input.
	Whole = 128
)

// A Set is one implementation of the kernels.
type Set interface {
	// Mix blends a towards b by weight, which is less than Whole.
	Mix(dst, a, b []uint32, weight uint32)

	// Stretch sets dst[i] to the texel of src at pos + i*step. The step is at most one texel.
	Stretch(dst, src []uint32, pos, step uint32)

	// StretchSmooth is Stretch with linear filtering. The step is less than two texels.
	StretchSmooth(dst, src []uint32, pos, step uint32)

	// Plane textures a patch of floor or ceiling whose top left pixel is dst[0].
	Plane(dst []uint32, p *Patch)

	// PlaneSmooth is Plane with bilinear filtering.
	PlaneSmooth(dst []uint32, p *Patch)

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

// A Level is one resolution of a texture. It has a border one texel wide, so
// that filtering never has to wrap or clamp.
type Level struct {
	Texels        []uint32
	Width, Height int // without the border
}

// Stride is the distance from one column to the next.
func (l *Level) Stride() int { return l.Height + 2 }

// Column returns a column with its border texels. Columns 0 and Width+1 are border.
func (l *Level) Column(x int) []uint32 { return l.Texels[x*l.Stride():][:l.Stride()] }

// A Ray is a way across a texture, in 65536ths of it per unit of depth.
type Ray struct{ U, V uint32 }

// A Patch is a rectangle of pixels on a level plane. Depth is constant along
// each of its rows, so a pixel shows the point Eye + Rays[x]*Depths[y].
type Patch struct {
	Level
	EyeU, EyeV uint32   // in 2^32nds of the texture, so that overflow tiles it
	Rays       []Ray    // one for each column; not empty
	Depths     []uint32 // one for each row, in 65536ths; a multiple of Lanes, and not empty
	DstStride  int
}

// A Light is a brightness in its top 16 bits and a dither threshold in its bottom 8.
type Light uint32

// NewLight packs a brightness from 0 to 1 with a dither threshold.
func NewLight(brightness float64, dither uint8) Light {
	return Light(brightness*0xffff)<<16 | Light(dither)
}
