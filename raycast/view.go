package raycast

import (
	"image"
	"math"
	"slices"

	"raymaze/raycast/internal/kernel"
)

// A view is what all the strips of a frame share. It describes the upright
// picture, which is the frame itself unless the camera has rolled.
//
// Rows are numbered as in a strip, where the horizon has a fixed place with room
// above and below for the picture at any roll.
type view struct {
	*Scene
	camera   Camera
	frame    Frame
	smooth   bool
	panorama bool
	roll     roll

	// These are in half pixels from the picture's centre.
	bounds   image.Rectangle // of the frame
	leftEdge int             // of the first column
	axis     float64         // the line of sight

	width     int // the number of columns
	firstRow  int // the frame's top, or upside down its bottom
	sin, cos  float64
	focal     float64
	slopeStep float64  // from one column's ray to the next
	planes    [2]plane // floor and ceiling
	rise      float64  // the factor on every height
	lodBias   float64  // the factor on a pixel's footprint; below 1, it picks sharper mipmap levels
	walls     []wallSurface
	fringe    float64  // the most that any of them has
	objects   []object // from far to near

	leftSlope, rightSlope float64 // of rays just outside the picture

	lightmaps *lightmaps // nil while the scene has no Lighting
	shadows   []shadow

	middle  int // the first row that is not ceiling; a multiple of kernel.PatchHeight
	horizon float64
	depths  []uint32       // for each row, that of the floor or ceiling, in 16.16 fixed point
	lights  []kernel.Light // for each row, the light at that depth

	dithers []kernel.Light // for each row, with no brightness
	fog     fogTable
}

// The dither threshold moves on by these from row to row and column to column:
// the R2 low-discrepancy sequence, which spreads evenly and shows no pattern.
const rowDither, columnDither = 146, 193

func (v *view) prepare(frame Frame, scene *Scene, camera Camera, viewport Viewport, k *kernel.Set) {
	v.frame, v.Scene, v.camera, v.roll = frame, scene, camera, newRoll(camera.Roll)
	if bounds := viewport.around(frame); bounds != v.bounds || viewport.Focal != v.focal {
		v.bounds, v.focal = bounds, viewport.Focal
		v.measureRows()
	}
	v.panorama = viewport.Panorama
	v.placeColumns(viewport)
	v.sin, v.cos = math.Sincos(camera.Heading)
	v.planes = [2]plane{newPlane(scene.Floor, v.smooth), newPlane(scene.Ceiling, v.smooth)}
	v.rise = 1 - scene.Sunk
	v.listWalls()
	v.lodBias = 1
	if v.smooth {
		v.lodBias = math.Sqrt2/2 + (1-math.Sqrt2/2)*scene.Softness
	}
	a, b := v.ray(-2).slope, v.ray(v.width+1).slope
	v.leftSlope, v.rightSlope = min(a, b), max(a, b)
	v.prepareLighting(k)
	v.sortObjects()
}

func (v *view) prepareLighting(k *kernel.Set) {
	if v.Lighting == nil {
		v.lightmaps = nil
		return
	}
	if v.lightmaps == nil {
		v.lightmaps = new(lightmaps)
	}
	v.lightmaps.update(v, k)
	v.findShadows()
	v.fog.update(v.Lighting, v.depths)
}

// placeColumns finds the columns that are both in the frame and in the viewport.
func (v *view) placeColumns(p Viewport) {
	top := v.bounds.Min.Y
	v.slopeStep = 1 / v.focal
	if v.roll.upsideDown { // the columns then run from right to left, which leaves only the rows to be flipped
		top, v.slopeStep = -v.bounds.Max.Y, -v.slopeStep
		p.Axis, p.From, p.To = -p.Axis, -p.To, -p.From
	}
	left, right := v.roll.extent(v.bounds)
	v.leftEdge = max(left, edgeBefore(2*p.From, left))
	v.width = (min(right, edgeBefore(2*p.To, left)) - v.leftEdge) / 2
	v.axis, v.firstRow = 2*p.Axis, (int(2*v.horizon)+top)/2
}

func (v *view) measureRows() {
	b := v.bounds
	v.middle = roundUp(int(math.Hypot(float64(max(-b.Min.X, b.Max.X)), float64(max(-b.Min.Y, b.Max.Y))))/2+4, kernel.PatchHeight)
	v.horizon = float64(v.middle) + float64(b.Min.Y&1)/2
	v.depths, v.lights = slices.Grow(v.depths[:0], 2*v.middle)[:2*v.middle], slices.Grow(v.lights[:0], 2*v.middle)[:2*v.middle]
	v.dithers, v.fog.distance = v.dithers[:0], -1
	for y := range v.depths {
		v.dithers = append(v.dithers, kernel.NewLight(0, uint8(y*rowDither)))
		depth := EyeHeight * v.focal / max(math.Abs(float64(y)+0.5-v.horizon), 0.25)
		v.depths[y] = uint32(depth*65536 + 0.5)
		v.lights[y] = kernel.NewLight(Brightness(depth), uint8(y*rowDither))
	}
}

// roundUp rounds n up to a multiple of a power of two.
func roundUp(n, multiple int) int { return (n + multiple - 1) &^ (multiple - 1) }

// A ray is the way that a column looks, seen from above, per unit of depth.
type ray struct {
	x, y  float64
	slope float64 // how far to the right of the line of sight
}

// length is the distance that it goes for each unit of depth.
func (r ray) length() float64 { return math.Sqrt(1 + r.slope*r.slope) }

// ray returns the ray through the middle of column x.
func (v *view) ray(x int) ray {
	slope := (float64(v.leftEdge+2*x+1) - v.axis) / 2 * v.slopeStep
	return ray{v.cos - slope*v.sin, v.sin + slope*v.cos, slope}
}

// relative turns a point of the maze into its offset to the right of the line of sight, and its depth.
func (v *view) relative(x, y float64) (right, depth float64) {
	x, y = x-v.camera.X, y-v.camera.Y
	return y*v.cos - x*v.sin, x*v.cos + y*v.sin
}

// row is where height z falls, at a depth where a cell measures scale pixels.
func (v *view) row(z, scale float64) float64 { return v.horizon + (EyeHeight-z*v.rise)*scale }

// A span is a stretch of a column, in rows.
type span struct{ top, bottom float64 }

func (s span) clip(to span) span { return span{larger(s.top, to.top), smaller(s.bottom, to.bottom)} }

func (s span) empty() bool { return s.top >= s.bottom }

// nearest rounds a row that is not negative.
func nearest(row float64) int { return int(row + 0.5) }

// ceil rounds a row that is not negative upwards.
func ceil(row float64) int { return int(row + (1 - 1e-9)) }

// larger and smaller are quicker than max and min, which look out for NaN.
func larger(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func smaller(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}
