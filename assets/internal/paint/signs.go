package main

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// emblem is the little maze on the start button.
var emblem = [...]string{
	"bbbbb bbb",
	"b       b",
	"b rrrrr b",
	"b r   r b",
	"b r y rbb",
	"b r   r b",
	"b rr rr b",
	"b       b",
	"bbbbbbbbb",
}

var emblemColours = map[byte]vec{'r': rgb(0xe8201a), 'b': rgb(0x1848e8), 'y': rgb(0xffe010)}

func emblemAt(x, y float64) (vec, bool) {
	const (
		left = 32
		top  = 39
		step = 14
	)
	column, row := int(math.Floor((x-left)/step)), int(math.Floor((y-top)/step))
	if min(column, row) < 0 || max(column, row) >= len(emblem) {
		return vec{}, false
	}
	colour, ok := emblemColours[emblem[row][column]]
	return colour, ok
}

func startLabel() *image.Alpha {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err)
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: 128, DPI: 72})
	if err != nil {
		panic(err)
	}
	label := image.NewAlpha(image.Rect(0, 0, 512, 208))
	pen := font.Drawer{Dst: label, Src: image.Opaque, Face: face, Dot: fixed.P(181, 150)}
	pen.DrawString("Start")
	return label
}

func startButton() image.Image {
	label := startLabel()
	return render(512, 208, 4, func(x, y float64) (vec, float64) {
		// The distances to the nearest lit edge and the nearest shaded one.
		lit, shaded := min(x, y)-2, min(512-x, 208-y)-2
		edge := min(lit, shaded)
		if edge < 0 {
			return vec{}, 0
		}
		if edge < 14 {
			bevel := [2]vec{white, rgb(0xdfdfdf)}
			if shaded < lit {
				bevel = [2]vec{rgb(0x101010), rgb(0x808080)}
			}
			return bevel[int(edge/7)], 0.76
		}
		if colour, ok := emblemAt(x, y); ok {
			return colour, 0.85
		}
		if _, ok := emblemAt(x-3, y-3); ok {
			return rgb(0x202020), 0.8
		}
		ink := float64(label.AlphaAt(int(x), int(y)).A) / 255
		return rgb(0xc6c6c6).scale(1 - ink), lerp(0.7, 0.84, ink)
	})
}

func finishBall() image.Image {
	const radius = 221.5
	return render(448, 448, 4, func(x, y float64) (vec, float64) { return smiley((x-224)/radius, (224-y)/radius) })
}

// smiley shades a ball of radius 1 about the origin, with y up.
func smiley(x, y float64) (vec, float64) {
	dir, light := vec{0, 0, -1}, vec{-0.62, 0.72, 0.2}.unit()
	// dome is the normal of a rounded thing, at a point given in its radii.
	dome := func(x, y float64) (vec, bool) { return vec{x, y, math.Sqrt(max(0, 1-x*x-y*y))}, x*x+y*y < 1 }
	normal, onBall := dome(x, y)
	if !onBall {
		return vec{}, 0
	}
	if dx, dy := toFeature(x, y); hypot(dx, dy) < 1 {
		bead, _ := dome(dx, dy)
		blue := rgb(0x06107a).mix(rgb(0x2858ff), ramp(-0.5, 0.8, bead.dot(light)))
		return blue.mix(white, 0.9*highlight(dir, bead, light, 14)), 0.95
	}
	colour := rgb(0xb88400).mix(rgb(0xfff000), ramp(-0.7, 0.55, normal.dot(light)))
	// Light that has passed through the ball gathers on its far rim.
	colour = colour.mix(rgb(0xffd820), 0.7*ramp(0.55, 0, normal.z)*ramp(0, -0.8, normal.dot(light)))
	colour = colour.mix(rgb(0x9c7400), 0.45*ramp(1.45, 0.7, hypot(toFeature(x-0.02, y+0.028))))
	glint := 0.7*highlight(dir, normal, light, 45) + 0.28*highlight(dir, normal, light, 6)
	return colour.mix(white, glint), lerp(lerp(0.92, 0.78, normal.z), 1, glint)
}

// toFeature is the offset from the nearer eye or the line of the smile, in
// units of that feature's radius.
func toFeature(x, y float64) (dx, dy float64) {
	if y > 0.02 {
		return (x - math.Copysign(0.32, x)) / 0.125, (y - 0.27) / 0.15
	}
	const (
		radius    = 0.62
		corner    = 1.12
		thickness = 0.062
	)
	y -= 0.06
	sin, cos := math.Sincos(max(-corner, min(corner, math.Atan2(x, -y))))
	return (x - radius*sin) / thickness, (y + radius*cos) / thickness
}
