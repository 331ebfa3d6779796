package safefile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// writeDraft fills a hidden file beside target, and renames it. mode is for a target that is not there yet.
func writeDraft(ctx context.Context, target string, mode fs.FileMode, write Writer) error {
	old, err := checkWritable(target)
	if err != nil {
		return err
	}
	draft, err := createDraft(filepath.Dir(target), mode, old)
	if err != nil {
		return err
	}
	discard := func() {
		_ = draft.Close()
		_ = os.Remove(draft.Name())
	}
	defer discard()
	stopWatching := context.AfterFunc(ctx, discard) // the program may end before write does
	defer stopWatching()

	if old != nil {
		if err := keepOwner(draft, old); err != nil {
			return err
		}
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err := write(draft, false); err != nil {
		return err
	}
	return commit(ctx, draft, target)
}

// createDraft keeps the successor of an old file private until it has that file's owner and mode.
// Whoever opened it before then could read all that is written later.
func createDraft(dir string, mode fs.FileMode, old fs.FileInfo) (*os.File, error) {
	if old != nil {
		mode = 0o600
	}
	name := filepath.Join(dir, fmt.Sprintf(".raymaze-%016x", rand.Uint64()))
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// commit puts a draft on the disk, and then gives it the target's name.
func commit(ctx context.Context, draft *os.File, target string) error {
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), target); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(target)); err == nil {
		_ = dir.Sync() // the new name; not every system can sync a folder
		_ = dir.Close()
	}
	return nil
}

// checkWritable returns the file that is there, if any. Renaming over it would ignore its mode, and so would root.
func checkWritable(name string) (fs.FileInfo, error) {
	old, err := os.Stat(name)
	if err != nil {
		return nil, nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close()
	}
	const anyoneMayWrite = 0o222
	if old.Mode().Perm()&anyoneMayWrite == 0 || errors.Is(err, fs.ErrPermission) {
		return nil, errors.New("it is read-only; make it writable, or name another file")
	}
	return old, err
}
