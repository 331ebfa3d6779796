package main

import (
	"image"
	"math"
)

// icon looks down a short corridor at the finish.
func icon() image.Image {
	bricks := wall()
	boards := floor()
	tiles := ceiling()
	return render(256, 256, 8, func(x, y float64) (vec, float64) {
		edge := rectangle(x-128, y-128, 120, 120, 44)
		if edge > 0 {
			return vec{}, 0
		}
		x, y = (x-128)/120, (y-128)/120
		const far = 2.9 // the depth of the end wall, where the icon's edge is at 1
		depth := min(far, 1/max(math.Abs(x), math.Abs(y)))
		u, v := 0.5+x*depth/2, 0.5+y*depth/2
		var colour vec
		switch {
		case depth == far:
			colour = texel(bricks, u, v).scale(0.7)
		case math.Abs(x) > math.Abs(y):
			colour = texel(bricks, depth*0.55, v).scale(1.35)
		case y > 0:
			colour = texel(boards, u, depth/2).scale(1.15)
		default:
			colour = texel(tiles, u*1.5, depth).scale(1.15)
		}
		colour = colour.scale(1 - 0.45*ramp(1, far, depth))
		if ball, alpha := smiley(x/0.3, (0.04-y)/0.3); alpha > 0 {
			colour = ball
		}
		return colour.mix(rgb(0x391b1c), ramp(-5, -4, edge)), 1
	})
}
