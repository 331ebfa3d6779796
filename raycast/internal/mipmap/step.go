package mipmap

import "raymaze/raycast/internal/kernel"

// A step makes one level by halving another across, down or both. It is a box filter:
// each texel is the mean of the area that it covers, so a tile of any size still tiles.
type step struct{ from, to *kernel.Level }

func newStep(from *kernel.Level, across, down bool) step {
	width, height := from.Width, from.Height
	if across {
		width = max(width/2, 1)
	}
	if down {
		height = max(height/2, 1)
	}
	return step{from: from, to: kernel.NewLevel(width, height, 1)}
}

// fill makes that many columns, from the left.
func (s step) fill(k *kernel.Set, columns int) {
	across, down := s.to.Width < s.from.Width, s.to.Height < s.from.Height
	var merged []uint32
	if across && down {
		merged = make([]uint32, s.from.Stride())
	}
	for x := range columns {
		dst, src := s.to.Column(1+x), s.from.Column(1+x)
		switch {
		case across && down:
			s.mergeColumns(k, merged, x)
			halveColumn(k, dst, merged)
		case across:
			s.mergeColumns(k, dst, x)
		case down:
			halveColumn(k, dst, src)
		default:
			copy(dst, src)
		}
	}
}

// mergeColumns sets dst to the mean of the columns that column x covers.
func (s step) mergeColumns(k *kernel.Set, dst []uint32, x int) {
	a := s.from.Column(2*x + 1)[:len(dst)]
	b := s.from.Column(2*x + 2)[:len(dst)]
	if s.from.Width%2 == 1 {
		for y, c := range s.from.Column(2*x + 3) {
			dst[y] = oddMean(a[y], b[y], c, x, s.to.Width)
		}
		return
	}
	k.Average(dst, a, b)
}

// halveColumn rounds down where mergeColumns rounds up, so that levels keep their brightness.
func halveColumn(k *kernel.Set, dst, src []uint32) {
	dst, src = dst[1:len(dst)-1], src[1:len(src)-1] // without the border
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
