package main

import "math"

// continents are rough coasts, in degrees east and north, of the half of the
// world that faces the camera.
var continents = contours(
	// North America, Greenland, Cuba and South America.
	`-165,66 -155,71 -125,70 -95,70 -85,68 -94,60 -81,52 -78,62 -68,60 -56,52 -66,48 -62,45 -71,42 -76,35 -81,31
	-80,25 -84,30 -95,29 -97,22 -93,18 -87,21 -88,16 -83,15 -82,10 -77,9 -80,6 -87,12 -105,19 -113,29 -121,35
	-124,47 -137,59 -160,57`,
	`-70,77 -35,83 -19,78 -23,70 -39,65 -44,60 -52,65 -56,74`,
	`-84,23 -78,23 -69,19 -77,19`,
	`-77,8 -72,12 -61,10 -52,5 -49,0 -35,-6 -39,-14 -41,-22 -48,-26 -54,-35 -62,-39 -68,-50 -66,-55 -74,-52
	-73,-34 -70,-19 -76,-14 -81,-5`,
	// Africa and Madagascar.
	`-6,35 10,37 11,33 19,30 22,33 32,31 38,18 43,11 51,12 47,4 39,-5 41,-15 35,-21 32,-29 26,-34 19,-35 12,-18
	13,-9 9,-1 9,4 4,6 -8,4 -17,13 -16,22`,
	`49,-12 50,-16 47,-25 43,-24 44,-16`,
	// Eurasia, Britain and Iceland.
	`-9,37 -9,43 -1,44 -4,48 8,54 20,55 28,60 21,61 22,66 17,61 14,56 5,60 15,69 27,71 42,67 100,77 170,69 140,52
	120,25 104,9 90,22 78,8 72,21 57,26 49,30 52,24 59,22 54,17 44,13 34,30 36,36 27,37 23,38 13,45 18,40 15,38
	9,44 3,42 -2,37`,
	`-6,50 1,51 -3,59 -7,57 -4,54`,
	`-24,66 -14,66 -18,63`,
)

// atlas paints a point of the globe, whose poles are on the y axis.
func atlas(p vec) vec {
	const degrees, facingMeridian = 180 / math.Pi, -34
	east, north := math.Atan2(p.x, -p.z)*degrees+facingMeridian, math.Asin(p.unit().y)*degrees
	u, v := east/360, north/180
	offshore := continents.distance(east, north) - 0.7 + 1.3*rough(u, v, 50, 25, 60)
	colour := rgb(0x48b4f4).mix(rgb(0x1660d8), ramp(-1, 6, offshore))
	if offshore < 0 {
		terrain := rough(u, v, 30, 15, 61)
		desert := ramp(15, 4, math.Abs(math.Abs(north)-24)+9*terrain) * ramp(-35, -20, east)
		colour = rgb(0x34a438).mix(rgb(0x9cd04c), 0.4+0.7*terrain).mix(rgb(0xf0cc70), desert).
			mix(white, ramp(62, 70, north+6*terrain))
	}
	toGridLine := min(math.Abs(fract(east/20)-0.5)*math.Cos(north/degrees), math.Abs(fract(north/20+0.5)-0.5)) * 20
	return colour.mix(white, 0.3*ramp(0.35, 0.1, toGridLine))
}

// globe stands on a turned foot, and tilts in a brass half ring.
func globe(foot vec) scene {
	const (
		radius = 1.42
		ring   = 1.56
		height = 2.3
	)
	sin, cos := math.Sincos(0.41)
	tilt := basis{vec{cos, -sin, 0}, vec{sin, cos, 0}, vec{0, 0, 1}}
	middle := foot.along(up, height)
	earth := func(p vec) float64 { return p.length() - radius }
	mount := func(p vec) float64 {
		band := max(rectangle(hypot(p.x, p.y)-ring, p.z, 0.065, 0.05, 0.025), -p.x-0.12)
		finial := vec{p.x, math.Abs(p.y) - ring - 0.13, p.z}.length() - 0.085
		return min(band, finial, cylinder(p, 0.035, ring+0.1, 0))
	}
	stem := func(p vec) float64 {
		return blend(cylinder(p, 0.08, 0.27, 0), min(p.length()-0.16, cylinder(p.along(up, 0.22), 0.3, 0.04, 0.03)), 0.12)
	}
	base := func(p vec) float64 {
		return blend(cylinder(p.along(up, 0.06), 0.92, 0.07, 0.06), cylinder(p, 0.62, 0.13, 0.07), 0.1)
	}
	brass := plain(rgb(0xffd060))
	return scene{
		{at: middle, axes: tilt, half: white.scale(radius), shape: earth, paint: atlas, gloss: 0.06},
		{at: middle, axes: tilt, half: vec{ring + 0.1, ring + 0.25, 0.1}, shape: mount, paint: brass, gloss: metal},
		{at: foot.along(up, 0.5), axes: square, half: white.scale(0.35), shape: stem, paint: brass, gloss: metal},
		{
			at: foot.along(up, 0.13), axes: square, half: vec{0.95, 0.16, 0.95},
			shape: base, paint: plain(rgb(0x702c18)), gloss: 0.1,
		},
	}
}
