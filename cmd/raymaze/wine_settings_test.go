//go:build linux && wine

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestUnderWineTheSettingsButtonChangesOneSettingOfEachKind(t *testing.T) {
	w := newDesktopOfSize(t, smallestScreen).withWine()
	w.boot()
	shouted := filepath.Join(t.TempDir(), "RAYMAZE.SCR")
	check(os.Mkdir(filepath.Dir(w.settings()), 0o755))
	check(os.Mkdir(filepath.Join(w.prefix, "drive_c/art"), 0o755))
	quarters(filepath.Join(w.prefix, "drive_c/art/wall.png"), 8, 8, blue)
	check(os.WriteFile(shouted, must(os.ReadFile(scr)), 0o755))
	s := &setup{xDesktop: w.xDesktop, file: w.settings()}
	s.write("\ufeff# mine\r\nspeed = 2\r\n")

	s.Process = w.launch(shouted, "/C:1234")
	s.await().keys("Tab Down Down") // the theme
	s.fillIn(2, "9x7")
	s.fillIn(1, "0.5")
	s.keys("Tab Down")      // turns
	s.keys("Tab Tab space") // the map
	s.fillIn(2, "95")

	s.keys("ctrl+Tab Tab Tab space")
	w.dismiss("Browse for Folder", "Return") // the desktop, which has no photos
	s.await().shows("that is explained", sheetArea, maroon, 0.001)
	s.keys("ctrl+a")
	s.fillIn(0, `C:\art`)

	s.keys("ctrl+Tab Tab Tab space")
	w.dismiss("^Walls$", "End")
	s.fillIn(0, `C:\art\wall.png`)
	s.keys("Return")
	s.await().shows("the preview has the wall", previewArea, like(blue), 0.02)

	s.keys("ctrl+Tab")
	s.fillIn(1, "4") // rats
	s.save("")
	s.click(okButton)
	s.leaves(strings.Join([]string{
		"\ufeff# mine",
		"speed = 0.5",
		"map = true",
		"maze = '9x7'",
		`pictures = ['C:\art']`,
		"rats = 4",
		"seed = 95",
		"theme = 'gallery'",
		"turns = 'pivot'",
		`wall = 'C:\art\wall.png'`,
		"",
	}, "\r\n"))

	s.Process = w.launch(scr)
	s.await().click(previewButton)
	eventually(t, "the saver covers the window", func() bool { return share(s.look(s.screen), dialogGrey) < 0.05 })
	s.stays(s.Process)
	s.keys("x")
	s.await()
}
