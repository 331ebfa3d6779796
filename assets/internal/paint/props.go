package main

import "math"

// The props of the still life stand on a table whose top is at y = 0. The
// camera looks along z.

func slab(at vec, axes basis, half vec, paint func(vec) vec, gloss float64) object {
	return object{
		at: at, axes: axes, half: half,
		shape: func(p vec) float64 { return box(p, half, 0.04) }, paint: paint, gloss: gloss,
	}
}

// room is the table, and behind it a papered wall with a curtained window.
func room() scene {
	window, pane := vec{-1.75, 3, 3}, vec{2.05, 1.95, 0.16}
	opening := func(p vec) float64 { return rectangle(p.x, p.y, pane.x, pane.y, 0) }
	backWall := func(p vec) float64 { return max(math.Abs(p.z)-0.1, -opening(p)) }
	frame := func(p vec) float64 {
		bars := max(min(math.Abs(p.x), math.Abs(p.y-0.1))-0.045, opening(p))
		return min(meet(math.Abs(opening(p))-0.13, math.Abs(p.z)-0.2, 0.04), meet(bars, math.Abs(p.z)-0.07, 0.02))
	}
	curtain := func(p vec) float64 {
		fold := 0.12 * math.Sin(15*p.x+1.3*math.Sin(0.8*p.y+4*p.x))
		return 0.35 * max(math.Abs(p.z+fold)-0.04, math.Abs(p.x)-0.55)
	}
	wallpaper := func(p vec) vec {
		stripe := math.Abs(fract(p.x*1.5) - 0.5)
		if stripe < 0.2 || math.Abs(stripe-0.27) < 0.015 {
			return rgb(0xf0d48c)
		}
		return rgb(0xfaeec8)
	}
	// The stain keeps the table from running into the floor of the maze.
	tabletop := func(p vec) vec { return wood(p.x/7, (p.z+p.y)/3).mul(vec{0.82, 0.58, 0.55}) }
	paintwork, cloth := plain(rgb(0xfbfbf6)), plain(rgb(0xd8302c))
	return scene{
		slab(vec{0, -0.16, 0.1}, square, vec{7, 0.16, 2.8}, tabletop, 0.13),
		{at: window, axes: square, half: vec{14, 9, 0.1}, shape: backWall, paint: wallpaper},
		{at: window, axes: square, half: pane.add(vec{0.14, 0.14, 0.05}), shape: frame, paint: paintwork},
		slab(window.add(vec{0, -2.05, -0.2}), square, vec{2.35, 0.07, 0.28}, paintwork, 0),
		{at: window.add(vec{-2.45, 0.4, -0.65}), axes: square, half: vec{0.56, 2.7, 0.2}, shape: curtain, paint: cloth},
		{at: window.add(vec{2.45, 0.4, -0.65}), axes: square, half: vec{0.56, 2.7, 0.2}, shape: curtain, paint: cloth},
	}
}

func toys() scene {
	red := rgb(0xec2a22)
	green := rgb(0x22b444)
	blue := rgb(0x2460f0)
	yellow := rgb(0xffd420)
	arch := func(p vec) float64 { return meet(box(p, vec{0.85, 0.42, 0.36}, 0.04), 0.46-hypot(p.x, p.y+0.42), 0.03) }
	drum := func(p vec) float64 { return cylinder(p, 0.33, 0.42, 0.04) }
	cone := func(p vec) float64 { return meet((hypot(p.x, p.z)+0.5*(p.y-0.45))/1.12, -p.y-0.45, 0.02) }
	marble := func(p vec) float64 { return p.length() - 0.4 }
	roof := func(p vec) float64 {
		return meet(max((math.Abs(p.x)+p.y-0.28)/math.Sqrt2, -p.y-0.28), math.Abs(p.z)-0.34, 0.03)
	}
	return scene{
		letterBlock(vec{-2.3, 0.45, -0.75}, 0.3, letterG, green),
		letterBlock(vec{-1.25, 0.45, -0.95}, -0.3, letterL, blue),
		letterBlock(vec{-1.8, 1.35, -0.8}, 0.15, letterN, red),
		{
			at: vec{-0.35, 0.42, 1}, axes: turned(0.3), half: vec{0.85, 0.42, 0.36},
			shape: arch, paint: plain(yellow), gloss: 0.05,
		},
		{at: vec{-0.4, 1.26, 1}, axes: square, half: vec{0.33, 0.42, 0.33}, shape: drum, paint: plain(blue), gloss: 0.05},
		{at: vec{-0.4, 2.13, 1}, axes: square, half: vec{0.46, 0.46, 0.46}, shape: cone, paint: plain(green), gloss: 0.05},
		{
			at: vec{0.1, 0.4, -1.35}, axes: square, half: vec{0.4, 0.4, 0.4},
			shape: marble, paint: plain(rgb(0xf0f2f8)), gloss: 0.92,
		},
		slab(vec{2.38, 0.2, -1.35}, turned(0.55), vec{0.62, 0.2, 0.36}, plain(rgb(0x9a3cdc)), 0.05),
		{
			at: vec{2.38, 0.68, -1.35}, axes: turned(0.4), half: vec{0.57, 0.29, 0.34},
			shape: roof, paint: plain(rgb(0xff8418)), gloss: 0.05,
		},
	}
}

// letterBlock is a cube with a letter in a sunken panel on every face.
func letterBlock(at vec, angle float64, l letter, colour vec) object {
	const half, panel = 0.45, 0.36
	// onFace returns a point's place on the nearest face, as seen from outside,
	// and its distance from the middle of the cube towards that face.
	onFace := func(p vec) vec {
		switch max(math.Abs(p.x), math.Abs(p.y), math.Abs(p.z)) {
		case math.Abs(p.x):
			return vec{p.z * math.Copysign(1, p.x), p.y, math.Abs(p.x)}
		case math.Abs(p.y):
			return vec{p.x, p.z, math.Abs(p.y)}
		}
		return vec{-p.x * math.Copysign(1, p.z), p.y, math.Abs(p.z)}
	}
	cube := func(p vec) float64 {
		f := onFace(p)
		return max(box(p, vec{half, half, half}, 0.04), -max(rectangle(f.x, f.y, panel, panel, 0.03), half-0.02-f.z))
	}
	paint := func(p vec) vec {
		if f := onFace(p); rectangle(f.x, f.y, panel, panel, 0.03) < -0.004 && l.centred(f.x*190, f.y*190) > 1 {
			return rgb(0xfff4dc)
		}
		return colour
	}
	return object{at: at, axes: turned(angle), half: vec{half, half, half}, shape: cube, paint: paint, gloss: 0.04}
}
