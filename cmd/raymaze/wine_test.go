//go:build linux && wine

package main

import (
	"bytes"
	"debug/pe"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The cases share a prefix, which is slow to make.
func TestUnderWine(t *testing.T) {
	shared := newWineWithTwoMonitors(t)
	try := func(name string, test func(*testing.T, wineDesktop)) {
		t.Run(name, func(t *testing.T) { test(t, shared.in(t)) })
	}
	try("the console program does its jobs", testConsole)
	try("frames are the same as on Linux", testFrames)
	try("settings read as Notepad saves them", testNotepadSettings)
	try("the saver covers both monitors and leaves on input", testSaverInput)
	try("the saver stays through the key that launched it", testSaverHeldKey)
	try("the saver stays through media keys", testSaverMediaKeys)
	try("the saver leaves when another program takes the focus", testSaverFocus)
	try("the saver is the only one, and leaks no held key", testSaverLeak)
	try("the preview follows its host and ends with it", testPreview)
	try("the preview shows the maze", testPreviewPixels)
	try("a failure to configure is shown", testConfigureFailure)
}

func TestUnderWineTheProgramsNeedOnlyWindowsOwnDLLs(t *testing.T) {
	system := strings.Fields("advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm")
	for name, subsystem := range map[string]uint16{scr: pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, exe: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		file := must(pe.NewFile(bytes.NewReader(must(os.ReadFile(name)))))
		if got := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem {
			t.Errorf("%s is for subsystem %d, not %d", name, got, subsystem)
		}
		if file.Section(".rsrc") == nil {
			t.Errorf("%s has no resources", name)
		}
		for _, symbol := range must(file.ImportedSymbols()) {
			_, dll, _ := strings.Cut(strings.ToLower(symbol), ":")
			if !slices.Contains(system, strings.TrimSuffix(dll, ".dll")) {
				t.Errorf("%s imports %s", name, symbol)
			}
		}
	}
}

func TestUnderWineTheNoticesNameAllThatIsLinkedIn(t *testing.T) {
	notices := string(must(os.ReadFile("../../dist/NOTICES.txt")))
	for _, holder := range []string{"The Go Authors", "Bigelow & Holmes", "Sam Lantinga", "mingw-w64", "Thomas Pelletier"} {
		if !strings.Contains(notices, holder) {
			t.Errorf("%s is missing", holder)
		}
	}
}

func testConsole(t *testing.T, w wineDesktop) {
	if got := w.output(exe, "--version"); got != output(t, "--version") {
		t.Errorf("the version is %q", got)
	}
	if got := w.output(exe, "--benchmark", "--frames", "20", "--size", "320x240"); !strings.Contains(got, "windows") {
		t.Errorf("the benchmark was not on screen:\n%s", got)
	}
	fails(t, w.launch(exe, "--root"), 1, "no root window", "--saver")
	fails(t, w.launch(exe, "--window-id", "0x7ff0"), 1, "no window 0x7ff0")
	fails(t, w.launch(exe, "/s"), 2, "not an option")
}

// newPhotoFolder makes a folder in dir, with an awkward name and a photo in it.
func newPhotoFolder(dir string) string {
	dir = filepath.Join(dir, "new fotoğraflar")
	check(os.MkdirAll(dir, 0o755))
	quarters(filepath.Join(dir, "a.png"), 200, 150, red, green, blue, yellow)
	return dir
}

// panelsInView is a maze so small and so full of panels that some are in view.
var panelsInView = []string{"--maze", "2x2", "--panels", "8"}

func testFrames(t *testing.T, w wineDesktop) {
	for _, args := range [][]string{{"--at", "12", "--map"}, {"--kernel", "go"}, {"--mode", "2d"}} {
		w.sameFrame(args, args)
	}
	dir := newPhotoFolder(t.TempDir())
	withPhotos := append([]string{"--pictures", dir}, panelsInView...)
	if bytes.Equal(screenshot(t, withPhotos...).Pix, screenshot(t, panelsInView...).Pix) {
		t.Fatal("no photo is in view")
	}
	w.sameFrame(append([]string{"--pictures", dosPath(dir)}, panelsInView...), withPhotos)
}

func testNotepadSettings(t *testing.T, w wineDesktop) {
	name := w.settings()
	dir := newPhotoFolder(filepath.Dir(name))
	check(os.WriteFile(name, []byte("\ufeffmap = true\r\npictures = ['"+filepath.Base(dir)+"']\r\n"), 0o644))
	w.sameFrame(panelsInView, append([]string{"--map", "--pictures", dir}, panelsInView...))

	check(os.WriteFile(name, []byte("\ufeffmap = true\r\n"+`pictures = "C:\Users\Me"`+"\r\n"), 0o644))
	fails(t, w.launch(exe), 2, "config.toml:2", "single quotes")
}

func testSaverInput(t *testing.T, w wineDesktop) {
	for _, input := range []string{"key x", "key alt", "click 1", "click 4", "mousemove 500 100"} {
		w.do("mousemove", "200", "200")
		p := w.saver()
		w.do("mousemove_relative", "2", "2")
		w.stays(p)
		w.do(strings.Fields(input)...)
		exits(t, p, 0)
	}
}

func testSaverHeldKey(t *testing.T, w wineDesktop) {
	w.do("keydown", "Return")
	defer w.do("keyup", "Return")
	p := w.saver()
	w.stays(p) // long enough for the key to repeat
	w.do("keyup", "Return")
	w.stays(p)
	w.do("key", "Return")
	exits(t, p, 0)
}

func testSaverMediaKeys(t *testing.T, w wineDesktop) {
	p := w.saver()
	for _, key := range []string{"XF86AudioRaiseVolume", "XF86AudioMute", "XF86AudioPlay"} {
		w.do("key", key)
		w.stays(p)
	}
	w.do("key", "x")
	exits(t, p, 0)
}

func testSaverFocus(t *testing.T, w wineDesktop) {
	p := w.saver()
	w.launch("notepad")
	exits(t, p, 0)
}

func testPreview(t *testing.T, w wineDesktop) {
	host, said := w.host()
	p := w.launch(scr, "/p", said()[0])
	eventually(t, "a child fills the host", func() bool { return slices.Contains(said(), "152x112") })
	w.do("mousemove", "50", "50", "key", "x", "click", "1")
	eventually(t, "the child grows with it", func() bool { return slices.Contains(said(), "400x300") })
	w.do("click", "3")
	exits(t, p, 0)
	if _, ended := host.Exited(0); ended {
		t.Error("the host ended with it")
	}

	host, said = w.host()
	p = w.launch(scr, "/p:"+said()[0])
	eventually(t, "a child fills the next host", func() bool { return slices.Contains(said(), "152x112") })
	host.Stop()
	exits(t, p, 0)
}

// Wine shows no pixels of a child in another program's window, unless that is the desktop.
func testPreviewPixels(_ *testing.T, w wineDesktop) {
	_, said := w.host() // it runs on without its window, as Wine's desktop goes with its last program
	w.do("mousemove", "50", "50", "click", "3")
	w.launch(scr, "/p", said()[1], "--seed", "1")
	w.awaitMaze(leftMonitor)
}

func testConfigureFailure(t *testing.T, w wineDesktop) {
	check(os.MkdirAll(w.settings(), 0o755)) // a folder where the file should be
	p := w.launch(scr, "/c")
	w.dismiss("^raymaze$", "Return")
	fails(t, p, 1, "cannot read the settings")
}

func testSaverLeak(t *testing.T, w wineDesktop) {
	e := w.editor()
	p := w.saver()
	exits(t, w.launch(scr, "/s"), 0) // a second one
	w.stays(p)
	w.do("keydown", "Return")
	w.awaitUncovered()
	w.do("sleep", "0.5", "keyup", "Return") // long enough for it to repeat
	exits(t, p, 0)
	if n := e.typed(); n != 0 {
		t.Errorf("the window beneath got %d keys", n)
	}
}

func TestUnderWineAMonitorThatIsPluggedInIsCovered(t *testing.T) {
	d := newDummyDesktop(t)
	w := d.withWine()
	w.boot()
	p := w.launch(scr, "/s", "--seed", "1")
	w.awaitMaze(d.screen)
	d.xrandr("--output DUMMY1 --mode 640x480 --right-of DUMMY0")
	d.xrandr("--query") // only now does the driver call it connected
	w.awaitMaze(d.screen.Add(image.Pt(640, 0)))
	w.stays(p)
}
