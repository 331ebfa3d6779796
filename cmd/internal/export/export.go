// Package export writes screenshots and videos. A file that is already there is
// replaced only once its successor is complete.
package export

import (
	"context"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"raymaze/cmd/internal/show"
)

// A Config says what to write.
type Config struct {
	Name   string
	At     time.Duration // the time of a screenshot, or of a video's first frame
	Length time.Duration // of a video
	FPS    int           // of a video; if not positive, its format's own
}

// A NameError is a file name whose ending does not suit the job.
type NameError struct{ error }

// Screenshot writes one frame as a PNG.
func Screenshot(ctx context.Context, c Config, source *show.Offscreen) error {
	if ext := ending(c.Name); ext != ".png" && ext != "" {
		return NameError{fmt.Errorf("a screenshot is a PNG, but %q ends in %s; end it in .png", c.Name, ext)}
	}
	if err := source.Seek(ctx, c.At); err != nil {
		return err
	}
	return replace(ctx, c.Name, func(file *os.File) error {
		if err := source.Step(0); err != nil {
			return err
		}
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, source.Frame.Image())
	})
}

func ending(name string) string { return strings.ToLower(filepath.Ext(name)) }

// replace has write fill a new file, which takes the name unless that fails or ctx ends.
func replace(ctx context.Context, name string, write func(*os.File) error) error {
	old, err := os.Stat(name)
	if err == nil && !old.Mode().IsRegular() { // a pipe or a device has nothing to lose, and must stay what it is
		return fill(name, name, 0, write)
	}
	target := name
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		target = linked
	}
	draft := filepath.Join(filepath.Dir(target), fmt.Sprintf(".raymaze-%016x", rand.Uint64()))
	defer func() { _ = os.Remove(draft) }()
	err = fill(name, draft, os.O_CREATE|os.O_EXCL, write)
	if ctx.Err() != nil {
		return fmt.Errorf("%w; %q was not written", context.Cause(ctx), name)
	} else if err != nil {
		return err
	}
	if old != nil {
		_ = os.Chmod(draft, old.Mode().Perm()) // some file systems have no modes
	}
	return writeError(name, os.Rename(draft, target))
}

// fill opens path for write. Errors call it by name.
func fill(name, path string, flags int, write func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o666)
	if err != nil {
		return writeError(name, err)
	}
	defer func() { _ = file.Close() }()
	if err := write(file); err != nil {
		return writeError(name, err)
	}
	return writeError(name, file.Close())
}

func writeError(name string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %q: %w; name a file in a folder that you can write to", name, failure.Err)
	}
	return fmt.Errorf("cannot write %q: %w", name, err)
}
