//go:build linux && desktops

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb/xproto"

	"raymaze/assets"
	"raymaze/cmd/internal/options"
)

// dialog waits for a window to have the focus, and requires it to fit the screen.
func (d *xDesktop) dialog(title string) {
	d.t.Helper()
	var window []byte
	eventually(d.t, title+" opens", func() bool {
		name, _ := d.Command("xdotool", "getactivewindow", "getwindowname").Output()
		window, _ = d.Command("xdotool", "getactivewindow").Output()
		return strings.TrimSpace(string(name)) == title
	})
	id := must(strconv.Atoi(strings.TrimSpace(string(window))))
	size := must(xproto.GetGeometry(d.Conn, xproto.Drawable(id)).Reply())
	const titleBar = 30
	if isOurs := strings.Contains(title, "Raymaze"); isOurs && int(size.Height) > d.Size.Y-titleBar {
		d.t.Errorf("%s is %d pixels high", title, size.Height)
	}
}

// inTrixie has the account's commands run in a chroot of Debian 13, where raymaze is installed, with a session bus.
func inTrixie(t *testing.T, env ...string) *account {
	root := os.Getenv("RAYMAZE_TEST_TRIXIE")
	install := exec.Command("make", "-C", "../..", "install", "DESTDIR="+root, "PREFIX=/usr", "HACKDIR=/usr/libexec/xscreensaver")
	if printed, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	mountProc(t, root)
	return newAccountIn(t, root, env...).withBus(t)
}

// mountProc gives a chroot /proc and /dev/shm. The tests have a mount namespace of their own.
func mountProc(t *testing.T, root string) {
	for dir, kind := range map[string]string{"/proc": "proc", "/dev/shm": "tmpfs"} {
		check(syscall.Mount(kind, root+dir, kind, 0, ""))
		t.Cleanup(func() { _ = syscall.Unmount(root+dir, syscall.MNT_DETACH) })
	}
}

func TestDesktopXfcesDialogWritesJustWhatWasChosen(t *testing.T) {
	d := newDesktopOfSize(t, smallestScreen).managed()
	user := inTrixie(t, "DISPLAY="+d.Display)
	photos := filepath.Dir(user.write("Jo's photos/a", ""))
	start(t, user.command("/usr/bin/xfce4-screensaver-configure.py", "raymaze"))
	d.dialog("Raymaze")
	d.do("key", "Tab", "Tab", "Tab", "Tab", "Down", "Down", "Down")
	d.do(append([]string{"key"}, append(slices.Repeat([]string{"Tab"}, 10), "End")...)...)
	d.dialog("Photos")
	d.do("sleep", "1", "type", "--delay", "50", photos) // the chooser drops keys while it makes its entry
	var arguments []byte
	eventually(t, "the folder is chosen", func() bool {
		d.do("key", "Return")
		d.save("")
		query := user.command("/usr/bin/xfconf-query", "-c", "xfce4-screensaver", "-p", "/screensavers/raymaze/arguments")
		arguments, _ = query.Output()
		return bytes.Contains(arguments, []byte("Jo's"))
	})

	// Xfce splits the arguments as a shell does.
	words := must(exec.Command("sh", "-c", `printf '%s\n' --root `+string(arguments)).Output())
	settings := user.write("config.toml", "wall = 'fractal1'\nrats = 3\n")
	o, problems := options.Parse(append(strings.Split(strings.TrimSpace(string(words)), "\n"), "--config", user.root+settings))
	art := assets.Choice{Wall: "fractal1", Photos: []string{photos}}
	if problems != nil || o.Speed != 0.5 || o.Counts.Rats != 3 || !reflect.DeepEqual(o.Art, art) {
		t.Errorf("%s gives %+v: %v", arguments, o, problems)
	}
}

func TestDesktopXScreenSaversDialogWritesJustWhatWasChosen(t *testing.T) {
	d := newDesktopOfSize(t, smallestScreen).managed()
	user := newAccount(t, "DISPLAY="+d.Display)
	user.runXScreenSaver(t, "mode: one\nselected: 0\n", user.raymaze+" --root")
	page := user.write("raymaze.xml", string(must(os.ReadFile("../../packaging/raymaze.xml"))))

	// The page must lie in the system's folder, so the dialog gets a view of that of its own.
	const script = `mount -t tmpfs tmpfs "$1" && cp "$2" "$1" &&
		exec setpriv --reuid 65534 --regid 65534 --clear-groups xscreensaver-settings`
	settings := user.command("unshare", "-m", "sh", "-c", script, "sh", "/usr/share/xscreensaver/config", page)
	settings.SysProcAttr.Credential = nil
	p := start(t, settings)
	d.dialog("XScreenSaver: Raymaze Settings")
	eventually(t, "the preview runs", func() bool { return share(d.look(d.screen), brick) > 0.01 })
	main := d.do("getactivewindow")
	d.do("key", "alt+s")
	eventually(t, "the page opens", func() bool {
		active, err := d.Command("xdotool", "getactivewindow").Output() // for a moment there is none
		return err == nil && strings.TrimSpace(string(active)) != main
	})
	d.dialog("XScreenSaver: Raymaze Settings")
	d.do("key", "Tab", "Tab", "Tab", "Down", "Down", "Tab", "Down", "Down")
	d.save("")
	eventually(t, "the choices are saved", func() bool {
		d.do("mousemove", "965", "733", "click", "1") // Save
		file := string(must(os.ReadFile(filepath.Join(user.home, ".xscreensaver"))))
		unfolded := strings.ReplaceAll(file, "\\\n", "")
		saved := strings.Join(strings.Fields(unfolded), " ")
		return strings.Contains(saved, `raymaze --root --speed 0.5 --turns pivot \n`)
	})
	if said := p.Stderr(); strings.Contains(said, "WARNING") && strings.Contains(said, "raymaze") {
		t.Errorf("it said %s", said)
	}
}
