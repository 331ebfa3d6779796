package tour

import (
	"raymaze/agent"
	"raymaze/cmd/internal/show/stage"
)

// A subject is a photo that the camera goes to look at.
type subject struct {
	site stage.Site
	late bool // it was not there when the camera set off for it

	// aspect is the shape that the camera is placed for. It is kept, so that the camera does not jump
	// if the photo is taken down. In a jump in time, which loads nothing, it is 0 until the next load.
	aspect float64
}

func newSubject(on *stage.Stage, site stage.Site) *subject {
	s := &subject{site: site, late: on.IsLate(site)}
	if aspect, loaded := on.PhotoAspect(site); loaded || s.late {
		s.aspect = aspect
	}
	return s
}

func (s *subject) aspectOn(on *stage.Stage) float64 {
	if s.aspect != 0 {
		return s.aspect
	}
	aspect, _ := on.PhotoAspect(s.site)
	return aspect
}

func (s *subject) stance(on *stage.Stage) stage.Stance { return on.Stance(s.site, s.aspectOn(on)) }

// hasChanged reports whether the photo has been taken down, or one of another shape hung in its place.
func (s *subject) hasChanged(on *stage.Stage) bool {
	aspect, _ := on.PhotoAspect(s.site)
	return on.IsLate(s.site) || aspect != s.aspect
}

func (t *Tour) stopsAtPhotos() bool {
	return t.linger > 0 && t.stage.HasPhotos() && !t.walker.Steered()
}

// unvisitedSite returns one that begins in the cell which w has just entered, and that the right hand meets there.
func (t *Tour) unvisitedSite(w agent.Walker) (stage.Site, bool) {
	cell := w.Cell()
	for _, side := range stage.BrushedWalls(t.maze(), cell, facing(w.Pose())) {
		site, ok := t.stage.Layout().SiteAt(cell, side)
		if ok && site.Cell == cell && !t.visited[site.Face] {
			return site, true
		}
	}
	return stage.Site{}, false
}

// upcomingSite returns that of the next visit, if it is not far off.
func (t *Tour) upcomingSite() (stage.Site, bool) {
	const lookAhead = 24 // cells
	if !t.stopsAtPhotos() {
		return stage.Site{}, false
	}
	w := t.walker
	if t.phase == visiting && t.visit.step != breakingOff {
		w = t.visit.last
	}
	for range lookAhead {
		if site, ok := t.unvisitedSite(w); ok {
			return site, true
		}
		w.Cross()
	}
	return stage.Site{}, false
}
