package raycast

import (
	"encoding/binary"
	"image"

	"raymaze/raycast/internal/kernel"
)

// A Frame is a picture in memory, row by row, each pixel 0x??RRGGBB.
type Frame struct {
	Pix           []uint32
	Width, Height int
	Stride        int // pixels from one row to the next
}

// NewFrame returns a black frame.
func NewFrame(width, height int) Frame {
	pixels := make([]uint32, width*height, width*height+kernel.Padding)
	return Frame{Pix: pixels, Width: width, Height: height, Stride: width}
}

// Bounds is the whole frame.
func (f Frame) Bounds() image.Rectangle { return image.Rect(0, 0, f.Width, f.Height) }

// Row returns the pixels of row y.
func (f Frame) Row(y int) []uint32 { return f.Pix[y*f.Stride:][:f.Width] }

// part shares some of the frame's pixels.
func (f Frame) part(r image.Rectangle) Frame {
	if r.Empty() {
		return Frame{}
	}
	return Frame{Pix: f.Pix[r.Min.Y*f.Stride+r.Min.X:], Width: r.Dx(), Height: r.Dy(), Stride: f.Stride}
}

// Image returns a copy of the frame.
func (f Frame) Image() *image.RGBA {
	img := image.NewRGBA(f.Bounds())
	for y := range f.Height {
		row := img.Pix[y*img.Stride:]
		for x, pixel := range f.Row(y) {
			rgba := pixel<<8 | 0xff
			binary.BigEndian.PutUint32(row[4*x:], rgba)
		}
	}
	return img
}

// Pack565 narrows pixels for a 16-bit display: five bits of red, six of green and five of blue.
func Pack565(dst []uint16, pixels []uint32) { kernel.Best().Pack565(dst[:len(pixels)], pixels) }

// Blend mixes pixel a towards b by a share from 0 to 1.
func Blend(a, b uint32, share float64) uint32 { return kernel.Blend(a, b, share) }
