//go:build linux

package main

import (
	"image"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// This file stands in for the other programs of a desktop, which the settings window deals with.

func (d *xDesktop) originOf(window uint32) image.Point {
	at, err := xproto.TranslateCoordinates(d.Conn, xproto.Window(window), d.Root, 0, 0).Reply()
	if err != nil {
		return image.Point{}
	}
	return image.Pt(int(at.DstX), int(at.DstY))
}

func (d *xDesktop) setResources(text string) {
	check(xproto.ChangePropertyChecked(d.Conn, xproto.PropModeReplace, d.Root, xproto.AtomResourceManager, xproto.AtomString, 8, uint32(len(text)), []byte(text)).Check())
}

func (d *xDesktop) atom(name string) uint32 {
	return uint32(must(xproto.InternAtom(d.Conn, false, uint16(len(name)), name).Reply()).Atom)
}

// offer makes text the content of a selection, until it has been fetched. That closes the channel.
func (d *xDesktop) offer(selection, text string) <-chan struct{} {
	owner, fetched := must(xproto.NewWindowId(d.Conn)), make(chan struct{})
	check(xproto.CreateWindowChecked(d.Conn, 0, owner, d.Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	check(xproto.SetSelectionOwnerChecked(d.Conn, owner, xproto.Atom(d.atom(selection)), 0).Check())
	targets, utf8 := d.atom("TARGETS"), make([]byte, 4)
	xgb.Put32(utf8, d.atom("UTF8_STRING"))
	go func() {
		defer close(fetched)
		for {
			event, err := d.Conn.WaitForEvent()
			request, ok := event.(xproto.SelectionRequestEvent)
			if event == nil && err == nil {
				return
			} else if !ok {
				continue
			}
			if uint32(request.Target) == targets {
				xproto.ChangeProperty(d.Conn, xproto.PropModeReplace, request.Requestor, request.Property, xproto.AtomAtom, 32, 1, utf8)
			} else {
				xproto.ChangeProperty(d.Conn, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(text)), []byte(text))
			}
			done := xproto.SelectionNotifyEvent{Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property}
			if _ = xproto.SendEventChecked(d.Conn, false, request.Requestor, 0, string(done.Bytes())).Check(); uint32(request.Target) != targets {
				return
			}
		}
	}()
	return fetched
}

// dropOn drags a file to a window by XDND, as a file manager would.
func (d *xDesktop) dropOn(window, path string) {
	const version = 5
	fetched := d.offer("XdndSelection", (&url.URL{Scheme: "file", Path: path}).String()+"\r\n")
	target := xproto.Window(must(strconv.Atoi(window)))
	source := uint32(must(xproto.GetSelectionOwner(d.Conn, xproto.Atom(d.atom("XdndSelection"))).Reply()).Owner)
	send := func(message string, data ...uint32) {
		event := xproto.ClientMessageEvent{Format: 32, Window: target, Type: xproto.Atom(d.atom(message)), Data: xproto.ClientMessageDataUnionData32New(append([]uint32{source}, data...))}
		check(xproto.SendEventChecked(d.Conn, false, target, 0, string(event.Bytes())).Check())
	}
	send("XdndEnter", version<<24, d.atom("text/uri-list"), 0, 0)
	send("XdndPosition", 0, 300<<16|300, 0, d.atom("XdndActionCopy"))
	send("XdndDrop", 0, 0, 0, 0)
	<-fetched
}

// portal starts a bus with a file chooser on it, in which the user always picks path.
func portal(t *testing.T, path string) (address string, withdraw func()) {
	dir := t.TempDir()
	address, config := "unix:path="+filepath.Join(dir, "bus"), filepath.Join(dir, "bus.conf")
	check(os.WriteFile(config, []byte(`<busconfig><listen>`+address+`</listen><policy context="default">`+
		`<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o644))
	start(t, exec.Command("dbus-daemon", "--nofork", "--config-file", config))
	var conn *dbus.Conn
	eventually(t, "the bus is up", func() bool {
		conn, _ = dbus.Connect(address)
		return conn != nil
	})
	openFile := func(_, _ string, _ map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		uris := []string{(&url.URL{Scheme: "file", Path: path}).String()}
		check(conn.Emit("/request", "org.freedesktop.portal.Request.Response", uint32(0), map[string]dbus.Variant{"uris": dbus.MakeVariant(uris)}))
		return "/request", nil
	}
	check(conn.ExportMethodTable(map[string]any{"OpenFile": openFile}, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser"))
	must(conn.RequestName("org.freedesktop.portal.Desktop", 0))
	return address, func() { check(conn.Close()) }
}
