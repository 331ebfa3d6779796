package stage

import (
	"context"
	"image"
	"time"

	"raymaze/assets/album"
	"raymaze/maze"
	"raymaze/raycast"
	"raymaze/raycast/noise"
)

const (
	// photoGlow keeps a photo near its true colours, in any light.
	photoGlow = 0.8
	// photoFade is how long a photo that comes late takes to appear.
	photoFade = 400 * time.Millisecond

	// usualAspect is the shape to expect of a photo that is not there.
	usualAspect = 1.4
)

// A Gallery is where a stage's photos come from. Its methods are those of album.Gallery.
type Gallery interface {
	Count() (n int, known bool)
	NewMaze(panels int)
	Photo(number int) (photo album.Photo, there bool)

	Poll([]album.Want)
	Await(context.Context, []album.Want) error
	AwaitCount(context.Context) error
	Close()
}

// photos are the user's pictures on the walls.
type photos struct {
	gallery    Gallery
	linger     time.Duration
	loader     *Renderer // the one that photos are loaded for; nil before any
	projection projection
	polled     bool // the last load did not wait, so a photo may be late

	wants    wantList
	arrivals map[int]arrival // by number, for the photos that are there
}

// An arrival is a photo as the last load found it.
type arrival struct {
	texture  *raycast.Texture
	fadeEnds time.Duration
}

func newPhotos(gallery Gallery, linger time.Duration) *photos {
	const width, height = 1920, 1080 // until a renderer tells the true size
	usual := projection{size: image.Pt(width, height), focal: raycast.FocalLength(width, height)}
	return &photos{gallery: gallery, linger: linger, projection: usual, arrivals: map[int]arrival{}}
}

func (p *photos) newMaze(panels int) {
	p.gallery.NewMaze(panels)
	clear(p.arrivals)
}

// AwaitCount waits until the album has been counted, unless ctx ends first.
func (s *Stage) AwaitCount(ctx context.Context) error {
	if s.photos == nil {
		return nil
	}
	return s.photos.gallery.AwaitCount(ctx)
}

// HasPhotos reports whether the panels are photos, and the album is not known to be empty.
func (s *Stage) HasPhotos() bool {
	if s.photos == nil {
		return false
	}
	count, known := s.photos.gallery.Count()
	return count > 0 || !known
}

// IsLate reports whether a frame would now show a bare wall in place of a site's photo.
// That is never so while loading waits. The stage must have photos, as for PhotoAspect and Stance.
func (s *Stage) IsLate(site Site) bool {
	_, there := s.photos.gallery.Photo(site.Number)
	return s.photos.polled && !there
}

// PhotoAspect returns the width of a site's photo over its height, and whether it is loaded. If not, it returns a guess.
func (s *Stage) PhotoAspect(site Site) (aspect float64, loaded bool) {
	photo, _ := s.photos.gallery.Photo(site.Number)
	if photo.Texture == nil {
		return usualAspect, false
	}
	return photo.Aspect, true
}

// Stance says how a photo of that shape hangs at a site, for the size of frame that was last loaded for.
func (s *Stage) Stance(site Site, aspect float64) Stance {
	return s.photos.projection.stance(aspect, site.Length, s.photos.linger)
}

// photoPanel is the part of a site's photo that is in that cell. The theme stands in for one that cannot be read.
func (s *Stage) photoPanel(site Site, cell maze.Cell) raycast.Panel {
	photo, there := s.photos.gallery.Photo(site.Number)
	if !there {
		return raycast.Panel{}
	}
	var panel raycast.Panel
	if photo.Texture == nil {
		panel = s.themePicture(site.Cell)
	} else {
		stance := s.Stance(site, photo.Aspect)
		panel = raycast.Panel{Texture: photo.Texture, Width: stance.Width, Height: stance.Height, Glow: photoGlow, Sharp: true}
	}
	panel.Shift = site.shift(cell)
	fadeLeft := s.photos.arrivals[site.Number].fadeEnds - s.moment.Time
	panel.Faded = noise.Smoothstep(0, float64(photoFade), float64(fadeLeft))
	return panel
}

func (s *Stage) pollPhotos(p projection, subjects []Site) {
	s.photos.polled = true
	s.photos.gallery.Poll(s.listWants(p, subjects))
	s.noteArrivals()
}

func (s *Stage) awaitPhotos(ctx context.Context, p projection, subjects []Site) error {
	s.photos.polled = false
	err := s.photos.gallery.Await(ctx, s.listWants(p, subjects))
	s.noteArrivals()
	return err
}

func (s *Stage) listWants(p projection, subjects []Site) []album.Want {
	s.photos.projection = p
	s.photos.wants.fill(s.layout, s.moment.Cell, subjects, p)
	return s.photos.wants.list
}

// noteArrivals counts each photo that has come, gone or changed as damage, and starts the fade of one that is late.
func (s *Stage) noteArrivals() {
	p := s.photos
	for number, noted := range p.arrivals {
		photo, there := p.gallery.Photo(number)
		if there && photo.Texture == noted.texture {
			continue
		}
		if there {
			p.arrivals[number] = arrival{texture: photo.Texture, fadeEnds: noted.fadeEnds}
		} else {
			delete(p.arrivals, number)
		}
		s.version++
	}
	for _, want := range p.wants.list {
		photo, there := p.gallery.Photo(want.Number)
		if _, known := p.arrivals[want.Number]; known || !there {
			continue
		}
		fresh := arrival{texture: photo.Texture}
		if p.polled {
			fresh.fadeEnds = s.moment.Time + photoFade
		}
		p.arrivals[want.Number] = fresh
		s.version++
	}
}
