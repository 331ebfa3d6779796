package picture

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
)

// maxTime is the longest that a decoder may take. Tests change it.
var maxTime = 30 * time.Second

// A child is a decoder's process: a program with its arguments, and additions to its environment.
type child struct{ args, env []string }

// run has c read the file under the caps, while read takes its output. It returns what c said on standard error.
func (f *file) run(ctx context.Context, c child, read func(io.Reader) error) (said string, err error) {
	if _, err := f.handle.Seek(0, io.SeekStart); err != nil {
		return "", Inaccessible(f.path, err)
	}
	timed, stop := context.WithTimeout(ctx, maxTime)
	defer stop()
	var remarks tail
	output, input := io.Pipe()
	cmd := capped(timed, c.args)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = f.handle, input, &remarks
	cmd.Env, cmd.WaitDelay = append(os.Environ(), c.env...), time.Second
	go func() { input.CloseWithError(runCapped(cmd)) }()
	err = read(output)
	_, ended := io.Copy(io.Discard, output)

	switch said = string(remarks); {
	case ctx.Err() != nil:
		return said, refusal(Absent, "%s: %v", f.path, context.Cause(ctx))
	case ended == nil && err == nil:
		return said, nil
	case timed.Err() != nil:
		return said, refusal(TooSlow, "%s: decoding it takes over %v; use a smaller copy", f.path, maxTime)
	case outOfMemory.MatchString(said):
		return said, refusal(TooLarge, "%s: decoding it takes over %d MiB; use a smaller copy, or a baseline JPEG", f.path, maxMemory>>20)
	}
	return said, f.damaged(reason(said, errors.Join(ended, err)))
}

// runForImage is run for a child that writes a PNG.
func (f *file) runForImage(ctx context.Context, c child) (img *image.RGBA, said string, err error) {
	said, err = f.run(ctx, c, func(output io.Reader) error {
		decoded, err := png.Decode(bufio.NewReaderSize(output, 1<<16))
		if err == nil {
			img = asRGBA(decoded)
		}
		return err
	})
	return img, said, err
}

var (
	// outOfMemory matches the words of libjpeg, libvips, GLib, C++ and Go. Go's runtime faults on some allocations that fail.
	outOfMemory = regexp.MustCompile(`(?i)insufficient memory|out of memory|failed to allocate|bad_alloc|cannot allocate|memory allocation|^SIGSEGV`)
	// preamble is what GLib and the codecs put before a message.
	preamble = regexp.MustCompile(`(?m)^\(.*\*\*: [0-9:.]+ ?`)
)

// reason picks the first thing that a decoder said, or else how it ended.
func reason(said string, ended error) string {
	said = strings.TrimSpace(preamble.ReplaceAllString(said, "") + "\n" + ended.Error())
	for line := range strings.Lines(said) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "read gave") {
			return line
		}
	}
	return said
}

// A tail keeps the last of what is written to it, as a decoder may complain of every row.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const length = 1 << 14
	if *t = append(*t, p...); len(*t) > length {
		_, *t, _ = bytes.Cut((*t)[len(*t)-length/2:], []byte("\n"))
	}
	return len(p), nil
}
