// Package safefile writes files so that one which is there is never lost: it is
// replaced only once its successor is complete.
package safefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// A Writer fills a file. If stream is set, that can neither seek nor be opened again by its name.
type Writer func(file *os.File, stream bool) error

// Write replaces a small file, and makes its folder if need be.
func Write(name string, data []byte) error {
	_ = os.MkdirAll(filepath.Dir(name), 0o755) // Replace says if it is not there
	return Replace(context.Background(), name, func(file *os.File, _ bool) error {
		_, err := file.Write(data)
		return err
	})
}

// Replace has write fill a draft, which takes the name only once it is whole and on the disk.
func Replace(ctx context.Context, name string, write Writer) error {
	target, stream, err := resolve(name)
	if err == nil && stream {
		err = writeStream(target, write)
	} else if err == nil {
		err = writeDraft(ctx, target, write)
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return Interrupted(ctx, name)
	}
	return fmt.Errorf("cannot write %q: %w", name, explain(err))
}

// Interrupted is the error of a write that ctx has ended.
func Interrupted(ctx context.Context, name string) error {
	return fmt.Errorf("%w; %q was not written", context.Cause(ctx), name)
}

// resolve follows links to the file that name means, which need not exist. A pipe, a device
// or a descriptor under /proc is a stream: it has nothing to lose, and must stay what it is.
func resolve(name string) (target string, stream bool, err error) {
	const mostLinks = 40
	for range mostLinks {
		dir, base := filepath.Split(name)
		dir, err = filepath.EvalSymlinks(cmp.Or(dir, "."))
		if err != nil {
			return "", false, err
		}
		name = filepath.Join(dir, base)
		link, err := os.Readlink(name)
		if err != nil || strings.HasPrefix(dir, "/proc/") {
			info, err := os.Lstat(name)
			return name, err == nil && !info.Mode().IsRegular(), nil
		}
		if !filepath.IsAbs(link) {
			link = dir + string(filepath.Separator) + link // Join would cancel a .. against a link
		}
		name = link
	}
	return "", false, errors.New("it is a link that leads round in a circle; remove it")
}

func writeStream(name string, write Writer) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0) // behind a descriptor may be a file opened with >>
	if err != nil {
		return err
	}
	return cmp.Or(write(file, true), file.Close())
}

func writeDraft(ctx context.Context, target string, write Writer) error {
	old, err := checkWritable(target)
	if err != nil {
		return err
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(target), fmt.Sprintf(".raymaze-%016x", rand.Uint64())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	discard := func() {
		_ = draft.Close()
		_ = os.Remove(draft.Name())
	}
	defer discard()
	defer context.AfterFunc(ctx, discard)() // the program may end before write does

	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no modes
		if err := keepOwner(draft, old); err != nil {
			return err
		}
	}
	if err := cmp.Or(write(draft, false), draft.Sync(), draft.Close(), ctx.Err()); err != nil {
		return err
	}
	if err := os.Rename(draft.Name(), target); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(target)); err == nil {
		_, _ = dir.Sync(), dir.Close() // the new name; not every system can sync a folder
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
	if old.Mode().Perm()&0o222 == 0 || errors.Is(err, fs.ErrPermission) {
		return nil, errors.New("it is read-only; make it writable, or name another file")
	}
	return old, err
}

// explain gives the system's errors a mend, and leaves out the draft's name.
func explain(err error) error {
	failure, ok := errors.AsType[*fs.PathError](err)
	switch {
	case isDiskFull(err):
		return errors.New("the disk is full; free some space, or name a file on another")
	case errors.Is(err, syscall.EFBIG):
		return errors.New("it would be larger than this disk or account allows a file to be; make it smaller")
	case ok:
		return fmt.Errorf("%w; name a file in a folder that you can write to", failure.Err)
	}
	return err
}
