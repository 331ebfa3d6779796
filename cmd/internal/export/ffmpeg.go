package export

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os/exec"
	"strings"
)

// A format is how ffmpeg is to write one kind of file.
type format struct {
	usualRate, maxRate int // frames a second
	codec              string
	encoders           []string // each with its options, best first; builds of ffmpeg differ in which they have
	arguments          string
	streaming          string // more arguments, for an output that cannot seek
}

const toHDTV = "scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709" +
	" -colorspace bt709 -color_primaries bt709 -color_trc bt709"

var formats = map[string]format{
	".mp4": {
		usualRate: 60, maxRate: 1000, codec: "H.264",
		encoders: []string{
			"libx264 -preset veryfast -crf 20",
			"libopenh264 -b:v BITRATE",
			"h264_v4l2m2m -b:v BITRATE",
			"h264_mf -b:v BITRATE",
			"h264_nvenc -b:v BITRATE",
		},
		// Players want even sides, so an odd one gains a black line.
		arguments: "-f mp4 -movflags +faststart -vf pad=ceil(iw/2)*2:ceil(ih/2)*2," + toHDTV,
		streaming: "-movflags frag_keyframe+empty_moov",
	},
	".webm": {
		usualRate: 60, maxRate: 1000, codec: "VP9",
		encoders:  []string{"libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 30 -b:v 0"},
		arguments: "-f webm -vf " + toHDTV,
	},
	".gif": {
		usualRate: 25, maxRate: 50, codec: "GIF", // browsers slow down a GIF of over 50 frames a second
		encoders: []string{"gif"},
		// One palette for the whole video would keep every frame in memory.
		arguments: "-f gif -vf split[a][b];[a]palettegen=stats_mode=single:max_colors=128[p];[b][p]paletteuse=new=1:dither=none",
	},
}

// rate is the nearest to the one asked for that the format can have.
func (f format) rate(asked int) int {
	if asked <= 0 {
		return f.usualRate
	}
	return min(asked, f.maxRate)
}

// bitRate is the BITRATE of an encoder that cannot aim at a quality.
func bitRate(size image.Point, rate int) int {
	const bitsPerPixel, least = 0.2, 200_000
	pixelsPerSecond := float64(size.X) * float64(size.Y) * float64(rate)
	return max(int(bitsPerPixel*pixelsPerSecond), least)
}

// bytesPerPixel is that of a frame, which ffmpeg calls bgr0.
const bytesPerPixel = 4

// An ffmpeg is a command that reads frames from its standard input.
type ffmpeg struct {
	*exec.Cmd
	complaints strings.Builder
}

func newFFmpeg(ctx context.Context, size image.Point, rate int, arguments string) *ffmpeg {
	input := fmt.Sprintf("-v error -y -f rawvideo -pix_fmt bgr0 -s %dx%d -r %d -i pipe: ", size.X, size.Y, rate)
	arguments = strings.ReplaceAll(arguments, "BITRATE", fmt.Sprint(bitRate(size, rate)))
	f := &ffmpeg{Cmd: exec.CommandContext(ctx, "ffmpeg", strings.Fields(input+arguments)...)}
	f.Stderr = &f.complaints
	return f
}

// cause is the first line of what it said, or else err.
func (f *ffmpeg) cause(err error) string {
	if line, _, _ := strings.Cut(f.complaints.String(), "\n"); line != "" {
		return line
	}
	return err.Error()
}

// pickEncoder tries each on one small frame. Being listed is not enough: some need a library or a device as well.
func (f format) pickEncoder(ctx context.Context, rate int) (string, error) {
	const side = 256
	blackFrame := make([]byte, bytesPerPixel*side*side)
	var firstCause string
	for _, encoder := range f.encoders {
		trial := newFFmpeg(ctx, image.Pt(side, side), rate, "-c:v "+encoder+" -f null -")
		trial.Stdin = bytes.NewReader(blackFrame)
		err := trial.Run()
		if err == nil {
			return encoder, nil
		}
		if firstCause == "" {
			firstCause = trial.cause(err)
		}
	}
	best, _, _ := strings.Cut(f.encoders[0], " ")
	return "", fmt.Errorf("this ffmpeg cannot encode %s (%s); install one that has %s, or use another of .mp4, .webm and .gif",
		f.codec, firstCause, best)
}
