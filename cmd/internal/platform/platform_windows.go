package platform

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/term"

	"raymaze/assets"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/display/sdl"
	"raymaze/cmd/internal/self"
)

// Helpers are this system's own, of which it has none.
var Helpers = map[string]func() error{}

// IsScr reports whether this is the screensaver's file. It goes by the program's name, as Windows does.
func IsScr() bool {
	path, err := self.Path()
	return err == nil && strings.EqualFold(filepath.Ext(path), ".scr")
}

// Alert shows err in a message box, for a .scr, which has no console.
func Alert(err error) {
	if !IsScr() {
		return
	}
	text := strings.ReplaceAll(err.Error(), "\x00", "") // a settings file can put one there, and Windows' strings end at it
	const style = windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("raymaze"), style)
}

// ScreenHidden is false: Windows decides for itself when to start a saver.
func ScreenHidden() bool { return false }

// TypedInTerminal reports whether the program has a console that someone can type in.
func TypedInTerminal() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

// OpenBackend connects to the only window system that there is.
func OpenBackend(Use) (display.Backend, error) { return sdl.Open(assets.Icon) }
