package display

import (
	"context"
	"image"
	"unicode"

	"raymaze/cmd/internal/show"
)

// window is the role that takes keys.
type window struct {
	Window
	display    *Display
	fullscreen bool
}

// OpenWindow opens an ordinary window.
func (d *Display) OpenWindow(size image.Point, fullscreen bool) error {
	w, err := d.backend.OpenWindow(size, fullscreen)
	if err == nil {
		d.role, d.screens = &window{w, d, fullscreen}, []*screen{{surface: w}}
	}
	return err
}

var (
	// commandKeys act once for each press.
	commandKeys = map[KeyName]show.Command{
		'p': show.Pause, 'n': show.NewMaze, 'm': show.ToggleMap, '\t': show.ToggleMap, ' ': show.ToggleLight, 't': show.NextTheme,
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

func (w *window) handle(event Event) error {
	if p, ok := event.(Pointer); ok && p.Button == RightButton && !p.Down {
		return w.press(KeyF2)
	}
	key, ok := event.(Key)
	if !ok {
		return nil
	}
	name := meaning(key)
	steer, steers := steeringKeys[name]
	change, changesSpeed := speedKeys[name]
	switch {
	case !key.Down && steers:
		w.do(steer | show.Released)
	case !key.Down, key.Shortcut:
	case changesSpeed:
		w.do(change)
	case key.Repeat:
	case steers:
		w.do(steer)
	default:
		return w.press(name)
	}
	return nil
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
	for _, sim := range w.display.simulations {
		sim.Do(c)
	}
}
