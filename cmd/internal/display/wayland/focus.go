//go:build !windows

package wayland

import (
	"slices"
	"time"

	"raymaze/cmd/internal/display"
)

// How long the keyboard may be elsewhere: while a surface opens, and between leaving one of ours and entering the next.
const openingTime, crossingTime = 2 * time.Second, 300 * time.Millisecond

// focus is the keyboard that TakeInput took. A compositor tells of a lock only by taking that away.
type focus struct {
	taken    bool
	holder   *surface  // nil without layer-shell, where the covers have the keyboard
	deadline time.Time // to have it back by
}

func (f *focus) allow(d time.Duration) {
	if until := time.Now().Add(d); until.After(f.deadline) {
		f.deadline = until
	}
}

// TakeInput maps one clear pixel, which outlives the covers. If that gets no keyboard the
// screen is locked, and older compositors would let a cover lie over the lock.
func (b *backend) TakeInput() error {
	if b.layerShell != nil {
		if err := b.openHolder(); err != nil {
			return err
		}
		for start := time.Now(); b.keyboardElsewhere() && time.Since(start) < crossingTime; {
			if err := b.conn.Dispatch(crossingTime / 10); err != nil {
				return err
			}
		}
		if b.keyboardElsewhere() {
			b.focus.holder.Close()
			return display.ErrInputBusy
		}
	}
	b.focus.taken = true
	return nil
}

func (b *backend) openHolder() error {
	const exclusive = 1
	b.focus.holder = b.newSurface(nil)
	role := b.focus.holder.makeLayer(nil, overlayLayer)
	role.SetSize(1, 1)
	role.SetKeyboardInteractivity(exclusive)
	return b.focus.holder.show(withAlpha)
}

// keyboardElsewhere is false if there is no keyboard at all.
func (b *backend) keyboardElsewhere() bool {
	return slices.ContainsFunc(b.seats, func(s *seat) bool { return s.keyboard != nil }) &&
		!slices.ContainsFunc(b.seats, func(s *seat) bool { return s.keyboard != nil && s.keyboard.focused })
}

func (b *backend) checkFocus() {
	switch f := &b.focus; {
	case !f.taken:
	case len(b.outputs) == 0: // nothing can be mapped
		f.allow(openingTime)
	case f.holder != nil && f.holder.dead: // its monitor has gone
		f.holder.Close()
		f.allow(openingTime)
		_ = b.openHolder() // the next Wait reports a lost connection
	case b.keyboardElsewhere() && time.Now().After(f.deadline):
		b.emit(display.InputLost{})
	}
}

// Asleep reports whether every monitor is off. No protocol that they all share tells of that,
// but one that is off gives no frame callbacks. It is false where there is no layer-shell to try with.
func Asleep() bool {
	opened, err := Open()
	if err != nil {
		return false
	}
	defer opened.Close()
	b, awake := opened.(*backend), false
	if b.layerShell == nil {
		return false
	}
	for _, o := range slices.Clone(b.outputs) {
		s := b.newSurface(nil)
		defer s.Close()
		s.makeLayer(o.Output, overlayLayer).SetSize(1, 1)
		err = s.show(withAlpha)
		s.callback = s.Frame()
		s.callback.OnDone = func(uint32) { awake = true }
		s.DamageBuffer(0, 0, 1, 1)
		s.Commit()
	}
	for start := time.Now(); !awake && err == nil && time.Since(start) < time.Second; {
		err = b.conn.Dispatch(time.Second / 10)
	}
	return !awake
}
