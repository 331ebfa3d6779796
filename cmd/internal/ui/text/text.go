// Package text measures and draws lines of text in a frame. All the program's text goes through it.
// Lengths are in pixels. No font is read until a Face is made.
package text

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"raymaze/raycast"
)

// A Style is the look of text for some use.
type Style int

// The styles.
const (
	// Caption is of medium weight, to be read from afar.
	Caption Style = iota
	// Dialog is hinted, so that it is crisp when small.
	Dialog
)

var (
	medium  = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gomedium.TTF)) })
	regular = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(goregular.TTF)) })
)

// must is for errors that only a damaged built-in font could cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A Face is a style at one size. It is for one goroutine. A character that its font lacks is a box.
type Face struct {
	style Style
	face  font.Face
	masks map[string]*image.Alpha // of the lines drawn lately, each round the start of its baseline
}

// NewFace returns one whose em is that many pixels.
func NewFace(style Style, em float64) *Face {
	const pointsPerInch = 72 // so that a point is a pixel
	options := &opentype.FaceOptions{Size: em, DPI: pointsPerInch}
	typeface := medium
	if style == Dialog {
		typeface = regular
		options.Hinting = font.HintingFull
	}
	return &Face{style: style, face: must(opentype.NewFace(typeface(), options)), masks: map[string]*image.Alpha{}}
}

// Width is how far a line moves the pen.
func (f *Face) Width(line string) int { return font.MeasureString(f.face, line).Ceil() }

// Draw blends a line into frame, as far as it lies in clip. Its baseline starts at pen.
func (f *Face) Draw(frame raycast.Frame, clip image.Rectangle, pen image.Point, line string, colour uint32) {
	mask := f.mask(line)
	inked := mask.Rect.Add(pen).Intersect(clip).Intersect(frame.Bounds())
	for y := inked.Min.Y; y < inked.Max.Y; y++ {
		row := frame.Row(y)
		for x := inked.Min.X; x < inked.Max.X; x++ {
			if coverage := mask.AlphaAt(x-pen.X, y-pen.Y).A; coverage > 0 {
				row[x] = raycast.Blend(row[x], colour, float64(coverage)/255)
			}
		}
	}
}

func (f *Face) mask(line string) *image.Alpha {
	const mostKept = 256 // several times what a dialog shows at once
	if mask, kept := f.masks[line]; kept {
		return mask
	}
	if len(f.masks) == mostKept {
		clear(f.masks)
	}
	f.masks[line] = f.rasterize(line)
	return f.masks[line]
}

func (f *Face) rasterize(line string) *image.Alpha {
	bounds, _ := font.BoundString(f.face, line)
	pixels := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	mask := image.NewAlpha(pixels)
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: f.face, Dot: fixed.P(0, 0)}
	drawer.DrawString(line)
	if f.style == Dialog {
		darken(mask)
	}
	return mask
}

// darken raises partial coverage, as thin stems look washed out otherwise.
func darken(mask *image.Alpha) {
	const gamma = 0.8
	for i, coverage := range mask.Pix {
		mask.Pix[i] = uint8(255 * math.Pow(float64(coverage)/255, gamma))
	}
}
