// Package settings is the settings window: pages of controls made from the option table, beside a live preview.
// Lengths are in the units of package ui. All that may wait runs in the background.
package settings

import (
	"context"
	"errors"
	"fmt"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
)

// Title is that of the window.
const Title = "Raymaze Setup"

// A Config is the draft to edit, and all that the window needs done. Each function is called in the background.
type Config struct {
	Draft *options.Draft

	// Load returns a player even when there are problems. Each of those is an options.Blamed.
	Load func(context.Context, *options.Options) (load.Preview, []error)
	// RunSaver returns when the saver has ended.
	RunSaver func(context.Context, *options.Options) error
	// Choose returns "" if the user picks nothing.
	Choose func(ctx context.Context, title string, folder bool) (string, error)

	// Inspect returns false where raymaze cannot make itself the saver.
	Inspect func() (desktop.Status, bool)
	// Enable follows the saving of the draft.
	Enable func(on bool) (desktop.Report, error)
	// OpenDesktopPage opens the desktop's own settings for blanking and locking. It may wait until they are closed.
	OpenDesktopPage func() error
}

// Run shows the window until it is closed, or ctx ends.
func Run(ctx context.Context, backend display.Backend, c Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var d *dialog
	err := display.New(backend, time.Now).RunDialog(ctx, Title, size, func(surface display.Dialog) display.Form {
		d = newDialog(ctx, c, surface.Clipboard)
		return d
	})
	if d != nil {
		d.preview.close()
	}
	if errors.Is(err, display.ErrNoDialogs) {
		return fmt.Errorf("the settings window needs a desktop; here, edit %s", c.Draft.Path)
	}
	return err
}
