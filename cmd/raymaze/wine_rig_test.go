//go:build linux && wine

package main

import (
	"bytes"
	"errors"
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
const (
	scr      = "../../dist/raymaze.scr"
	exe      = "../../dist/raymaze.exe"
	standIns = "../../packaging/windows/wine/"
)

// A wineDesktop is an X desktop with a Wine prefix.
type wineDesktop struct {
	*xDesktop
	prefix string
}

// withWine starts a window manager, without which Wine takes seconds to close a window. The prefix has yet to boot.
func (d *xDesktop) withWine() wineDesktop {
	return wineDesktop{xDesktop: d.managed(), prefix: d.t.TempDir()}
}

// in returns the same desktop for a subtest.
func (w wineDesktop) in(t *testing.T) wineDesktop {
	desktop := *w.xDesktop
	desktop.t = t
	return wineDesktop{xDesktop: &desktop, prefix: w.prefix}
}

func newWineWithTwoMonitors(t *testing.T) wineDesktop {
	w := newDesktop(t).withWine()
	w.splitScreen()
	// Wine sees those monitors only through Xinerama, and chooses when its server starts.
	stop := w.serve()
	w.output("reg", "add", `HKCU\Software\Wine\X11 Driver`, "/v", "UseXRandR", "/d", "N")
	stop()
	w.boot()
	return w
}

func (w wineDesktop) boot() {
	w.serve()
	w.output("wineboot")
	w.compile("prng.c", filepath.Join(w.prefix, "drive_c/windows/system32/bcryptprimitives.dll"), "-shared")
}

// serve runs Wine's server until stop is called, or the test ends.
func (w wineDesktop) serve() (stop func()) {
	server := start(w.t, w.command("wineserver", "--foreground", "--persistent"))
	stop = func() {
		_ = server.Signal(os.Interrupt) // unlike SIGTERM, this takes Wine's own services with it
		server.Exited(patience)
	}
	w.t.Cleanup(stop)
	eventually(w.t, "Wine's server is up", func() bool { return w.command("wineserver", "-k0").Run() == nil })
	return stop
}

func (w wineDesktop) command(name string, args ...string) *exec.Cmd {
	cmd := w.Command(name, args...)
	cmd.Env = append(cmd.Env,
		"WINEPREFIX="+w.prefix, "HOME="+filepath.Join(w.prefix, "home"), "LC_ALL=C.UTF-8",
		"WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	return cmd
}

// succeeds requires cmd to succeed, however long that takes, and returns what it printed.
func (w wineDesktop) succeeds(cmd *exec.Cmd) string {
	w.t.Helper()
	cmd.WaitDelay = time.Second // Wine's services inherit the pipe
	printed, err := cmd.CombinedOutput()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		w.t.Fatalf("%v: %v: %s", cmd.Args, err, printed)
	}
	return string(printed)
}

func (w wineDesktop) compile(source, target string, flags ...string) {
	w.succeeds(exec.Command("x86_64-w64-mingw32-gcc", append(flags, "-o", target, standIns+source)...))
}

func (w wineDesktop) launch(args ...string) *rig.Process {
	return start(w.t, w.command("wine", args...))
}

func (w wineDesktop) output(args ...string) string { return w.succeeds(w.command("wine", args...)) }

// saver starts the saver, and waits until it has been on both monitors for longer than its grace.
func (w wineDesktop) saver() *rig.Process {
	p := w.launch(scr, "/s", "--seed", "1")
	w.awaitMaze(leftMonitor)
	w.awaitMaze(rightMonitor)
	if windows := strings.Fields(w.do("search", "--onlyvisible", "--name", "^raymaze$")); len(windows) != 2 {
		w.t.Fatalf("two monitors have the windows %v", windows)
	}
	w.stays(p)
	return p
}

// settings returns where the settings file belongs. The test leaves none there.
func (w wineDesktop) settings() string {
	users := must(filepath.Glob(filepath.Join(w.prefix, "drive_c/users/*/AppData/Roaming")))
	dir := filepath.Join(users[0], "raymaze")
	w.t.Cleanup(func() { check(os.RemoveAll(dir)) })
	return filepath.Join(dir, "config.toml")
}

// dismiss waits for a window with that title, and presses a key in it.
func (w wineDesktop) dismiss(title, key string) {
	var window string
	eventually(w.t, title+" opens", func() bool {
		found, err := w.Command("xdotool", "search", "--onlyvisible", "--name", title).Output()
		window = strings.TrimSpace(string(found))
		return err == nil
	})
	w.do("windowfocus", "--sync", window, "sleep", "0.5", "key", key)
}

// sameFrame requires raymaze.exe to draw with args what the Linux program draws with linuxArgs.
func (w wineDesktop) sameFrame(args, linuxArgs []string) {
	dir := w.t.TempDir()
	linux := filepath.Join(dir, "linux.png")
	windows := filepath.Join(dir, "windows.png")
	common := []string{"--seed", "1", "--size", "320x240"}
	output(w.t, slices.Concat(common, linuxArgs, []string{"--screenshot", linux})...)
	said := w.output(slices.Concat([]string{exe}, common, args, []string{"--screenshot", dosPath(windows)})...)
	if strings.Contains(said, "warning") {
		w.t.Error(said)
	}
	if !bytes.Equal(must(os.ReadFile(linux)), must(os.ReadFile(windows))) {
		w.t.Errorf("with %q, the frame differs from Linux's", args)
	}
}

func dosPath(name string) string { return "Z:" + strings.ReplaceAll(name, "/", `\`) }

// host starts the stand-in for the preview pane. said returns the words that it has printed so far:
// its own window, the desktop's, and then each size that a child of its own has had.
func (w wineDesktop) host() (p *rig.Process, said func() []string) {
	dir := w.t.TempDir()
	program := filepath.Join(dir, "host.exe")
	log := must(os.Create(filepath.Join(dir, "log")))
	defer func() { check(log.Close()) }()
	w.compile("host.c", program)
	cmd := w.command("wine", program)
	cmd.Stdout = log
	p = start(w.t, cmd)
	said = func() []string { return strings.Fields(string(must(os.ReadFile(log.Name())))) }
	eventually(w.t, "the host has a window", func() bool { return len(said()) >= 2 })
	return p, said
}
