package main

import (
	"image"
	"math"
)

// torch is a row of poses, in which the flame loops. The light is in the middle of each.
func torch() image.Image {
	const poses = 12
	const width, height = 104, 312
	return render(poses*width, height, 2, func(px, py float64) (vec, float64) {
		x, y := (math.Mod(px, width)-width/2)/width, (py-height/2)/width // the flame's foot is at y = 0.3
		fire, heat := flame(x, y, math.Floor(px/width)/poses)
		halo := 0.3 * math.Pow(ramp(0.5, 0, hypot(x, (y+0.05)*0.55)), 2)
		colour, alpha := layered(rgb(0xffa040), halo, fire, heat)
		if iron, ok := cresset(x, y); ok {
			return iron.mix(rgb(0xa8480f), 0.4*heat), 1
		}
		return colour, alpha
	})
}

// layered lays one translucent colour over another.
func layered(back vec, backAlpha float64, front vec, frontAlpha float64) (vec, float64) {
	alpha := frontAlpha + backAlpha*(1-frontAlpha)
	return back.mix(front, frontAlpha/max(alpha, 1e-9)), alpha
}

func flame(x, y, time float64) (vec, float64) {
	rise := (0.42 - y) / 1.5 // from 0 in the basket to 1 at the highest tip
	u, v := 0.5+x*0.6, y*0.3+time
	x += 0.17 * rise * (perlin(u, v, 3, 2, 96) + 0.5*perlin(u, y*0.3+2*time, 7, 4, 97))
	girth := 0.3*ramp(-0.25, 0.18, rise)*ramp(1.15, 0.1, rise) + 0.01
	heat := 1.15 - x*x/(girth*girth) - 0.95*rise + (0.15+0.6*rise)*rough(u, v, 8, 3, 98)
	colour := rgb(0xd9380c).mix(rgb(0xff8f1f), ramp(0, 0.35, heat)).
		mix(rgb(0xffd765), ramp(0.3, 0.7, heat)).
		mix(rgb(0xfffbe6), ramp(0.65, 1.05, heat))
	return colour, ramp(-0.08, 0.3, heat) * ramp(-0.02, 0.06, rise) * ramp(1, 0.85, rise)
}

// cresset is an iron basket on a wooden shaft, lit by its own fire.
func cresset(x, y float64) (vec, bool) {
	lit := func(c vec, across float64) vec {
		shade := 0.45 + 0.55*math.Sqrt(max(1-across*across, 0)) + 0.15*perlin(x+0.5, y/3+0.5, 30, 40, 99)
		firelight := 0.5 * ramp(0.75, 0.2, y) * across * across
		return c.scale(shade).along(rgb(0xc8641e), firelight)
	}
	bowl := lerp(0.26, 0.1, ramp(0.25, 0.75, y))
	shaft := lerp(0.075, 0.045, (y-0.6)/0.8)
	onCollar := math.Abs(x) < 0.12 && (math.Abs(y-1.02) < 0.04 || math.Abs(y-0.7) < 0.035)
	inBasket := y > 0.17 && y < 0.7 && math.Abs(x) < bowl
	onBar := math.Abs(fract(math.Asin(clamp(math.Abs(x)/bowl))*1.9+0.5)-0.5) < 0.14
	onHoop := math.Abs(y-0.32) < 0.025
	switch {
	case onCollar:
		return lit(rgb(0x3a332e), x/0.12), true
	case inBasket && (onBar || onHoop):
		return lit(rgb(0x261d18), x/bowl), true
	case y > 0.36 && y < 0.7 && math.Abs(x) < bowl-0.01: // embers
		return rgb(0x2a0d05).mix(rgb(0xff7a1a), ramp(-0.3, 0.9, perlin(x+0.5, y, 14, 14, 100)+2*(0.55-y))), true
	case y >= 0.7 && y < 1.42 && math.Abs(x) < shaft:
		return lit(rgb(0x4f321c), x/shaft), true
	}
	return vec{}, false
}

// soot is the stain above a torch, and the iron plate that holds it.
func soot() image.Image {
	const width, height = 144, 432
	return render(width, height, 2, func(px, py float64) (vec, float64) {
		u, v := px/width, py/height
		x := px - width/2
		if plate := rectangle(x, py-240, 7, 26, 6); plate < 0 {
			rivet := ramp(3.5, 1.5, hypot(x, math.Abs(py-240)-18))
			return rgb(0x38322e).scale(0.8 + 0.3*rough(u, v, 20, 60, 101) + 0.9*rivet + 0.5*ramp(-3, 0, plate)), 1
		}
		spread := lerp(66, 14, ramp(0, 0.36, v))
		return rgb(0x0c0908), 0.8 * ramp(spread, 0, math.Abs(x)) * ramp(0.36, 0.16, v) * clamp(0.8+0.3*rough(u, v, 9, 5, 102))
	})
}
