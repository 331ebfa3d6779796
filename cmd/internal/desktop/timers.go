//go:build !windows

package desktop

import (
	"errors"
	"time"

	"github.com/godbus/dbus/v5"

	"raymaze/cmd/internal/wl"
	"raymaze/cmd/internal/x11"
)

// An idleTimer is the desktop's own count of the time since the last input.
type idleTimer interface {
	set(after time.Duration) error

	// away reports whether that time is up. It first waits up to timeout for the answer to change.
	// An error means that the login has ended.
	away(timeout time.Duration) (bool, error)
}

func (s *session) idleTimer() (idleTimer, error) {
	if s.x != nil {
		_, err := s.x.IdleTime()
		return &xTimer{conn: s.x}, err
	}
	t := &waylandTimer{
		conn: s.wayland, seat: wl.BindFirst[wl.Seat](s.wayland),
		standard: wl.BindFirst[wl.IdleNotifier](s.wayland), kde: wl.BindFirst[wl.KwinIdle](s.wayland),
	}
	switch {
	case t.seat != nil && (t.standard != nil || t.kde != nil):
		return t, nil
	case hasService(s.bus, mutterIdle.service):
		return newMutterTimer(s)
	}
	return nil, errors.New("this compositor does not say when you are away: " +
		"it has neither ext-idle-notify nor KDE's idle protocol; bind raymaze --saver to a key")
}

// An xTimer has no event to wait for, but knows the soonest that the time can be up.
type xTimer struct {
	conn  *x11.Conn
	after time.Duration
}

func (t *xTimer) set(after time.Duration) error {
	t.after = after
	return nil
}

func (t *xTimer) away(timeout time.Duration) (bool, error) {
	if idle, _ := t.conn.IdleTime(); idle < t.after {
		timeout = min(timeout, t.after-idle)
	}
	select {
	case <-time.After(timeout):
	case <-t.conn.Readable():
		t.conn.Events() // such as a new keymap, which every client is told of
	}
	idle, err := t.conn.IdleTime()
	return idle >= t.after, errors.Join(t.conn.Err(), err)
}

// A waylandTimer speaks either of two protocols that are alike but for their names.
type waylandTimer struct {
	conn     *wl.Conn
	seat     *wl.Seat
	standard *wl.IdleNotifier
	kde      *wl.KwinIdle

	watch interface{ Destroy() }
	idle  bool
}

func (t *waylandTimer) set(after time.Duration) error {
	if t.watch != nil {
		t.watch.Destroy()
	}
	t.idle = false
	idled := func() { t.idle = true }
	resumed := func() { t.idle = false }
	milliseconds := uint32(after.Milliseconds())
	if t.standard != nil {
		watch := t.standard.GetIdleNotification(milliseconds, t.seat)
		watch.OnIdled, watch.OnResumed = idled, resumed
		t.watch = watch
	} else {
		watch := t.kde.GetIdleTimeout(t.seat, milliseconds)
		watch.OnIdle, watch.OnResumed = idled, resumed
		t.watch = watch
	}
	return nil
}

func (t *waylandTimer) away(timeout time.Duration) (bool, error) {
	err := t.conn.Dispatch(timeout)
	return t.idle, err
}

var mutterIdle = object{"org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core", "org.gnome.Mutter.IdleMonitor"}

// A mutterTimer uses GNOME's watches, which honour inhibitors as its idle time does not.
type mutterTimer struct {
	*session
	fired              chan *dbus.Signal
	watch, activeWatch uint32
	idle               bool
}

func newMutterTimer(s *session) (idleTimer, error) {
	t := &mutterTimer{session: s, fired: make(chan *dbus.Signal, 16)}
	s.bus.conn.Signal(t.fired)
	return t, s.bus.conn.AddMatchSignal(dbus.WithMatchInterface(mutterIdle.iface), dbus.WithMatchMember("WatchFired"))
}

func (t *mutterTimer) set(after time.Duration) error {
	if t.watch != 0 {
		_ = t.bus.call(mutterIdle.method("RemoveWatch", t.watch)) // it would only fire in vain
	}
	t.idle = false
	return t.bus.call(mutterIdle.method("AddIdleWatch", uint64(after.Milliseconds())), &t.watch)
}

func (t *mutterTimer) away(timeout time.Duration) (bool, error) {
	select {
	case <-time.After(timeout):
	case signal, open := <-t.fired:
		if !open {
			return false, errNoBus
		}
		t.handle(signal)
	}
	return t.idle, t.wayland.Dispatch(0) // the bus may outlive the login
}

func (t *mutterTimer) handle(signal *dbus.Signal) {
	var id uint32
	switch err := dbus.Store(signal.Body, &id); {
	case err != nil: // some other signal
	case id == t.watch:
		t.idle = t.bus.call(mutterIdle.method("AddUserActiveWatch"), &t.activeWatch) == nil // it fires once
	case id == t.activeWatch:
		t.idle = false
	}
}
