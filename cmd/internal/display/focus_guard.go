package display

import (
	"time"

	"raymaze/cmd/internal/show"
)

const (
	// A desktop grabs the keyboard while one of its hotkeys is held. That is excused until
	// hotkeyLag after the key goes up, as events may be on their way, but not if it seems to be stuck.
	hotkeyLag   = 300 * time.Millisecond
	hotkeyLimit = 10 * time.Second

	// grabPeriod is how often we ask about grabs, as no event tells of one that outlasts its hotkey.
	grabPeriod = 500 * time.Millisecond

	// mostThefts is how often in a grabPeriod the focus is taken back. A program that wants it more than that wins.
	mostThefts = 10
)

// A FocusBackend holds the keyboard by the focus alone, as on X11, where a grab would keep a
// lock from starting. Any window may take the focus, which is a FocusLeft, and any program may
// grab the input, which is a Grabbed.
type FocusBackend interface {
	Backend

	// HeldKeys lists the keys that are down now, whoever gets them.
	HeldKeys() []Key
	// IsGrabbed reports whether another program holds the keyboard or the pointer now.
	IsGrabbed() bool
	// Refocus takes the focus back.
	Refocus()
	// RaiseCovers puts them above all other windows.
	RaiseCovers()
}

// A focusGuard tells a lock or a menu, to which it gives way, from a hotkey and from a window that has opened.
type focusGuard struct {
	backend FocusBackend
	clock   show.Clock

	hotkeys    map[int]time.Time // since when each has been held, by Key.Code: those that launched us, and media keys
	hotkeySeen time.Time         // when one last was
	asked      time.Time         // about grabs
	thefts     int               // since then
	grabbed    bool              // in this turn of the loop
}

func (g *focusGuard) take() error {
	held := g.backend.HeldKeys()
	if len(held) == 0 && g.backend.IsGrabbed() {
		return ErrInputBusy
	}
	g.hotkeys = map[int]time.Time{}
	for _, key := range held {
		g.hotkeys[key.Code] = g.clock()
	}
	return g.backend.TakeInput()
}

func (g *focusGuard) handle(event Event) {
	switch e := event.(type) {
	case Grabbed:
		g.grabbed = true
		for _, key := range e.Held {
			if _, known := g.hotkeys[key.Code]; key.isMedia() && !known {
				g.hotkeys[key.Code] = g.clock()
			}
		}
	case FocusLeft:
		g.thefts++
		if g.thefts <= mostThefts {
			g.retake()
		}
	}
}

// retake goes back above a window that has opened, but never above a lock.
func (g *focusGuard) retake() {
	g.backend.Refocus()
	if g.backend.IsGrabbed() {
		g.grabbed = true
		return
	}
	g.backend.RaiseCovers()
}

func (g *focusGuard) update() (lost bool, err error) {
	now := g.clock()
	outfought := g.thefts > mostThefts
	if now.Sub(g.asked) >= grabPeriod {
		g.asked = now
		g.thefts = 0
		g.askAboutGrabs()
		if outfought { // a kiosk is still here, and must not leave the keys to the winner for good
			g.retake()
		}
	}
	g.followHotkeys(now)
	unexcused := g.grabbed && now.Sub(g.hotkeySeen) > hotkeyLag
	g.grabbed = false
	return unexcused || outfought, nil
}

// askAboutGrabs reads the keys first and last, as the media key behind a grab may go down or up in between.
func (g *focusGuard) askAboutGrabs() {
	before := g.backend.HeldKeys()
	if g.backend.IsGrabbed() {
		g.handle(Grabbed{Held: append(before, g.backend.HeldKeys()...)})
	}
}

// followHotkeys notes that they were held until now, and forgets those that have gone up.
func (g *focusGuard) followHotkeys(now time.Time) {
	if len(g.hotkeys) == 0 {
		return
	}
	for _, since := range g.hotkeys {
		if now.Sub(since) < hotkeyLimit {
			g.hotkeySeen = now
		}
	}
	stillHeld := map[int]time.Time{}
	for _, key := range g.backend.HeldKeys() {
		if since, known := g.hotkeys[key.Code]; known {
			stillHeld[key.Code] = since
		}
	}
	g.hotkeys = stillHeld
}
