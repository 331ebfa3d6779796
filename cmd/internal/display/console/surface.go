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
	backend  *backend
	isWindow bool // it moves to whichever monitor is first
	monitor  display.Monitor
	scanout  scanout // nil while its monitor or its card is away
	frame    raycast.Frame
	onScreen bool // the monitor shows frame, as of the last Present
	hidden   bool // as the display was last told
}

func (b *backend) Cover(m display.Monitor) (display.Surface, error) {
	s := &surface{monitor: m}
	if err := b.add(s); err != nil {
		return nil, err
	}
	return s, nil
}

// OpenWindow fills the first monitor, whatever the size.
func (b *backend) OpenWindow(image.Point, bool) (display.Window, error) {
	if len(b.monitors) == 0 {
		return nil, errors.New("no monitor is plugged in")
	}
	if err := b.input.start(); err != nil { // or nothing could end it
		return nil, err
	}
	s := &surface{monitor: b.monitors[0], isWindow: true}
	if err := b.add(s); err != nil {
		return nil, err
	}
	return s, nil
}

func (b *backend) add(s *surface) error {
	s.backend = b
	s.frame = raycast.NewFrame(s.monitor.Bounds.Dx(), s.monitor.Bounds.Dy())
	b.surfaces = append(b.surfaces, s)
	if err := s.attach(); err != nil {
		s.Close()
		return err
	}
	return nil
}

// followMonitor puts the surface on its monitor if that is there, and otherwise hides it.
func (s *surface) followMonitor() error {
	monitor, found := s.findMonitor()
	if !found || !sameScreen(monitor, s.monitor) {
		s.detach()
	}
	if !found || s.scanout != nil {
		return nil
	}
	s.monitor = monitor
	if size := monitor.Bounds.Size(); size != s.frame.Bounds().Size() {
		s.frame = raycast.NewFrame(size.X, size.Y)
	}
	return s.attach()
}

func (s *surface) findMonitor() (display.Monitor, bool) {
	for _, m := range s.backend.monitors {
		if s.isWindow || sameScreen(m, s.monitor) {
			return m, true
		}
	}
	return display.Monitor{}, false
}

// sameScreen ignores a monitor's place in the row, which changes as others come and go.
func sameScreen(a, b display.Monitor) bool {
	return a.ID == b.ID && a.Bounds.Size() == b.Bounds.Size()
}

// attach gives the surface video memory, and shows it.
func (s *surface) attach() error {
	b := s.backend
	defer s.updateVisibility()
	if b.card == nil {
		return nil
	}
	opened, err := b.card.open(s.monitor, s.frameDone)
	if err != nil {
		return b.unlessCardIsGone(err)
	}
	s.scanout = opened
	if b.asleep {
		s.scanout.sleep()
		return nil
	}
	return s.Present(s.frame.Bounds())
}

func (s *surface) detach() {
	if s.scanout == nil {
		return
	}
	s.scanout.close()
	s.scanout = nil
	s.updateVisibility()
	s.frameDone() // a flip that is under way will never be reported
}

// unlessCardIsGone forgives the failure of a card that has gone since the last scan. The next one looks for another.
func (b *backend) unlessCardIsGone(err error) error {
	if err != nil && b.card.gone() {
		return nil
	}
	return err
}

func (s *surface) canBeSeen() bool { return s.scanout != nil && !s.backend.away && !s.backend.asleep }

func (b *backend) updateVisibility() {
	for _, s := range b.surfaces {
		s.updateVisibility()
	}
}

func (s *surface) updateVisibility() {
	hidden := !s.canBeSeen()
	if hidden {
		s.invalidate()
	}
	if hidden != s.hidden {
		s.hidden = hidden
		s.backend.emit(display.Visibility{Surface: s, Visible: !hidden})
	}
}

// invalidate has the next frame drawn whole, even if the show is still, and has it set the monitor's mode.
func (s *surface) invalidate() { s.onScreen = false }

func (s *surface) frameDone() { s.backend.emit(display.FrameDone{Surface: s}) }

func (*surface) SetFullscreen(bool) error { return nil }

func (s *surface) Acquire(display.Request) (display.Buffer, error) {
	buffer := display.Buffer{Frame: s.frame, Size: s.frame.Bounds().Size(), Synced: true}
	if s.onScreen {
		buffer.Age = 1
	}
	return buffer, nil
}

func (s *surface) Present(damage image.Rectangle) error {
	if !s.canBeSeen() {
		s.frameDone()
		return nil
	}
	flipping, err := s.scanout.show(s.frame, damage, !s.onScreen)
	s.onScreen = true
	if !flipping {
		s.frameDone()
	}
	return s.backend.unlessCardIsGone(err)
}

func (s *surface) RefreshRate() float64 {
	if s.scanout == nil {
		return 0
	}
	return s.scanout.refreshRate()
}

func (s *surface) Close() {
	s.backend.surfaces = slices.DeleteFunc(s.backend.surfaces, func(other *surface) bool { return other == s })
	if s.scanout != nil {
		s.scanout.close()
		s.scanout = nil
	}
}
