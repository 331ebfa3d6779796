package raycast

import "raymaze/raycast/internal/kernel"

// fillBorder repeats the edges of l outwards: the opposite edges, where it wraps.
func fillBorder(l *kernel.Level, wraps wrapping) {
	left, right, top, bottom := 1, l.Width, 1, l.Height
	if wraps.across {
		left, right = right, left
	}
	if wraps.down {
		top, bottom = bottom, top
	}
	for x := 1; x <= l.Width; x++ {
		column := l.Column(x)
		column[0], column[l.Height+1] = column[top], column[bottom]
	}
	copy(l.Column(0), l.Column(left))
	copy(l.Column(l.Width+1), l.Column(right))
}

// A mipStep makes one mipmap level by halving another across, down or both. It is a box
// filter: each texel is the mean of the area that it covers, so a tile of any size still tiles.
type mipStep struct{ from, to *kernel.Level }

func newMipStep(from *kernel.Level, across, down bool) mipStep {
	width, height := from.Width, from.Height
	if across {
		width = max(width/2, 1)
	}
	if down {
		height = max(height/2, 1)
	}
	return mipStep{from, kernel.NewLevel(width, height, 1)}
}

// run makes that many columns, from the left.
func (r mipStep) run(k *kernel.Set, columns int) {
	across, down := r.to.Width < r.from.Width, r.to.Height < r.from.Height
	var merged []uint32
	if across && down {
		merged = make([]uint32, r.from.Stride())
	}
	for x := range columns {
		dst, src := r.to.Column(x+1), r.from.Column(x+1)
		switch {
		case across && down:
			r.mergeColumns(k, merged, x)
			halveColumn(k, dst, merged)
		case across:
			r.mergeColumns(k, dst, x)
		case down:
			halveColumn(k, dst, src)
		default:
			copy(dst, src)
		}
	}
}

// mergeColumns sets dst to the mean of the columns that column x covers.
func (r mipStep) mergeColumns(k *kernel.Set, dst []uint32, x int) {
	a, b := r.from.Column(2*x + 1)[:len(dst)], r.from.Column(2*x + 2)[:len(dst)]
	if r.from.Width%2 == 1 {
		for y, c := range r.from.Column(2*x + 3) {
			dst[y] = oddMean(a[y], b[y], c, x, r.to.Width)
		}
		return
	}
	k.Average(dst, a, b)
}

// halveColumn rounds down where mergeColumns rounds up, so that levels keep their brightness.
func halveColumn(k *kernel.Set, dst, src []uint32) {
	dst, src = dst[1:len(dst)-1], src[1:len(src)-1]
	if len(src)%2 == 1 {
		for y := range dst {
			dst[y] = oddMean(src[2*y], src[2*y+1], src[2*y+2], y, len(dst))
		}
		return
	}
	k.Halve(dst, src)
}

// oddMean is the box filter for texel i when 2n+1 texels become n. The weights of
// a, b and c are (n-i), n and (i+1), over 2n+1.
func oddMean(a, b, c uint32, i, n int) uint32 {
	sides := kernel.Lerp(a, c, uint32(kernel.WeightOne*(i+1)/(n+1)))
	return kernel.Lerp(sides, b, uint32(kernel.WeightOne*n/(2*n+1)))
}
