package picture

import (
	"bytes"
	"errors"
	"image"
	"image/draw"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

var errWrongProfile = errors.New("the profile is for another kind of image")

// toSRGB converts what shrink returned out of the colour space that an ICC
// profile describes. With no profile, or a useless one, it is taken to be sRGB.
func toSRGB(src image.Image, profile []byte) *image.RGBA {
	dst := image.NewRGBA(src.Bounds())
	_, err := safely(func(profile []byte) (any, error) { return nil, convert(dst, src, profile) }, profile)
	if err != nil {
		draw.Draw(dst, dst.Rect, src, image.Point{}, draw.Src)
	}
	return dst
}

func convert(dst *image.RGBA, src image.Image, data []byte) error {
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if profile.IsSRGB() {
		return errWrongProfile
	}
	inks, isCMYK := src.(*image.CMYK)
	channels := map[icc.ColorSpace]int{icc.ColorSpaceGray: 1, icc.ColorSpaceRGB: 3, icc.ColorSpaceCMYK: 4}[profile.Header.DataColorSpace]
	if channels == 0 || isCMYK != (channels == 4) {
		return errWrongProfile
	}
	p, err := profile.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, true, channels, true, true, true)
	if err != nil {
		return err
	}
	var pix []uint8
	if isCMYK {
		pix = inks.Pix
	} else {
		pix = src.(*image.RGBA).Pix
	}
	var in, out [4]float64
	for i := 0; i < len(pix); i += 4 {
		alpha := pix[i+3]
		if isCMYK {
			alpha = 255
		}
		if alpha == 0 {
			continue
		}
		for c := range in {
			in[c] = float64(pix[i+c]) / float64(alpha)
		}
		if isCMYK {
			p.TransformGeneral(out[:], in[:])
		} else {
			out[0], out[1], out[2] = p.Transform(in[0], in[1], in[2])
		}
		for c := range 3 {
			dst.Pix[i+c] = min(alpha, toByte(out[c]*float64(alpha)/255))
		}
		dst.Pix[i+3] = alpha
	}
	return nil
}
