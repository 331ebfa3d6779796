package show

import "image"

// A Viewport places one monitor in a picture that spans several. The zero Viewport is a picture of its own.
type Viewport struct {
	Layout []image.Rectangle // the monitors, in the desktop's units
	Index  int               // which of them this is
}

// Bounds is the smallest rectangle round all the monitors.
func (v Viewport) Bounds() (all image.Rectangle) {
	for _, monitor := range v.Layout {
		all = all.Union(monitor)
	}
	return all
}

// Picture returns where the whole picture lies, in the pixels of this monitor's frame, which has that size.
func (v Viewport) Picture(size image.Point) image.Rectangle {
	if v.Layout == nil {
		return image.Rectangle{Max: size}
	}
	own := v.Layout[v.Index]
	all := v.Bounds().Sub(own.Min)
	scaled := func(p image.Point) image.Point { return image.Pt(p.X*size.X/own.Dx(), p.Y*size.Y/own.Dy()) }
	return image.Rectangle{Min: scaled(all.Min), Max: scaled(all.Max)}
}
