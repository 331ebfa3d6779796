package picture

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// maxTime is the longest that a decoder may take. Tests change it.
var maxTime = 30 * time.Second

// A child is a decoder's process.
type child struct {
	args    []string // the first is the program
	env     []string // nil for this process's own
	scratch string   // a folder, if any, to remove when it ends, even if this process has ended first
}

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
	cmd.Env = c.env
	cmd.Stdin = f.handle
	cmd.Stdout = input
	cmd.Stderr = &remarks
	cmd.WaitDelay = time.Second
	go func() { input.CloseWithError(runCapped(cmd, c.scratch)) }()
	readErr := read(output)
	_, ended := io.Copy(io.Discard, output)

	said = string(remarks)
	switch {
	case ctx.Err() != nil:
		return said, refusal(Absent, "%s: %v", f.path, context.Cause(ctx))
	case ended == nil && readErr == nil:
		return said, nil
	case timed.Err() != nil:
		return said, passing(TooSlow, "%s: decoding it takes over %v; use a smaller copy", f.path, maxTime)
	case ended == nil:
		return said, f.damaged(reason(said, readErr))
	}
	return said, f.whyFailed(said, ended)
}

// whyFailed tells the faults of the file from those of the system.
func (f *file) whyFailed(said string, ended error) error {
	exit, started := errors.AsType[*exec.ExitError](ended)
	switch {
	case !started || wasKilledOrMissing(exit):
		return f.interrupted(reason(said, ended))
	case f.format.isHEIF() && noCodec.MatchString(said):
		return f.lacksCodec("libheif's "+f.format.name+" plug-in", f.format.plugin)
	case outOfMemory.MatchString(said) || f.mayHaveRunOutOfMemory(exit):
		return f.tooMuchMemory()
	}
	return f.damaged(reason(said, ended))
}

// mayHaveRunOutOfMemory allows for codecs that crash on an allocation that fails, and for libheif, which may blame the file.
func (f *file) mayHaveRunOutOfMemory(exit *exec.ExitError) bool {
	const mostBytesPerPixel = 16
	needsOver := func(bytesPerPixel int64) bool { return pixels(f.size)*bytesPerPixel > int64(maxMemory) }
	crashed := !exit.Exited()
	return (crashed && needsOver(mostBytesPerPixel)) || (f.format.isHEIF() && needsOver(2*heifBytesPerPixel))
}

// runForImage is run for a child that writes a PNG.
func (f *file) runForImage(ctx context.Context, c child) (img image.Image, said string, err error) {
	said, err = f.run(ctx, c, func(output io.Reader) (err error) {
		img, err = png.Decode(bufio.NewReaderSize(output, 1<<16))
		return err
	})
	return img, said, err
}

// runForText is run for a child that writes a few lines.
func (f *file) runForText(ctx context.Context, c child) (string, error) {
	var text []byte
	_, err := f.run(ctx, c, func(output io.Reader) (err error) {
		text, err = io.ReadAll(io.LimitReader(output, 1<<20))
		return err
	})
	return string(text), err
}

var (
	// outOfMemory matches the words of libjpeg, libvips, GLib, C++ and Go. Go's runtime faults on some allocations that fail.
	outOfMemory = regexp.MustCompile(
		`(?i)insufficient memory|out of memory|failed to allocate|bad_alloc|cannot allocate|memory allocation|^SIGSEGV`)
	// noCodec matches the words of each version of libheif.
	noCodec = regexp.MustCompile(`Unsupported codec|No decoding plugin|compression format has not been built in`)
	// smallTalk matches what libvips says besides the cause of a failure.
	smallTalk = regexp.MustCompile(`^read gave|^error in tile|bad seek to|ignoring nclx`)
	// preamble is what GLib and the codecs put before a message.
	preamble = regexp.MustCompile(`(?m)^\(.*\*\*: [0-9:.]+ ?`)
)

// reason picks the first thing that a decoder said, or else how it ended.
func reason(said string, ended error) string {
	for line := range strings.Lines(preamble.ReplaceAllString(said, "")) {
		line = strings.TrimSpace(line)
		if line != "" && !smallTalk.MatchString(line) {
			return line
		}
	}
	return ended.Error()
}

// A tail keeps the last of what is written to it, as a decoder may complain of every row.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const length = 1 << 14
	*t = append(*t, p...)
	if len(*t) > length {
		_, wholeLines, _ := bytes.Cut((*t)[len(*t)-length/2:], []byte("\n"))
		*t = wholeLines
	}
	return len(p), nil
}
