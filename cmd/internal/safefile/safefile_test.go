//go:build linux

package safefile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const nobody = 65534

func TestMain(m *testing.M) {
	syscall.Umask(0o022)
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
}

// newOldFile makes one that holds "old", in a folder of its own that anyone may write to.
func newOldFile(t *testing.T, mode fs.FileMode) string {
	dir := t.TempDir()
	check(t, os.Chmod(dir, 0o777))
	check(t, os.Chmod(filepath.Dir(dir), 0o755))
	name := filepath.Join(dir, "file")
	check(t, os.WriteFile(name, []byte("old"), mode))
	check(t, os.Chmod(name, mode))
	return name
}

func stat(t *testing.T, name string) fs.FileInfo {
	t.Helper()
	info, err := os.Stat(name)
	check(t, err)
	return info
}

func checkHolds(t *testing.T, name, want string) {
	t.Helper()
	if content, err := os.ReadFile(name); string(content) != want {
		t.Errorf("%s holds %q, want %q: %v", name, content, want, err)
	}
}

func drafts(name string) []string {
	found, _ := filepath.Glob(filepath.Join(filepath.Dir(name), ".raymaze-*"))
	return found
}

func checkUnharmed(t *testing.T, name string) {
	t.Helper()
	checkHolds(t, name, "old")
	if left := drafts(name); left != nil {
		t.Errorf("%v is left", left)
	}
}

// asOrdinaryUser calls f without root's power over files. Linux lets one thread give that up.
func asOrdinaryUser(f func() error) error {
	if os.Geteuid() == 0 {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		_ = unix.Setfsuid(nobody) // it reports no failure, but what root may do then fails the test
		defer func() { _ = unix.Setfsuid(0) }()
	}
	return f()
}

func TestANewFileGetsItsFolderAndTheOrdinaryMode(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a", "b", "file")
	check(t, Write(name, []byte("new")))
	checkHolds(t, name, "new")
	if mode := stat(t, name).Mode(); mode != 0o644 {
		t.Errorf("its mode is %v", mode)
	}
}

func TestAPrivateFileIsNeverOpenToOthers(t *testing.T) {
	old := newOldFile(t, 0o640)
	dir := filepath.Dir(old)
	for name, c := range map[string]struct {
		mode fs.FileMode
		old  fs.FileInfo
	}{
		"a new one":                         {mode: 0o600},
		"one that has yet to get its group": {mode: ordinaryMode, old: stat(t, old)},
	} {
		draft, err := createDraft(dir, c.mode, c.old)
		check(t, err)
		check(t, draft.Close())
		if mode := stat(t, draft.Name()).Mode(); mode != 0o600 {
			t.Errorf("%s starts as %v", name, mode)
		}
	}

	backup := filepath.Join(dir, "backup")
	check(t, WriteWithMode(backup, []byte("secret"), 0o400))
	checkHolds(t, backup, "secret")
	if mode := stat(t, backup).Mode(); mode != 0o400 {
		t.Errorf("the backup is %v", mode)
	}
}

func TestAFileThatIsReplacedKeepsItsOwnerAndMode(t *testing.T) {
	name := newOldFile(t, 0o660)
	if os.Geteuid() == 0 {
		check(t, os.Chown(name, nobody, nobody))
	}
	before := stat(t, name).Sys().(*syscall.Stat_t)
	check(t, Write(name, []byte("new")))
	checkHolds(t, name, "new")
	after := stat(t, name).Sys().(*syscall.Stat_t)
	if after.Mode != before.Mode || after.Uid != before.Uid || after.Gid != before.Gid {
		t.Errorf("it was %+v, and is %+v", before, after)
	}
}

func TestAnotherUsersFileIsNotTakenOver(t *testing.T) {
	name := newOldFile(t, 0o666)
	if os.Geteuid() != 0 { // we can make no file of another's, so the root folder stands for one
		draft, err := createDraft(filepath.Dir(name), ordinaryMode, nil)
		check(t, err)
		checkError(t, keepOwner(draft, stat(t, "/")), "another user's")
		check(t, draft.Close())
		return
	}
	checkError(t, asOrdinaryUser(func() error { return Write(name, []byte("new")) }), name, "another user's")
	checkUnharmed(t, name)
}

func TestAReadOnlyFileIsRefusedEvenToRoot(t *testing.T) {
	name := newOldFile(t, 0o444)
	checkError(t, Write(name, []byte("new")), name, "read-only")
	checkUnharmed(t, name)
}

func TestAFolderThatMayNotBeWrittenIsNamedAndTheDraftIsNot(t *testing.T) {
	dir := filepath.Join(filepath.Dir(newOldFile(t, 0o644)), "locked")
	check(t, os.Mkdir(dir, 0o555))
	err := asOrdinaryUser(func() error { return Write(filepath.Join(dir, "file"), nil) })
	checkError(t, err, "locked", "permission denied", "a folder that you can write to")
	if strings.Contains(fmt.Sprint(err), ".raymaze-") {
		t.Errorf("%v names the draft", err)
	}
}

func TestAWriteThatFailsIsExplainedAndLeavesTheOldFile(t *testing.T) {
	for failure, want := range map[error]string{
		syscall.ENOSPC: "disk is full", syscall.EDQUOT: "disk is full", syscall.EFBIG: "make it smaller",
	} {
		name := newOldFile(t, 0o644)
		err := Replace(t.Context(), name, func(file *os.File, _ bool) error {
			_, _ = file.WriteString("half")
			return &fs.PathError{Op: "write", Path: file.Name(), Err: failure}
		})
		checkError(t, err, name, want)
		checkUnharmed(t, name)
	}
}

// The program may end before a writer that is stuck does.
func TestAnInterruptionRemovesTheDraftWithoutWaitingForTheWriter(t *testing.T) {
	name := newOldFile(t, 0o644)
	ctx, interrupt := context.WithCancelCause(t.Context())
	err := Replace(ctx, name, func(*os.File, bool) error {
		interrupt(errors.New("a signal"))
		deadline := time.Now().Add(10 * time.Second)
		for drafts(name) != nil && time.Now().Before(deadline) {
			time.Sleep(time.Millisecond)
		}
		checkUnharmed(t, name)
		return nil
	})
	checkError(t, err, "a signal", name, "not written")
	checkUnharmed(t, name)
}

func TestAWriteGoesThroughLinksAndLeavesThemLinks(t *testing.T) {
	dir := t.TempDir()
	check(t, os.MkdirAll(filepath.Join(dir, "far", "deep"), 0o755))
	check(t, os.Symlink("far/deep", filepath.Join(dir, "near")))
	check(t, os.Symlink("near/../file", filepath.Join(dir, "second")))
	link := filepath.Join(dir, "first")
	check(t, os.Symlink("second", link))
	for _, content := range []string{"where there was none", "over that"} {
		check(t, Write(link, []byte(content)))
		checkHolds(t, filepath.Join(dir, "far", "file"), content)
		if target, err := os.Readlink(link); target != "second" {
			t.Errorf("the link leads to %q: %v", target, err)
		}
	}
}

func TestALinkToItselfIsRefused(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	check(t, os.Symlink("link", link))
	checkError(t, Write(link, nil), link, "circle")
}

func TestAnOpenDescriptorIsAStreamThatIsAddedTo(t *testing.T) {
	name := newOldFile(t, 0o644)
	log, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	check(t, err)
	check(t, Replace(t.Context(), fmt.Sprint("/proc/self/fd/", log.Fd()), func(file *os.File, stream bool) error {
		_, err := fmt.Fprint(file, ", and a stream: ", stream)
		return err
	}))
	check(t, log.Close())
	checkHolds(t, name, "old, and a stream: true")
}
