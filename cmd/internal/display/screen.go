package display

import (
	"image"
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
	napping  bool // it is due later than its next frame would be, as nothing will change until then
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
	sameViewport := v.Index == s.viewport.Index && slices.Equal(v.Layout, s.viewport.Layout)
	if n == s.show && sameViewport {
		return
	}
	s.closeView()
	s.show = n
	s.viewport = v
	s.black = false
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
	buffer, err := s.surface.Acquire(Request{Scale: d.scale(), Texture: d.config.Texture, VSync: d.config.FPS != 0})
	if err != nil {
		return false, err
	}
	s.size = buffer.Size
	s.texture = buffer.Texture
	damage, err := d.paint(s, buffer, advance)
	if err != nil || damage.Empty() {
		return false, err
	}
	s.inFlight = buffer.Synced
	return true, s.surface.Present(damage)
}

// paint draws the screen's next frame in buffer.
func (d *Display) paint(s *screen, buffer Buffer, advance func(*simulation)) (damage image.Rectangle, err error) {
	if d.form != nil {
		return d.form.Draw(buffer, d.clock()), nil
	}
	if s.show == noShow {
		return s.blacken(buffer), nil
	}
	sim, err := d.simulationFor(s)
	if err != nil {
		return image.Rectangle{}, err
	}
	advance(sim)
	if d.config.Scale == Auto {
		s.view.SetTolerance(d.governor.tolerance())
	}
	scale := d.scale()
	if systemEnlarges := buffer.Size != buffer.Bounds().Size(); systemEnlarges {
		scale = 1
	}
	s.view.Load(buffer.Bounds().Size(), scale)
	return s.view.Draw(buffer.Frame, buffer.Age, scale), nil
}

func (s *screen) blacken(buffer Buffer) (damage image.Rectangle) {
	if s.black && buffer.Age > 0 {
		return image.Rectangle{}
	}
	clear(buffer.Pix)
	s.black = true
	return buffer.Bounds()
}

// simulationFor starts the screen's simulation and its view, unless they are running.
func (d *Display) simulationFor(s *screen) (*simulation, error) {
	sim := d.simulations[s.show]
	if sim == nil {
		player, err := d.config.NewPlayer(s.show, s.viewport.Picture(s.size).Size())
		if err != nil {
			return nil, err
		}
		d.hint.showOn(player, d.clock())
		sim = &simulation{Player: player, advanced: d.clock()}
		d.simulations[s.show] = sim
	}
	if s.view == nil {
		s.view = sim.NewView(s.viewport, d.clock)
	}
	return sim, nil
}

func (d *Display) dropUnusedSimulations() {
	for n, sim := range d.simulations {
		if used := slices.ContainsFunc(d.screens, func(s *screen) bool { return s.show == n }); !used {
			sim.Close()
			delete(d.simulations, n)
		}
	}
}

func (d *Display) scale() int {
	if d.config.Scale == Auto {
		return d.governor.scale()
	}
	return d.config.Scale
}
