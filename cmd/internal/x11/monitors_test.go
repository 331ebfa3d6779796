//go:build !windows

package x11

import (
	"image"
	"slices"
	"testing"

	"github.com/jezek/xgb/randr"
	"pgregory.net/rapid"
)

func TestMirrorsAndSplitOutputsCountOnceAndThePrimaryComesFirst(t *testing.T) {
	output := func(x int16, width uint16) randr.MonitorInfo {
		return randr.MonitorInfo{X: x, Width: width, Height: 9, Automatic: true}
	}
	made := func(x int16, width uint16) randr.MonitorInfo { return randr.MonitorInfo{X: x, Width: width, Height: 9} }
	primary := output(8, 4)
	primary.Primary = true
	for name, c := range map[string]struct {
		monitors []randr.MonitorInfo
		widths   []int
	}{
		"side by side":     {[]randr.MonitorInfo{output(0, 8), primary}, []int{4, 8}},
		"a mirror":         {[]randr.MonitorInfo{output(0, 8), output(0, 8)}, []int{8}},
		"a smaller mirror": {[]randr.MonitorInfo{output(0, 5), output(0, 8)}, []int{8}},
		"a split":          {[]randr.MonitorInfo{made(0, 3), made(3, 5), output(0, 8)}, []int{3, 5}},
		"half a split":     {[]randr.MonitorInfo{made(0, 3), output(0, 8)}, []int{8}},
	} {
		var widths []int
		for _, m := range distinct(c.monitors) {
			widths = append(widths, m.Dx())
		}
		if !slices.Equal(widths, c.widths) {
			t.Errorf("%s: the widths are %v, want %v", name, widths, c.widths)
		}
	}
}

func TestARegionHoldsJustThePointsThatNoHoleDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(0, 6)
		rects := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) image.Rectangle {
			return image.Rect(side.Draw(t, "x"), side.Draw(t, "y"), side.Draw(t, "x"), side.Draw(t, "y"))
		}), 1, 5).Draw(t, "rects")
		g := regionOf(rects[0])
		for _, hole := range rects[1:] {
			g = g.without(hole)
		}
		for i := range 36 {
			p := image.Pt(i%6, i/6)
			want := p.In(rects[0]) && !slices.ContainsFunc(rects[1:], p.In)
			if slices.ContainsFunc(g, p.In) != want || slices.ContainsFunc(g, image.Rectangle.Empty) {
				t.Fatalf("%v is wrong at %v", g, p)
			}
		}
	})
}
