package raycast

// fullCoverage is the coverage of a whole pixel.
const fullCoverage = 1024

// A coverageBuffer is an accumulation buffer for one column of grey polygons. Each row holds the difference
// between its pixel and the one above. Polygons add their coverage of each pixel, so no seam shows between them.
type coverageBuffer []delta

type delta struct{ coverage, grey int32 }

// coverageOverhang is how many rows below its last pixel a polygon's bottom may touch.
const coverageOverhang = 2

func newCoverageBuffer(rows int) coverageBuffer { return make(coverageBuffer, rows+coverageOverhang) }

// step changes the coverage by weight from that row down.
func (b coverageBuffer) step(row float64, weight, grey int32) {
	y := int(row)
	next := int32((row - float64(y)) * float64(weight)) // what is left for the next row
	b[y].coverage += weight - next
	b[y].grey += (weight - next) * grey
	b[y+1].coverage += next
	b[y+1].grey += next * grey
}

// resolve turns the rows from top on into pixels, and clears them.
func (b coverageBuffer) resolve(dst []uint32, top int) {
	const everyChannel = 0x010101
	var total delta
	var pixel uint32
	deltas := b[top:][:len(dst)+coverageOverhang]
	for y := range dst {
		if d := deltas[y]; d != (delta{}) {
			total.coverage += d.coverage
			total.grey += d.grey
			alpha := min(max(total.coverage, 0), fullCoverage) * 255 / fullCoverage
			grey := min(max(total.grey/fullCoverage, 0), alpha)
			pixel = uint32(alpha)<<24 | uint32(grey)*everyChannel
		}
		dst[y] = pixel
	}
	clear(deltas)
}
