//go:build linux

package console

import (
	"errors"
	"image"
	"slices"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// A card is a way to the monitors.
type card interface {
	name() string
	path() string
	// gone reports whether its driver has let go of it.
	gone() bool
	// probe has it ask which monitors are plugged in. That can stall it, or make them flicker.
	probe()
	// monitors lists those that it knows of, which is quick.
	monitors() []display.Monitor
	open(m display.Monitor, flipped func()) (scanout, error)
	// setMaster takes the monitors, or leaves them to another VT.
	setMaster(bool)
	close()
}

// A scanout is the video memory of one monitor.
type scanout interface {
	// show copies frame's damage to the screen, and reports whether its flipped function will be called.
	// With fresh, the monitor may be asleep or showing something else.
	show(frame raycast.Frame, damage image.Rectangle, fresh bool) (flipping bool, err error)
	// sleep turns the monitor off until the next fresh frame.
	sleep()
	refreshRate() float64
	close()
}

// findCard takes fbdev only where there is no DRM.
func (b *backend) findCard() (card, error) {
	found, err := b.machine.openDRM(b.work, "")
	if errors.Is(err, errNoDRM) {
		return b.machine.openFramebuffer()
	}
	return found, err
}

func (b *backend) noteHotPlug() {
	b.hotPlugged = true
	b.nextScan = time.Time{}
}

// followCard keeps the card, the monitors and the surfaces in step with the hardware.
func (b *backend) followCard() error {
	if b.card != nil && b.card.gone() {
		b.dropCard()
	}
	if b.card != nil && b.hotPlugged {
		b.lookIntoHotPlug()
	}
	if b.card != nil && b.seeking {
		b.seekBetterCard()
	}
	if b.card == nil {
		found, err := b.findCard()
		if err != nil {
			return nil // the next driver is still loading, or udev has yet to let us in; the shows wait for it
		}
		b.card = found
		b.hotPlugged = false // opening it has probed it
	}
	if now := b.card.monitors(); !slices.Equal(now, b.monitors) {
		b.monitors = now
		b.emit(display.MonitorsChanged{})
	}
	for _, s := range b.surfaces {
		if err := s.followMonitor(); err != nil {
			return err
		}
	}
	return nil
}

func (b *backend) lookIntoHotPlug() {
	b.hotPlugged = false
	b.seeking = true
	b.card.probe()
	for _, s := range b.surfaces {
		s.invalidate() // a link that has dropped comes back only when its mode is set
	}
}

// seekBetterCard leaves fbdev, or a card with no monitor, for a DRM card that has one. Until then ours stays
// open: closing it would bring back the text, and so wake a sleeping monitor that only seems to be unplugged.
func (b *backend) seekBetterCard() {
	b.seeking = false
	if b.card.path() != framebufferPath && len(b.card.monitors()) > 0 {
		return
	}
	found, err := b.machine.openDRM(b.work, b.card.path())
	if err != nil {
		b.seeking = !errors.Is(err, errNoDRM) // udev may have yet to let us in
		return
	}
	if len(found.monitors()) == 0 {
		found.close()
		return
	}
	b.dropCard()
	b.card = found
}

func (b *backend) dropCard() {
	if b.card == nil {
		return
	}
	for _, s := range b.surfaces {
		s.detach()
	}
	b.card.close()
	b.card = nil
}
