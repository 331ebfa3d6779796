package raycast

import (
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// stripWidth trades the cache that a strip needs against the length of the runs
// in which it writes the frame.
const stripWidth = 64

// A strip is a few columns of the upright picture, each contiguous in memory. They are drawn in
// the cache, and only then written to the frame, which is touched once and in whole cache lines.
type strip struct {
	stripPlace
	columns []column
	rows    interval // those that the frame shows; whole numbers
	pixels  []uint32
	stride  int
}

type column struct {
	x      int // in the picture, in steps of the pitch
	pitch  float64
	ray    ray
	hits   []hit // from near to far
	pixels []uint32
}

// A hit is a wall that a ray meets.
type hit struct {
	face       geom.WallFace
	depth      float64
	scale      float64  // pixels to a cell at that depth
	rows       interval // from the wall's top to its foot
	opaqueFrom float64  // the row from which it hides what is behind it
}

// strideFor leaves room below so many rows for a patch that is not wanted.
func strideFor(rows int) int {
	const cacheLine = 16 // pixels
	// An odd number of cache lines keeps the columns out of each other's cache sets.
	return roundUp(rows+kernel.PatchHeight, cacheLine) | cacheLine
}

func newStrip(stride int) strip {
	return strip{
		columns: make([]column, stripWidth),
		pixels:  make([]uint32, (stripWidth+1)*stride), // a roll may read one column more
		stride:  stride,
	}
}

// slopes are those of its first and last rays.
func (s *strip) slopes() geom.Slopes {
	return geom.SlopesBetween(s.columns[0].ray.slope, s.columns[len(s.columns)-1].ray.slope)
}

// unhidden returns the rows of visible in which no wall hides something at that depth.
func (c *column) unhidden(visible interval, depth float64) interval {
	rows := visible
	for i := 0; i < len(c.hits) && c.hits[i].depth < depth; i++ {
		rows.bottom = c.hits[i].rows.top
	}
	rows = rows.clip(visible)
	if !rows.empty() {
		rows.bottom = float64(nearest(rows.bottom))
	}
	return rows
}
