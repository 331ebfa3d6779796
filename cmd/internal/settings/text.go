package settings

import (
	"image"
	"image/draw"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"raymaze/cmd/internal/options"
	"raymaze/raycast"
)

const (
	fontSize   = 13
	lineHeight = 16
)

// Only a damaged built-in font could make this fail.
var goRegular = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(goregular.TTF)
	return parsed
})

// A typeface keeps the glyphs of one size, each on whole pixels.
type typeface struct {
	face   font.Face
	glyphs map[rune]glyph
}

type glyph struct {
	mask    *image.Alpha // round the pen
	advance int
}

func newTypeface(scale float64) *typeface {
	face, _ := opentype.NewFace(goRegular(), &opentype.FaceOptions{Size: fontSize * scale, DPI: 72, Hinting: font.HintingFull})
	return &typeface{face, map[rune]glyph{}}
}

func (t *typeface) glyph(r rune) glyph {
	if string(r) == options.PathSeparator {
		r = '¶'
	}
	g, known := t.glyphs[r]
	if !known {
		bounds, mask, from, advance, _ := t.face.Glyph(fixed.Point26_6{}, r) // one that the font lacks is a box
		g = glyph{image.NewAlpha(bounds), advance.Round()}
		if !bounds.Empty() {
			draw.Draw(g.mask, bounds, mask, from, draw.Src)
		}
		for i, coverage := range g.mask.Pix { // thin stems look washed out otherwise
			g.mask.Pix[i] = uint8(255 * math.Pow(float64(coverage)/255, 0.8))
		}
		t.glyphs[r] = g
	}
	return g
}

// advance is how far a character moves the pen, in units.
func (c *canvas) advance(r rune) float64 { return float64(c.font.glyph(r).advance) / c.scale }

func (c *canvas) width(text string) int {
	sum := 0.0
	for _, r := range text {
		sum += c.advance(r)
	}
	return int(math.Ceil(sum))
}

// write sets a line from the left of r, half way down, and cuts it off at the right.
func (c *canvas) write(r image.Rectangle, text string, colour uint32) {
	clip := c.pixels(r)
	pen := image.Pt(clip.Min.X, (clip.Min.Y+clip.Max.Y)/2+int(0.36*fontSize*c.scale+0.5))
	for _, character := range text {
		if pen.X >= clip.Max.X {
			return
		}
		g := c.font.glyph(character)
		inked := g.mask.Rect.Add(pen).Intersect(clip)
		for y := inked.Min.Y; y < inked.Max.Y; y++ {
			for x := inked.Min.X; x < inked.Max.X; x++ {
				c.Row(y)[x] = raycast.Blend(c.Row(y)[x], colour, float64(g.mask.AlphaAt(x-pen.X, y-pen.Y).A)/255)
			}
		}
		pen.X += g.advance
	}
}

func (c *canvas) writeCentred(r image.Rectangle, text string, colour uint32) {
	r.Min.X += max(r.Dx()-c.width(text), 0) / 2
	c.write(r, text, colour)
}

// wrap breaks text at spaces, or anywhere in a word that is too long. If that takes
// more than so many lines it leaves out the middle, as a message ends with its mend.
func (c *canvas) wrap(text string, width, most int) (lines []string) {
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		start, space, used := 0, 0, 0.0
		for i, r := range paragraph {
			if r == ' ' {
				space = i
			}
			if used += c.advance(r); used > float64(width) && i > start {
				end, next := i, i
				if space > start {
					end, next = space, space+1
				}
				lines, start = append(lines, paragraph[start:end]), next
				used = float64(c.width(paragraph[min(start, i):i])) + c.advance(r)
			}
		}
		lines = append(lines, paragraph[start:])
	}
	if len(lines) > most {
		lines[most/2-1] += "…"
		lines = append(lines[:most/2], lines[len(lines)-(most+1)/2:]...)
	}
	return lines
}
