//go:build !windows

package desktop

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"raymaze/cmd/internal/wl"
	"raymaze/cmd/internal/x11"
)

// A session is our connections to the user's login.
type session struct {
	bus, system bus
	wayland     *wl.Conn // one of these two is nil
	x           *x11.Conn
	gsettings   gsettingsCache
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

func (s *session) services() services { return services{session: s.bus, system: s.system} }

// desktopNames names the one that is running, from the most exact name to the least, in lower case.
func desktopNames() []string {
	names := os.Getenv("XDG_CURRENT_DESKTOP")
	switch { // started from a console, these two may not say who they are
	case names != "":
	case os.Getenv("SWAYSOCK") != "":
		names = "sway"
	case os.Getenv("HYPRLAND_INSTANCE_SIGNATURE") != "":
		names = "hyprland"
	}
	return strings.Split(strings.ToLower(names), ":")
}

// An environment is a desktop that looks after the screen by itself.
type environment struct {
	name         string // in XDG_CURRENT_DESKTOP, in lower case
	service      string // on the bus while it runs
	timeline     func(*session) Timeline
	settingsPage []string // the command that opens it
}

var environments = []environment{
	{
		name: "x-cinnamon", service: "org.Cinnamon", settingsPage: []string{"cinnamon-settings", "screensaver"},
		timeline: func(s *session) Timeline { return cinnamonTimeline(s.gsettings.get, readPower(s.system)) },
	},
	{
		name: "gnome", service: gnomeShell.service, settingsPage: []string{"gnome-control-center", "power"},
		timeline: func(s *session) Timeline { return gnomeTimeline(s.gsettings.get, readPower(s.system)) },
	},
	{
		name: "kde", service: "org.kde.KWin", settingsPage: []string{"systemsettings", "kcm_screenlocker"},
		timeline: func(s *session) Timeline { return kdeTimeline(readPower(s.system)) },
	},
	{
		name: "cosmic", service: "com.system76.CosmicComp", settingsPage: []string{"cosmic-settings", "power"},
		timeline: func(*session) Timeline { return cosmicTimeline() },
	},
}

// environment returns the one that is running, or the zero one.
func (s *session) environment() environment {
	for _, e := range environments {
		if slices.Contains(desktopNames(), e.name) || hasService(s.bus, e.service) {
			return e
		}
	}
	return environment{}
}

// timeline is that of the desktop as it is set now, on the power that it has now.
func (s *session) timeline() (t Timeline) {
	if e := s.environment(); e.timeline != nil {
		t = e.timeline(s)
	} else if s.wayland != nil {
		for _, daemon := range findIdleDaemons() {
			t = t.merge(daemon.timeline())
		}
	}
	if s.x != nil {
		blanking := Step{s.x.BlankTime(), "the X server blanks the screen"}
		t.Hiding = earliest(t.Hiding, blanking, s.monitorSleep())
	}
	return t
}

func (s *session) monitorSleep() Step { return Step{s.x.SleepTime(), "the monitors go to sleep"} }

func (t Timeline) merge(other Timeline) Timeline {
	return Timeline{Dimming: earliest(t.Dimming, other.Dimming), Hiding: earliest(t.Hiding, other.Hiding)}
}
