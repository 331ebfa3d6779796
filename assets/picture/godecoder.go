package picture

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"

	"github.com/jsummers/gobmp"
	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/jpeg"
)

// HelperName is the name under which a program may dispatch to Serve.
const HelperName = "decoder"

const boxFormat, oversizeFormat = "%dx%d", "oversize: %dx%d"

// Serve is all that the process of a Decoder's Helper does. It decodes standard input to standard output.
func Serve() error {
	var box image.Point
	if _, err := fmt.Sscanf(os.Args[len(os.Args)-1], boxFormat, &box.X, &box.Y); err != nil {
		return fmt.Errorf("the decoder's argument is not a size: %w", err)
	}
	return serve(os.Stdin, box, os.Stdout)
}

// decodeInGo has the helper decode the file. With an empty box it only checks the header.
func (f *file) decodeInGo(ctx context.Context, box image.Point) (img *image.RGBA, err error) {
	var said string
	if f.decoder.Helper == nil {
		var encoded bytes.Buffer
		if err = serve(f.handle, box, &encoded); err == nil {
			decoded, _ := png.Decode(&encoded)
			return asRGBA(decoded), nil
		}
		said = err.Error()
		err = f.damaged(said)
	} else {
		cmd := f.decoder.Helper(ctx, fmt.Sprintf(boxFormat, box.X, box.Y))
		img, said, err = f.runForImage(ctx, child{cmd.Args, cmd.Env})
	}
	var size image.Point
	if n, _ := fmt.Sscanf(said, oversizeFormat, &size.X, &size.Y); n == 2 {
		return nil, f.tooLarge(size)
	}
	return img, err
}

var errNoHeader = errors.New("its header cannot be read")

// serve is the child's side of decodeInGo.
func serve(content *os.File, box image.Point, output io.Writer) error {
	info, err := content.Stat()
	if err != nil {
		return err
	}
	fromStart := func() io.Reader { return io.NewSectionReader(content, 0, info.Size()) }
	head, _ := bufio.NewReaderSize(fromStart(), headLength).Peek(headLength)
	configure, decode := decodeConfig, decodePhoto
	switch formatOf(head) {
	case bmpFormat:
		configure, decode = gobmp.DecodeConfig, decodeBMP
	case jpegFormat:
		configure = jpeg.DecodeConfig
	case webpFormat:
		decode = decodeWebP
	}

	config, err := configure(fromStart())
	var img image.Image = image.NewGray(image.Rect(0, 0, 1, 1))
	switch {
	case err != nil:
		return err
	case !withinLimits(image.Pt(config.Width, config.Height)):
		return fmt.Errorf(oversizeFormat, config.Width, config.Height)
	case box != image.Point{}:
		if img, err = decode(fromStart()); err != nil {
			return err
		}
		img = imaging.Fit(img, box.X, box.Y, imaging.CatmullRom)
	}
	return (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(output, img)
}

func decodeConfig(r io.Reader) (image.Config, error) {
	config, _, err := image.DecodeConfig(r)
	return config, err
}

func decodePhoto(r io.Reader) (image.Image, error) {
	return imaging.Decode(r, imaging.Backends(imaging.GO_IMAGE))
}

// decodeWebP corrects the levels of lossy WebP. It has video's narrow range, but
// is returned in types that mean JPEG's full one, and would look washed out.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := decodePhoto(r)
	planes, lossy := img.(*image.YCbCr)
	if translucent, ok := img.(*image.NYCbCrA); ok {
		planes, lossy = &translucent.YCbCr, true
	}
	if lossy {
		widen(planes.Y, 235)
		widen(planes.Cb, 240)
		widen(planes.Cr, 240)
		img = asRGBA(img) // imaging.Fit misreads the alpha plane
	}
	return img, err
}

// widen spreads the samples from 16 to high over 0 to 255.
func widen(samples []uint8, high float32) {
	for i, level := range samples {
		samples[i] = uint8(min(max((float32(level)-16)*255/(high-16)+0.5, 0), 255))
	}
}
