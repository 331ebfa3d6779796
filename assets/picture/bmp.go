package picture

import (
	"bufio"
	"image"
	"io"

	"github.com/jsummers/gobmp"
)

// decodeBMP takes a bitmap with no alpha anywhere to be opaque: many programs
// declare an alpha channel and never fill it in.
func decodeBMP(r io.Reader) (image.Image, error) {
	img, err := gobmp.Decode(bufio.NewReader(io.MultiReader(r, cutShort{})))
	if direct, ok := img.(*image.NRGBA); ok && isInvisible(direct) {
		for i := 3; i < len(direct.Pix); i += 4 {
			direct.Pix[i] = 0xff
		}
	}
	return img, err
}

func isInvisible(img *image.NRGBA) bool {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return false
		}
	}
	return true
}

// cutShort goes after a bitmap's last byte. At a plain io.EOF, gobmp would
// return half of a run-length coded picture as if it were whole.
type cutShort struct{}

func (cutShort) Read([]byte) (int, error) { return 0, io.ErrUnexpectedEOF }
