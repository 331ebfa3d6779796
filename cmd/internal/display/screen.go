package display

import (
	"image"
	"maps"
	"slices"
	"time"

	"raymaze/cmd/internal/show"
)

// A screen is a surface, and a view of a simulation on it.
type screen struct {
	surface Surface
	monitor Monitor // zero unless it covers one

	show     int        // the number of its simulation, or noShow
	view     *show.View // nil until the first frame
	viewport show.Viewport
	size     image.Point
	texture  bool

	black    bool // it has no show, and has been cleared
	due      time.Time
	hidden   bool
	inFlight bool // its last frame awaits a FrameDone
}

// noShow marks a screen that stays black.
const noShow = -1

// A simulation is a player that one or more screens show.
type simulation struct {
	*show.Player
	advanced time.Time // when it last was
}

func (s *screen) handle(event Event) {
	switch e := event.(type) {
	case Visibility:
		if e.Surface == s.surface {
			s.hidden = !e.Visible
		}
	case FrameDone:
		if e.Surface == s.surface {
			s.inFlight = false
		}
	}
}

// assign has the screen show that part of the nth simulation, from its next frame on.
func (s *screen) assign(n int, v show.Viewport) {
	if n != s.show || v.Index != s.viewport.Index || !slices.Equal(v.Layout, s.viewport.Layout) {
		s.closeView()
		s.show, s.viewport, s.black = n, v, false
	}
}

func (s *screen) closeView() {
	if s.view != nil {
		s.view.Close()
		s.view = nil
	}
}

func (s *screen) close() {
	s.closeView()
	s.surface.Close()
}

// draw has advance bring the screen's simulation up to date, and presents what has changed, if anything has.
func (d *Display) draw(s *screen, advance func(*simulation)) (presented bool, err error) {
	scale := d.scale()
	buffer, err := s.surface.Acquire(Request{Scale: scale, Texture: d.config.Texture, VSync: d.config.FPS != 0})
	if err != nil {
		return false, err
	}
	s.size, s.texture = buffer.Size, buffer.Texture
	if buffer.Size != buffer.Bounds().Size() {
		scale = 1
	}
	damage := buffer.Bounds()
	switch {
	case s.show != noShow:
		sim, err := d.simulationFor(s)
		if err != nil {
			return false, err
		}
		advance(sim)
		damage = s.view.Draw(buffer.Frame, buffer.Age, scale)
	case buffer.Age == 0 || !s.black:
		clear(buffer.Pix)
		s.black = true
	default:
		return false, nil
	}
	if damage.Empty() {
		return false, nil
	}
	s.inFlight = buffer.Synced
	return true, s.surface.Present(damage)
}

// simulationFor starts the screen's simulation and its view, unless they are running.
func (d *Display) simulationFor(s *screen) (*simulation, error) {
	sim := d.simulations[s.show]
	if sim == nil {
		player, err := d.config.NewPlayer(s.show, s.viewport.Picture(s.size).Size())
		if err != nil {
			return nil, err
		}
		sim = &simulation{player, d.clock()}
		d.simulations[s.show] = sim
	}
	if s.view == nil {
		s.view = sim.NewView(s.viewport, d.clock)
	}
	return sim, nil
}

func (d *Display) dropUnusedSimulations() {
	maps.DeleteFunc(d.simulations, func(n int, sim *simulation) bool {
		unused := !slices.ContainsFunc(d.screens, func(s *screen) bool { return s.show == n })
		if unused {
			sim.Close()
		}
		return unused
	})
}

func (d *Display) scale() int {
	if d.config.Scale == Auto {
		return d.governor.scale
	}
	return d.config.Scale
}
