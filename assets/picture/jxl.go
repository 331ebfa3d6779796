package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// decodeJXL turns to djxl where libvips is older than 8.16. That shows the last frame of an
// animation, and is found with libjxl 0.7, to which it cannot feed a large file from a newer encoder.
func (d Decoder) decodeJXL(ctx context.Context, f *file, box image.Point) (*image.RGBA, error) {
	if f.animated && f.vipsPredatesJXL(ctx) {
		return d.decodeWithDjxl(ctx, f, box)
	}
	img, err := d.decodeWithVips(ctx, f, box)
	if CauseOf(err) == Damaged && !f.looksCut && f.vipsPredatesJXL(ctx) {
		return d.decodeWithDjxl(ctx, f, box)
	}
	return img, err
}

func (f *file) vipsPredatesJXL(ctx context.Context) bool {
	version, err := f.runForText(ctx, vipsChild("vips", "--version"))
	if err != nil {
		return false
	}
	var major, minor int
	_, err = fmt.Sscanf(version, "vips-%d.%d", &major, &minor)
	return err == nil && major == 8 && minor < 16
}

func (d Decoder) decodeWithDjxl(ctx context.Context, f *file, box image.Point) (*image.RGBA, error) {
	if _, err := exec.LookPath("djxl"); err != nil {
		return nil, passing(noDjxl, "%s: this libvips cannot read this JPEG XL; install %s 0.7 or later, or %s 8.16 or later",
			f.path, djxlPackage, vipsPackage)
	}
	// djxl writes only to a file with an extension that it knows.
	scratch, err := os.MkdirTemp("", "raymaze-")
	if err != nil {
		return nil, f.interrupted(err.Error())
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output, err := os.Create(filepath.Join(scratch, "whole.png"))
	if err != nil {
		return nil, f.interrupted(err.Error())
	}
	whole := &file{path: f.path, handle: output, format: pngFormat, header: header{size: f.size}}
	defer whole.close()

	djxl := child{args: []string{"djxl", "--quiet", "--num_threads=1", "/dev/stdin", output.Name()}, scratch: scratch}
	if _, err := f.run(ctx, djxl, func(io.Reader) error { return nil }); err != nil {
		return nil, err
	}
	return d.decodeWithVips(ctx, whole, box)
}

// readJXLHeader reads as far as whether there is an animation: see ISO/IEC 18181-1, annex D.
func readJXLHeader(f *file) (header, error) {
	const (
		signature        = "\xff\x0a"
		enough           = 64
		partNumberLength = 4
	)
	var h header
	start := int64(0)
	if string(f.bytesAt(0, len(signature))) != signature {
		h.looksCut = f.lastBoxIsCut()
		start = f.findBox("jxlc", 0, f.length).body
		if start == 0 {
			start = f.findBox("jxlp", 0, f.length).body + partNumberLength
		}
	}
	r := &bitReader{data: f.bytesAt(start, enough), lowFirst: true}
	if !bytes.HasPrefix(r.data, []byte(signature)) {
		return h, errNoHeader
	}
	r.skip(8 * len(signature))
	h.size = jxlSize(r)
	if allDefault := r.flag(); allDefault {
		return h, nil
	}
	if extraFields := r.flag(); !extraFields {
		return h, nil
	}
	r.skip(3) // the orientation
	if hasIntrinsicSize := r.flag(); hasIntrinsicSize {
		jxlSize(r)
	}
	if hasPreview := r.flag(); hasPreview {
		skipJXLPreviewSize(r)
	}
	h.animated = r.flag()
	return h, nil
}

var (
	jxlSideBits = [4]int{9, 13, 18, 30}
	jxlShapes   = [8]struct{ width, height uint64 }{1: {1, 1}, {6, 5}, {4, 3}, {3, 2}, {16, 9}, {5, 4}, {2, 1}}
)

func jxlSize(r *bitReader) image.Point {
	small := r.flag()
	side := func() uint64 {
		if small {
			return 8 * (1 + uint64(r.read(5)))
		}
		return 1 + uint64(r.read(jxlSideBits[r.read(2)]))
	}
	height := side()
	ratio := r.read(3)
	if ratio == 0 {
		return sizeOf(side(), height)
	}
	shape := jxlShapes[ratio]
	return sizeOf(height*shape.width/shape.height, height)
}

func skipJXLPreviewSize(r *bitReader) {
	bits := [4]int{6, 8, 10, 12}
	if inEighths := r.flag(); inEighths {
		bits = [4]int{0, 0, 5, 9}
	}
	r.skip(bits[r.read(2)])
	if ratio := r.read(3); ratio == 0 {
		r.skip(bits[r.read(2)])
	}
}
