package raycast_test

import (
	"cmp"
	"math"
	"slices"

	"raymaze/maze"
	"raymaze/raycast"
)

// A tracer finds a pixel's colour the slow and obvious way: by meeting one ray
// in space with every wall, sprite and solid, and blending what it meets.
type tracer struct {
	*raycast.Scene
	camera        raycast.Camera
	width, height int
	jitter        vector // from -1 to 1, over what makes the edge of a shadow soft
}

type vector = raycast.Vector

// A colour is premultiplied red, green, blue and alpha, from 0 to 255.
type colour [4]float64

func channels(pixel uint32) [3]float64 {
	return [3]float64{float64(red(pixel)), float64(green(pixel)), float64(blue(pixel))}
}

func (c colour) over(behind colour) colour {
	through := 1 - c[3]/255
	for i := range c {
		c[i] += behind[i] * through
	}
	return c
}

func (c colour) times(factor float64) colour {
	for i := range c {
		c[i] *= factor
	}
	return c
}

type layer struct {
	depth    float64
	cueDepth float64 // the one by which the depth cue darkens it
	colour   colour
}

// trace returns the colour at a point of the frame.
func (t *tracer) trace(x, y float64) colour {
	sin, cos := math.Sincos(t.camera.Roll)
	x, y = x-float64(t.width)/2, y-float64(t.height)/2
	focal := raycast.FocalLength(t.width, t.height)
	right, down := (x*cos+y*sin)/focal, (y*cos-x*sin)/focal
	sin, cos = math.Sincos(t.camera.Heading)
	eye := vector{X: t.camera.X, Y: t.camera.Y, Z: raycast.EyeHeight}
	ray := vector{X: cos - right*sin, Y: sin + right*cos, Z: -down}

	layers := []layer{t.plane(eye, ray)}
	if t.Lighting != nil && t.Sunk < 1 && ray.Z < 0 {
		layers[0].colour = t.mirrored(layers[0], eye, ray)
	}
	if t.Sunk < 1 {
		// Stretching the ray upwards is the same as squashing all that it meets.
		eye.Z, ray.Z = eye.Z/(1-t.Sunk), ray.Z/(1-t.Sunk)
		layers = slices.Concat(layers, t.walls(eye, ray), t.sprites(eye, ray), t.solids(eye, ray))
	}
	slices.SortStableFunc(layers, func(a, b layer) int { return cmp.Compare(b.depth, a.depth) })
	var c colour
	for _, l := range layers {
		if t.DepthCue {
			for i := range 3 {
				l.colour[i] *= raycast.Brightness(l.cueDepth)
			}
		}
		c = l.colour.over(c)
	}
	return c.times(1 - t.Dimmed)
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }

func along(eye, ray vector, depth float64) vector {
	return vector{X: eye.X + ray.X*depth, Y: eye.Y + ray.Y*depth, Z: eye.Z + ray.Z*depth}
}

func (t *tracer) texel(texture *raycast.Texture, u, v float64) colour {
	img := images[texture]
	c := img.RGBAAt(int((u-math.Floor(u))*float64(img.Rect.Dx())), int((v-math.Floor(v))*float64(img.Rect.Dy())))
	return colour{float64(c.R), float64(c.G), float64(c.B), float64(c.A)}
}

func (t *tracer) plane(eye, ray vector) layer {
	surface, depth := t.Floor, raycast.EyeHeight/max(math.Abs(ray.Z), 1e-6)
	if ray.Z > 0 && t.Sky.Texture != nil {
		perRadian := float64(t.Sky.Repeat) / (2 * math.Pi)
		up := ray.Z / math.Hypot(ray.X, ray.Y) * perRadian * t.Sky.Texture.Aspect()
		across := (math.Atan2(ray.Y, ray.X) - t.SkyTurn) * perRadian
		return layer{depth: math.Inf(1), cueDepth: depth, colour: t.texel(t.Sky.Texture, across, max(1-up, 0))}
	}
	if ray.Z > 0 {
		surface = t.Ceiling
	}
	p, n := along(eye, ray, depth), float64(surface.Repeat)
	c := t.texel(surface.Texture, n*p.X, n*p.Y)
	if t.Lighting != nil {
		c = t.litPlane(c, p, depth)
	}
	return layer{depth: depth, cueDepth: depth, colour: c}
}

func (t *tracer) walls(eye, ray vector) (layers []layer) {
	for i := range t.Maze.Area() {
		cell := t.Maze.CellAt(i)
		for _, side := range maze.Directions {
			unit := maze.Cell{}.Next(side)
			out := vector{X: float64(unit.X), Y: float64(unit.Y)}
			if !t.Maze.Wall(cell, side) || ray.Dot(out) <= 0 {
				continue
			}
			x, y := cell.Centre()
			from := vector{X: eye.X - x, Y: eye.Y - y, Z: eye.Z - raycast.EyeHeight}
			depth := (0.5 - from.Dot(out)) / ray.Dot(out)
			p := along(from, ray, depth)
			right, down := p.Dot(vector{X: -out.Y, Y: out.X}), -p.Z
			if depth < 0 || math.Abs(right) > 0.5 || math.Abs(down) > raycast.EyeHeight {
				continue
			}
			n := float64(t.Wall.Repeat)
			light := t.wallLight(cell, side, along(eye, ray, depth), right)
			c := t.lit(t.texel(t.Wall.Texture, (right+0.5)*n, (down/raycast.WallHeight+0.5)*n), light, 0, depth)
			panel := t.Panel(cell, side)
			if math.Abs(right-panel.Shift) < panel.Width/2 && math.Abs(down) < panel.Height/2 {
				picture := t.texel(panel.Texture, (right-panel.Shift)/panel.Width+0.5, down/panel.Height+0.5)
				c = t.lit(picture, light, panel.Glow, depth).times(1 - panel.Faded).over(c)
			}
			layers = append(layers, layer{depth: depth, cueDepth: depth, colour: c})
		}
	}
	if t.Sunk == 0 && len(layers) > 1 { // through a ragged top, only the sky shows
		return []layer{slices.MinFunc(layers, func(a, b layer) int { return cmp.Compare(a.depth, b.depth) })}
	}
	return layers
}

// depthOf is the depth of a point of the maze.
func (t *tracer) depthOf(x, y float64) float64 {
	sin, cos := math.Sincos(t.camera.Heading)
	return (x-t.camera.X)*cos + (y-t.camera.Y)*sin
}

func (t *tracer) sprites(eye, ray vector) (layers []layer) {
	sin, cos := math.Sincos(t.camera.Heading)
	for _, s := range t.Sprites {
		depth := t.depthOf(s.X, s.Y)
		p := along(eye, ray, depth)
		u, v := ((p.Y-s.Y)*cos-(p.X-s.X)*sin)/s.Width, (s.Z-p.Z)/s.Width*s.Texture.Aspect()
		if s.Mirrored {
			u = -u
		}
		if math.Abs(u) < 0.5 && math.Abs(v) < 0.5 {
			const gone, opaque = 0.03, 0.2 // depths
			c := t.texel(s.Texture, u+0.5, v+0.5).times(clamp((depth - gone) / (opaque - gone)))
			c = t.lit(c, t.objectLight(s.X, s.Y, s.Z), s.Glow, depth)
			layers = append(layers, layer{depth: depth, cueDepth: depth, colour: c})
		}
	}
	return layers
}

func (t *tracer) solids(eye, ray vector) (layers []layer) {
	for _, s := range t.Solids {
		local := func(v vector) vector {
			sin, cos := math.Sincos(-s.Yaw)
			v.X, v.Y = v.X*cos-v.Y*sin, v.X*sin+v.Y*cos
			sin, cos = math.Sincos(-s.Pitch)
			v.Y, v.Z = v.Y*cos-v.Z*sin, v.Y*sin+v.Z*cos
			return v.Times(1 / s.Radius)
		}
		from, way := local(vector{X: eye.X - s.X, Y: eye.Y - s.Y, Z: eye.Z - s.Z}), local(ray)
		enter, leave := math.Inf(-1), math.Inf(1)
		grey := 0.0
		for _, face := range s.Shape.Faces {
			var normal vector
			for _, corner := range face.Corners {
				normal = along(normal, s.Shape.Vertices[corner], 1)
			}
			depth := (s.Shape.Vertices[face.Corners[0]].Dot(normal) - from.Dot(normal)) / way.Dot(normal)
			if way.Dot(normal) >= 0 {
				leave = min(leave, depth)
			} else if depth > enter {
				enter, grey = depth, float64(face.Grey)
			}
		}
		if 0 < enter && enter < leave {
			depth := t.depthOf(s.X, s.Y)
			c := t.lit(colour{grey, grey, grey, 255}, t.objectLight(s.X, s.Y, s.Z), s.Glow, depth)
			layers = append(layers, layer{depth: enter, cueDepth: depth, colour: c})
		}
	}
	return layers
}
