package album

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"raymaze/raycast/noise"
)

// The widths of the bands round a photo, from the inside out, as fractions of
// the mean of its sides, or for a long photo of a little more than the shorter.
const (
	bevelWidth    = 0.005
	matWidth      = 0.028
	mouldingWidth = 0.038
	shadowWidth   = 0.030
)

var (
	matColour   = color.RGBA{0xee, 0xe8, 0xda, 0xff}
	bevelColour = color.RGBA{0xf2, 0xee, 0xe4, 0xff}
)

// Mount returns photo on a mat, in a moulding of walnut and gilt, with its
// shadow in the transparent margin round it. The photo is in the very
// middle, at its own size.
func Mount(photo *image.RGBA) *image.RGBA {
	size := photo.Rect.Size()
	unit := min(float64(size.X+size.Y)/2, 1.25*float64(min(size.X, size.Y)))
	pixels := func(width float64) int { return int(math.Ceil(width * unit)) }
	bevel, mat := pixels(bevelWidth), pixels(matWidth)
	moulding, shadow := pixels(mouldingWidth), pixels(shadowWidth)

	margin := bevel + mat + moulding + shadow
	window := image.Rectangle{Max: size}.Add(image.Pt(margin, margin))
	mounted := image.NewRGBA(window.Inset(-margin))

	castShadow(mounted, shadow)
	paintBand(mounted, window.Inset(-bevel-mat), moulding, mouldingColour)
	paintBand(mounted, window.Inset(-bevel), mat, shadedMat)
	paintBand(mounted, window, bevel, cutEdge)
	draw.Draw(mounted, window, image.NewUniform(matColour), image.Point{}, draw.Src)
	draw.Draw(mounted, window, photo, photo.Rect.Min, draw.Over)
	return mounted
}

// castShadow fills the margin of dst with the soft shadow of what it surrounds.
// The shadow falls down and to the right, and fades out before the edge.
func castShadow(dst *image.RGBA, margin int) {
	const darkness = 0.8
	reach := float64(margin)
	cover := func(at, length int, drop float64) float64 {
		fromCentre := math.Abs(float64(at) + 0.5 - float64(length)/2 - drop*reach)
		inside := float64(length)/2 - reach - fromCentre
		return noise.Smoothstep(-0.6*reach, 0.5*reach, inside)
	}
	size := dst.Rect.Size()
	for at := range ring(dst.Rect.Inset(margin), margin) {
		dst.SetRGBA(at.X, at.Y, color.RGBA{A: toByte(darkness * cover(at.X, size.X, 0.25) * cover(at.Y, size.Y, 0.4))})
	}
}

// shadedMat is the mat, which the moulding shades on the sides nearest the light.
func shadedMat(s bandPoint) color.RGBA {
	reach := 0.3 + 0.2*s.side.towardsLight
	return lit(matColour, 1-0.4*noise.Smoothstep(1-reach, 1.1, s.across), 0)
}

// cutEdge is the sloping edge of the window in the mat.
func cutEdge(s bandPoint) color.RGBA {
	return lit(bevelColour, 0.87-0.2*s.side.towardsLight, 0)
}

// toByte maps 0..1 to 0..255, and clamps what lies outside.
func toByte(level float64) uint8 { return uint8(255*min(max(level, 0), 1) + 0.5) }
