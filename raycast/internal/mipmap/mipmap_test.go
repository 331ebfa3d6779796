package mipmap_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/mipmap"
)

var (
	bothWays = mipmap.Wrap{Across: true, Down: true}
	tile     = mipmap.Layout{Wrap: bothWays, MaxSide: kernel.MaxSide, Keep: keepAll}
	picture  = mipmap.Layout{MaxSide: kernel.MaxSide, Keep: keepAll}
)

func keepAll(_, _ int) bool { return true }

func greyNoise(width, height int, seed uint64) *image.Gray {
	random := rand.New(rand.NewPCG(seed, 0))
	img := image.NewGray(image.Rect(0, 0, width, height))
	for i := range img.Pix {
		img.Pix[i] = uint8(random.Uint32())
	}
	return img
}

func anyImage(t *rapid.T) *image.Gray {
	side := rapid.IntRange(1, 70)
	return greyNoise(side.Draw(t, "width"), side.Draw(t, "height"), rapid.Uint64().Draw(t, "seed"))
}

// halved returns the level that has been halved so many times each way.
func halved(m *mipmap.Mipmap, across, down int) *kernel.Level {
	const inside = 0.9 // keeps a footprint clear of the next level, however it is rounded
	base := m.Base()
	return m.Level(math.Ldexp(inside, across)/float64(base.Width), math.Ldexp(inside, down)/float64(base.Height))
}

// everyLevel returns those of an image of up to 128 texels, some more than once.
func everyLevel(m *mipmap.Mipmap) (levels []*kernel.Level) {
	for across := range 8 {
		for down := range 8 {
			levels = append(levels, halved(m, across, down))
		}
	}
	return levels
}

// texel takes -1 for the border.
func texel(l *kernel.Level, x, y int) uint32 { return l.Column(1 + x)[1+y] }

func size(l *kernel.Level) image.Point { return image.Pt(l.Width, l.Height) }

func TestTheBaseIsTheImagePremultipliedWhereverItsBoundsLie(t *testing.T) {
	img := image.NewNRGBA(image.Rect(-3, 40, 2, 60))
	img.SetNRGBA(1, 57, color.NRGBA{R: 255, G: 102, B: 51, A: 0x50})
	if m := mipmap.New(img, picture); texel(m.Base(), 4, 17) != 0x50502010 || m.Opaque() {
		t.Errorf("a picture has %08x, and opaque is %v", texel(m.Base(), 4, 17), m.Opaque())
	}
	if m := mipmap.New(img, tile); texel(m.Base(), 4, 17) != 0xff502010 || !m.Opaque() {
		t.Errorf("a tile, which lies over black, has %08x, and opaque is %v", texel(m.Base(), 4, 17), m.Opaque())
	}
}

// boxMean is the mean of img over what a texel of a smaller level covers.
func boxMean(img *image.Gray, l *kernel.Level, x, y int) float64 {
	share := func(pixel, pixels, texel, texels int) float64 {
		scale := float64(pixels) / float64(texels)
		overlap := min(float64(pixel+1), float64(texel+1)*scale) - max(float64(pixel), float64(texel)*scale)
		return max(overlap, 0) / scale
	}
	width, height := img.Rect.Dx(), img.Rect.Dy()
	sum := 0.0
	for j := 2 * y; j < min(2*y+3, height); j++ {
		for i := 2 * x; i < min(2*x+3, width); i++ {
			sum += float64(img.GrayAt(i, j).Y) * share(i, width, x, l.Width) * share(j, height, y, l.Height)
		}
	}
	return sum
}

func TestEachTexelIsTheMeanOfTheAreaThatItCovers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		img := anyImage(t)
		layout := tile
		if rapid.Bool().Draw(t, "both ways at once") {
			layout.Keep = func(across, down int) bool { return across == down }
		}
		m := mipmap.New(img, layout)
		l := halved(&m, 1, 1)
		for x := range l.Width {
			for y := range l.Height {
				const tolerance = 6 // weights have 7 bits
				if got, want := uint8(texel(l, x, y)), boxMean(img, l, x, y); math.Abs(float64(got)-want) > tolerance {
					t.Fatalf("texel %d, %d of %v is %d, want %.1f", x, y, size(l), got, want)
				}
			}
		}
	})
}

func TestRoundingDoesNotDarkenOrBrightenTheCoarsestLevel(t *testing.T) {
	img := greyNoise(256, 256, 1)
	mean := 0.0
	for _, grey := range img.Pix {
		mean += float64(grey) / float64(len(img.Pix))
	}
	m := mipmap.New(img, tile)
	if got := uint8(texel(m.Level(1, 1), 0, 0)); math.Abs(float64(got)-mean) > 1.5 {
		t.Errorf("it is %d, and the image's mean is %.1f", got, mean)
	}
}

func TestEveryBorderRepeatsTheOppositeEdgeOrItsOwn(t *testing.T) {
	beyond := func(i, n int, wraps bool) int {
		if wraps {
			return (i + n) % n
		}
		return min(max(i, 0), n-1)
	}
	rapid.Check(t, func(t *rapid.T) {
		layout := tile
		layout.Wrap = mipmap.Wrap{Across: rapid.Bool().Draw(t, "across"), Down: rapid.Bool().Draw(t, "down")}
		m := mipmap.New(anyImage(t), layout)
		for _, l := range everyLevel(&m) {
			for x := -1; x <= l.Width; x++ {
				for y := -1; y <= l.Height; y++ {
					if texel(l, x, y) != texel(l, beyond(x, l.Width, layout.Wrap.Across), beyond(y, l.Height, layout.Wrap.Down)) {
						t.Fatalf("texel %d, %d of %v is wrong", x, y, size(l))
					}
				}
			}
		}
	})
}

func TestALevelIsTheFinestWithAtMostOneTexelToAPixel(t *testing.T) {
	m := mipmap.New(greyNoise(64, 32, 0), tile)
	for _, c := range []struct {
		across, down float64
		want         image.Point
	}{
		{across: 0, down: 0, want: image.Pt(64, 32)},
		{across: 1.0 / 64, down: 1.0 / 32, want: image.Pt(64, 32)},
		{across: 1.001 / 64, down: 1.0 / 32, want: image.Pt(32, 32)},
		{across: 1.0 / 64, down: 0.25, want: image.Pt(64, 4)},
		{across: math.Inf(1), down: 99, want: image.Pt(1, 1)},
	} {
		if got := size(m.Level(c.across, c.down)); got != c.want {
			t.Errorf("for %v by %v it is %v, want %v", c.across, c.down, got, c.want)
		}
	}
}

func TestALevelThatIsNotKeptGivesWayToACoarserOne(t *testing.T) {
	layout := tile
	layout.Keep = func(across, down int) bool { return across == down }
	m := mipmap.New(greyNoise(64, 64, 0), layout)
	if wide, tall := size(halved(&m, 0, 2)), size(halved(&m, 3, 1)); wide != image.Pt(16, 16) || tall != image.Pt(8, 8) {
		t.Errorf("they are %v and %v", wide, tall)
	}
}

func TestALargeImageIsHalvedOnlyTheWayThatItDoesNotFit(t *testing.T) {
	layout := tile
	layout.MaxSide = 16
	if m := mipmap.New(greyNoise(60, 16, 0), layout); size(m.Base()) != image.Pt(15, 16) {
		t.Errorf("it is %v", size(m.Base()))
	}
}

func TestAPairAlternatesItsTwoMipmapsAtEveryLevel(t *testing.T) {
	first, second := mipmap.New(greyNoise(21, 12, 1), tile), mipmap.New(greyNoise(21, 12, 2), tile)
	pair, ok := mipmap.Pair(&first, &second)
	if !ok {
		t.Fatal("they were not joined")
	}
	firsts, seconds := everyLevel(&first), everyLevel(&second)
	for i, l := range everyLevel(&pair) {
		for j := range firsts[i].Texels {
			if l.Texels[2*j] != firsts[i].Texels[j] || l.Texels[2*j+1] != seconds[i].Texels[j] {
				t.Fatalf("texel %d of %v is wrong", j, size(l))
			}
		}
	}
	if _, again := mipmap.Pair(&pair, &pair); again {
		t.Error("a pair was joined again")
	}
}

func TestPaintingGivesTheLevelsOfThePaintedImage(t *testing.T) {
	const width, height = 32, 20
	var palette [256]uint32
	for i := range palette {
		palette[i] = uint32(255-i) * 0x010101
	}
	indices, painted := greyNoise(width, height, 1), image.NewGray(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			index := indices.GrayAt(min(x, width-1-x), y).Y
			painted.SetGray(x, y, color.Gray{Y: uint8(palette[index])})
		}
	}
	got, want := mipmap.New(indices, tile), mipmap.New(painted, tile)
	mipmap.NewIndexed(&got).Paint(kernel.Best(), &palette)
	wanted := everyLevel(&want)
	for i, l := range everyLevel(&got) {
		if !slices.Equal(l.Texels, wanted[i].Texels) {
			t.Fatalf("the level of %v differs", size(l))
		}
	}
}

// opaqueIn returns the base of a 40x20 picture that is clear outside a rectangle.
func opaqueIn(r image.Rectangle, holes ...image.Point) *kernel.Level {
	img := image.NewRGBA(image.Rect(0, 0, 40, 20))
	draw.Draw(img, r, image.White, image.Point{}, draw.Src)
	for _, hole := range holes {
		img.SetRGBA(hole.X, hole.Y, color.RGBA{A: 254})
	}
	m := mipmap.New(img, picture)
	return m.Base()
}

func TestTheFringeEndsBelowTheLowestGapInTheUpperHalf(t *testing.T) {
	if got := mipmap.Fringe(opaqueIn(image.Rect(0, 2, 40, 20), image.Pt(39, 4), image.Pt(3, 15))); got != 0.25 {
		t.Errorf("it is %v", got)
	}
	if got := mipmap.Fringe(opaqueIn(image.Rect(0, 0, 40, 20))); got != 0 {
		t.Errorf("with no gap it is %v", got)
	}
}

func TestTheCoreKeepsATexelShortOfAllThatIsNotOpaque(t *testing.T) {
	got := mipmap.OpaqueCore(opaqueIn(image.Rect(3, 4, 38, 16), image.Pt(31, 15)))
	if want := (mipmap.Area{Left: 0.1, Top: 0.25, Right: 0.75, Bottom: 0.75}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
