//go:build !windows

package x11

import (
	"fmt"

	"github.com/jezek/xgb/xproto"
)

// Claim takes a selection, unless another program has it. It is a lock that ends with its holder.
func (c *Conn) Claim(selection string) (claimed bool) {
	xproto.GrabServer(c.Conn) // for one round trip, so that two programs cannot both find it free
	defer xproto.UngrabServer(c.Conn)
	if c.owned(c.screenAtom(selection)) {
		return false
	}
	c.Seize(selection)
	return true
}

// Seize takes a selection. Any program that had it gets a SelectionClear.
func (c *Conn) Seize(selection string) {
	xproto.SetSelectionOwner(c.Conn, c.CreateInputWindow(), c.screenAtom(selection), xproto.TimeCurrentTime)
}

// screenAtom names a selection that each screen of a server has its own of.
func (c *Conn) screenAtom(name string) xproto.Atom {
	return c.Atom(fmt.Sprintf("%s_S%d", name, c.DefaultScreen))
}

func (c *Conn) owned(selection xproto.Atom) bool {
	reply, err := xproto.GetSelectionOwner(c.Conn, selection).Reply()
	return err == nil && reply.Owner != xproto.WindowNone
}
