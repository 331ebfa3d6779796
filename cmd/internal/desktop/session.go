//go:build !windows

package desktop

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"raymaze/cmd/internal/wl"
	"raymaze/cmd/internal/x11"
)

// A session is our connections to the user's login.
type session struct {
	bus, system bus
	wayland     *wl.Conn // one of these two is nil
	x           *x11.Conn
}

func openSession() (s *session, err error) {
	s = &session{}
	switch {
	case os.Getenv("WAYLAND_DISPLAY") != "":
		s.wayland, err = wl.Connect()
	case os.Getenv("DISPLAY") != "":
		s.x, err = x11.Connect()
	default:
		err = errors.New("neither DISPLAY nor WAYLAND_DISPLAY is set")
	}
	if err != nil {
		return nil, fmt.Errorf("there is no desktop to be the saver of: %w; run this in a terminal on the desktop", err)
	}
	s.bus, s.system = sessionBus(), systemBus()
	return s, nil
}

func (s *session) close() {
	s.bus.close()
	s.system.close()
	if s.x != nil {
		s.x.Close()
	} else {
		s.wayland.Close()
	}
}

// vetoes are the questions to which a yes keeps the saver away.
var vetoes = []method{
	// A video or a presentation.
	{"org.gnome.SessionManager", "/org/gnome/SessionManager", "org.gnome.SessionManager.IsInhibited", []any{gnomeIdle}},
	{"org.kde.Solid.PowerManagement", "/org/kde/Solid/PowerManagement/PolicyAgent", "org.kde.Solid.PowerManagement.PolicyAgent.HasInhibition", []any{kdeScreen}},
	{"org.xfce.PowerManager", "/org/freedesktop/PowerManagement/Inhibit", "org.freedesktop.PowerManagement.Inhibit.HasInhibit", nil},
	// A lock. The saver finds other locks itself, as it gets no keyboard.
	{"org.freedesktop.ScreenSaver", "/ScreenSaver", "org.freedesktop.ScreenSaver.GetActive", nil},
	{"org.gnome.Shell", "/org/gnome/ScreenSaver", "org.gnome.ScreenSaver.GetActive", nil},
	// Monitors that sleep.
	property("org.gnome.Mutter.DisplayConfig", "/org/gnome/Mutter/DisplayConfig", "org.gnome.Mutter.DisplayConfig", "PowerSaveMode"),
}

// kdeScreen is PowerDevil's flag for leaving the screen as it is.
const kdeScreen = uint32(4)

var lockedHint = property("org.freedesktop.login1", "/org/freedesktop/login1/session/auto", "org.freedesktop.login1.Session", "LockedHint")

func (s *session) vetoed() bool {
	if s.x != nil && (s.x.Blanked() || s.x.Suspended()) {
		return true
	}
	return slices.ContainsFunc(vetoes, s.bus.says) || s.system.says(lockedHint)
}
