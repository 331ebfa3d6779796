//go:build !windows

package desktop

import "testing"

func TestALockAnInhibitorOrSleepKeepsTheSaverAway(t *testing.T) {
	for name, c := range map[string]struct {
		session, system answers
		want            bool
	}{
		"nothing":                 {},
		"logind's lock":           {system: answers{"org.freedesktop.login1 Get LockedHint": true}, want: true},
		"logind's idle inhibitor": {system: answers{"org.freedesktop.login1 Get BlockInhibited": "sleep:idle"}, want: true},
		"logind's other blocks":   {system: answers{"org.freedesktop.login1 Get BlockInhibited": "sleep:handle-lid-switch"}},
		"GNOME's lock":            {session: answers{"org.gnome.Shell GetActive": true}, want: true},
		"GNOME's inhibitor":       {session: answers{"org.gnome.SessionManager IsInhibited 8": true}, want: true},
		"GNOME's sleep":           {session: answers{"org.gnome.Mutter.DisplayConfig Get PowerSaveMode": int32(3)}, want: true},
		"GNOME awake":             {session: answers{"org.gnome.Mutter.DisplayConfig Get PowerSaveMode": int32(0)}},
		"KDE's lock":              {session: answers{"org.freedesktop.ScreenSaver GetActive": true}, want: true},
		"KDE's inhibitor":         {session: answers{"org.kde.Solid.PowerManagement HasInhibition 4": true}, want: true},
		"Xfce's inhibitor":        {session: answers{"org.xfce.PowerManager HasInhibit": true}, want: true},
	} {
		if got := (services{session: c.session, system: c.system}).vetoed(false); got != c.want {
			t.Errorf("%s: a veto is %v", name, got)
		}
	}
}

func TestAPlayerCountsOnlyWhileItPlaysAndWhereInhibitorsAreHidden(t *testing.T) {
	const player = "org.mpris.MediaPlayer2.firefox"
	for _, status := range []string{"Playing", "Paused"} {
		session := answers{"org.freedesktop.DBus ListNames": []string{":1.1", player}, player + " Get PlaybackStatus": status}
		s := services{session: session, system: answers{}}
		if s.vetoed(false) || s.vetoed(true) != (status == "Playing") {
			t.Errorf("%s: the vetoes are %v and %v", status, s.vetoed(false), s.vetoed(true))
		}
	}
}
