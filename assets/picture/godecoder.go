package picture

import (
	"bufio"
	"context"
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

const boxFormat = "%dx%d"

// Serve is all that the process of a Decoder's Helper does. It decodes standard input to standard output.
func Serve() error {
	var box image.Point
	if _, err := fmt.Sscanf(os.Args[len(os.Args)-1], boxFormat, &box.X, &box.Y); err != nil {
		return fmt.Errorf("the decoder's argument is not a size: %w", err)
	}
	info, err := os.Stdin.Stat()
	if err != nil {
		return err
	}
	img, err := decodeHere(os.Stdin, info.Size(), box)
	if err != nil {
		return err
	}
	return (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(os.Stdout, img)
}

// decodeInGo has the helper decode the file. With an empty box it only checks the header.
func (d Decoder) decodeInGo(ctx context.Context, f *file, box image.Point) (*image.RGBA, error) {
	if d.Helper == nil {
		img, err := decodeHere(f.handle, f.length, box)
		if err != nil {
			return nil, f.damaged(err.Error())
		}
		return asRGBA(img), nil
	}
	helper := d.Helper(ctx, fmt.Sprintf(boxFormat, box.X, box.Y))
	if helper.Err != nil {
		return nil, f.interrupted(helper.Err.Error())
	}
	img, _, err := f.runForImage(ctx, child{args: append([]string{helper.Path}, helper.Args[1:]...), env: helper.Env})
	if err != nil {
		return nil, err
	}
	return asRGBA(img), nil
}

// decodeHere is the work of decodeInGo.
func decodeHere(content io.ReaderAt, length int64, box image.Point) (image.Image, error) {
	fromStart := func() io.Reader { return io.NewSectionReader(content, 0, length) }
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

	if box == (image.Point{}) {
		_, err := configure(fromStart())
		return image.NewGray(image.Rect(0, 0, 1, 1)), err
	}
	img, err := decode(fromStart())
	if err != nil {
		return nil, err
	}
	return imaging.Fit(img, box.X, box.Y, imaging.CatmullRom), nil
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
