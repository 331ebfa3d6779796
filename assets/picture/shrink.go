package picture

import (
	"image"
	"image/draw"
	"iter"
)

// fit returns size, reduced in proportion if a side is longer than maxSide.
func fit(size image.Point, maxSide int) image.Point {
	longest := max(size.X, size.Y)
	if longest <= maxSide {
		return size
	}
	scale := func(side int) int { return max(1, (side*maxSide+longest/2)/longest) }
	return image.Pt(scale(size.X), scale(size.Y))
}

// shrink reduces the area of size from, on which src lies, to size to. The
// result is an *image.RGBA, except that CMYK stays CMYK for its profile's sake.
func shrink(src image.Image, from, to image.Point) image.Image {
	if inks, ok := src.(*image.CMYK); ok {
		// Four inks average just as four channels do.
		return (*image.CMYK)(average((*image.RGBA)(inks), from, to))
	}
	return average(src, from, to)
}

// average makes each new pixel the mean of the area that it covers. No area
// reaches past an edge, so a tile stays seamless. It works a row at a time,
// where the scalers of x/image need 160 MB for a 24-megapixel photo.
func average(src image.Image, from, to image.Point) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: to})
	row := image.NewRGBA(image.Rect(0, 0, from.X, 1))
	sums := make([]uint32, len(row.Pix))
	loaded := -1
	for y := range to.Y {
		clear(sums)
		for srcY, weight := range overlaps(y, from.Y, to.Y) {
			if srcY != loaded {
				clear(row.Pix) // a GIF's frame need not fill its logical screen
				draw.Draw(row, row.Rect, src, image.Pt(0, srcY), draw.Src)
				loaded = srcY
			}
			for i, level := range row.Pix {
				sums[i] += uint32(level) * uint32(weight)
			}
		}
		averageAcross(dst.Pix[y*dst.Stride:][:dst.Stride], sums, from.Y)
	}
	return dst
}

// averageAcross fills a row from the sums down each column of the source,
// whose weights add up to depth.
func averageAcross(row []uint8, sums []uint32, depth int) {
	from, to := len(sums)/4, len(row)/4
	area := uint64(from) * uint64(depth)
	for x := range to {
		var pixel [4]uint64
		for srcX, weight := range overlaps(x, from, to) {
			for c, sum := range sums[4*srcX:][:4] {
				pixel[c] += uint64(sum) * uint64(weight)
			}
		}
		for c, sum := range pixel {
			row[4*x+c] = uint8((sum + area/2) / area)
		}
	}
}

// overlaps yields the old pixels under new pixel i of a line, and how much of
// each it covers. An old pixel is to units long and a new one is from units
// long, so the weights are whole and add up to from.
func overlaps(i, from, to int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start, end := i*from, (i+1)*from
		for old := start / to; old*to < end; old++ {
			if !yield(old, min(end, (old+1)*to)-max(start, old*to)) {
				return
			}
		}
	}
}
