package tour

import (
	"image"
	"math"
	"slices"
	"time"

	"raymaze/assets/album"
	"raymaze/maze"
	"raymaze/raycast"
)

const (
	// reach is how many steps from the camera a photo is hung, and cellsInReach about how many cells that takes in.
	reach, cellsInReach = 9, 28
	// nearScreens is how many screenfuls of pixels the photos in reach share, besides those that are being looked at.
	nearScreens = 0.6
	// sharpShare is the size of one that is being looked at. With its mount it is then an eighth
	// larger than it is shown, which makes up for the blur of bilinear filtering.
	sharpShare = 0.92
	// runsPerCell is the usual density of the photos that the camera stops at.
	runsPerCell = 0.3

	// photoGlow keeps a photo near its true colours, in any light.
	photoGlow = 0.8

	fadeTime = 400 * time.Millisecond
	// vacantAspect is the shape that the camera expects of a photo which is not there yet.
	vacantAspect = 1.4
)

// photos are the user's pictures on the walls. They are the story's curator.
type photos struct {
	gallery *album.Gallery
	config  Config

	screen  screen
	wants   []album.Want
	nearby  []maze.Cell
	clock   time.Duration
	arrived map[int]time.Duration // when each photo in reach came
}

func newPhotos(c Config) *photos {
	return &photos{gallery: album.NewGallery(c.Album, c.Seed, c.WaitForFiles), config: c, arrived: map[int]time.Duration{}}
}

func (p *photos) count() (int, bool) { return p.gallery.Count() }

func (p *photos) newMaze(panels int) {
	p.gallery.NewMaze(panels)
	clear(p.arrived)
}

func (p *photos) ready(s site) bool {
	_, there := p.gallery.Photo(s.number)
	return there || p.config.WaitForFiles
}

func (p *photos) stance(s site, vacant bool) stance {
	aspect := vacantAspect
	if photo, _ := p.gallery.Photo(s.number); photo.Texture != nil && !vacant {
		aspect = photo.Aspect
	}
	return p.screen.stance(aspect, s.length, p.config.Linger)
}

// panel is the part of a site's photo that is in that cell. One that cannot be read has a stand-in.
func (p *photos) panel(s site, cell maze.Cell, standIn func(maze.Cell) raycast.Panel) raycast.Panel {
	photo, there := p.gallery.Photo(s.number)
	if !there {
		return raycast.Panel{}
	}
	var panel raycast.Panel
	if photo.Texture == nil {
		panel = standIn(s.cell)
	} else {
		st := p.screen.stance(photo.Aspect, s.length, p.config.Linger)
		panel = raycast.Panel{Texture: photo.Texture, Width: st.width, Height: st.height, Glow: photoGlow}
	}
	panel.Shift = s.shift(cell)
	if at, known := p.arrived[s.number]; known {
		panel.Faded = 1 - smoothstep(min(float64(p.clock-at)/float64(fadeTime), 1))
	}
	return panel
}

// update tells the gallery what the next frame needs: in full, the photos that are about
// to be looked at, and smaller, the others in reach, the nearest first.
func (p *photos) update(s *story, screen screen) {
	p.screen, p.clock, p.wants = screen, s.clock, p.wants[:0]
	want := func(site site, ok, sharp bool, box image.Point) {
		if w := (album.Want{Number: site.number, Sharp: sharp, Box: box}); ok && !slices.Contains(p.wants, w) {
			p.wants = append(p.wants, w)
		}
	}
	full := p.box(sharpShare)
	want(s.visit.site, s.phase == visiting, true, full)
	if s.walker.Steered() {
		site, ok := s.siteAt(s.walker.Cell(), facing(s.walker.Pose()))
		want(site, ok, true, full)
	} else if s.linger > 0 {
		site, ok := s.upcoming()
		want(site, ok, true, full)
	}

	expected := cellsInReach * runsPerCell
	if s.runs == nil {
		expected = cellsInReach * float64(s.count) / float64(s.maze.Area())
	}
	small := p.box(min(math.Sqrt(nearScreens/expected), 1))
	for _, cell := range p.inReach(s.maze, s.walker.Cell()) {
		for _, side := range maze.Directions {
			site, ok := s.siteAt(cell, side)
			want(site, ok && len(p.wants) < 2*int(expected)+3, false, small)
		}
	}
	p.gallery.Update(p.wants)
	p.noteArrivals()
}

// box is the size to decode a photo at, for that share of the screen.
func (p *photos) box(share float64) image.Point {
	const mostPixels, step = 3840 * 2160, 1.09 // in steps, so that a window being resized does not decode for each frame
	size := p.screen.size
	share *= min(math.Sqrt(mostPixels/float64(size.X*size.Y)), 1)
	if p.screen.filter == raycast.Nearest {
		share *= 0.73 // it takes the next mipmap level as soon as a texel is smaller than a pixel
	}
	side := func(n int) int {
		return int(1080 * math.Pow(step, math.Round(math.Log(max(share*float64(n), 16)/1080)/math.Log(step))))
	}
	return image.Pt(side(size.X), side(size.Y))
}

// inReach lists the cells within reach, the nearest first. It is a breadth-first search.
func (p *photos) inReach(m *maze.Maze, from maze.Cell) []maze.Cell {
	p.nearby = append(p.nearby[:0], from)
	for steps, done := 0, 0; steps < reach; steps++ {
		for end := len(p.nearby); done < end; done++ {
			for _, side := range maze.Directions {
				if cell := p.nearby[done]; !m.Wall(cell, side) && !slices.Contains(p.nearby, cell.Next(side)) {
					p.nearby = append(p.nearby, cell.Next(side))
				}
			}
		}
	}
	return p.nearby
}

// noteArrivals starts the fade of each photo that has just been decoded.
func (p *photos) noteArrivals() {
	for number := range p.arrived {
		if _, there := p.gallery.Photo(number); !there {
			delete(p.arrived, number)
		}
	}
	for _, w := range p.wants {
		_, there := p.gallery.Photo(w.Number)
		if _, known := p.arrived[w.Number]; there && !known && !p.config.WaitForFiles {
			p.arrived[w.Number] = p.clock
		}
	}
}
