//go:build !windows

package x11

import (
	"github.com/jezek/xgb/dpms"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
)

// WatchBlanking asks for an event when the server's own saver starts or stops. DPMS has none.
func (c *Conn) WatchBlanking() {
	if c.hasSaver {
		screensaver.SelectInput(c.Conn, xproto.Drawable(c.Root), screensaver.EventNotifyMask)
	}
}

// Blanked reports whether the server has blanked the screen, or put the monitors to sleep.
func (c *Conn) Blanked() bool {
	if c.hasSaver {
		// An external saver is a program such as xss-lock, which may well be our host.
		saver, err := screensaver.QueryInfo(c.Conn, xproto.Drawable(c.Root)).Reply()
		if err == nil && saver.State == screensaver.StateOn && saver.Kind != screensaver.KindExternal {
			return true
		}
	}
	if c.hasDPMS {
		power, err := dpms.Info(c.Conn).Reply()
		return err == nil && power.State && power.PowerLevel != dpms.DPMSModeOn
	}
	return false
}

// KeepAwake keeps the screen from blanking, and the monitors from sleeping, while the connection lasts.
func (c *Conn) KeepAwake() {
	xproto.ForceScreenSaver(c.Conn, xproto.ScreenSaverReset)
	if c.hasSaver {
		screensaver.Suspend(c.Conn, 1)
	}
}
