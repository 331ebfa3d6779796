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
	return safefile.Replace(ctx, c.Name, func(file *os.File, _ bool) error {
		if err := source.Seek(ctx, c.At); err != nil {
			return err
		}
		if err := source.Capture(ctx, 0); err != nil {
			return err
		}
		return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, source.Frame.Image())
	})
}

func ending(name string) string { return strings.ToLower(filepath.Ext(name)) }
