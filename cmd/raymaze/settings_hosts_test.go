//go:build linux && hosts

package main

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

func TestOnSwayWithNoXTheSettingsWindowTakesKeysAndText(t *testing.T) {
	l := newSway(t, "disable").withKeyboard()
	p := l.start("--settings", "--config", "mine.toml")
	eventually(t, "the window shows", func() bool { return share(l.look(), dialogGrey) > 0.1 })
	l.run("wtype", "-s", "300", "-k", "Tab", "Gardex", "-k", "BackSpace", "n")
	eventually(t, "the preview is a garden", func() bool { return share(l.look(), leafy) > 0.01 })
	save(t, "", l.look())
	l.run("wtype", "-s", "300", "-k", "Return")
	exits(t, p, 0)
	got := string(must(os.ReadFile(filepath.Join(l.root, l.home, "mine.toml"))))
	if !strings.HasSuffix(got, "theme = 'garden'\n") {
		t.Errorf("the file holds %q", got)
	}
}

// portal starts a bus with a file chooser on it, in which the user always picks path.
func portal(t *testing.T, path string) (address string, withdraw func()) {
	dir := t.TempDir()
	address = "unix:path=" + filepath.Join(dir, "bus")
	config := filepath.Join(dir, "bus.conf")
	check(os.WriteFile(config, []byte(`<busconfig><listen>`+address+`</listen><policy context="default">`+
		`<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o644))
	start(t, exec.Command("dbus-daemon", "--nofork", "--config-file", config))
	var conn *dbus.Conn
	eventually(t, "the bus is up", func() bool {
		conn, _ = dbus.Connect(address)
		return conn != nil
	})
	openFile := func(_, _ string, _ map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
		uris := []string{(&url.URL{Scheme: "file", Path: path}).String()}
		results := map[string]dbus.Variant{"uris": dbus.MakeVariant(uris)}
		check(conn.Emit("/request", "org.freedesktop.portal.Request.Response", uint32(0), results))
		return "/request", nil
	}
	methods := map[string]any{"OpenFile": openFile}
	check(conn.ExportMethodTable(methods, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser"))
	must(conn.RequestName("org.freedesktop.portal.Desktop", 0))
	return address, func() { check(conn.Close()) }
}

func TestBrowseAsksThePortalOrElseZenity(t *testing.T) {
	dir := t.TempDir()
	byPortal := quarters(filepath.Join(dir, "por tal é.png"), 8, 8, blue)
	byZenity := quarters(filepath.Join(dir, "zenity.png"), 8, 8, green)
	check(os.WriteFile(filepath.Join(dir, "zenity"), []byte("#!/bin/sh\necho "+byZenity), 0o755))
	s := newSetup(t, "")
	address, withdraw := portal(t, byPortal)
	s.env = append(s.env, "PATH="+dir+":"+os.Getenv("PATH"), "DBUS_SESSION_BUS_ADDRESS="+address)
	s.open().keys("ctrl+Tab ctrl+Tab Tab Tab space")
	s.shows("the wall has come", previewArea, like(blue), 0.02)
	withdraw()
	s.keys("Tab Tab Tab Return")
	s.shows("the floor's swatch has come", sheetArea, like(green), 0.005)
	s.keys("Return")
	s.leaves("floor = '" + byZenity + "'\nwall = '" + byPortal + "'\n")
}

// environmentsOfChildren returns those of the processes that one has started.
func environmentsOfChildren(pid int) (all string) {
	for _, name := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))) {
		for child := range strings.FieldsSeq(string(must(os.ReadFile(name)))) {
			all += string(must(os.ReadFile("/proc/" + child + "/environ")))
		}
	}
	return all
}

func TestPreviewRunsTheRealSaverWithWhatIsNotSaved(t *testing.T) {
	s := newSetup(t, "").open()
	s.fillIn(1, "garden")
	s.click(previewButton)
	eventually(t, "a garden covers the screen", func() bool {
		screen := s.look(s.screen)
		return share(screen, leafy) > 0.3 && share(screen, dialogGrey) < 0.01
	})
	s.stays(s.Process)
	if strings.Contains(environmentsOfChildren(s.Pid), "SDL_VIDEODRIVER") {
		t.Error("the saver has been told which window system to use")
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
