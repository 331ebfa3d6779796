//go:build linux

package main

import (
	"image"
	"net/url"
	"strconv"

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
	d.setText(d.Root, xproto.AtomResourceManager, xproto.AtomString, text)
}

func (d *xDesktop) setText(window xproto.Window, property, kind xproto.Atom, text string) {
	const bits = 8
	size := uint32(len(text))
	check(xproto.ChangePropertyChecked(d.Conn, xproto.PropModeReplace, window, property, kind, bits, size, []byte(text)).Check())
}

func (d *xDesktop) atom(name string) xproto.Atom {
	return must(xproto.InternAtom(d.Conn, false, uint16(len(name)), name).Reply()).Atom
}

// offer makes text the content of a selection, until it has been fetched. That closes the channel.
func (d *xDesktop) offer(selection, text string) <-chan struct{} {
	owner := must(xproto.NewWindowId(d.Conn))
	check(xproto.CreateWindowChecked(d.Conn, 0, owner, d.Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	check(xproto.SetSelectionOwnerChecked(d.Conn, owner, d.atom(selection), 0).Check())
	fetched := make(chan struct{})
	go func() {
		defer close(fetched)
		for {
			event, err := d.Conn.WaitForEvent()
			if isClosed := event == nil && err == nil; isClosed {
				return
			}
			if request, ok := event.(xproto.SelectionRequestEvent); ok && d.serve(request, text) {
				return
			}
		}
	}()
	return fetched
}

// serve reports whether the request was for the text itself, and not for the forms that it comes in.
func (d *xDesktop) serve(request xproto.SelectionRequestEvent, text string) bool {
	forText := request.Target != d.atom("TARGETS")
	if forText {
		d.setText(request.Requestor, request.Property, request.Target, text)
	} else {
		forms := make([]byte, 4)
		xgb.Put32(forms, uint32(d.atom("UTF8_STRING")))
		xproto.ChangeProperty(d.Conn, xproto.PropModeReplace, request.Requestor, request.Property, xproto.AtomAtom, 32, 1, forms)
	}
	done := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: request.Selection,
		Target: request.Target, Property: request.Property,
	}
	check(xproto.SendEventChecked(d.Conn, false, request.Requestor, 0, string(done.Bytes())).Check())
	return forText
}

// dropOn drags a file to a window by XDND, as a file manager would.
func (d *xDesktop) dropOn(window, path string) {
	const version = 5
	const x, y = 300, 300
	fetched := d.offer("XdndSelection", (&url.URL{Scheme: "file", Path: path}).String()+"\r\n")
	target := xproto.Window(must(strconv.Atoi(window)))
	source := must(xproto.GetSelectionOwner(d.Conn, d.atom("XdndSelection")).Reply()).Owner
	send := func(message string, data ...uint32) {
		words := xproto.ClientMessageDataUnionData32New(append([]uint32{uint32(source)}, data...))
		event := xproto.ClientMessageEvent{Format: 32, Window: target, Type: d.atom(message), Data: words}
		check(xproto.SendEventChecked(d.Conn, false, target, 0, string(event.Bytes())).Check())
	}
	send("XdndEnter", version<<24, uint32(d.atom("text/uri-list")), 0, 0)
	send("XdndPosition", 0, x<<16|y, 0, uint32(d.atom("XdndActionCopy")))
	send("XdndDrop", 0, 0, 0, 0)
	<-fetched
}
