package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"slices"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

var errUselessProfile = errors.New("the colour profile is missing, damaged or for another kind of image")

// toSRGB converts what shrink returned out of the colour space of an ICC
// profile. With no profile, or a useless one, it assumes the usual colours.
func toSRGB(src image.Image, profile []byte) *image.RGBA {
	dst, err := safely(func() (*image.RGBA, error) { return applyProfile(src, profile) })
	if err != nil {
		return asRGBA(src)
	}
	return dst
}

// applyProfile drives the library's colour pipeline itself, because
// imaging.ConvertToSRGB would take every core from the renderer.
func applyProfile(src image.Image, data []byte) (*image.RGBA, error) {
	if !staysInBounds(data) {
		return nil, errUselessProfile
	}
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if profile.IsSRGB() {
		return asRGBA(src), nil
	}

	inks, isCMYK := src.(*image.CMYK)
	channels := 3
	if isCMYK {
		channels = 4
	} else if profile.Header.DataColorSpace == icc.ColorSpaceGray {
		channels = 1
	}
	// Colours outside sRGB are clipped, as browsers do: mapping them is slow.
	const matchBlack, clamp, mapGamut, optimize = true, true, false, true
	pipeline, err := profile.CreateTransformerToSRGB(
		icc.RelativeColorimetricRenderingIntent, matchBlack, channels, clamp, mapGamut, optimize)
	if err != nil {
		return nil, err
	}
	if isCMYK {
		return convertInks(inks, pipeline), nil
	}
	return convertLight(asRGBA(src), pipeline), nil
}

// staysInBounds reports whether a profile's index, tags and curves all end
// inside it. The library allocates whatever lengths they claim, and running
// out of memory is the one failure that cannot be recovered from.
func staysInBounds(profile []byte) bool {
	const countAt, indexAt, entryLength = 128, 132, 12
	number := func(b []byte) int { return int(binary.BigEndian.Uint32(b)) }
	if len(profile) < indexAt || indexAt+entryLength*number(profile[countAt:]) > len(profile) {
		return false
	}
	for i := range number(profile[countAt:]) {
		entry := profile[indexAt+entryLength*i:]
		if offset, length := number(entry[4:]), number(entry[8:]); offset+length > len(profile) {
			return false
		}
	}
	curves := bytes.Split(profile, []byte("curv\x00\x00\x00\x00"))[1:]
	return !slices.ContainsFunc(curves, func(curve []byte) bool {
		return len(curve) < 4 || 2*number(curve) > len(profile)
	})
}

func convertLight(src *image.RGBA, pipeline *icc.Pipeline) *image.RGBA {
	return paint(src.Rect, func(x, y int) color.RGBA {
		c := src.RGBAAt(x, y)
		if c.A == 0 {
			return c
		}
		a := float64(c.A)
		r, g, b := pipeline.Transform(float64(c.R)/a, float64(c.G)/a, float64(c.B)/a)
		premultiply := func(level float64) uint8 { return min(c.A, toByte(level*a/255)) }
		return color.RGBA{premultiply(r), premultiply(g), premultiply(b), c.A}
	})
}

func convertInks(src *image.CMYK, pipeline *icc.Pipeline) *image.RGBA {
	var in, out [4]float64
	return paint(src.Rect, func(x, y int) color.RGBA {
		for i, ink := range src.Pix[src.PixOffset(x, y):][:4] {
			in[i] = float64(ink) / 255
		}
		pipeline.TransformGeneral(out[:], in[:])
		return color.RGBA{toByte(out[0]), toByte(out[1]), toByte(out[2]), 0xff}
	})
}
