package tour

import (
	"cmp"
	"image"

	"raymaze/cmd/internal/show/stage"
)

// Auto is the old name of stage.Auto.
const Auto = stage.Auto

// Counts is the old name of stage.Counts.
type Counts = stage.Counts

// AutoCounts is the old name of stage.AutoCounts.
var AutoCounts = stage.AutoCounts

// plan works out the counts, and how photos are hung.
func (c Config) plan() plan {
	p := plan{grid: cmp.Or(c.Grid, image.Pt(12, 12)), counts: c.Counts, photos: c.Album != nil && c.Counts.Panels != 0}
	if p.photos && p.counts.Polyhedra == Auto {
		p.counts.Polyhedra = 0
	}
	if p.photos && c.Linger > 0 {
		p.stops = c.Counts.Panels
	}
	p.counts = p.counts.Resolved(p.grid)
	return p
}
