// Package picture turns one of the user's files into one upright image.
//
// Files are known by their content, never by their names, and are only ever
// read. They are decoded in a child process, which gets the open file as its
// standard input and answers with a PNG, so no file can crash or starve the show.
//
// Every image returned is 8-bit sRGB with premultiplied alpha and its origin at
// (0, 0). Every error is an *Error: one line that gives the file, the cause and the mend.
package picture

import (
	"context"
	"image"
	"image/draw"
	"os/exec"
)

// A Decoder decodes pictures.
type Decoder struct {
	// Helper returns a command whose process calls Serve, with args as its last arguments. It is for the formats that are
	// decoded in Go. If it is nil they are decoded in this process, with no limit on time or memory.
	Helper func(ctx context.Context, args ...string) *exec.Cmd
}

// Load reads the picture at path. The result is upright, keeps its transparency,
// and is shrunk in proportion, but never enlarged, so that it fits in box.
func (d Decoder) Load(ctx context.Context, path string, box image.Point) (*image.RGBA, error) {
	f, err := open(path)
	if err != nil {
		return nil, err
	}
	defer f.close()
	f.decoder = d
	decode := f.decodeInGo
	if f.format.needsVips() {
		decode = f.decodeWithVips
	}
	return decode(ctx, box)
}

// Probe returns the error that Load would, as far as a file's first bytes can tell. It starts no process.
func Probe(path string) error {
	f, err := open(path)
	if err == nil {
		f.close()
	}
	return err
}

// Inspect is Probe that also has the header read, which takes a twentieth of a second.
func (d Decoder) Inspect(ctx context.Context, path string) error {
	f, err := open(path)
	if err != nil {
		return err
	}
	defer f.close()
	f.decoder = d
	if f.format.needsVips() {
		_, err = f.vipsHeader(ctx)
	} else {
		_, err = f.decodeInGo(ctx, image.Point{})
	}
	return err
}

// asRGBA returns src itself if it can, and otherwise a copy.
func asRGBA(src image.Image) *image.RGBA {
	img, ok := src.(*image.RGBA)
	if !ok {
		img = image.NewRGBA(src.Bounds())
		draw.Draw(img, img.Rect, src, img.Rect.Min, draw.Src)
	}
	return img
}
