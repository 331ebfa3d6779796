package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"
)

// committed reads a piece from the art folder, since drawing all of it is slow.
func committed(t *testing.T, file string) image.Image {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "art", file))
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func toNRGBA(img image.Image) *image.NRGBA {
	out := image.NewNRGBA(img.Bounds())
	draw.Draw(out, out.Rect, img, image.Point{}, draw.Src)
	return out
}

func chosen(t *testing.T, names ...string) []piece {
	t.Helper()
	pieces, err := choose(names)
	if err != nil {
		t.Fatal(err)
	}
	return pieces
}

// difference is the mean distance between the colours of two equally long
// lines of pixels, which start at a and b and run in direction step.
func difference(img *image.NRGBA, a, b, step image.Point) float64 {
	sum, n := 0.0, 0.0
	for ; a.In(img.Rect); a, b = a.Add(step), b.Add(step) {
		sum += fromColor(img.NRGBAAt(a.X, a.Y)).sub(fromColor(img.NRGBAAt(b.X, b.Y))).length()
		n++
	}
	return sum / n
}

func TestTilesWrapWithNoSeam(t *testing.T) {
	for _, p := range chosen(t, "classic/wall", "classic/floor", "classic/ceiling", "fractal") {
		img := toNRGBA(committed(t, p.file))
		last := img.Rect.Max.Sub(image.Pt(1, 1))
		for _, edge := range []struct{ far, inward, step image.Point }{
			{image.Pt(last.X, 0), image.Pt(1, 0), image.Pt(0, 1)},
			{image.Pt(0, last.Y), image.Pt(0, 1), image.Pt(1, 0)},
		} {
			seam := difference(img, image.Point{}, edge.far, edge.step)
			beside := max(difference(img, image.Point{}, edge.inward, edge.step),
				difference(img, edge.far, edge.far.Sub(edge.inward), edge.step))
			if seam > 1.3*beside {
				t.Errorf("%s changes by %.3f across the edge at %v, but by %.3f beside it", p.file, seam, edge.far, beside)
			}
		}
	}
}

func TestEveryFrameOfASpriteHasAClearMargin(t *testing.T) {
	for name, poses := range map[string]int{"classic/start": 1, "classic/finish": 1, "classic/logo": 1, "rat": ratPoseCount} {
		for _, p := range chosen(t, name) {
			img := toNRGBA(committed(t, p.file))
			pose := image.Rect(0, 0, img.Rect.Dx(), img.Rect.Dy()/poses)
			var drawn image.Rectangle
			for y := range img.Rect.Dy() {
				for x := range img.Rect.Dx() {
					if img.NRGBAAt(x, y).A > 0 {
						drawn = drawn.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(x, y).Mod(pose)))
					}
				}
			}
			if drawn.Empty() || !drawn.In(pose.Inset(2)) {
				t.Errorf("%s covers %v of a pose of %v", p.file, drawn, pose.Size())
			}
		}
	}
}

func TestThePalettedFloorIsTrueToItsDrawing(t *testing.T) {
	stored, ok := committed(t, "classic/floor.png").(*image.Paletted)
	if !ok {
		t.Fatal("floor.png is not paletted")
	}
	got, want := toNRGBA(stored), floor()
	sum := 0.0
	for i := range want.Pix {
		sum += math.Abs(float64(got.Pix[i]) - float64(want.Pix[i]))
	}
	if mean := sum / float64(len(want.Pix)); mean > 0.5 {
		t.Errorf("channels are off by %.2f levels on average", mean)
	}
}

func TestAnUnknownNameIsRefused(t *testing.T) {
	if pieces, err := choose([]string{"garden", "gardn"}); err == nil {
		t.Errorf("chose %d pieces", len(pieces))
	}
}
