package main

import (
	"fmt"
	"math"
	"strings"
)

// An outline is a flat figure: closed contours, filled by the even-odd rule.
type outline [][]vec

// contours parses lists of "x,y" points joined by straight lines. A point marked
// "~x,y" is a corner that the line rounds off with a quarter of an ellipse.
func contours(lists ...string) outline {
	var o outline
	for _, list := range lists {
		var points []vec
		words := strings.Fields(list)
		for i, word := range words {
			if word[0] != '~' {
				points = append(points, parsePoint(word))
				continue
			}
			from := parsePoint(words[i-1])
			corner := parsePoint(word[1:])
			to := parsePoint(words[(i+1)%len(words)])
			steps := 3 + math.Floor(to.sub(from).length()/4)
			for step := 1.0; step < steps; step++ {
				sin, cos := math.Sincos(step / steps * math.Pi / 2)
				points = append(points, from.along(corner.sub(from), sin).along(to.sub(corner), 1-cos))
			}
		}
		o = append(o, points)
	}
	return o
}

func parsePoint(word string) (p vec) {
	if _, err := fmt.Sscanf(word, "%g,%g", &p.x, &p.y); err != nil {
		panic(fmt.Sprintf("point %q: %v", word, err))
	}
	return p
}

// distance is negative inside the figure.
func (o outline) distance(x, y float64) float64 {
	nearest, sign := math.Inf(1), 1.0
	for _, points := range o {
		a := points[len(points)-1]
		for _, b := range points {
			d, _ := toSegment(vec{x, y, 0}, a, b)
			nearest = min(nearest, d)
			if (a.y > y) != (b.y > y) && x < lerp(a.x, b.x, (y-a.y)/(b.y-a.y)) {
				sign = -sign
			}
			a = b
		}
	}
	return sign * nearest
}
