package main

import (
	"image"
	"math"
	"math/cmplx"
)

// A fractal is a square window on the complex plane. Its level must vary
// smoothly; each whole step is one band of the palette.
type fractal struct {
	corner, diagonal complex128
	level            func(z complex128) float64
}

var fractals = []fractal{
	{-0.02 - 0.02i, 0.85 + 0.85i, func(z complex128) float64 { return 3.2 * math.Log(escape(z, -0.79+0.155i)+6) }},
	{-0.7485 + 0.1135i, 0.006 + 0.006i, func(c complex128) float64 { return 3 * math.Log(escape(0, c)) }},
	{0, 1.3 + 1.3i, newton},
	{0, 1.6 + 1.6i, lace},
}

// draw returns palette indices. One quarter is computed, and mirrored both ways.
func (f fractal) draw() image.Image {
	const size, half, samples, band = 512, 256, 5, 32
	img := image.NewGray(image.Rect(0, 0, size, size))
	inParallel(half, func(y int) {
		for x := range half {
			// Levels are averaged before they wrap round the palette, not after.
			sum := 0.0
			for i := range samples * samples {
				u := (float64(x) + (float64(i%samples)+0.5)/samples) / half
				v := (float64(y) + (float64(i/samples)+0.5)/samples) / half
				sum += f.level(f.corner + f.diagonal*complex(u, v)/(1+1i))
			}
			index := uint8(wrap(int(math.Floor(sum/(samples*samples)*band)), 256))
			for _, row := range []int{half + y, half - 1 - y} {
				img.Pix[row*size+half+x], img.Pix[row*size+half-1-x] = index, index
			}
		}
	})
	return img
}

func squared(z complex128) float64 { return real(z)*real(z) + imag(z)*imag(z) }

// escape counts, with a fraction, the steps that z*z + c takes to fly off.
func escape(z, c complex128) float64 {
	const limit = 600
	for n := range limit {
		if r := squared(z); r > 1e6 {
			return float64(n) + 5 - math.Log2(math.Log(r))
		}
		z = z*z + c
	}
	return limit
}

// newton measures how long Newton's method wanders before it finds an eighth
// root of one.
func newton(z complex128) float64 {
	sum := 0.0
	for range 60 {
		z2 := z * z
		z7 := z2 * z2 * z2 * z
		step := (z7*z - 1) / (8 * z7)
		z -= step
		sum += 1 - 1/(1+12*cmplx.Abs(step))
	}
	return 2 * math.Log(0.3+sum)
}

// lace averages an orbit that is folded into the upper half plane at each step.
func lace(z complex128) float64 {
	const steps = 14
	sum := 0.0
	for range steps {
		z = cmplx.Log(complex(real(z), math.Abs(imag(z)))) + (0.1 - 0.8i)
		sum += cmplx.Abs(z)
	}
	return 7 * sum / steps
}
