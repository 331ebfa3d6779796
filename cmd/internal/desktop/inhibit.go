//go:build !windows

package desktop

import (
	"slices"
	"strings"

	"github.com/godbus/dbus/v5"
)

var (
	gnomeShell   = rootOf("org.gnome.Shell")
	gnomeShield  = gnomeShell.other("/org/gnome/ScreenSaver", "org.gnome.ScreenSaver")
	gnomeSession = rootOf("org.gnome.SessionManager")
	gnomeDisplay = rootOf("org.gnome.Mutter.DisplayConfig")

	screenSaver = rootOf("org.freedesktop.ScreenSaver")
	kdeLocker   = screenSaver.other("/ScreenSaver", screenSaver.iface)
	kdePolicy   = object{
		service: "org.kde.Solid.PowerManagement",
		path:    "/org/kde/Solid/PowerManagement/PolicyAgent",
		iface:   "org.kde.Solid.PowerManagement.PolicyAgent",
	}
	xfcePower = object{
		service: "org.xfce.PowerManager",
		path:    "/org/freedesktop/PowerManagement/Inhibit",
		iface:   "org.freedesktop.PowerManagement.Inhibit",
	}

	logind        = object{"org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager"}
	logindSession = logind.other("/org/freedesktop/login1/session/auto", "org.freedesktop.login1.Session")
)

const (
	gnomeIdleFlag = uint32(8) // inhibits the saver
	kdeScreenFlag = uint32(4) // leaves the screen as it is
)

// vetoed reports whether something should keep the saver away, though the user is.
func (s *session) vetoed() bool {
	if s.x != nil && (s.x.Blanked() || s.x.Suspended()) {
		return true
	}
	return s.services().vetoed(s.hidesInhibitors())
}

// services are the session's bus and the system's.
type services struct{ session, system oracle }

func (s services) vetoed(inhibitorsAreHidden bool) bool {
	return s.inhibited() || s.locked() || s.asleep() || (inhibitorsAreHidden && s.playing())
}

// inhibited reports whether a video or a presentation has asked for the screen to stay as it is.
func (s services) inhibited() bool {
	blocked, _ := s.system.ask(logind.property("BlockInhibited")).(string)
	return slices.Contains(strings.Split(blocked, ":"), "idle") ||
		s.session.ask(gnomeSession.method("IsInhibited", gnomeIdleFlag)) == true ||
		s.session.ask(kdePolicy.method("HasInhibition", kdeScreenFlag)) == true ||
		s.session.ask(xfcePower.method("HasInhibit")) == true
}

// locked knows only of the locks that announce themselves. The saver finds the others, as it gets no keyboard.
func (s services) locked() bool {
	return s.system.ask(logindSession.property("LockedHint")) == true ||
		s.session.ask(gnomeShield.method("GetActive")) == true ||
		s.session.ask(kdeLocker.method("GetActive")) == true
}

func (s services) asleep() bool {
	mode, _ := s.session.ask(gnomeDisplay.property("PowerSaveMode")).(int32)
	return mode > 0
}

// playing asks each media player, by MPRIS. It cannot tell a video from music, so it serves only where inhibitors are hidden.
func (s services) playing() bool {
	names, _ := s.session.ask(busDaemon.method("ListNames")).([]string)
	return slices.ContainsFunc(names, func(name string) bool {
		player := object{name, "/org/mpris/MediaPlayer2", "org.mpris.MediaPlayer2.Player"}
		return strings.HasPrefix(name, "org.mpris.MediaPlayer2.") && s.session.ask(player.property("PlaybackStatus")) == "Playing"
	})
}

// Inhibit asks the desktop not to blank or lock until we end, in whichever way it knows.
func Inhibit() {
	const name, reason = "raymaze", "Running as a kiosk"
	const noWindow = uint32(0)
	b := sessionBus()
	_ = b.call(screenSaver.method("Inhibit", name, reason))
	_ = b.call(gnomeSession.method("Inhibit", name, noWindow, reason, gnomeIdleFlag))
}

// CloseOverview leaves GNOME's overview, in which a fullscreen window is only a thumbnail.
func CloseOverview() {
	b := sessionBus()
	defer b.close()
	hide := gnomeShell.properties().method("Set", gnomeShell.iface, "OverviewActive", dbus.MakeVariant(false))
	_ = b.call(hide) // other desktops have none
}
