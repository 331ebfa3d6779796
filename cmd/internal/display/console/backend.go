//go:build linux

// Package console is the back end for a Linux virtual terminal (VT) with no window
// system. It draws through DRM or fbdev, and reads evdev.
//
// It does here what a window system does elsewhere: surfaces outlive a monitor's sleep, a switch
// to another VT and a change of graphics card, and are merely hidden meanwhile.
package console

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"raymaze/cmd/internal/display"
)

const (
	// scanPeriod is how often we look for monitors and input devices that have come or gone.
	scanPeriod = time.Second
	// releaseWait is how long a key may be held at the end before it counts as stuck.
	releaseWait = 10 * time.Second
)

// A backend is a display.Backend.
type backend struct {
	machine  machine
	terminal *terminal // nil if we have none that we may control
	guard    *guard    // nil while there is nothing to restore
	input    *input
	hotPlugs io.Closer // nil if the kernel will not tell us of them

	card       card              // nil between the loss of one and the coming of the next
	hotPlugged bool              // the kernel has reported a change that we have yet to look into
	seeking    bool              // that change may have brought a better card
	monitors   []display.Monitor // as last seen
	surfaces   []*surface
	away       bool // another VT has the screen

	isSaver, keptAwake bool
	asleep             bool
	lastInput          time.Time

	work     chan func() // from the goroutines that read devices
	switches chan os.Signal
	timer    *time.Timer
	nextScan time.Time
	events   []display.Event
}

// A machine is what a backend asks of the system, so that tests can stand in for that.
type machine struct {
	openDRM         func(work chan<- func(), except string) (card, error)
	openFramebuffer func() (card, error)
	startGuard      func(*terminal) (*guard, error)
	sleepAfter      func() time.Duration
	now             func() time.Time
}

func newBackend(m machine) *backend {
	b := &backend{
		machine:   m,
		lastInput: m.now(),
		work:      make(chan func(), 256),
		switches:  make(chan os.Signal, 4),
		timer:     time.NewTimer(0),
	}
	b.input = newInput(b.work, b.emitInput)
	return b
}

// Open takes over the console. Unless the job is unattended, that is only done for someone who is sitting at it.
func Open(unattended bool) (display.Backend, error) {
	b := newBackend(machine{
		openDRM:         openBestDRM,
		openFramebuffer: openFramebuffer,
		startGuard:      startGuard,
		sleepAfter:      sleepAfter,
		now:             time.Now,
	})
	err := b.open(unattended)
	if err == nil {
		return b, nil
	}
	b.Close()
	if errors.Is(err, display.ErrSaverRunning) {
		return nil, err
	}
	return nil, fmt.Errorf("%w: %w", display.ErrNoDisplay, err)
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
	b.input.terminal = b.terminal
	// Listening comes first, so that no change is missed. A sandbox may forbid it; scans still find most changes.
	b.hotPlugs, _ = watchHotPlugs(func() { b.work <- b.noteHotPlug })
	b.card, err = b.findCard()
	if err != nil {
		return err
	}
	b.monitors = b.card.monitors()
	if b.terminal == nil {
		return nil
	}
	return b.takeTerminal()
}

// takeTerminal starts the guard before it changes anything.
func (b *backend) takeTerminal() (err error) {
	if err := b.terminal.checkFree(); err != nil {
		return err
	}
	b.guard, err = b.machine.startGuard(b.terminal)
	if err != nil {
		return err
	}
	signal.Notify(b.switches, releaseSignal, acquireSignal)
	return b.terminal.takeOver()
}

func (b *backend) Name() string {
	if b.card == nil {
		return "console"
	}
	return b.card.name()
}

func (b *backend) Monitors() []display.Monitor { return b.monitors }

// ClaimSaver cannot fail: only one program at a time can open the card.
func (b *backend) ClaimSaver() bool {
	b.isSaver = true
	return true
}

func (b *backend) KeepAwake() { b.keptAwake = true }

func (b *backend) TakeInput() error {
	b.emit(display.Motion{}) // where the pointer rests
	return b.input.start()
}

func (*backend) Wallpaper(display.Monitor) (display.Surface, error) {
	return nil, errors.New("--wallpaper needs a desktop, and this is the console; use --kiosk")
}

func (b *backend) emit(e display.Event) { b.events = append(b.events, e) }

func (b *backend) emitInput(e display.Event) {
	b.wake()
	b.emit(e)
}

func (b *backend) Wait(timeout time.Duration) ([]display.Event, error) {
	if len(b.events) > 0 {
		timeout = 0
	}
	b.doWork(timeout)
	var err error
	if !b.machine.now().Before(b.nextScan) {
		err = b.scan()
	}
	events := b.events
	b.events = nil
	return events, err
}

// doWork waits for up to timeout for the devices or the kernel to say something, and acts on all that they have said.
func (b *backend) doWork(timeout time.Duration) {
	b.timer.Reset(timeout)
	select {
	case <-b.timer.C:
	case do := <-b.work:
		do()
	case s := <-b.switches:
		b.switched(s == releaseSignal)
	}
	for range len(b.work) {
		do := <-b.work
		do()
	}
}

func (b *backend) scan() error {
	b.nextScan = b.machine.now().Add(scanPeriod)
	_ = b.input.scan() // a new device may be ours to read a moment after it appears
	if b.away {
		return nil // to open a card is to take it from whoever has the screen
	}
	if err := b.followCard(); err != nil {
		return err
	}
	return b.sleepIfIdle()
}

// switched hands the screen to another VT, or takes it back.
func (b *backend) switched(away bool) {
	b.away = away
	b.input.setIgnored(away)
	if b.card != nil {
		b.card.setMaster(!away)
	}
	b.terminal.acknowledge(away)
	b.wake()
	b.updateVisibility()
	b.nextScan = time.Time{} // much may have changed meanwhile
}

// Close waits for the keys to go up, or the one that quit would repeat into the shell.
func (b *backend) Close() {
	deadline := b.machine.now().Add(releaseWait)
	for b.input.anyKeyDown() && b.machine.now().Before(deadline) {
		b.doWork(scanPeriod)
	}
	b.input.close()
	if b.hotPlugs != nil {
		_ = b.hotPlugs.Close()
	}
	b.dropCard()
	b.guard.restore()
	b.terminal.switchBack()
}
