package assets

import (
	"fmt"
	"image"
	"math"

	"raymaze/raycast"
)

// The built-in rat is one sheet for each view from head-on to tail-on, turning
// to the viewer's right. A sheet is a column of the poses of one stride.
const (
	ratViews, ratPoses = 7, 4
	ratTexelsPerCell   = 640
	ratFloorRow        = 168 // in a pose, the floor under the rat's middle
)

// A Rat is the pictures of a rat, by view and then by pose.
type Rat [][]RatPicture

// A RatPicture is a sprite whose Z is set, and how far to the viewer's right of the rat it belongs.
type RatPicture struct {
	Sprite raycast.Sprite
	Right  float64
}

// Picture returns the rat as it looks when it runs at that angle, from straight
// at the viewer towards the viewer's right, and has made so many strides.
func (r Rat) Picture(angle, strides float64) RatPicture {
	angle = math.Remainder(angle, 2*math.Pi)
	view := r[int(math.Abs(angle)/math.Pi*float64(len(r)-1)+0.5)]
	p := view[int(math.Mod(strides, 1)*float64(len(view)))]
	const margin = 0.01 // straight along a corridor, rounding must not flip it to and fro
	runsLeft := margin-math.Pi < angle && angle < -margin
	if runsLeft {
		p.Sprite.Mirrored = true
		p.Right = -p.Right
	}
	return p
}

// stillRat stands one side view, nose to the right, on the floor.
func stillRat(img image.Image) Rat {
	texture := raycast.NewSprite(img)
	width := 0.5 * min(texture.Aspect(), 1)
	return Rat{{{Sprite: raycast.Sprite{Texture: texture, Width: width, Z: width / texture.Aspect() / 2}}}}
}

func builtInRat() Rat {
	rat := make(Rat, ratViews)
	var jobs []func()
	for view := range rat {
		jobs = append(jobs, func() { rat[view] = cutPoses(builtIn(fmt.Sprintf("rat%d.png", view)).(*image.NRGBA)) })
	}
	together(jobs...)
	return rat
}

func cutPoses(sheet *image.NRGBA) (poses []RatPicture) {
	width, height := sheet.Rect.Dx(), sheet.Rect.Dy()/ratPoses
	for top := 0; top < sheet.Rect.Dy(); top += height {
		drawn := drawnPart(sheet, image.Rect(0, top, width, top+height))
		twiceCentre := drawn.Min.Add(drawn.Max)
		poses = append(poses, RatPicture{
			Sprite: raycast.Sprite{
				Texture: raycast.NewSprite(sheet.SubImage(drawn)),
				Width:   float64(drawn.Dx()) / ratTexelsPerCell,
				Z:       float64(2*(top+ratFloorRow)-twiceCentre.Y) / 2 / ratTexelsPerCell,
			},
			Right: float64(twiceCentre.X-width) / 2 / ratTexelsPerCell,
		})
	}
	return poses
}

// drawnPart returns the part of area that is not transparent, with a margin of one texel.
func drawnPart(img *image.NRGBA, area image.Rectangle) (drawn image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := img.Pix[y*img.Stride:]
		from, to := area.Min.X, area.Max.X
		for from < to && row[4*from+3] == 0 {
			from++
		}
		for from < to && row[4*to-1] == 0 {
			to--
		}
		drawn = drawn.Union(image.Rect(from, y, to, y+1))
	}
	return drawn.Inset(-1)
}
