package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"

	"raymaze/assets"
	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/display/sdl"
	"raymaze/cmd/internal/options"
)

// isScreensaver goes by the program's name, as Windows does.
func isScreensaver() bool {
	name, err := os.Executable()
	return err == nil && strings.EqualFold(filepath.Ext(name), ".scr")
}

func arguments() []string {
	if isScreensaver() {
		return options.FromScr(os.Args[1:])
	}
	return os.Args[1:]
}

// alerting shows err in a message box too, for a .scr, which has no console.
func alerting(err error) error {
	if err != nil && isScreensaver() {
		text := strings.ReplaceAll(err.Error(), "\x00", "") // a settings file can put one there, and Windows' strings end at it
		_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("raymaze"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
	return err
}

func inspectDesktop() (desktop.Standing, bool) { return desktop.Standing{}, false }

func openBackend(*options.Options) (display.Backend, error) { return sdl.Open(assets.Icon) }

var errWindowsWaits = errors.New("it is Windows itself that starts a saver; right-click raymaze.scr, and choose Install")

func idle(context.Context, options.CommandLine) error { return errWindowsWaits }

func enable(options.CommandLine, *options.Options) error { return errWindowsWaits }
