package tour

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/agent"
	"raymaze/assets/album"
	"raymaze/maze"
	"raymaze/raycast"
)

// A fakeCurator has photos of one shape, and none before they are due.
type fakeCurator struct {
	photos int
	aspect float64
	size   image.Point
	story  *story
	due    time.Duration
}

func (c *fakeCurator) count() (int, bool) { return c.photos, true }
func (c *fakeCurator) newMaze(int)        {}
func (c *fakeCurator) ready(site) bool    { return c.story.clock >= c.due }

func (c *fakeCurator) stance(s site, _ bool) stance {
	return screen{size: c.size, focal: raycast.FocalLength(c.size.X, c.size.Y)}.stance(c.aspect, s.length, c.story.linger)
}

func (c *fakeCurator) tell(config Config, linger time.Duration) *story {
	config.Album, config.Linger = &album.Album{}, linger
	c.story = newStory(config, c)
	return c.story
}

func TestVisitsAreSmoothClearOfTheWallsAndOnTheRightHandRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := &fakeCurator{
			photos: rapid.IntRange(1, 30).Draw(t, "photos"), aspect: rapid.SampledFrom([]float64{0.3, 0.7, 1.4, 2, 4, 12}).Draw(t, "aspect"),
			size: rapid.SampledFrom([]image.Point{{16, 9}, {9, 16}, {48, 9}}).Draw(t, "screen"),
			due:  time.Duration(rapid.IntRange(0, 20).Draw(t, "due")) * time.Second,
		}
		s := c.tell(anyConfig(t), rapid.SampledFrom([]time.Duration{time.Millisecond, 4 * time.Second}).Draw(t, "linger"))
		const step = 20 * time.Millisecond
		route, before := s.start, s.pose()
		for s.advance(step); s.round == 0; s.advance(step) {
			pose := s.pose()
			if math.Hypot(pose.X-before.X, pose.Y-before.Y) > 2.4*step.Seconds() || math.Abs(turn(before.Heading, pose.Heading)) > 4.5*step.Seconds() {
				t.Fatalf("at %v the camera jumps from %v to %v", s.clock, before, pose)
			}
			before = pose
			cell := maze.Cell{X: int(pose.X), Y: int(pose.Y)}
			for side, gap := range map[maze.Direction]float64{
				maze.West: pose.X - float64(cell.X), maze.East: float64(cell.X+1) - pose.X, maze.North: pose.Y - float64(cell.Y), maze.South: float64(cell.Y+1) - pose.Y,
			} {
				if gap < 0.04 && s.maze.Wall(cell, side) {
					t.Fatalf("at %v the camera is at %v, on a wall", s.clock, pose)
				}
			}
			for i := 0; s.phase == walking && route.Cell != s.walker.Cell(); i++ {
				if route.Cross(); i > longestRun+8 {
					t.Fatalf("at %v the camera has left the route", s.clock)
				}
			}
			if s.phase == sinking && s.runs != nil && s.plan.counts.Polyhedra == 0 && len(s.visit.seen) != s.count {
				t.Fatalf("%d of %d photos were visited", len(s.visit.seen), s.count)
			}
		}
	})
}

func TestVisitsDoNotDependOnTheStepSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config, step := anyConfig(t), time.Duration(rapid.Int64Range(1e7, 5e9).Draw(t, "step"))
		tell := func() *story {
			return (&fakeCurator{photos: 9, aspect: 4, size: image.Pt(16, 9)}).tell(config, time.Second)
		}
		stepped, jumped := tell(), tell()
		for range 100 {
			stepped.advance(step)
		}
		if jumped.advance(100 * step); stepped.moment() != jumped.moment() {
			t.Fatalf("%v and %v", stepped.moment(), jumped.moment())
		}
	})
}

func TestWithPhotosNothingRollsUnlessAskedAndNoLingerIsThePlainWalk(t *testing.T) {
	plain := defaults
	plain.Counts.Polyhedra = 0
	want, got := newStory(plain, nil), (&fakeCurator{photos: 5}).tell(defaults, 0)
	var poses [2][]agent.Pose
	for range 200 {
		for i, s := range []*story{want, got} {
			s.advance(time.Second)
			poses[i] = append(poses[i], s.pose())
		}
	}
	if !slices.Equal(poses[0], poses[1]) || got.plan.counts.Polyhedra != 0 {
		t.Error("the walks differ")
	}
}

func TestALatePhotoStillGetsItsWholeTime(t *testing.T) {
	c := &fakeCurator{photos: 5, aspect: 1.4, size: image.Pt(16, 9), due: 9 * time.Second}
	s := c.tell(defaults, 4*time.Second)
	if s.advance(13 * time.Second); s.phase != visiting || s.visit.site.number != 0 || s.visit.length != s.linger {
		t.Errorf("the camera is in phase %d, at photo %d", s.phase, s.visit.site.number)
	}
}
