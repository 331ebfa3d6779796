//go:build !windows

package x11

import "image"

// A region is rectangles that do not overlap. None is empty.
type region []image.Rectangle

func regionOf(r image.Rectangle) region {
	if r.Empty() {
		return nil
	}
	return region{r}
}

func (g region) without(hole image.Rectangle) (rest region) {
	for _, r := range g {
		h := hole.Intersect(r)
		if h.Empty() {
			rest = append(rest, r)
			continue
		}
		for _, side := range []image.Rectangle{
			image.Rect(r.Min.X, r.Min.Y, r.Max.X, h.Min.Y), image.Rect(r.Min.X, h.Max.Y, r.Max.X, r.Max.Y),
			image.Rect(r.Min.X, h.Min.Y, h.Min.X, h.Max.Y), image.Rect(h.Max.X, h.Min.Y, r.Max.X, h.Max.Y),
		} {
			rest = append(rest, regionOf(side)...)
		}
	}
	return rest
}
