//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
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
	home string
	// raymaze is a name for the program that tells this test's processes from all others.
	raymaze string
	env     []string
}

func newAccount(t *testing.T, env ...string) *account {
	t.Helper()
	home := must(os.MkdirTemp("", "home")) // only its owner can enter t.TempDir
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	if os.Getuid() == 0 {
		check(os.Chown(home, nobody, nobody))
	}
	noBus := "unix:path=" + filepath.Join(home, "no-bus") // keeps hosts away from the real desktop
	a := &account{home, filepath.Join(home, "raymaze"), append(env,
		"HOME="+home, "XDG_RUNTIME_DIR="+home, "DBUS_SESSION_BUS_ADDRESS="+noBus, "DBUS_SYSTEM_BUS_ADDRESS="+noBus)}
	check(os.Symlink(binary, a.raymaze))
	return a
}

func (a *account) command(name string, args ...string) *exec.Cmd {
	cmd := rig.Command(name, args...)
	cmd.Dir, cmd.Env = a.home, append([]string{"PATH=" + os.Getenv("PATH")}, a.env...)
	if os.Getuid() == 0 {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return cmd
}

// write puts a file in the home, and returns its path.
func (a *account) write(name, text string) string {
	path := filepath.Join(a.home, name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, []byte(text), 0o644))
	return path
}

// savers returns the ids of the account's raymaze processes, whoever started them.
func (a *account) savers() []int { return processes(a.raymaze, "") }

// processes returns the ids of those whose command line starts with those words, and whose environment has that entry.
func processes(words, variable string) (ids []int) {
	for _, dir := range must(filepath.Glob("/proc/[0-9]*")) {
		line, _ := os.ReadFile(dir + "/cmdline")
		environment, _ := os.ReadFile(dir + "/environ")
		if strings.HasPrefix(string(line), words+"\x00") && (variable == "" || strings.Contains(string(environment), variable+"\x00")) {
			ids = append(ids, must(strconv.Atoi(filepath.Base(dir))))
		}
	}
	return ids
}

func (a *account) awaitNoSaver(t *testing.T) {
	t.Helper()
	eventually(t, "no raymaze is left", func() bool { return len(a.savers()) == 0 })
}
