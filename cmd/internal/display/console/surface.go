//go:build linux

package console

import (
	"errors"
	"image"
	"slices"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// A surface is a display.Surface. It is a shadow buffer, because video memory is
// very slow to read, and the map, the 2D show and scaling all read what they drew.
type surface struct {
	backend *backend
	scanout scanout
	frame   raycast.Frame
	age     int
}

func (b *backend) Cover(m display.Monitor) (display.Surface, error) { return b.newSurface(m) }

// OpenWindow fills the first monitor, whatever the size.
func (b *backend) OpenWindow(image.Point, bool) (display.Window, error) {
	if len(b.monitors) == 0 {
		return nil, errors.New("no monitor is plugged in")
	}
	if err := b.input.start(); err != nil { // or nothing could end it
		return nil, err
	}
	return b.newSurface(b.monitors[0])
}

func (b *backend) newSurface(m display.Monitor) (*surface, error) {
	s := &surface{backend: b, frame: raycast.NewFrame(m.Bounds.Dx(), m.Bounds.Dy())}
	scanout, err := b.card.open(m, func() { b.emit(display.FrameDone{Surface: s}) })
	if err != nil {
		return nil, err
	}
	s.scanout, b.surfaces = scanout, append(b.surfaces, s)
	return s, s.Present(s.frame.Bounds())
}

func (*surface) SetFullscreen(bool) error { return nil }

func (s *surface) Acquire(display.Request) (display.Buffer, error) {
	return display.Buffer{Frame: s.frame, Size: s.frame.Bounds().Size(), Age: s.age, Synced: true}, nil
}

func (s *surface) Present(damage image.Rectangle) (err error) {
	flipping := false
	if !s.backend.away {
		flipping, err = s.scanout.show(s.frame, damage, s.age == 0)
		s.age = 1
	}
	if !flipping {
		s.backend.emit(display.FrameDone{Surface: s})
	}
	return err
}

func (s *surface) RefreshRate() float64 { return s.scanout.refreshRate() }

func (s *surface) Close() {
	s.backend.surfaces = slices.DeleteFunc(s.backend.surfaces, func(other *surface) bool { return other == s })
	s.scanout.close()
}
