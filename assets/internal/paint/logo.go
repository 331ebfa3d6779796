package main

import (
	"image"
	"math"
)

// A letter stands on y = 0 and starts at x = 0. Capitals are 100 high.
type letter struct {
	width float64
	outline
}

var (
	letterN = letter{101, contours(`0,0 0,4 ~13,4 13,16 13,86 ~13,96 0,96 0,100 34,100 80,42 80,84 ~80,96 66,96
		66,100 101,100 101,96 ~88,96 88,84 88,-1 81,-1 21,74 21,16 ~21,4 36,4 36,0`)}
	letterO = letter{70, contours(
		`0,35 ~0,72 35,72 ~70,72 70,35 ~70,-2 35,-2 ~0,-2`,
		`22,35 ~22,66 35,66 ~48,66 48,35 ~48,4 35,4 ~22,4`)}
	letterG = letter{104, contours(`0,49 ~0,102 53,102 ~64,102 77,96 ~86,93 88,102 92,102 92,66 88,66 ~80,96 55,96
		~26,96 26,50 ~26,4 55,4 ~64,4 70,8 70,29 ~70,40 57,40 57,44 104,44 104,40 ~93,40 93,29 93,8 ~74,-2 53,-2 ~0,-2`)}
	letterL = letter{90, contours(`0,0 0,4 ~14,4 14,15 14,85 ~14,96 0,96 0,100 53,100 53,96 ~38,96 38,85
		38,13 ~38,6 47,6 ~79,6 86,36 90,36 86,0`)}
)

// centred is the distance to the letter from a point relative to its middle.
func (l letter) centred(x, y float64) float64 { return l.distance(x+l.width/2, y+50) }

// cast returns the letter as a bevelled solid with its left edge at x.
func (l letter) cast(x float64, colour vec) object {
	const (
		depth  = 9
		bevel  = 3.2
		bolder = 1.4
	)
	return object{
		at: vec{x + l.width/2, 50, 0}, axes: square, half: vec{l.width/2 + 2, 54, depth}, paint: plain(colour),
		shape: func(p vec) float64 {
			side, face := l.centred(p.x, p.y)-bolder, math.Abs(p.z)-depth
			return max(side, face, (side+face+bevel)/math.Sqrt2)
		},
	}
}

func logo() image.Image {
	const pixelsPerUnit = 1.88
	word := scene{
		letterN.cast(0, rgb(0x18c8ff)),
		letterO.cast(102, rgb(0xffd814)),
		letterG.cast(180, rgb(0x28dc38)),
		letterL.cast(293, rgb(0xff48d0)),
	}
	dir, light := vec{-0.36, 0.3, 1}.unit(), vec{-0.55, 0.7, -0.6}.unit()
	return render(768, 256, 3, func(x, y float64) (vec, float64) {
		aim := vec{191.5 + (x-384)/pixelsPerUnit, 50 - (y-128)/pixelsPerUnit, 0}
		hit, p := word.trace(aim.along(dir, -30), dir, 60)
		if hit == nil {
			return vec{}, 0
		}
		normal := hit.normal(p)
		lit := normal.dot(light)
		sheen := 0.25 * ramp(45, 105, p.y) * ramp(-0.8, -1, normal.z)
		return hit.paint(p).scale(0.62+0.55*lit).mix(white, sheen+0.7*ramp(0.6, 1, lit)), 1
	})
}
