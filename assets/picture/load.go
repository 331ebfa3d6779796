// Package picture turns one of the user's files into one upright image.
//
// Files are known by their content, never by their names, and are only ever
// read. They are decoded in a child process, which gets the file as its
// standard input and answers with a PNG, so no file can crash or starve the show.
//
// Every image returned is 8-bit sRGB with premultiplied alpha and its origin at
// (0, 0). Every error is an *Error: one line that gives the file, the cause and the remedy.
package picture

import (
	"context"
	"image"
	"image/draw"
	"os/exec"
)

// A Decoder decodes pictures.
type Decoder struct {
	// Helper returns a command whose process calls Serve, with args as its last arguments. It is for the formats
	// that are decoded in Go. If it is nil they are decoded in this process, with no limit on time or memory.
	Helper func(ctx context.Context, args ...string) *exec.Cmd
}

// Load reads the picture at path. The result is upright, keeps its transparency,
// and is shrunk in proportion, but never enlarged, so that it fits in box.
func (d Decoder) Load(ctx context.Context, path string, box image.Point) (*image.RGBA, error) {
	f, err := openUsable(path)
	if err != nil {
		return nil, err
	}
	defer f.close()
	switch {
	case !f.format.needsVips():
		return d.decodeInGo(ctx, f, box)
	case f.format == jxlFormat:
		return d.decodeJXL(ctx, f, box)
	}
	return d.decodeWithVips(ctx, f, box)
}

// Inspect is Probe that also has the decoder read the header, which takes a twentieth of a second.
func (d Decoder) Inspect(ctx context.Context, path string) error {
	f, err := openUsable(path)
	if err != nil {
		return err
	}
	defer f.close()
	if f.format.needsVips() {
		_, err = f.vipsHeader(ctx)
	} else {
		_, err = d.decodeInGo(ctx, f, image.Point{})
	}
	return err
}

// Info is what can be told of a picture without decoding it.
type Info struct {
	Format   string
	Size     image.Point // as it is stored; zero if that is not known
	LooksCut bool        // it does not end as its format should, which is also true of some good files
}

// Describe reads a few kilobytes of a file, and starts no process. It returns
// what they tell, and the error that Load would, as far as they tell that.
func Describe(path string) (Info, error) {
	f, err := open(path)
	if err != nil {
		return Info{}, err
	}
	defer f.close()
	err = f.checkUsable()
	return Info{Format: f.format.name, Size: f.size, LooksCut: f.looksCut}, err
}

// Probe returns the error of Describe.
func Probe(path string) error {
	_, err := Describe(path)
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
