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
	"raymaze/cmd/internal/show"
)

// A format is how ffmpeg is to write one kind of file.
type format struct {
	rate, maxRate int // frames a second
	codec         string
	encoders      []string // each with its options, best first; builds of ffmpeg differ in which they have
	arguments     string
	streaming     string // more arguments, for an output that cannot seek
}

const toHDTV = "scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709" +
	" -colorspace bt709 -color_primaries bt709 -color_trc bt709"

var formats = map[string]format{
	".mp4": {
		rate: 60, maxRate: 1000, codec: "H.264",
		encoders: []string{"libx264 -preset veryfast -crf 20", "libopenh264 -b:v BITRATE", "h264_v4l2m2m -b:v BITRATE", "h264_mf -b:v BITRATE", "h264_nvenc -b:v BITRATE"},
		// Players want even sides, so an odd one gains a black line.
		arguments: "-f mp4 -movflags +faststart -vf pad=ceil(iw/2)*2:ceil(ih/2)*2," + toHDTV,
		streaming: "-movflags frag_keyframe+empty_moov",
	},
	".webm": {
		rate: 60, maxRate: 1000, codec: "VP9",
		encoders:  []string{"libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 30 -b:v 0"},
		arguments: "-f webm -vf " + toHDTV,
	},
	".gif": {
		rate: 25, maxRate: 50, codec: "GIF", // browsers slow down a GIF of over 50 frames a second
		encoders: []string{"gif"},
		// One palette for the whole video would keep every frame in memory.
		arguments: "-f gif -vf split[a][b];[a]palettegen=stats_mode=single:max_colors=128[p];[b][p]paletteuse=new=1:dither=none",
	},
}

// bitsPerPixel sets the BITRATE of an encoder that cannot aim at a quality.
const bitsPerPixel = 0.2

// A recording is a video in the making.
type recording struct {
	format
	source  *show.Offscreen
	encoder string
	frames  int
}

// Record writes a video, through ffmpeg.
func Record(ctx context.Context, c Config, source *show.Offscreen) error {
	f, ok := formats[ending(c.Name)]
	if !ok {
		return NameError{fmt.Errorf("cannot tell what kind of video %q is to be; end it in .mp4, .webm or .gif", c.Name)}
	}
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		return errors.New("--record needs the ffmpeg program, which is not on the PATH; install it (on Debian: apt install ffmpeg)")
	}
	f.rate = min(cmp.Or(max(c.FPS, 0), f.rate), f.maxRate)
	r := recording{format: f, source: source, frames: max(int(math.Round(c.Length.Seconds()*float64(f.rate))), 1)}
	return safefile.Replace(ctx, c.Name, func(file *os.File, stream bool) error {
		if err := r.pickEncoder(ctx); err != nil {
			return err
		}
		if err := source.Seek(ctx, c.At); err != nil {
			return err
		}
		return r.write(ctx, file, stream)
	})
}

func ffmpeg(ctx context.Context, width, height, rate int, arguments string) (*exec.Cmd, *strings.Builder) {
	input := fmt.Sprintf("-v error -y -f rawvideo -pix_fmt bgr0 -s %dx%d -r %d -i pipe: ", width, height, rate)
	arguments = strings.ReplaceAll(arguments, "BITRATE", fmt.Sprint(max(int(bitsPerPixel*float64(width*height*rate)), 200_000)))
	cmd, complaints := exec.CommandContext(ctx, "ffmpeg", strings.Fields(input+arguments)...), &strings.Builder{}
	cmd.Stderr = complaints
	return cmd, complaints
}

func firstLine(complaints *strings.Builder, err error) string {
	line, _, _ := strings.Cut(complaints.String(), "\n")
	return cmp.Or(line, err.Error())
}

// pickEncoder tries each on one small frame. Being listed is not enough: some need a library or a device as well.
func (r *recording) pickEncoder(ctx context.Context) error {
	const side = 256
	var cause string
	for _, encoder := range r.encoders {
		trial, complaints := ffmpeg(ctx, side, side, r.rate, "-c:v "+encoder+" -f null -")
		trial.Stdin = strings.NewReader(strings.Repeat("\x00", 4*side*side))
		err := trial.Run()
		if err == nil {
			r.encoder = encoder
			return nil
		}
		cause = cmp.Or(cause, firstLine(complaints, err))
	}
	best, _, _ := strings.Cut(r.encoders[0], " ")
	return fmt.Errorf("this ffmpeg cannot encode %s (%s); install one that has %s, or use another of .mp4, .webm and .gif", r.codec, cause, best)
}

func (r *recording) write(ctx context.Context, file *os.File, stream bool) error {
	encoder, complaints := ffmpeg(ctx, r.source.Frame.Width, r.source.Frame.Height, r.rate, "-xerror -c:v "+r.encoder+" "+r.arguments)
	if stream {
		encoder.Args, encoder.Stdout = append(encoder.Args, strings.Fields(r.streaming+" pipe:1")...), file
	} else {
		encoder.Args = append(encoder.Args, "file:"+file.Name()) // with file: in front, no name is an option or a protocol
	}
	pipe, err := encoder.StdinPipe()
	if err := cmp.Or(err, encoder.Start()); err != nil {
		return err
	}
	err = r.writeFrames(ctx, pipe)
	_ = pipe.Close() // Wait tells how it went
	err = cmp.Or(encoder.Wait(), err)
	if !stream {
		if err := checkRoom(file); err != nil {
			return err
		}
	}
	if err != nil {
		return errors.New("ffmpeg failed: " + firstLine(complaints, err))
	}
	return nil
}

// checkRoom finds out whether a file was cut short, by adding a byte and taking it off again.
// Some versions of ffmpeg end with status 0 when the disk is full.
func checkRoom(file *os.File) error {
	length, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = file.Write([]byte{0})
	}
	if err != nil {
		return err
	}
	return file.Truncate(length)
}

func (r *recording) writeFrames(ctx context.Context, w io.Writer) error {
	bar := newProgress(r.frames)
	defer bar.clear()
	pixels := unsafe.Slice((*byte)(unsafe.Pointer(&r.source.Frame.Pix[0])), 4*len(r.source.Frame.Pix))
	at := func(frame int) time.Duration {
		return time.Duration(max(frame, 0)) * time.Second / time.Duration(r.rate)
	}
	for i := range r.frames {
		if err := r.source.Capture(ctx, at(i) - at(i-1)); err != nil {
			return err
		}
		if _, err := w.Write(pixels); err != nil {
			return err
		}
		bar.show(i + 1)
	}
	return nil
}
