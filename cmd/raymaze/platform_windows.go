package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"

	"raymaze/assets"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/display/sdl"
	"raymaze/cmd/internal/options"
)

// arguments goes by the program's name, as Windows does: only a .scr is a screensaver.
// When that is asked for its settings, the program ends here.
func arguments() []string {
	if name, err := os.Executable(); err != nil || !strings.EqualFold(filepath.Ext(name), ".scr") {
		return os.Args[1:]
	}
	args, configure := options.FromScr(os.Args[1:])
	if configure {
		exit(editSettings())
	}
	return args
}

// editSettings opens the settings file, and checks it when the editor closes.
// A .scr has no console, so this is the one chance to show what is wrong.
func editSettings() error {
	err := runEditor()
	if err == nil {
		_, problems := options.Parse(nil)
		err = errors.Join(problems...)
	}
	if err != nil {
		alert(err)
	}
	return err
}

// runEditor waits for Notepad, as for a dialog, so that the preview which Windows then restarts has the new settings.
func runEditor() error {
	name, err := options.CreateSettings()
	if err != nil {
		return fmt.Errorf("cannot make the settings file: %w", err)
	}
	system, err := windows.GetSystemDirectory()
	if err == nil {
		err = exec.Command(filepath.Join(system, "notepad.exe"), name).Run()
	}
	if err != nil {
		return fmt.Errorf("cannot run Notepad: %w; open %s in another editor", err, name)
	}
	return nil
}

func alert(err error) {
	text := strings.ReplaceAll(err.Error(), "\x00", "") // a settings file can put one there, and Windows' strings end at it
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("raymaze"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}

func openBackend(*options.Options) (display.Backend, error) { return sdl.Open(assets.Icon) }

var errWindowsWaits = errors.New("it is Windows itself that starts a saver; right-click raymaze.scr, and choose Install")

func idle(context.Context, options.CommandLine) error { return errWindowsWaits }

func enable(options.CommandLine, *options.Options) error { return errWindowsWaits }
