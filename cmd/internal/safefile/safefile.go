// Package safefile writes files so that one which is there is never lost: it is
// replaced only once its successor is complete.
package safefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// A Writer fills a file. If stream is set, that can neither seek nor be opened again by its name.
type Writer func(file *os.File, stream bool) error

// ordinaryMode is that of a new file, less the umask.
const ordinaryMode fs.FileMode = 0o666

// Write replaces a small file, and makes its folder if need be.
func Write(name string, data []byte) error { return WriteWithMode(name, data, ordinaryMode) }

// WriteWithMode is Write for a file that is not for everyone. As with os.WriteFile, a new file
// has that mode, less the umask, from its first moment, and one that is there keeps its own.
func WriteWithMode(name string, data []byte, mode fs.FileMode) error {
	_ = os.MkdirAll(filepath.Dir(name), 0o755) // the write says if it is not there
	return replace(context.Background(), name, mode.Perm(), func(file *os.File, _ bool) error {
		_, err := file.Write(data)
		return err
	})
}

// Replace has write fill a draft, which takes the name only once it is whole and on the disk.
func Replace(ctx context.Context, name string, write Writer) error {
	return replace(ctx, name, ordinaryMode, write)
}

func replace(ctx context.Context, name string, mode fs.FileMode, write Writer) error {
	target, stream, err := resolve(name)
	switch {
	case err != nil:
	case stream:
		err = writeStream(target, write)
	default:
		err = writeDraft(ctx, target, mode, write)
	}
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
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
		isLink := err == nil && !strings.HasPrefix(dir, "/proc/")
		if !isLink {
			return name, isStream(name), nil
		}
		if !filepath.IsAbs(link) {
			link = dir + string(filepath.Separator) + link // Join would cancel a .. against a link
		}
		name = link
	}
	return "", false, errors.New("it is a link that leads round in a circle; remove it")
}

func isStream(name string) bool {
	info, err := os.Lstat(name)
	return err == nil && !info.Mode().IsRegular()
}

func writeStream(name string, write Writer) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0) // behind a descriptor may be a file opened with >>
	if err != nil {
		return err
	}
	if err := write(file, true); err != nil {
		_ = file.Close()
		return err
	}
	return file.Close()
}

// explain gives the system's errors a remedy, and leaves out the draft's name.
func explain(err error) error {
	if isDiskFull(err) {
		return errors.New("the disk is full; free some space, or name a file on another")
	}
	if errors.Is(err, syscall.EFBIG) {
		return errors.New("it would be larger than this disk or account allows a file to be; make it smaller")
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%w; name a file in a folder that you can write to", failure.Err)
	}
	return err
}
