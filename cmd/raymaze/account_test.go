//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

// nobody stands in for root, as whom hosts refuse to run.
const nobody = 65534

// An account is an ordinary user with an empty home, for one test.
type account struct {
	root string // the chroot that its commands run in, or ""
	home string // as they see it
	// raymaze is a name for the program that tells this test's processes from all others.
	raymaze string
	env     []string
}

func newAccount(t *testing.T, env ...string) *account { return newAccountIn(t, "", env...) }

func newAccountIn(t *testing.T, root string, env ...string) *account {
	t.Helper()
	outside := must(os.MkdirTemp(root+os.TempDir(), "home")) // only its owner can enter t.TempDir
	t.Cleanup(func() { _ = os.RemoveAll(outside) })
	home := strings.TrimPrefix(outside, root)
	noBus := "unix:path=" + filepath.Join(home, "no-bus") // keeps hosts away from the real desktop
	a := &account{root: root, home: home, raymaze: filepath.Join(home, "raymaze")}
	a.env = []string{
		"PATH=/usr/local/bin:/usr/bin:/bin",
		"HOME=" + home,
		"XDG_RUNTIME_DIR=" + home,
		"DBUS_SESSION_BUS_ADDRESS=" + noBus,
		"DBUS_SYSTEM_BUS_ADDRESS=" + noBus,
	}
	a.env = append(a.env, env...)
	a.own(home)
	check(os.Symlink(binary, root+a.raymaze))
	return a
}

func (a *account) own(path string) {
	if os.Getuid() == 0 {
		check(os.Chown(a.root+path, nobody, nobody))
	}
}

// withBus starts a bus, which stands for the system's as well as the session's.
func (a *account) withBus(t *testing.T) *account {
	socket := filepath.Join(a.home, "bus")
	a.env = append(a.env, "DBUS_SESSION_BUS_ADDRESS=unix:path="+socket, "DBUS_SYSTEM_BUS_ADDRESS=unix:path="+socket)
	config := a.write("bus.conf", `<busconfig>
		<include>/usr/share/dbus-1/session.conf</include>
		<policy context="default"><allow user="*"/></policy>
	</busconfig>`)
	start(t, a.command("/usr/bin/dbus-daemon", "--config-file", config, "--nofork", "--address", "unix:path="+socket))
	eventually(t, "the bus is up", func() bool { return exists(a.root + socket) })
	return a
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (a *account) command(name string, args ...string) *exec.Cmd {
	cmd := rig.Command(name, args...)
	cmd.Dir = a.home
	cmd.Env = slices.Clone(a.env)
	cmd.SysProcAttr.Chroot = a.root
	if os.Getuid() == 0 {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return cmd
}

// write puts a file in the home, and returns its path.
func (a *account) write(name, text string) string {
	path := filepath.Join(a.home, name)
	check(os.MkdirAll(a.root+filepath.Dir(path), 0o755))
	check(os.WriteFile(a.root+path, []byte(text), 0o644))
	for part := path; part != a.home; part = filepath.Dir(part) {
		a.own(part)
	}
	return path
}

// savers returns the ids of the account's raymaze processes, whoever started them.
func (a *account) savers() []int { return processes(a.raymaze, "") }

// processes returns the ids of those whose command line starts with those words, and whose environment has that entry.
func processes(words, variable string) (ids []int) {
	for _, dir := range must(filepath.Glob("/proc/[0-9]*")) {
		line, _ := os.ReadFile(dir + "/cmdline")
		environment, _ := os.ReadFile(dir + "/environ")
		hasVariable := variable == "" || strings.Contains(string(environment), variable+"\x00")
		if strings.HasPrefix(string(line), words+"\x00") && hasVariable {
			ids = append(ids, must(strconv.Atoi(filepath.Base(dir))))
		}
	}
	return ids
}

func (a *account) awaitNoSaver(t *testing.T) {
	t.Helper()
	eventually(t, "no raymaze is left", func() bool { return len(a.savers()) == 0 })
}
