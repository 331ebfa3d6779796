//go:build !windows

package wayland

import (
	"slices"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

// TakeInput has only pens left to ask for: the keyboard comes by HoldKeyboard, and the pointer by the covers.
func (b *backend) TakeInput() error {
	b.tablets = wl.BindFirst[wl.TabletManager](b.conn)
	for _, s := range b.seats {
		s.listenToPens()
	}
	return nil
}

func (b *backend) Keyboard() display.Keyboard {
	facts := display.Keyboard{
		Held:       slices.ContainsFunc(b.holders, (*surface).alive),
		Moves:      b.keyboardMoves,
		Holdable:   b.layerShell != nil,
		LayerLocks: b.layerLocks,
	}
	for _, s := range b.seats {
		if s.keyboard != nil {
			facts.Present = true
			facts.Ours = facts.Ours || s.keyboard.focused
		}
	}
	return facts
}

// HoldKeyboard maps surfaces that outlive the covers. Each monitor needs one, as sway 1.10
// forgets a hold whenever it arranges a monitor that has none. With no monitor at all nothing
// can be held: a window is no way round that, as a new one then crashes sway 1.10.
func (b *backend) HoldKeyboard() error {
	old := b.holders
	b.holders = nil
	err := b.openHolders()
	closeAll(old)
	if err != nil {
		return err
	}
	err = b.conn.Roundtrip()
	b.keyboardMoves = 0
	return err
}

func (b *backend) openHolders() error {
	for _, o := range slices.Clone(b.outputs) {
		const exclusive = 1
		s, role := b.newPixel(o)
		role.SetKeyboardInteractivity(exclusive)
		b.holders = append(b.holders, s)
		if err := s.show(withAlpha); err != nil {
			return err
		}
	}
	return nil
}

func (b *backend) ReleaseKeyboard() {
	closeAll(b.holders)
	b.holders = nil
}

// newPixel is to be a clear pixel over all else. The pointer passes through it: Hyprland would take its closing for input.
func (b *backend) newPixel(o *output) (*surface, *wl.LayerSurface) {
	s := b.newSurface(o)
	role := s.makeLayer(overlayLayer)
	role.SetSize(1, 1)
	s.ignorePointer()
	return s, role
}

func closeAll(surfaces []*surface) {
	for _, s := range surfaces {
		s.Close()
	}
}
