//go:build !windows

package wayland

import (
	"errors"
	"slices"
	"time"

	"raymaze/cmd/internal/display"
)

// How long the keyboard may be elsewhere: while a surface opens, and between leaving one of ours and entering the next.
const openingTime, crossingTime = 2 * time.Second, 300 * time.Millisecond

// focus is the keyboard that TakeInput took. A compositor tells of a lock only by taking that away.
type focus struct {
	taken      bool
	holder     *surface  // nil without layer-shell, where the covers have the keyboard
	deadline   time.Time // to have it back by
	left       bool      // since the last check
	rearranged time.Time // when the monitors last changed, which also takes it away for a moment
}

func (f *focus) allow(d time.Duration) {
	if until := time.Now().Add(d); until.After(f.deadline) {
		f.deadline = until
	}
}

// TakeInput maps one clear pixel, which outlives the covers. A lock shows in one of two ways. Either
// nothing can be seen, and sway 1.10 would still hand us the keys of the password; or we get no
// keyboard, and sway 1.7 would let a cover lie over the lock.
func (b *backend) TakeInput() error {
	if b.hidden() {
		return errors.New("the screen is locked or asleep, so the maze would not be seen")
	}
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
	f := &b.focus
	defer func() { f.left = false }()
	switch {
	case !f.taken:
	case len(b.outputs) == 0: // nothing can be mapped
		f.allow(openingTime)
	case f.holder != nil && f.holder.dead: // its monitor has gone
		f.holder.Close()
		f.allow(openingTime)
		_ = b.openHolder() // the next Wait reports a lost connection
	case f.holder != nil && f.left && time.Since(f.rearranged) > crossingTime: // sway 1.7 gives it straight back, and not to the lock that took it
		b.emit(display.InputLost{})
	case b.keyboardElsewhere() && time.Now().After(f.deadline):
		b.emit(display.InputLost{})
	}
}
