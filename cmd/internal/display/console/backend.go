//go:build linux

// Package console is the back end for a Linux virtual terminal (VT) with no window
// system. It draws through DRM or fbdev, and reads evdev.
package console

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"slices"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// scanPeriod is how often we look for monitors and input devices that have been plugged in.
const scanPeriod = time.Second

// A card is a way to the monitors.
type card interface {
	name() string
	monitors() []display.Monitor
	open(m display.Monitor, flipped func()) (scanout, error)
	// setMaster takes the monitors, or leaves them to another VT.
	setMaster(bool)
	close()
}

// A scanout is the video memory of one monitor.
type scanout interface {
	// show copies frame's damage to the screen, and reports whether its flipped function will be called.
	show(frame raycast.Frame, damage image.Rectangle, fresh bool) (flipping bool, err error)
	refreshRate() float64
	close()
}

// A backend is a display.Backend.
type backend struct {
	terminal *terminal // nil if we have none that we may control
	card     card
	input    *input
	monitors []display.Monitor
	surfaces []*surface
	away     bool // another VT has the screen

	work     chan func() // from the goroutines that read devices
	switches chan os.Signal
	timer    *time.Timer
	scanned  time.Time
	events   []display.Event
}

// Open takes over the console. Unless the job is unattended, that is only done for someone who is sitting at it.
func Open(unattended bool) (display.Backend, error) {
	b := &backend{work: make(chan func(), 256), switches: make(chan os.Signal, 4), timer: time.NewTimer(0)}
	b.input = &input{backend: b, devices: map[string]*os.File{}, down: map[int]bool{}}
	err := b.open(unattended)
	if err != nil && !errors.Is(err, display.ErrSaverRunning) {
		err = fmt.Errorf("%w: %w", display.ErrNoDisplay, err)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (b *backend) open(unattended bool) (err error) {
	if !unattended && !atConsole() {
		return errors.New("neither DISPLAY nor WAYLAND_DISPLAY is set, and this is not a text console")
	}
	if !hasVideo() {
		return errors.New("neither DISPLAY nor WAYLAND_DISPLAY is set, and there is no /dev/dri or /dev/fb0 for the console")
	}
	b.terminal, err = findTerminal()
	if err != nil {
		return err
	}
	b.card, err = openCard(b.work)
	if err != nil {
		return err
	}
	b.monitors = b.card.monitors()
	signal.Notify(b.switches, releaseSignal, acquireSignal)
	return b.terminal.takeOver()
}

func (b *backend) Name() string { return b.card.name() }

func (b *backend) Monitors() []display.Monitor { return b.monitors }

// ClaimSaver has nothing to add: only one program at a time can open the card.
func (*backend) ClaimSaver() bool { return true }

// KeepAwake has nothing to add: the kernel does not blank a VT that is in graphics mode.
func (*backend) KeepAwake() {}

func (b *backend) TakeInput() error {
	b.emit(display.Motion{})
	return b.input.start()
}

func (*backend) Wallpaper(display.Monitor) (display.Surface, error) {
	return nil, errors.New("--wallpaper needs a desktop, and this is the console; use --kiosk")
}

func (b *backend) emit(e display.Event) { b.events = append(b.events, e) }

func (b *backend) Wait(timeout time.Duration) ([]display.Event, error) {
	if len(b.events) > 0 {
		timeout = 0
	}
	b.timer.Reset(timeout)
	select {
	case <-b.timer.C:
	case do := <-b.work:
		do()
	case s := <-b.switches:
		b.switched(s == releaseSignal)
	}
	for range len(b.work) {
		(<-b.work)()
	}
	if time.Since(b.scanned) >= scanPeriod {
		b.scan()
	}
	events := b.events
	b.events = nil
	return events, nil
}

func (b *backend) scan() {
	b.scanned = time.Now()
	_ = b.input.scan() // a new device may be ours to read a moment after it appears
	if b.away {
		return
	}
	if now := b.card.monitors(); !slices.Equal(now, b.monitors) {
		b.monitors = now
		b.emit(display.MonitorsChanged{})
	}
}

// switched hands the screen to another VT, or takes it back.
func (b *backend) switched(away bool) {
	if b.terminal == nil {
		return
	}
	b.away = away
	b.card.setMaster(!away)
	b.terminal.acknowledge(away)
	b.input.releaseAll()
	for _, s := range b.surfaces {
		s.age = 0
		b.emit(display.Visibility{Surface: s, Visible: !away})
	}
}

// Close waits for the keys to go up, or the one that quit would repeat into the shell.
func (b *backend) Close() {
	for start := time.Now(); len(b.input.down) > 0 && time.Since(start) < 10*time.Second; {
		_, _ = b.Wait(scanPeriod) // it never fails
	}
	b.input.close()
	if b.card != nil {
		b.card.close()
	}
	b.terminal.giveBack()
}
