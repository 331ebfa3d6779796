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
	"slices"
	"strings"
	"time"
	"unsafe"

	"raymaze/cmd/internal/show"
)

// A format is how ffmpeg is to write one kind of file.
type format struct {
	rate, maxRate int // frames a second
	arguments     string
}

const toHDTV = "scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709"

var formats = map[string]format{
	// Players want H.264 with even sides, so an odd one gains a black line.
	".mp4":  {60, 1000, "-f mp4 -c:v libx264 -preset veryfast -crf 20 -movflags +faststart -vf pad=ceil(iw/2)*2:ceil(ih/2)*2," + toHDTV},
	".webm": {60, 1000, "-f webm -c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 30 -b:v 0 -vf " + toHDTV},
	// One palette for the whole video would keep every frame in memory. Browsers slow down a GIF of over 50 frames a second.
	".gif": {25, 50, "-f gif -vf split[a][b];[a]palettegen=stats_mode=single:max_colors=128[p];[b][p]paletteuse=new=1:dither=none"},
}

// Record writes a video, through ffmpeg.
func Record(ctx context.Context, c Config, source *show.Offscreen) error {
	f, ok := formats[ending(c.Name)]
	if !ok {
		return NameError{fmt.Errorf("cannot tell what kind of video %q is to be; end it in .mp4, .webm or .gif", c.Name)}
	}
	ffmpeg, err := exec.LookPath("ffmpeg")
	if err != nil {
		return errors.New("--record needs the ffmpeg program, which is not on the PATH; install it (on Debian: apt install ffmpeg)")
	}
	if err := source.Seek(ctx, c.At); err != nil {
		return err
	}
	rate := min(cmp.Or(max(c.FPS, 0), f.rate), f.maxRate)
	return replace(ctx, c.Name, func(file *os.File) error {
		input := fmt.Sprintf("-v error -y -f rawvideo -pix_fmt bgr0 -s %dx%d -r %d -i pipe:", source.Frame.Width, source.Frame.Height, rate)
		// With file: in front, no name is an option or a protocol.
		encoder := exec.CommandContext(ctx, ffmpeg, slices.Concat(strings.Fields(input), strings.Fields(f.arguments), []string{"file:" + file.Name()})...)
		var complaints strings.Builder
		encoder.Stderr = &complaints
		pipe, err := encoder.StdinPipe()
		err = cmp.Or(err, encoder.Start())
		if err != nil {
			return err
		}
		err = writeFrames(pipe, source, max(int(math.Round(c.Length.Seconds()*float64(rate))), 1), rate)
		_ = pipe.Close() // Wait tells how it went
		err = cmp.Or(encoder.Wait(), err)
		if err != nil {
			cause, _, _ := strings.Cut(complaints.String(), "\n")
			return errors.New("ffmpeg failed: " + cmp.Or(cause, err.Error()))
		}
		return nil
	})
}

// writeFrames writes so many raw frames.
func writeFrames(w io.Writer, source *show.Offscreen, frames, rate int) error {
	bar := newProgress(frames)
	defer bar.clear()
	pixels := unsafe.Slice((*byte)(unsafe.Pointer(&source.Frame.Pix[0])), 4*len(source.Frame.Pix))
	at := func(frame int) time.Duration { return time.Duration(max(frame, 0)) * time.Second / time.Duration(rate) }
	for i := range frames {
		if err := source.Step(at(i) - at(i-1)); err != nil {
			return err
		}
		if _, err := w.Write(pixels); err != nil {
			return err
		}
		bar.show(i + 1)
	}
	return nil
}
