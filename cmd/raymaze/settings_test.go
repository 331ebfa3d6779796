//go:build linux

package main

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

// The rules of the settings window are tested in its own package. These tests are of its dealings with a real desktop.

// A setup is the settings window on a desktop of 1024x768.
type setup struct {
	*xDesktop
	*rig.Process
	file   string
	env    []string
	window string
	origin image.Point
}

// Places in the window, at a scale of 1.
var (
	previewArea   = image.Rect(584, 34, 980, 331)
	sheetArea     = image.Rect(10, 34, 570, 568)
	okButton      = image.Pt(845, 590)
	previewButton = image.Pt(625, 352)
	saverCheckbox = image.Rect(598, 403, 607, 412)
)

func newSetup(t *testing.T, settings string) *setup {
	return newSetupOn(newDesktopOfSize(t, smallestScreen).managed(), settings)
}

func newSetupOn(d *xDesktop, settings string) *setup {
	home := d.t.TempDir()
	s := &setup{
		xDesktop: d,
		file:     filepath.Join(home, "raymaze", "config.toml"),
		env:      []string{"HOME=" + home, "XDG_CONFIG_HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8"},
	}
	if settings != "" {
		check(os.Mkdir(filepath.Dir(s.file), 0o755))
		s.write(settings)
	}
	return s
}

func (s *setup) write(settings string) { check(os.WriteFile(s.file, []byte(settings), 0o644)) }

func (s *setup) launch(args ...string) *rig.Process {
	cmd := s.Command(binary, args...)
	cmd.Env = append(cmd.Env, s.env...)
	return start(s.t, cmd)
}

func (s *setup) open() *setup {
	s.Process = s.launch("--settings")
	return s.await()
}

// await waits until the window is drawn and has the focus.
func (s *setup) await() *setup {
	s.t.Helper()
	eventually(s.t, "the settings window opens", func() bool {
		found, _ := s.Command("xdotool", "search", "--onlyvisible", "--name", "^Raymaze Setup$").Output()
		s.window = strings.TrimSpace(string(found))
		if s.window == "" {
			return false
		}
		s.origin = s.originOf(uint32(must(strconv.Atoi(s.window))))
		return share(s.part(sheetArea), dialogGrey) > 0.5
	})
	s.do("windowactivate", "--sync", s.window)
	return s
}

func dialogGrey(r, g, b int) bool { return r == 0xc0 && g == 0xc0 && b == 0xc0 }

func maroon(r, g, b int) bool { return r > 0xa0 && g < 0x30 && g == b }

func navy(r, g, b int) bool { return r == 0 && g == 0 && b == 0x80 }

func leafy(r, g, b int) bool { return g > r+20 && g > b+20 }

func (s *setup) part(r image.Rectangle) *image.RGBA {
	return s.look(r.Add(s.origin).Intersect(s.screen))
}

func (s *setup) shows(what string, r image.Rectangle, colour func(r, g, b int) bool, least float64) {
	s.t.Helper()
	eventually(s.t, what, func() bool { return share(s.part(r), colour) > least })
}

func (s *setup) keys(keys string) {
	s.do(append([]string{"key", "--delay", "25"}, strings.Fields(keys)...)...)
}

// fillIn moves on so many controls, and types there.
func (s *setup) fillIn(tabs int, text string) {
	if tabs > 0 {
		s.keys(strings.Repeat("Tab ", tabs))
	}
	s.do("type", "--delay", "25", "--", text)
}

func (s *setup) click(at image.Point) {
	at = at.Add(s.origin)
	s.do("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "1")
}

// leaves requires the window to close, and the file to hold that.
func (s *setup) leaves(want string) {
	s.t.Helper()
	exits(s.t, s.Process, 0)
	if got, _ := os.ReadFile(s.file); string(got) != want {
		s.t.Errorf("the file holds\n%s\nnot\n%s", got, want)
	}
}

func TestNamesInAnyScriptAreTypedPastedAndDroppedWhileAShareIsAway(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var folders []string
	for _, name := range []string{"Фото é", "写真 100%", "صور"} {
		folders = append(folders, filepath.Join(dir, name))
		check(os.Mkdir(filepath.Join(dir, name), 0o755))
		quarters(filepath.Join(dir, name, "a.png"), 8, 8, blue)
	}
	s := newSetup(t, "seed = 1\nspeed = 3\npictures = ['/away']\n").open()
	check(s.Command("setxkbmap", "-layout", "us,ru,fr").Run())
	s.keys("ctrl+Tab Tab")
	pasted := s.offer("CLIPBOARD", folders[1]+"\n")
	s.fillIn(0, folders[0])
	s.keys("shift+Return ctrl+v")
	<-pasted
	s.dropOn(s.window, folders[2])
	s.shows("the share is marked", sheetArea, maroon, 0.0005)
	s.shows("a photo is in the preview", previewArea, like(blue), 0.01)
	s.save("")
	s.keys("Return")
	s.leaves("seed = 1\nspeed = 3\npictures = ['/away', '" + strings.Join(folders, "', '") + "']\n")
}

func TestF2AndARightClickOpenTheSettingsAndTheWindowFollowsThem(t *testing.T) {
	t.Parallel()
	s := newSetup(t, "")
	s.launch("--size", "1000x700", "--seed", "1")
	s.awaitMaze(image.Rect(300, 300, 700, 500))
	s.keys("F2")
	s.await().fillIn(1, "garden")
	s.click(okButton)
	eventually(t, "the window is a garden", func() bool { return share(s.look(s.screen), leafy) > 0.3 })
	s.do("mousemove", "500", "400", "click", "3")
	s.await().keys("Escape")
}

func TestTheCheckboxEnablesAndDisablesTheSaver(t *testing.T) {
	t.Parallel()
	s := newSetup(t, "")
	t.Cleanup(func() { exits(t, s.launch("--disable"), 0) })
	entry := filepath.Join(filepath.Dir(s.file), "../autostart/raymaze-idle.desktop")
	white := func(r, g, b int) bool { return r+g+b == 3*255 }
	for _, enabled := range []bool{true, false} {
		s.open().shows("the saver is offered", saverCheckbox, white, 0.2)
		s.click(saverCheckbox.Min)
		s.fillIn(1, "2.5")
		s.keys("Return")
		s.shows("a message reports on it", sheetArea, navy, 0.015)
		s.save(strconv.FormatBool(enabled))
		s.keys("Return")
		s.leaves("idle-after = 150\n")
		if _, err := os.Stat(entry); (err == nil) != enabled {
			t.Errorf("enabled is %v, and the autostart entry %v", enabled, err)
		}
	}
}

func TestTheWindowFollowsTheDesktopsScale(t *testing.T) {
	t.Parallel()
	s := newSetupOn(newDesktopOfSize(t, image.Pt(2100, 1400)), "")
	s.setResources("Xft.dpi:\t192\n")
	s.managed()
	s.open()
	says(t, s.do("getwindowgeometry", s.window), "1980x1220")
}
