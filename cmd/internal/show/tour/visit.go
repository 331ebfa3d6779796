package tour

import (
	"math"
	"time"

	"raymaze/agent"
	"raymaze/cmd/internal/show/stage"
)

const (
	// patience is how long the camera waits for a photo that is slow to decode, and checkTime how often it looks.
	// Both are in the viewer's time, as the decoder's is.
	patience, checkTime = 10 * time.Second, 100 * time.Millisecond
	// breakOffTime is how long the camera takes to leave a photo when the viewer takes over.
	breakOffTime = 400 * time.Millisecond
)

// A visitStep is a part of a visit.
type visitStep int

const (
	approaching   visitStep = iota
	awaitingPhoto           // before a bare wall
	standing
	awaitingNext // before this photo, rather than arrive at a bare wall
	leaving
	breakingOff
)

// A visit is a chain of shots that stands in for the walker's way through the cells of a site.
// Its timing depends on which photos are late, and on nothing else about them.
type visit struct {
	subject    *subject
	last, exit agent.Walker // as it enters the site's last cell, and the one after

	step   visitStep
	shot   shot
	length time.Duration
	waited time.Duration // of the viewer's time, for a late photo

	calmBefore float64 // as the step began
}

func (t *Tour) isStanding() bool { return t.phase == visiting && t.visit.step == standing }

// beginVisit leaves the walk, for a site that begins in the cell which the walker has just entered.
func (t *Tour) beginVisit(site stage.Site) {
	t.visit = visit{last: t.walker}
	for range site.Length - 1 {
		t.visit.last.Cross()
	}
	t.visit.exit = t.visit.last
	t.visit.exit.Cross()
	t.approach(site, constant(motionOf(t.walker)), t.walker.Pose())
}

func (t *Tour) beginStep(step visitStep, shot shot, length time.Duration) {
	t.visit.calmBefore = t.calm()
	t.visit.step = step
	t.visit.shot = shot
	t.visit.length = length
	t.begin(visiting)
}

func (t *Tour) endStep() {
	switch t.visit.step {
	case approaching:
		if t.visit.subject.late {
			t.awaitPhoto()
		} else {
			t.stand()
		}
	case awaitingPhoto:
		t.awaitPhoto()
	case standing, awaitingNext:
		t.moveOn()
	case leaving:
		t.walker = t.visit.exit
		t.begin(walking)
		t.enterCell()
	case breakingOff:
		t.begin(walking)
	}
}

// now holds the camera's motion at this moment of a visit.
func (t *Tour) now() shot { return t.visit.shot.at(t.elapsed) }

// approach glides to a site, from a shot that is roughly at that pose.
func (t *Tour) approach(site stage.Site, from shot, roughly agent.Pose) {
	t.visited[site.Face] = true
	t.visit.subject = newSubject(t.stage, site)
	t.visit.waited = 0
	length := glideTime(roughly, site.Front())
	t.beginStep(approaching, glide(from, t.standingShot(), length), length)
}

func (t *Tour) stand() { t.beginStep(standing, t.standingShot(), t.showTime(t.linger)) }

// standingShot drifts towards the subject, or pans along it, and comes to rest.
func (t *Tour) standingShot() shot {
	subject := t.visit.subject
	speed := t.speed
	return func(elapsed time.Duration) motion {
		stance := subject.stance(t.stage)
		move := moveFor(stance, t.linger)
		share, sharePerSecond := move.at(elapsed.Seconds() / speed)
		// In a slow show a pan is quicker than all else. A glide that tried to match it would swing out through the walls.
		return motionBefore(subject.site, stance, share, sharePerSecond/max(speed, 1))
	}
}

// awaitPhoto stays before a bare wall until its photo comes, or patience runs out.
func (t *Tour) awaitPhoto() {
	site := t.visit.subject.site
	switch {
	case !t.stage.HasPhotos():
		t.leave()
	case !t.stage.IsLate(site):
		t.approach(site, t.now(), site.Front())
	case t.visit.waited < patience:
		t.wait(awaitingPhoto)
	default:
		t.leave()
	}
}

// moveOn goes to another photo in the same cell, or else leaves. A slow machine first waits for the next photo.
func (t *Tour) moveOn() {
	next, isNear := t.upcomingSite()
	if isNear && t.stage.IsLate(next) && t.visit.waited < patience {
		t.wait(awaitingNext)
		return
	}
	neighbour, ok := t.unvisitedSite(t.visit.last)
	if ok && neighbour.Length == 1 && t.stage.HasPhotos() {
		t.approach(neighbour, t.now(), t.visit.subject.site.Front())
		return
	}
	t.leave()
}

// wait keeps the camera where it is until the next check.
func (t *Tour) wait(step visitStep) {
	shot := t.visit.shot
	if t.visit.step != step {
		shot = t.now().frozen()
	}
	t.visit.waited += checkTime
	t.beginStep(step, shot, t.showTime(checkTime))
}

// followSubject keeps the camera from standing before a photo that has gone, or at the wrong distance from its successor.
func (t *Tour) followSubject() {
	subject := t.visit.subject
	subject.aspect = subject.aspectOn(t.stage)
	if !t.isStanding() {
		return
	}
	if !t.stage.HasPhotos() {
		t.leave()
	} else if subject.hasChanged(t.stage) {
		t.approach(subject.site, t.now(), t.pose())
	}
}

func (t *Tour) leave() {
	length := glideTime(t.visit.subject.site.Front(), t.visit.exit.Pose())
	t.beginStep(leaving, glide(t.now(), constant(motionOf(t.visit.exit)), length), length)
}

// breakOff ends a visit early, at rest in the middle of the cell that the camera is in.
func (t *Tour) breakOff() {
	if t.visit.step == breakingOff {
		return
	}
	pose := t.pose()
	site := t.visit.subject.site
	cell := site.Cell
	for face := range site.Faces {
		x, y := face.Cell.Centre()
		if math.Abs(x-pose.X) <= 0.5 && math.Abs(y-pose.Y) <= 0.5 {
			cell = face.Cell
		}
	}
	t.walker.Restart(agent.NewExplorer(t.maze(), cell, facing(pose)))
	atRest := constant(motion{pose: t.walker.Pose()})
	t.beginStep(breakingOff, glide(t.now(), atRest, breakOffTime), breakOffTime)
}
