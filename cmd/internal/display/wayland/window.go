//go:build !windows

package wayland

import (
	"context"
	"fmt"
	"image"
	"os/exec"
	"time"

	"raymaze/cmd/internal/display"
)

var errNoShell = fmt.Errorf("%w: this compositor lacks xdg-shell, and can show only --wallpaper", display.ErrNoDisplay)

func (b *backend) OpenWindow(size image.Point, fullscreen bool) (display.Window, error) {
	return b.openWindow(appID, size, fullscreen)
}

func (b *backend) OpenDialog(title string, size image.Point) (display.Dialog, error) {
	b.typing = true
	return b.openWindow(title, size, false)
}

func (b *backend) openWindow(title string, size image.Point, fullscreen bool) (*surface, error) {
	if b.shell == nil {
		return nil, errNoShell
	}
	s := b.newSurface(nil)
	s.kind = ordinary
	s.makeToplevel(size)
	s.toplevel.SetTitle(title)
	s.toplevel.OnClose = func() { b.emit(display.Closed{}) }
	if b.decorations != nil {
		const serverSide = 2
		keep(s, b.decorations.GetToplevelDecoration(s.toplevel)).SetMode(serverSide)
	}
	if fullscreen {
		s.toplevel.SetFullscreen(nil)
	}
	return s, s.show(opaque)
}

// Clipboard asks wl-clipboard. This back end serves a dialog only where there is no Xwayland.
func (*surface) Clipboard() string {
	ctx, stop := context.WithTimeout(context.Background(), time.Second)
	defer stop()
	paste := exec.CommandContext(ctx, "wl-paste", "--no-newline", "--type", "text")
	text, _ := paste.Output() // without it there is nothing to paste
	return string(text)
}

func (s *surface) SetFullscreen(on bool) error {
	if on {
		s.toplevel.SetFullscreen(nil)
	} else {
		s.toplevel.UnsetFullscreen()
	}
	return nil
}
