// Package export writes screenshots and videos.
package export

import (
	"context"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"time"

	"raymaze/cmd/internal/safefile"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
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

// A source plays a show into one frame, as show.Offscreen does.
type source interface {
	Seek(context.Context, time.Duration) error
	Capture(ctx context.Context, elapsed time.Duration) error
}

// Screenshot writes one frame as a PNG.
func Screenshot(ctx context.Context, c Config, o *show.Offscreen) error {
	return screenshot(ctx, c, o, o.Frame)
}

// Record writes a video, through ffmpeg.
func Record(ctx context.Context, c Config, o *show.Offscreen) error {
	return record(ctx, c, o, o.Frame)
}

func screenshot(ctx context.Context, c Config, s source, frame raycast.Frame) error {
	if ext := ending(c.Name); ext != ".png" && ext != "" {
		return NameError{error: fmt.Errorf("a screenshot is a PNG, but %q ends in %s; end it in .png", c.Name, ext)}
	}
	return safefile.Replace(ctx, c.Name, func(file *os.File, _ bool) error {
		if err := s.Seek(ctx, c.At); err != nil {
			return err
		}
		if err := s.Capture(ctx, 0); err != nil {
			return err
		}
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		return encoder.Encode(file, frame.Image())
	})
}

func ending(name string) string { return strings.ToLower(filepath.Ext(name)) }
