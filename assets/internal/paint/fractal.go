package main

import (
	"image"
	"math"
	"math/cmplx"
)

// A fractal is a square window on the complex plane. Its level must vary
// smoothly; each whole step is one band of the palette.
type fractal struct {
	corner complex128
	side   float64
	level  func(z complex128) float64
}

var fractals = []fractal{
	{side: 0.8, level: spirals},
	{corner: -0.5665 + 0.6395i, side: 0.0052, level: starfish},
	{side: 1.25, level: newton},
	{side: 1.6, level: lace},
}

// draw returns palette indices. One quarter is computed, and mirrored both ways.
func (f fractal) draw() image.Image {
	const (
		size    = 512
		half    = 256
		samples = 5
		band    = 32
	)
	img := image.NewGray(image.Rect(0, 0, size, size))
	inParallel(half, func(y int) {
		for x := range half {
			// Levels are averaged before they wrap round the palette, not after.
			sum := 0.0
			for i := range samples * samples {
				u := (float64(x) + (float64(i%samples)+0.5)/samples) / half
				v := (float64(y) + (float64(i/samples)+0.5)/samples) / half
				sum += f.level(f.corner + complex(u*f.side, v*f.side))
			}
			index := uint8(wrap(int(math.Floor(sum/(samples*samples)*band)), 256))
			for _, row := range []int{half + y, half - 1 - y} {
				img.Pix[row*size+half+x], img.Pix[row*size+half-1-x] = index, index
			}
		}
	})
	return img
}

// spirals is a Julia set.
func spirals(z complex128) float64 { return 3.6 * math.Log(escape(z, 0.34+0.04i)) }

// starfish is the Mandelbrot set, seen where its filaments branch five ways.
func starfish(c complex128) float64 { return 4.2 * math.Log(escape(0, c)) }

func squared(z complex128) float64 { return real(z)*real(z) + imag(z)*imag(z) }

// escape counts, with a fraction, the steps that z*z + c takes to fly off.
func escape(z, c complex128) float64 {
	const limit = 400
	for n := range limit {
		if r := squared(z); r > 1e6 {
			return float64(n) + 5 - math.Log2(math.Log(r))
		}
		z = z*z + c
	}
	return limit
}

// newton measures how long Newton's method wanders before it finds a sixth
// root of one.
func newton(z complex128) float64 {
	sum := 0.0
	for range 160 {
		z2 := z * z
		z5 := z2 * z2 * z
		step := (z5*z - 1) / (6 * z5)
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
	return 17 * sum / steps
}
