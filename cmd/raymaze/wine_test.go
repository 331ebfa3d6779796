//go:build linux && wine

package main

import (
	"bytes"
	"debug/pe"
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"raymaze/cmd/internal/dev/rig"
)

// What `make windows` built, and the sources of the stand-ins.
const scr, exe, standIns = "../../dist/raymaze.scr", "../../dist/raymaze.exe", "../../packaging/windows/wine/"

// A bottle is a Wine prefix, running on a desktop of two monitors.
type bottle struct {
	*xDesktop
	prefix string
}

func newBottle(t *testing.T) bottle {
	b := bottle{newDesktop(t).managed(), t.TempDir()} // with no window manager, Wine takes seconds to close a window
	b.splitScreen()
	// Wine sees those monitors only through Xinerama, and chooses when its server starts.
	stop := b.serve()
	b.output("reg", "add", `HKCU\Software\Wine\X11 Driver`, "/v", "UseXRandR", "/d", "N")
	stop()
	b.boot()
	return b
}

func (b bottle) boot() {
	b.serve()
	b.output("wineboot")
	b.compile("prng.c", filepath.Join(b.prefix, "drive_c/windows/system32/bcryptprimitives.dll"), "-shared")
}

// serve runs Wine's server until stop is called, or the test ends.
func (b bottle) serve() (stop func()) {
	server := start(b.t, b.command("wineserver", "--foreground", "--persistent"))
	stop = func() {
		_ = server.Signal(os.Interrupt) // unlike SIGTERM, this takes Wine's own services with it
		server.Exited(patience)
	}
	b.t.Cleanup(stop)
	eventually(b.t, "Wine's server is up", func() bool { return b.command("wineserver", "-k0").Run() == nil })
	return stop
}

func (b bottle) command(name string, args ...string) *exec.Cmd {
	cmd := b.Command(name, args...)
	cmd.Env = append(cmd.Env, "WINEPREFIX="+b.prefix, "HOME="+filepath.Join(b.prefix, "home"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "LC_ALL=C.UTF-8")
	return cmd
}

// succeeds requires cmd to succeed, however long that takes, and returns what it printed.
func (b bottle) succeeds(cmd *exec.Cmd) string {
	b.t.Helper()
	cmd.WaitDelay = time.Second // Wine's services inherit the pipe
	printed, err := cmd.CombinedOutput()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		b.t.Fatalf("%v: %v: %s", cmd.Args, err, printed)
	}
	return string(printed)
}

func (b bottle) compile(source, target string, flags ...string) {
	b.succeeds(exec.Command("x86_64-w64-mingw32-gcc", append(flags, "-o", target, standIns+source)...))
}

func (b bottle) launch(args ...string) *rig.Process { return start(b.t, b.command("wine", args...)) }

func (b bottle) output(args ...string) string { return b.succeeds(b.command("wine", args...)) }

// saver starts the saver, and waits until it has been on both monitors for longer than its grace.
func (b bottle) saver() *rig.Process {
	p := b.launch(scr, "/s", "--seed", "1")
	b.awaitMaze(leftMonitor)
	b.awaitMaze(rightMonitor)
	if windows := strings.Fields(b.do("search", "--onlyvisible", "--name", "^raymaze$")); len(windows) != 2 {
		b.t.Fatalf("two monitors have the windows %v", windows)
	}
	b.stays(p)
	return p
}

// settings returns where the settings file belongs. The test leaves none there.
func (b bottle) settings() string {
	users := must(filepath.Glob(filepath.Join(b.prefix, "drive_c/users/*/AppData/Roaming")))
	dir := filepath.Join(users[0], "raymaze")
	b.t.Cleanup(func() { check(os.RemoveAll(dir)) })
	return filepath.Join(dir, "config.toml")
}

// dismiss waits for a window with that title, and presses a key in it.
func (b bottle) dismiss(title, key string) {
	var window string
	eventually(b.t, title+" opens", func() bool {
		found, err := b.Command("xdotool", "search", "--onlyvisible", "--name", title).Output()
		window = strings.TrimSpace(string(found))
		return err == nil
	})
	b.do("windowfocus", "--sync", window, "sleep", "0.5", "key", key)
}

// sameFrame requires raymaze.exe to draw with args what the Linux program draws with linuxArgs.
func (b bottle) sameFrame(args, linuxArgs []string) {
	ours, theirs := filepath.Join(b.t.TempDir(), "linux.png"), filepath.Join(b.t.TempDir(), "windows.png")
	output(b.t, append([]string{"--seed", "1", "--size", "320x240", "--screenshot", ours}, linuxArgs...)...)
	if said := b.output(append([]string{exe, "--seed", "1", "--size", "320x240", "--screenshot", dosPath(theirs)}, args...)...); strings.Contains(said, "warning") {
		b.t.Error(said)
	}
	if !bytes.Equal(must(os.ReadFile(ours)), must(os.ReadFile(theirs))) {
		b.t.Errorf("with %q, the frame differs from Linux's", args)
	}
}

func dosPath(name string) string { return "Z:" + strings.ReplaceAll(name, "/", `\`) }

// The cases share a prefix, which is slow to make.
func TestUnderWine(t *testing.T) {
	shared := newBottle(t)
	for _, c := range []struct {
		name string
		test func(*testing.T, bottle)
	}{
		{"the programs need only Windows' own DLLs", testImports},
		{"the console program does its jobs", testConsole},
		{"frames are the same as on Linux", testFrames},
		{"settings read as Notepad saves them", testNotepadSettings},
		{"the saver covers both monitors and leaves on input", testSaverInput},
		{"the saver stays through the key that launched it", testSaverHeldKey},
		{"the saver leaves when another program takes the focus", testSaverFocus},
		{"the saver is the only one, and leaks no held key", testSaverLeak},
		{"the preview follows its host and ends with it", testPreview},
		{"the preview shows the maze", testPreviewPixels},
		{"a failure to configure is shown", testConfigureFailure},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(t, bottle{&xDesktop{shared.Server, t, shared.screen}, shared.prefix}) })
	}
}

func testImports(t *testing.T, _ bottle) {
	system := strings.Fields("advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm")
	for name, subsystem := range map[string]uint16{scr: pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, exe: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		file := must(pe.NewFile(bytes.NewReader(must(os.ReadFile(name)))))
		if got := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem || file.Section(".rsrc") == nil {
			t.Errorf("%s is for subsystem %d, not %d, or has no resources", name, got, subsystem)
		}
		for _, symbol := range must(file.ImportedSymbols()) {
			if _, dll, _ := strings.Cut(strings.ToLower(symbol), ":"); !slices.Contains(system, strings.TrimSuffix(dll, ".dll")) {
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

func testConsole(t *testing.T, b bottle) {
	if got := b.output(exe, "--version"); got != output(t, "--version") {
		t.Errorf("the version is %q", got)
	}
	if got := b.output(exe, "--benchmark", "--frames", "20", "--size", "320x240"); !strings.Contains(got, "windows") {
		t.Errorf("the benchmark was not on screen:\n%s", got)
	}
	fails(t, b.launch(exe, "--root"), 1, "no root window", "--saver")
	fails(t, b.launch(exe, "--window-id", "0x7ff0"), 1, "no window 0x7ff0")
	fails(t, b.launch(exe, "/s"), 2, "not an option")
}

// photos makes a folder in dir, with an awkward name and a photo in it.
func photos(dir string) string {
	dir = filepath.Join(dir, "new fotoğraflar")
	check(os.MkdirAll(dir, 0o755))
	quarters(filepath.Join(dir, "a.png"), 200, 150, red, green, blue, yellow)
	return dir
}

// gallery is a maze so small and so full of panels that some are in view.
var gallery = []string{"--maze", "2x2", "--panels", "8"}

func testFrames(t *testing.T, b bottle) {
	for _, args := range [][]string{{"--at", "12", "--map"}, {"--kernel", "go"}, {"--mode", "2d"}} {
		b.sameFrame(args, args)
	}
	dir := photos(t.TempDir())
	withPhotos := append([]string{"--pictures", dir}, gallery...)
	if bytes.Equal(screenshot(t, withPhotos...).Pix, screenshot(t, gallery...).Pix) {
		t.Fatal("no photo is in view")
	}
	b.sameFrame(append([]string{"--pictures", dosPath(dir)}, gallery...), withPhotos)
}

func testNotepadSettings(t *testing.T, b bottle) {
	name := b.settings()
	dir := photos(filepath.Dir(name))
	check(os.WriteFile(name, []byte("\ufeffmap = true\r\npictures = ['"+filepath.Base(dir)+"']\r\n"), 0o644))
	b.sameFrame(gallery, append([]string{"--map", "--pictures", dir}, gallery...))

	check(os.WriteFile(name, []byte("\ufeffmap = true\r\n"+`pictures = "C:\Users\Me"`+"\r\n"), 0o644))
	fails(t, b.launch(exe), 2, "config.toml:2", "single quotes")
}

func testSaverInput(t *testing.T, b bottle) {
	for _, input := range []string{"key x", "key alt", "click 1", "click 4", "mousemove 500 100"} {
		b.do("mousemove", "200", "200")
		p := b.saver()
		b.do("mousemove_relative", "2", "2")
		b.stays(p)
		b.do(strings.Fields(input)...)
		exits(t, p, 0)
	}
}

func testSaverHeldKey(t *testing.T, b bottle) {
	b.do("keydown", "Return")
	defer b.do("keyup", "Return")
	p := b.saver()
	b.stays(p) // long enough for the key to repeat
	b.do("keyup", "Return")
	b.stays(p)
	b.do("key", "Return")
	exits(t, p, 0)
}

func testSaverFocus(t *testing.T, b bottle) {
	p := b.saver()
	b.launch("notepad")
	exits(t, p, 0)
}

// host starts the stand-in for the preview pane. said returns the words that it has printed so far.
func (b bottle) host() (p *rig.Process, said func() []string) {
	dir := b.t.TempDir()
	program, log := filepath.Join(dir, "host.exe"), must(os.Create(filepath.Join(dir, "log")))
	defer func() { check(log.Close()) }()
	b.compile("host.c", program)
	cmd := b.command("wine", program)
	cmd.Stdout = log
	p = start(b.t, cmd)
	said = func() []string { return strings.Fields(string(must(os.ReadFile(log.Name())))) }
	eventually(b.t, "the host has a window", func() bool { return len(said()) >= 2 })
	return p, said
}

func testPreview(t *testing.T, b bottle) {
	host, said := b.host()
	p := b.launch(scr, "/p", said()[0])
	eventually(t, "a child fills the host", func() bool { return slices.Contains(said(), "152x112") })
	b.do("mousemove", "50", "50", "key", "x", "click", "1")
	eventually(t, "the child grows with it", func() bool { return slices.Contains(said(), "400x300") })
	b.do("click", "3")
	exits(t, p, 0)
	if _, ended := host.Exited(0); ended {
		t.Error("the host ended with it")
	}

	host, said = b.host()
	p = b.launch(scr, "/p:"+said()[0])
	eventually(t, "a child fills the next host", func() bool { return slices.Contains(said(), "152x112") })
	host.Stop()
	exits(t, p, 0)
}

// Wine shows no pixels of a child in another program's window, unless that is the desktop.
func testPreviewPixels(_ *testing.T, b bottle) {
	host, said := b.host()
	host.Stop()
	b.launch(scr, "/p", said()[1], "--seed", "1")
	b.awaitMaze(leftMonitor)
}

func TestUnderWineTheSettingsButtonChangesOneSettingOfEachKind(t *testing.T) {
	b := bottle{newDesktopOfSize(t, smallestScreen).managed(), t.TempDir()}
	b.boot()
	shouted := filepath.Join(t.TempDir(), "RAYMAZE.SCR")
	check(os.Mkdir(filepath.Dir(b.settings()), 0o755))
	check(os.Mkdir(filepath.Join(b.prefix, "drive_c/art"), 0o755))
	quarters(filepath.Join(b.prefix, "drive_c/art/wall.png"), 8, 8, blue)
	check(os.WriteFile(shouted, must(os.ReadFile(scr)), 0o755))
	s := &setup{xDesktop: b.xDesktop, file: b.settings()}
	s.write("\ufeff# mine\r\nspeed = 2\r\n")

	s.Process = b.launch(shouted, "/C:1234")
	s.await().keys("Tab Down Down Tab Tab Tab space")
	b.dismiss("^Walls$", "End")
	s.fillIn(0, `C:\art\wall.png`)
	s.keys("Return")
	s.await().shows("the preview has the wall", previewArea, like(blue), 0.02)
	s.keys("Tab Tab Tab Tab Tab Tab Tab space")
	b.dismiss("Browse for Folder", "Return") // the desktop, which has no photos
	s.await().shows("that is explained", image.Rect(140, 320, 490, 400), maroon, 0.001)
	s.fillIn(0, `C:\art`)
	s.fillIn(3, "0.5")
	s.keys("Tab Tab space ctrl+Tab")
	s.fillIn(1, "95")
	s.fillIn(1, "9x7")
	s.keys("Tab Down")
	s.fillIn(1, "4")
	s.fillIn(6, "orange")
	s.save("")
	s.click(okButton)
	s.leaves(strings.Join([]string{
		"\ufeff# mine", "speed = 0.5", "color = '#ffa500'", "map = true", "maze = '9x7'", `pictures = ['C:\art']`, "rats = 4", "seed = 95", "theme = 'gallery'", "turns = 'pivot'",
		`wall = 'C:\art\wall.png'`, "",
	}, "\r\n"))

	s.Process = b.launch(scr)
	s.await().click(previewButton)
	eventually(t, "the saver covers the window", func() bool { return share(s.look(s.screen), dialogGrey) < 0.05 })
	s.stays(s.Process)
	s.keys("x")
	s.await()
}

func testConfigureFailure(t *testing.T, b bottle) {
	check(os.MkdirAll(b.settings(), 0o755)) // a folder where the file should be
	p := b.launch(scr, "/c")
	b.dismiss("^raymaze$", "Return")
	fails(t, p, 1, "cannot read the settings")
}

func testSaverLeak(t *testing.T, b bottle) {
	e := b.editor()
	p := b.saver()
	exits(t, b.launch(scr, "/s"), 0) // a second one
	b.stays(p)
	b.do("keydown", "Return")
	b.awaitUncovered()
	b.do("sleep", "0.5", "keyup", "Return") // long enough for it to repeat
	exits(t, p, 0)
	if n := e.typed(); n != 0 {
		t.Errorf("the window beneath got %d keys", n)
	}
}

func TestUnderWineAMonitorThatIsPluggedInIsCovered(t *testing.T) {
	d := newDummyDesktop(t).managed()
	b := bottle{d, t.TempDir()}
	b.boot()
	p := b.launch(scr, "/s", "--seed", "1")
	b.awaitMaze(d.screen)
	d.xrandr("--output DUMMY1 --mode 640x480 --right-of DUMMY0")
	d.xrandr("--query") // only now does the driver call it connected
	b.awaitMaze(d.screen.Add(image.Pt(640, 0)))
	b.stays(p)
}
