package kernel_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"raymaze/raycast/internal/kernel"
)

// noise returns n random premultiplied pixels with that much spare capacity. They
// lie against memory that faults, on one side or the other, so a stray read fails too.
func noise(t *rapid.T, n, spare int) []uint32 {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "noise"), 0))
	pixels := fenced(t, n+spare, random.IntN(4) > 0)
	for i := range pixels {
		pixels[i] = premultiplied(random.Uint64())
	}
	return pixels[:n]
}

// premultiplied makes a pixel of random bits. A third are clear and a third opaque, and green is always at its limit.
func premultiplied(bits uint64) uint32 {
	alpha := uint32(uint8(bits))
	switch uint32(bits>>32) % 3 {
	case 0:
		alpha = 0
	case 1:
		alpha = 255
	}
	red := uint32(uint8(bits>>8)) * (alpha + 1) / 256
	blue := uint32(uint8(bits>>16)) * (alpha + 1) / 256
	return alpha<<24 | red<<16 | alpha<<8 | blue
}

func halves(pixels []uint32) []uint16 {
	return unsafe.Slice((*uint16)(unsafe.Pointer(unsafe.SliceData(pixels))), 2*len(pixels))
}

// A call runs one kernel with fixed arguments on a destination.
type call func(k *kernel.Set, dst []uint32)

// checkTwins has draw choose a call and the size of its destination, and
// requires that every set gives the twins' pixels and touches nothing on either side.
func checkTwins(t *testing.T, draw func(t *rapid.T) (int, call)) {
	for _, set := range kernel.Sets[1:] {
		t.Run(set.Name, func(t *testing.T) {
			if !set.Supported {
				t.Skip("not on this processor")
			}
			rapid.Check(t, func(t *rapid.T) {
				n, run := draw(t)
				margin := rapid.SampledFrom([]int{0, 1, 7, 32}).Draw(t, "margin")
				got := noise(t, margin+n+margin, 0)
				before, want := slices.Clone(got), slices.Clone(got)
				run(kernel.Sets[0], want[margin:][:n:n])
				run(set, got[margin:][:n:n])
				for i := range got {
					if got[i] != want[i] {
						t.Fatalf("pixel %d of %d was %08x, and is %08x, not %08x", i-margin, n, before[i], got[i], want[i])
					}
				}
			})
		})
	}
}

// length is even in its choice, where rapid's own ranges favour what is too short for a vector.
func length(t *rapid.T) int { return int(anyWord(t, "length") % 100) }

func anyWord(t *rapid.T, label string) uint32 {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, label), 1)).Uint32()
}

// upTo is often 0 or limit, and else anywhere between.
func upTo(t *rapid.T, limit uint32, label string) uint32 {
	word := anyWord(t, label)
	switch word % 4 {
	case 0:
		return 0
	case 1:
		return limit
	}
	return word / 4 % (limit + 1)
}

func TestMixAndAverageMatchTheirTwins(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		n, weight := length(t), upTo(t, kernel.WeightOne-1, "weight")
		ahead := rapid.IntRange(-5000, 5000).Draw(t, "ahead")
		a, b := noise(t, n, 0), noise(t, n, 0)
		return 2 * n, func(k *kernel.Set, dst []uint32) {
			k.Mix(dst[:n], a, b, weight, ahead)
			k.Average(dst[n:], a, b)
		}
	})
}

func TestHalveAndPackMatchTheirTwins(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		n := length(t)
		src := noise(t, 2*n, 0)
		odd := rapid.IntRange(0, min(n, 1)).Draw(t, "odd")
		return 2 * n, func(k *kernel.Set, dst []uint32) {
			k.Halve(dst[:n], src)
			k.Pack565(halves(dst[n:])[odd:], src[odd:])
		}
	})
}

func TestStretchesMatchTheirTwins(t *testing.T) {
	for maxStep, stretch := range map[uint32]func(*kernel.Set, []uint32, []uint32, uint32, uint32){
		kernel.Texel:       func(k *kernel.Set, dst, src []uint32, pos, step uint32) { k.Stretch(dst, src, pos, step, 5000) },
		2*kernel.Texel - 1: (*kernel.Set).StretchSmooth,
	} {
		checkTwins(t, func(t *rapid.T) (int, call) {
			n := 1 + length(t)
			pos, step := upTo(t, kernel.MaxSide*kernel.Texel-1, "pos"), upTo(t, maxStep, "step")
			src := noise(t, int((pos+uint32(n-1)*step)/kernel.Texel)+1, kernel.Padding-1)
			return n, func(k *kernel.Set, dst []uint32) { stretch(k, dst, src, pos, step) }
		})
	}
}

func TestASourceWithoutItsPaddingIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was read")
		}
	}()
	kernel.Best().Stretch(make([]uint32, 16), make([]uint32, 1, kernel.Padding-1), 0, 0, 0)
}

func TestFetchMatchesItsTwins(t *testing.T) {
	variants := []struct {
		layers int
		smooth bool
	}{{layers: 1}, {layers: 2}, {layers: 1, smooth: true}, {layers: 2, smooth: true}}
	for _, variant := range variants {
		checkTwins(t, func(t *rapid.T) (int, call) {
			level := &kernel.Level{
				Width:  1 + int(upTo(t, 9, "width")),
				Height: 1 + int(upTo(t, kernel.MaxSide-1, "height")),
				Layers: variant.layers,
			}
			if rapid.Bool().Draw(t, "wide") {
				level.Width, level.Height = level.Height, level.Width
			}
			level.Texels = noise(t, (level.Width+2)*level.Stride(), 0)
			axis := func() kernel.Axis {
				return kernel.Axis{Eye: anyWord(t, "eye"), Ray: anyWord(t, "ray"), Turn: anyWord(t, "turn")}
			}
			p := &kernel.Patch{U: axis(), V: axis(), Depths: (*[kernel.PatchHeight]uint32)(noise(t, kernel.PatchHeight, 0))}
			p.Width = 2 * rapid.IntRange(1, kernel.PatchWidth/2).Draw(t, "pairs of columns")
			stride := rapid.IntRange(2*kernel.PatchHeight, 40).Draw(t, "stride")
			below := rapid.IntRange(kernel.PatchHeight-1, kernel.PatchHeight).Draw(t, "below") // the horizon may be in both
			return (p.Width-1)*stride + below + kernel.PatchHeight, func(k *kernel.Set, dst []uint32) {
				var coords kernel.TexCoords
				k.Locate(&coords, level, p)
				k.Fetch(dst[below:], dst, stride, &coords, variant.smooth)
			}
		})
	}
}

func TestOverMatchesItsTwin(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		src, alpha := noise(t, length(t), 0), upTo(t, 256, "alpha")
		colour := upTo(t, alpha, "colour")
		return len(src), func(k *kernel.Set, dst []uint32) { k.Over(dst, src, colour, alpha) }
	})
}

func TestShadeMatchesItsTwin(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		lights := make([]kernel.Light, 1+length(t))
		for i := range lights {
			lights[i] = kernel.NewLight(float64(upTo(t, 0xffff, "brightness"))/0xffff, uint8(anyWord(t, "dither")))
		}
		return len(lights) - 1, func(k *kernel.Set, dst []uint32) { k.Shade(dst, lights[1:], lights[0]) }
	})
}

func TestIlluminateMatchesItsTwins(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		n, fog := length(t), anyWord(t, "fog")&0x3f3f3f
		light, fogs := noise(t, n, 0), noise(t, n, 0)
		for i := range light {
			light[i], fogs[i] = light[i]&^0x404040, fogs[i]&0x010101
		}
		return 2 * n, func(k *kernel.Set, dst []uint32) {
			k.Illuminate(dst[:n], light, fogs, fog)
			k.IlluminateLayer(dst[n:], light, fog)
		}
	})
}

func TestReflectMatchesItsTwin(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		src, strength := noise(t, length(t), 0), upTo(t, 1<<32-2, "strength")
		fade := upTo(t, strength/uint32(len(src)+1), "fade")
		return len(src), func(k *kernel.Set, dst []uint32) { k.Reflect(dst, src, strength, fade) }
	})
}

// between returns pixel x of a row that has only every pitch-th, by halving the gap.
func between(row []uint32, stride, x, pitch int) uint32 {
	if x%pitch == 0 {
		return row[x/pitch*stride]
	}
	gap := x & -x
	return kernel.Blend(between(row, stride, x-gap, pitch), between(row, stride, x+gap, pitch), 0.5)
}

func TestDoublePutsAMeanAfterEachPixel(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		n := length(t)
		src := noise(t, n+1, kernel.Padding-1)
		return 2 * n, func(k *kernel.Set, dst []uint32) {
			k.Double(dst, src)
			for x, pixel := range dst {
				if pixel != between(src, 1, x, 2) {
					t.Fatalf("%s gives %08x for pixel %d", k.Name, pixel, x)
				}
			}
		}
	})
}

func TestMixIntoFrameIsMix(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		n, weight := rapid.SampledFrom([]int{length(t), 16, 64}).Draw(t, "n"), upTo(t, kernel.WeightOne-1, "weight")
		a, b := noise(t, n, 0), noise(t, n, 0)
		return n, func(k *kernel.Set, dst []uint32) { k.MixIntoFrame(dst, a, b, weight) }
	})
}

func TestTransposeMovesEachPixelToItsPlace(t *testing.T) {
	checkTwins(t, func(t *rapid.T) (int, call) {
		width, height := rapid.SampledFrom([]int{1 + length(t), 64}).Draw(t, "width"), 1+length(t)/3
		srcStride := height + rapid.IntRange(0, 5).Draw(t, "gap")
		stride := rapid.SampledFrom([]int{width, width + 3, 112}).Draw(t, "stride")
		pitch := rapid.SampledFrom([]int{1, 2, 4}).Draw(t, "pitch")
		src := noise(t, (width+pitch-2)/pitch*srcStride+height, 0)
		at, n := 0, (height-1)*stride+width
		if rapid.Bool().Draw(t, "upwards") {
			at, stride = (height-1)*stride, -stride
		}
		return n, func(k *kernel.Set, dst []uint32) {
			want := slices.Clone(dst)
			for y := range height {
				for x := range width {
					want[at+y*stride+x] = between(src[y:], srcStride, x, pitch)
				}
			}
			k.Transpose(dst, src, at, stride, srcStride, width, height, pitch)
			if !slices.Equal(dst, want) {
				t.Fatalf("%s misplaced a pixel", k.Name)
			}
		}
	})
}

func TestRotateMatchesItsTwins(t *testing.T) {
	for _, smooth := range []bool{false, true} {
		checkTwins(t, func(t *rapid.T) (int, call) {
			n, stride := 1+length(t), rapid.SampledFrom([]int{105, 105, 105, 300, 1<<15 - 1, 1 << 15}).Draw(t, "stride")
			if stride > 300 { // at the limit of a 16-bit multiplication
				n = min(n, 17)
			} else if stride == 300 { // longer than the scratch memory
				n += 190
			}
			axis := func() (from, step int32, size int) {
				from, step = int32(upTo(t, 2*kernel.Texel, "from")), int32(upTo(t, 2*kernel.Texel, "step"))-kernel.Texel
				reach := int32(n-1) * step
				from -= min(reach, 0)
				return from, step, int(max(from, from+reach)/kernel.Texel) + 2
			}
			x, dx, width := axis()
			y, dy, height := axis()
			src := noise(t, (width-1)*stride+height, 0)
			return n, func(k *kernel.Set, dst []uint32) {
				k.Rotate(dst, src, stride, kernel.Line{X: x, Y: y, DX: dx, DY: dy}, smooth, 5000, new(kernel.TexCoords))
			}
		})
	}
}
