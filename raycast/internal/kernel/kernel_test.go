package kernel_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/raycast/internal/kernel"
)

// noise returns n random premultiplied pixels at a random alignment, with the spare capacity that kernels ask for.
func noise(t *rapid.T, n int) []uint32 {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "noise"), 0))
	pixels := make([]uint32, n+2*kernel.Lanes)[random.IntN(kernel.Lanes):][:n]
	for i := range pixels {
		a := [3]uint32{0, 255, random.Uint32N(256)}[random.IntN(3)]
		pixels[i] = a<<24 | random.Uint32N(a+1)<<16 | a<<8 | random.Uint32N(a+1)
	}
	return pixels
}

// A call runs one kernel with fixed arguments on a destination.
type call func(k kernel.Set, dst []uint32)

// checkTwins has draw choose a call and the size of its destination, and
// requires that both sets give the same pixels and touch nothing on either side.
func checkTwins(t *testing.T, draw func(t *rapid.T) (int, call)) {
	if kernel.AVX2() == nil {
		t.Skip("this processor has no AVX2")
	}
	rapid.Check(t, func(t *rapid.T) {
		const guard = 32
		for range 10 {
			n, run := draw(t)
			before := noise(t, guard+n+guard)
			want, got := slices.Clone(before), noise(t, len(before))
			copy(got, before)
			run(kernel.Go, want[guard:][:n:n])
			run(kernel.AVX2(), got[guard:][:n:n])
			if !slices.Equal(got, want) {
				t.Fatalf("AVX2 gave\n%08x, Go gave\n%08x", got, want)
			}
			if !slices.Equal(got[:guard], before[:guard]) || !slices.Equal(got[guard+n:], before[guard+n:]) {
				t.Fatal("wrote outside the destination")
			}
		}
	})
}

var anyLength = rapid.IntRange(0, 100)

func TestMixMatchesItsTwin(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		n, weight := anyLength.Draw(t, "n"), rapid.Uint32Range(0, kernel.WeightOne-1).Draw(t, "weight")
		a, b := noise(t, n), noise(t, n)
		return n, func(k kernel.Set, dst []uint32) { k.Mix(dst, a, b, weight) }
	})
}

func TestStretchesMatchTheirTwins(t *testing.T) {
	const texel = 1 << kernel.Fraction
	for maxStep, stretch := range map[uint32]func(kernel.Set, []uint32, []uint32, uint32, uint32){
		texel: kernel.Set.Stretch, 2*texel - 1: kernel.Set.StretchSmooth,
	} {
		checkTwins(t, func(t *rapid.T) (int, call) {
			n := anyLength.Draw(t, "n")
			pos, step := rapid.Uint32Range(0, kernel.MaxSide*texel).Draw(t, "pos"), maxStep-rapid.Uint32Range(0, maxStep).Draw(t, "step")
			src := noise(t, int((pos+uint32(n)*step)/texel)+2)
			return n, func(k kernel.Set, dst []uint32) { stretch(k, dst, src, pos, step) }
		})
	}
}

func TestInterpolatingAndFetchingMatchTheirTwins(t *testing.T) {
	for smooth, fetch := range map[bool]func(kernel.Set, []uint32, int, *kernel.Level, *kernel.TexCoords, bool){
		false: kernel.Set.Fetch, true: kernel.Set.FetchSmooth,
	} {
		checkTwins(t, func(t *rapid.T) (int, call) {
			level := &kernel.Level{Width: rapid.IntRange(1, 20).Draw(t, "width"), Height: rapid.IntRange(1, kernel.MaxSide).Draw(t, "height")}
			if rapid.Bool().Draw(t, "wide") {
				level.Width, level.Height = level.Height, level.Width
			}
			level.Texels = noise(t, (level.Width+2)*level.Stride())
			n := noise(t, 6)
			p := &kernel.Patch{
				U: kernel.Axis{Eye: n[0], Ray: n[1], Turn: n[2]}, V: kernel.Axis{Eye: n[3], Ray: n[4], Turn: n[5]},
				Width: uint32(level.Width), Height: uint32(level.Height), Depths: (*[kernel.Lanes]uint32)(noise(t, kernel.Lanes)),
			}
			stride, flipped := rapid.IntRange(kernel.Lanes, 20).Draw(t, "stride"), rapid.Bool().Draw(t, "flipped")
			return (kernel.PatchWidth-1)*stride + kernel.Lanes, func(k kernel.Set, dst []uint32) {
				var coords kernel.TexCoords
				k.Interpolate(&coords, p, smooth)
				fetch(k, dst, stride, level, &coords, flipped)
			}
		})
	}
}

func TestOverMatchesItsTwin(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		src, alpha := noise(t, anyLength.Draw(t, "n")), 256-rapid.Uint32Range(0, 256).Draw(t, "alpha")
		colour := alpha - rapid.Uint32Range(0, alpha).Draw(t, "colour")
		return len(src), func(k kernel.Set, dst []uint32) { k.Over(dst, src, colour, alpha) }
	})
}

func TestShadeMatchesItsTwin(t *testing.T) {
	anyLight := rapid.Custom(func(t *rapid.T) kernel.Light {
		return kernel.NewLight(rapid.Float64Range(0, 1).Draw(t, "brightness"), rapid.Uint8().Draw(t, "dither"))
	})
	checkTwins(t, func(t *rapid.T) (int, call) {
		lights, least := rapid.SliceOfN(anyLight, 9, 40).Draw(t, "lights"), anyLight.Draw(t, "least")
		return len(lights), func(k kernel.Set, dst []uint32) { k.Shade(dst, lights, least) }
	})
}

func TestTransposeMatchesItsTwin(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		width, height := 70-rapid.IntRange(0, 69).Draw(t, "width"), 30-rapid.IntRange(0, 29).Draw(t, "height")
		srcStride := height + rapid.IntRange(0, 5).Draw(t, "gap")
		stride := rapid.SampledFrom([]int{width, width + 3, 80}).Draw(t, "stride")
		src, at, n := noise(t, width*srcStride), 0, (height-1)*stride+width
		if rapid.Bool().Draw(t, "upwards") {
			at, stride = (height-1)*stride, -stride
		}
		return n, func(k kernel.Set, dst []uint32) { k.Transpose(dst, at, stride, src, srcStride, width, height) }
	})
}
