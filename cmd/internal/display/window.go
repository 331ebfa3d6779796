package display

import (
	"context"
	"image"
	"math"
	"time"
	"unicode"

	"raymaze/cmd/internal/show"
)

// window is the role that takes keys.
type window struct {
	Window
	display    *Display
	fullscreen bool
}

// usualSize is that of a window on a monitor that has room for it.
var usualSize = image.Pt(960, 720)

// OpenWindow opens an ordinary window. A size of zero stands for the usual one, or less on a small monitor.
func (d *Display) OpenWindow(size image.Point, fullscreen bool) error {
	if size == (image.Point{}) {
		size = fit(usualSize, d.backend.Monitors())
	}
	w, err := d.backend.OpenWindow(size, fullscreen)
	if err != nil {
		return err
	}
	d.role = &window{Window: w, display: d, fullscreen: fullscreen}
	d.screens = []*screen{{surface: w}}
	d.hint = hint{text: "F1: keys     F2: settings", length: 3 * time.Second}
	return nil
}

// fit shrinks size, in proportion, until a window fits whichever monitor the desktop puts it on.
func fit(size image.Point, monitors []Monitor) image.Point {
	// The rest is for a title bar and a panel. It is a share, as those grow with the desktop's scale.
	const usable = 5.0 / 6
	factor := 1.0
	for _, m := range monitors {
		factor = min(factor, usable*float64(m.Bounds.Dx())/float64(size.X), usable*float64(m.Bounds.Dy())/float64(size.Y))
	}
	return image.Pt(int(math.Round(factor*float64(size.X))), int(math.Round(factor*float64(size.Y))))
}

var (
	// commandKeys act once for each press.
	commandKeys = map[KeyName]show.Command{
		'p':   show.Pause,
		'n':   show.NewMaze,
		'm':   show.ToggleMap,
		'\t':  show.ToggleMap,
		' ':   show.ToggleLight,
		't':   show.NextTheme,
		KeyF1: show.ToggleHelp,
	}
	// speedKeys repeat while they are held.
	speedKeys = map[KeyName]show.Command{'+': show.Faster, '=': show.Faster, '-': show.Slower}

	// steeringKeys go by position, so that WASD is the same cluster on every layout.
	steeringKeys = map[KeyName]show.Command{
		KeyUp: show.Forward, KeyDown: show.Backward, KeyLeft: show.TurnLeft, KeyRight: show.TurnRight,
		'w': show.Forward, 's': show.Backward, 'a': show.TurnLeft, 'd': show.TurnRight,
	}
)

func (*window) leave(context.Context) {}

func (*window) update() error { return nil }

func (w *window) handle(event Event) error {
	switch e := event.(type) {
	case Pointer:
		if e.Button == RightButton && !e.Down {
			return w.press(KeyF2)
		}
	case Key:
		return w.handleKey(e)
	}
	return nil
}

func (w *window) handleKey(key Key) error {
	name := meaning(key)
	steer, steers := steeringKeys[name]
	if !key.Down {
		if steers {
			w.do(steer | show.Released)
		}
		return nil
	}
	if key.Shortcut {
		return nil
	}
	if change, changesSpeed := speedKeys[name]; changesSpeed {
		w.do(change)
		return nil
	}
	if key.Repeat {
		return nil
	}
	if steers {
		w.do(steer)
		return nil
	}
	return w.press(name)
}

// meaning names a key as the tables do. A command goes by what is printed on the key,
// if that is Latin, and wins over steering: on AZERTY, Q is where A would be.
func meaning(key Key) KeyName {
	_, commands := commandKeys[key.Symbol]
	_, changesSpeed := speedKeys[key.Symbol]
	_, steersByPosition := steeringKeys[key.Position]
	_, steersBySymbol := steeringKeys[key.Symbol]
	switch {
	case commands || changesSpeed || key.Symbol == 'q':
		return key.Symbol
	case steersByPosition || key.Symbol > unicode.MaxLatin1:
		return key.Position
	case steersBySymbol:
		return 0
	}
	return key.Symbol
}

func (w *window) press(key KeyName) error {
	switch key {
	case KeyEscape, 'q':
		return ErrClosed
	case KeyF2:
		if open := w.display.config.OpenSettings; open != nil {
			open()
		}
	case KeyF11:
		w.fullscreen = !w.fullscreen
		return w.SetFullscreen(w.fullscreen)
	}
	if command, ok := commandKeys[key]; ok {
		w.do(command)
	}
	return nil
}

func (w *window) do(c show.Command) {
	w.display.wake()
	for _, sim := range w.display.simulations {
		sim.Do(c)
	}
}
