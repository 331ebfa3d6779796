//go:build !windows

package x11

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/jezek/xgb/dpms"
	"github.com/jezek/xgb/res"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
)

// IdleTime is the time since the last input.
func (c *Conn) IdleTime() (time.Duration, error) {
	if !c.hasSaver {
		return 0, errors.New("this X server lacks the MIT-SCREEN-SAVER extension")
	}
	info, err := screensaver.QueryInfo(c.Conn, xproto.Drawable(c.Root)).Reply()
	if err != nil {
		return 0, err
	}
	return time.Duration(info.MsSinceUserInput) * time.Millisecond, nil
}

// Suspended reports whether a program has called XScreenSaverSuspend, as video players do.
// The idle time runs on regardless, and the only trace is a resource of that client's.
func (c *Conn) Suspended() bool {
	if !c.hasResources {
		return false
	}
	clients, err := res.QueryClients(c.Conn).Reply()
	if err != nil {
		return false
	}
	suspension := c.Atom("SaverSuspend")
	isSuspension := func(t res.Type) bool { return t.ResourceType == suspension }
	for _, client := range clients.Clients {
		held, err := res.QueryClientResources(c.Conn, client.ResourceBase).Reply()
		if err == nil && slices.ContainsFunc(held.Types, isSuspension) {
			return true
		}
	}
	return false
}

// BlankTime is the idle time at which the server blanks the screen, or 0 for never.
func (c *Conn) BlankTime() time.Duration {
	if saver, err := xproto.GetScreenSaver(c.Conn).Reply(); err == nil {
		return time.Duration(saver.Timeout) * time.Second
	}
	return 0
}

// SleepTime is the idle time at which it puts the monitors to sleep, or 0 for never.
func (c *Conn) SleepTime() time.Duration {
	if !c.hasDPMS {
		return 0
	}
	power, err := dpms.Info(c.Conn).Reply()
	if err != nil || !power.State {
		return 0
	}
	times, err := dpms.GetTimeouts(c.Conn).Reply()
	if err != nil {
		return 0
	}
	return time.Duration(cmp.Or(times.StandbyTimeout, times.SuspendTimeout, times.OffTimeout)) * time.Second
}
