package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"strings"
	"time"
	"unsafe"

	"raymaze/cmd/internal/safefile"
	"raymaze/raycast"
)

// A recording is a video in the making.
type recording struct {
	source  source
	frame   raycast.Frame
	format  format
	encoder string
	rate    int // frames a second
	frames  int
}

func record(ctx context.Context, c Config, s source, frame raycast.Frame) error {
	f, known := formats[ending(c.Name)]
	if !known {
		return NameError{error: fmt.Errorf("cannot tell what kind of video %q is to be; end it in .mp4, .webm or .gif", c.Name)}
	}
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return errors.New("--record needs the ffmpeg program, which is not on the PATH; " +
			"install it (on Debian: apt install ffmpeg)")
	}
	r := recording{source: s, frame: frame, format: f, rate: f.rate(c.FPS)}
	r.frames = max(int(math.Round(c.Length.Seconds()*float64(r.rate))), 1)
	return safefile.Replace(ctx, c.Name, func(file *os.File, stream bool) (err error) {
		r.encoder, err = f.pickEncoder(ctx, r.rate)
		if err != nil {
			return err
		}
		if err := s.Seek(ctx, c.At); err != nil {
			return err
		}
		if stream {
			return r.writeStream(ctx, file)
		}
		return r.writeFile(ctx, file)
	})
}

func (r *recording) newFFmpeg(ctx context.Context) *ffmpeg {
	return newFFmpeg(ctx, r.frame.Bounds().Size(), r.rate, "-xerror -c:v "+r.encoder+" "+r.format.arguments)
}

func (r *recording) writeStream(ctx context.Context, stream *os.File) error {
	process := r.newFFmpeg(ctx)
	process.Args = append(process.Args, strings.Fields(r.format.streaming+" pipe:1")...)
	process.Stdout = stream
	return r.feed(ctx, process)
}

func (r *recording) writeFile(ctx context.Context, file *os.File) error {
	process := r.newFFmpeg(ctx)
	process.Args = append(process.Args, "file:"+file.Name()) // with file: in front, no name is an option or a protocol
	feedErr := r.feed(ctx, process)
	if err := checkRoom(file); err != nil { // which says more than ffmpeg does
		return err
	}
	return feedErr
}

// checkRoom finds out whether a file was cut short, by adding a byte and taking it off again.
// Some versions of ffmpeg end with status 0 when the disk is full.
func checkRoom(file *os.File) error {
	length, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if _, err := file.Write([]byte{0}); err != nil {
		return err
	}
	return file.Truncate(length)
}

// feed runs ffmpeg on all the frames.
func (r *recording) feed(ctx context.Context, process *ffmpeg) error {
	pipe, err := process.StdinPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	writeErr := r.writeFrames(ctx, pipe)
	_ = pipe.Close() // Wait tells how it went
	waitErr := process.Wait()
	if err := cmp.Or(waitErr, writeErr); err != nil {
		return errors.New("ffmpeg failed: " + process.cause(err))
	}
	return nil
}

func (r *recording) writeFrames(ctx context.Context, w io.Writer) error {
	bar := newProgress(r.frames)
	defer bar.clear()
	pixels := unsafe.Slice((*byte)(unsafe.Pointer(&r.frame.Pix[0])), bytesPerPixel*len(r.frame.Pix))
	var played time.Duration
	for i := range r.frames {
		due := time.Duration(i) * time.Second / time.Duration(r.rate) // from the start, so that no rounding adds up
		if err := r.source.Capture(ctx, due-played); err != nil {
			return err
		}
		played = due
		if _, err := w.Write(pixels); err != nil {
			return err
		}
		bar.show(i + 1)
	}
	return nil
}
