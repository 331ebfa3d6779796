package display

import (
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// A guest is the venue inside a host's window. It ignores input, and ends when the window goes.
type guest struct {
	*screen
	host uintptr
}

// A hostWindow is what the window system says of a host's window.
type hostWindow struct {
	size  image.Point
	plain bool // it has no alpha channel
}

// openGuest draws in the window with that id, or with 0 on the root window.
func openGuest(id uintptr, start Starter) (venue, error) {
	id, err := resolveHost(id)
	if err != nil {
		return nil, err
	}
	host, ok := inspectHost(id)
	if !ok {
		return nil, fmt.Errorf("there is no window %#x to draw in; give the id of one on this display", id)
	}
	player, err := start(0, host.size)
	if err != nil {
		return nil, err
	}
	window, err := adoptHost(id)
	if err != nil {
		return nil, fmt.Errorf("cannot draw in window %#x: %w", id, err)
	}
	s, err := newScreen(window, host.plain, player)
	return guest{s, id}, err
}

func (g guest) screens() []*screen { return []*screen{g.screen} }

func (g guest) handle(sdl.Event) error { return nil }

func (g guest) check() error {
	if _, ok := inspectHost(g.host); !ok {
		return ErrClosed
	}
	return nil
}
