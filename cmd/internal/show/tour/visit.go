package tour

import (
	"math"
	"time"

	"raymaze/agent"
	"raymaze/maze"
)

const (
	// patience is how long the camera waits for a photo that is slow to decode, and pollTime how often it looks.
	patience, pollTime = 10 * time.Second, 100 * time.Millisecond
	// breakOffTime is how long the camera takes to leave a photo when the viewer takes over.
	breakOffTime = 400 * time.Millisecond
	// fewStops is how many sites a round keeps while the album is empty, so that its return is soon seen.
	fewStops = 8
)

// A curator knows the photos. When a visit happens depends only on ready, which is always
// true for a screenshot or a video. Where the camera stands is asked only for a frame.
type curator interface {
	count() (n int, known bool)
	newMaze(panels int)
	ready(site) bool
	stance(s site, vacant bool) stance
}

// A visit is a chain of shots that stands in for the walker's way through the cells of a site.
type visit struct {
	site   site
	shot   shot
	length time.Duration
	next   func()

	last, exit agent.Walker // as it enters the site's last cell, and the one after
	brokenOff  bool
	seen       map[face]bool // the sites of this round that have had one
}

func (s *story) fitToAlbum() {
	if n, known := s.photos.count(); known && n > 0 {
		s.keepRuns(n)
	} else if known {
		s.keepRuns(fewStops)
	}
}

// unseen returns a site that the right hand meets in a cell, and that is yet to be visited.
func (s *story) unseen(cell maze.Cell, heading maze.Direction) (site, bool) {
	for _, side := range touched(s.maze, cell, heading) {
		if site, ok := s.siteAt(cell, side); ok && site.cell == cell && !s.visit.seen[site.face] {
			return site, true
		}
	}
	return site{}, false
}

// upcoming returns the site of the next visit, if that is not far off.
func (s *story) upcoming() (site, bool) {
	const lookAhead = 24 // cells
	w := s.walker
	if s.phase == visiting {
		w = s.visit.last
	}
	for range lookAhead {
		if site, ok := s.unseen(w.Cell(), facing(w.Pose())); ok || w.Steered() {
			return site, ok
		}
		cross(&w)
	}
	return site{}, false
}

// arrive starts a visit, if there is a photo for one in the cell that the walker has just entered.
func (s *story) arrive() {
	if s.photos == nil || s.linger == 0 || s.walker.Steered() {
		return
	}
	site, ok := s.unseen(s.walker.Cell(), facing(s.walker.Pose()))
	if n, known := s.photos.count(); !ok || (known && n == 0) {
		return
	}
	v := &s.visit
	v.last, v.brokenOff = s.walker, false
	for range site.length - 1 {
		cross(&v.last)
	}
	v.exit = v.last
	cross(&v.exit)
	s.approach(site, still(motionOf(s.walker)), s.walker.Pose())
}

// play makes a shot the visit's next.
func (s *story) play(shot shot, length time.Duration, next func()) {
	s.visit.shot, s.visit.length, s.visit.next = shot, length, next
	s.begin(visiting)
}

// now holds the camera's motion at this moment of a visit.
func (s *story) now() shot { return s.visit.shot.at(s.elapsed) }

// approach glides to a site, from a shot that is roughly at that pose, and stands there.
func (s *story) approach(site site, from shot, roughly agent.Pose) {
	v := &s.visit
	if v.seen == nil {
		v.seen = map[face]bool{}
	}
	v.site, v.seen[site.face] = site, true
	vacant := !s.photos.ready(site)
	stand := func(t time.Duration) motion { return s.photos.stance(site, vacant).at(site, t, s.linger) }
	length := glideTime(roughly, site.front())
	s.play(glide(from, stand, length), length, func() {
		if !vacant {
			s.play(stand, s.linger, s.moveOn)
			return
		}
		s.hold(func() bool { return s.photos.ready(site) }, patience, func() {
			if s.photos.ready(site) {
				s.approach(site, s.now(), site.front())
			} else {
				s.leave()
			}
		})
	})
}

// hold keeps the camera where it is until done, or for at most that long.
func (s *story) hold(done func() bool, most time.Duration, next func()) {
	if done() || most <= 0 {
		next()
		return
	}
	shot := s.now().frozen()
	var poll func()
	poll = func() {
		if most -= pollTime; done() || most <= 0 {
			next()
		} else {
			s.play(shot, pollTime, poll)
		}
	}
	s.play(shot, pollTime, poll)
}

// moveOn goes to another photo in the same cell, or else leaves. A slow machine stays longer, rather than arrive at a bare wall.
func (s *story) moveOn() {
	v := &s.visit
	coming, near := s.upcoming()
	s.hold(func() bool { return !near || s.photos.ready(coming) }, patience, func() {
		if site, ok := s.unseen(v.last.Cell(), facing(v.last.Pose())); ok && site.length == 1 {
			s.approach(site, s.now(), v.site.front())
		} else {
			s.leave()
		}
	})
}

func (s *story) leave() {
	v := &s.visit
	length := glideTime(v.site.front(), v.exit.Pose())
	s.play(glide(s.now(), still(motionOf(v.exit)), length), length, func() {
		s.walker = v.exit
		s.begin(walking)
		s.transition()
	})
}

// breakOff ends a visit early, at rest in the middle of the cell that the camera is in.
func (s *story) breakOff() {
	if s.visit.brokenOff {
		return
	}
	pose := s.pose()
	cell := s.visit.site.cell
	for f := range s.visit.site.faces {
		if x, y := f.cell.Centre(); max(math.Abs(x-pose.X), math.Abs(y-pose.Y)) <= 0.5 {
			cell = f.cell
		}
	}
	s.visit.brokenOff = true
	s.walker.Restart(agent.NewExplorer(s.maze, cell, facing(pose)))
	s.play(glide(s.now(), still(motion{pose: s.walker.Pose()}), breakOffTime), breakOffTime, func() { s.begin(walking) })
}

// cross advances a walker to the instant when it enters another cell, and returns how long that took.
func cross(w *agent.Walker) (took time.Duration) {
	for from := w.Cell(); w.Cell() == from; w.Advance(w.Remaining()) {
		took += w.Remaining()
	}
	return took
}

// facing is the direction nearest to a pose's heading.
func facing(p agent.Pose) maze.Direction {
	return maze.Direction(int(math.Round(p.Heading/(math.Pi/2))) & 3)
}
