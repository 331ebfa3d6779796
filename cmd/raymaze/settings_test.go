//go:build linux

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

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
	previewArea    = image.Rect(584, 34, 980, 331)
	sheetArea      = image.Rect(10, 34, 570, 568)
	okButton       = image.Pt(845, 590)
	cancelButton   = image.Pt(940, 590)
	defaultsButton = image.Pt(50, 590)
	previewButton  = image.Pt(625, 352)
	themeArrow     = image.Pt(386, 102)
)

func newSetup(t *testing.T, settings string) *setup {
	home := t.TempDir()
	s := &setup{
		xDesktop: newDesktopOfSize(t, smallestScreen).managed(), file: filepath.Join(home, "raymaze", "config.toml"),
		env: []string{"HOME=" + home, "XDG_CONFIG_HOME=" + home, "XDG_RUNTIME_DIR=" + home, "LANG=C.UTF-8"},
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

func TestOneSettingOfEachKindIsChangedFromTheKeyboard(t *testing.T) {
	photos := t.TempDir()
	wall := quarters(filepath.Join(photos, "it's #1.png"), 8, 8, blue)
	s := newSetup(t, "# mine\r\nSpeed = 2 # quick\r\nrats = 1\r\n").open()
	s.keys("Tab Down Down") // the theme
	s.fillIn(2, wall)
	s.shows("the preview has the wall", previewArea, like(blue), 0.02)
	s.fillIn(6, photos)
	s.fillIn(3, "0.7x5")
	s.keys("Left BackSpace Tab Tab space ctrl+Tab") // the map
	s.fillIn(1, "95")
	s.fillIn(1, "9 x 7")
	s.keys("Tab space Down Return") // the turns
	s.fillIn(1, "4")
	s.fillIn(6, "orange")
	s.save("")
	s.keys("Return")
	s.leaves(strings.Join([]string{
		"# mine", "Speed = 0.75 # quick", "rats = 4", "color = '#ffa500'", "map = true", "maze = '9x7'", "pictures = ['" + photos + "']",
		"seed = 95", "theme = 'gallery'", "turns = 'pivot'", `wall = "` + wall + `"`, "",
	}, "\r\n"))
}

func TestSettingsAreChangedWithTheMouse(t *testing.T) {
	s := newSetup(t, "").open()
	s.click(themeArrow)
	s.click(themeArrow.Add(image.Pt(-100, 21+4*18)))
	s.shows("the preview is a garden", previewArea, leafy, 0.2)
	s.shows("so is the swatch", image.Rect(496, 145, 558, 190), leafy, 0.5)
	s.click(image.Pt(148, 420)) // Roll over
	s.click(image.Pt(110, 22))  // the second tab
	s.click(image.Pt(282, 192)) // the rats
	s.click(image.Pt(200, 192+21+3*18))
	s.click(okButton)
	s.leaves("polyhedra = 0\nrats = 4\ntheme = 'garden'\n")

	s.open().click(defaultsButton)
	s.shows("the preview is brick", previewArea, brick, 0.2)
	s.click(cancelButton)
	s.leaves("polyhedra = 0\nrats = 4\ntheme = 'garden'\n")
	s.open().click(defaultsButton)
	s.click(okButton)
	s.leaves("polyhedra = 'auto'\nrats = 'auto'\ntheme = ''\n")
}

func TestAValueThatCannotBeUsedIsExplainedAndHoldsBackOK(t *testing.T) {
	s := newSetup(t, "map = true\n").open()
	for _, c := range []struct {
		tabs int
		text string
	}{{3, "/no/such.png"}, {9, "1,5"}} {
		s.fillIn(c.tabs, c.text)
		s.keys("Return")
		s.shows("it is explained", image.Rect(140, 40, 490, 560), maroon, 0.0005)
		s.save(strconv.Itoa(c.tabs))
		s.stays(s.Process)
		s.keys("ctrl+a Delete")
	}
	s.keys("Escape")
	s.leaves("map = true\n")
}

func TestAFileThatWasEditedMeanwhileIsSavedIntoOnlyAfterAsking(t *testing.T) {
	s := newSetup(t, "map = true\n").open()
	s.write("rats = 2\n")
	bar := image.Rect(50, 100, 530, 400)
	s.keys("Down Return")
	s.shows("it asks", bar, navy, 0.03)
	s.save("")
	s.keys("Return") // on Cancel
	eventually(t, "the question goes", func() bool { return share(s.part(bar), navy) < 0.01 })
	s.keys("Return")
	s.shows("it asks again", bar, navy, 0.03)
	s.keys("Left Return")
	s.leaves("rats = 2\nmode = '2d'\n")
}

func TestNamesInAnyScriptAreTypedPastedAndDropped(t *testing.T) {
	dir := t.TempDir()
	var folders []string
	for _, name := range []string{"Фото é", "写真 100%", "صور"} {
		folders = append(folders, filepath.Join(dir, name))
		check(os.Mkdir(folders[len(folders)-1], 0o755))
		quarters(filepath.Join(dir, name, "a.png"), 8, 8, blue)
	}
	s := newSetup(t, "").open()
	check(s.Command("setxkbmap", "-layout", "us,ru,fr").Run())
	s.fillIn(9, folders[0])
	s.keys("shift+Return")
	pasted := s.offer("CLIPBOARD", folders[1]+"\n")
	s.keys("ctrl+v")
	<-pasted
	s.dropOn(s.window, folders[2])
	s.shows("a photo is in the preview", previewArea, like(blue), 0.05)
	s.save("")
	s.keys("Return")
	s.leaves("pictures = ['" + strings.Join(folders, "', '") + "']\n")
}

func TestBrowseAsksThePortalOrElseZenity(t *testing.T) {
	dir := t.TempDir()
	byPortal, byZenity := quarters(filepath.Join(dir, "por tal é.png"), 8, 8, blue), quarters(filepath.Join(dir, "zenity.png"), 8, 8, green)
	check(os.WriteFile(filepath.Join(dir, "zenity"), []byte("#!/bin/sh\necho "+byZenity), 0o755))
	s := newSetup(t, "")
	address, withdraw := portal(t, byPortal)
	s.env = append(s.env, "PATH="+dir+":"+os.Getenv("PATH"), "DBUS_SESSION_BUS_ADDRESS="+address)
	s.open().keys("Tab Tab Tab Tab space")
	s.shows("the wall has come", previewArea, like(blue), 0.02)
	withdraw()
	s.keys("Tab Tab Tab Return")
	s.shows("the floor has come", image.Rect(496, 202, 558, 246), like(green), 0.5)
	s.keys("Return")
	s.leaves("floor = '" + byZenity + "'\nwall = '" + byPortal + "'\n")
}

func TestPreviewRunsTheRealSaverWithWhatIsNotSaved(t *testing.T) {
	s := newSetup(t, "").open()
	s.fillIn(1, "garden")
	s.click(previewButton)
	eventually(t, "a garden covers the screen", func() bool { return share(s.look(s.screen), leafy) > 0.3 && share(s.look(s.screen), dialogGrey) < 0.01 })
	s.stays(s.Process)
	for _, name := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", s.Pid))) {
		for _, child := range strings.Fields(string(must(os.ReadFile(name)))) {
			if strings.Contains(string(must(os.ReadFile("/proc/"+child+"/environ"))), "SDL_VIDEODRIVER") {
				t.Error("the saver has been told which window system to use")
			}
		}
	}
	s.keys("x")
	s.shows("the window is back", sheetArea, dialogGrey, 0.5)
	eventually(t, "Esc closes it", func() bool {
		s.keys("Escape")
		_, ended := s.Exited(0)
		return ended
	})
	s.leaves("")
}

func TestF2AndARightClickOpenTheSettingsAndTheWindowFollowsThem(t *testing.T) {
	s := newSetup(t, "")
	s.launch("--size", "1000x700", "--seed", "1")
	middle := image.Rect(300, 300, 700, 500)
	s.awaitMaze(middle)
	s.keys("F2")
	s.await().fillIn(1, "garden")
	s.keys("Return")
	eventually(t, "the window is a garden", func() bool { return share(s.look(s.screen), leafy) > 0.3 })
	s.do("mousemove", "500", "400", "click", "3")
	s.await().keys("Escape")
}

func TestTheCheckboxEnablesAndDisablesTheSaver(t *testing.T) {
	s := newSetup(t, "").open()
	t.Cleanup(func() { exits(t, s.launch("--disable"), 0) })
	entry := filepath.Join(filepath.Dir(s.file), "../autostart/raymaze-idle.desktop")
	for _, enabled := range []bool{true, false} {
		s.shows("the saver is offered", image.Rect(596, 405, 610, 420), func(r, _, _ int) bool { return r == 255 }, 0.2)
		s.click(image.Pt(603, 411))
		s.fillIn(1, "2.5")
		s.keys("Return")
		s.shows("it reports", image.Rect(50, 100, 530, 400), navy, 0.03)
		s.save(strconv.FormatBool(enabled))
		s.keys("Return")
		s.leaves("idle-after = 150\n")
		if _, err := os.Stat(entry); (err == nil) != enabled {
			t.Errorf("enabled is %v, and the autostart entry %v", enabled, err)
		}
		if enabled {
			s.open()
		}
	}
}

func TestTheWindowFollowsTheDesktopsScaleAndStaysCrisp(t *testing.T) {
	s := newSetup(t, "")
	s.xDesktop = newDesktopOfSize(t, image.Pt(2100, 1400))
	s.setResources("Xft.dpi:\t192\n")
	s.managed()
	s.open().keys("Tab")
	s.save("")
	// Across the left edge of the OK button: the face, then its outline and its highlight, each two pixels wide.
	edge, want := s.part(image.Rect(2*804-1, 2*590, 2*804+5, 2*590+1)), []uint8{0xc0, 0, 0, 255, 255, 0xdf}
	var got []uint8
	for x := range 6 {
		got = append(got, edge.Pix[4*x])
	}
	if !slices.Equal(got, want) {
		t.Errorf("the edge is %v", got)
	}
}
