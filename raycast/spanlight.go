package raycast

import (
	"math"
	"slices"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/light"
)

const white = 0xffff_ffff

// A spanLight is the light on a span. The zero one leaves it as it is.
type spanLight struct {
	colours []uint32 // for each row, dimmed by the fog
	fog     uint32   // the colour that the fog adds
}

// knots is how many texels a lightmap has down a wall.
const knots = light.FaceTexels + 1

var (
	whiteKnots = slices.Repeat([]uint32{white}, knots)
	undithered = make([]kernel.Light, knots)
)

// A spanLighter works out the light on walls and objects, and applies it.
type spanLighter struct {
	kernels *kernel.Set
	light   *sceneLight

	wall, glowing cachedLight
	object        []uint32 // for each row
	knots, spare  [knots + kernel.Padding]uint32
}

// A cachedLight is the light on a wall in one column. It changes slowly, so the next few may use it too.
type cachedLight struct {
	light   spanLight
	valid   bool
	face    geom.WallFace
	u, foot float64
	visible interval
}

// A cachedLight serves while the wall has moved by less than this across its face, and so many rows at its ends.
// Both grow with the pitch.
const (
	lightSlackU    = 1.0 / 8 / light.FaceTexels
	lightSlackRows = 2
)

func (c *cachedLight) serves(h *hit, u, pitch float64, visible interval) bool {
	return c.valid && c.face == h.face && c.visible == visible &&
		math.Abs(c.u-u) < lightSlackU*pitch && math.Abs(c.foot-h.rows.bottom) < lightSlackRows*pitch
}

func (l *spanLighter) resize(stride int) {
	l.wall.light.colours = make([]uint32, stride)
	l.glowing.light.colours = make([]uint32, stride)
	l.object = make([]uint32, stride)
}

// startStrip empties the caches, so that a strip's pixels do not depend on which one its worker drew before.
func (l *spanLighter) startStrip() { l.wall.valid, l.glowing.valid = false, false }

// onWall returns the light on a wall at u across its face, or on a panel there that glows. It lasts until the next such call.
func (l *spanLighter) onWall(c *column, h *hit, u float64, visible interval, glow float64) spanLight {
	cache := &l.wall
	if glow > 0 {
		cache = &l.glowing
	}
	if cache.serves(h, u, c.pitch, visible) {
		return cache.light
	}
	cache.valid = true
	cache.face, cache.visible = h.face, visible
	cache.u, cache.foot = u, h.rows.bottom

	texels := l.knots[:knots]
	l.light.maps.DownFace(texels, l.spare[:knots], h.face, u, h.depth*c.ray.length())
	if glow > 0 {
		l.kernels.Mix(texels, texels, whiteKnots, kernel.MixWeight(glow), 0)
	}
	cache.light.fog = l.dimByFog(texels, h.depth)
	l.spread(cache.light.colours, texels, h.rows, visible, lightSlackRows*c.pitch)
	return cache.light
}

// onObject returns an even light at that depth for some rows, or none in a scene with no Lighting.
func (l *spanLighter) onObject(colour uint32, depth float64, rows interval) spanLight {
	if !l.light.lit() || rows.empty() {
		return spanLight{}
	}
	texel := l.knots[:1]
	texel[0] = colour
	fog := l.dimByFog(texel, depth)
	l.kernels.Stretch(l.object[int(rows.top):ceil(rows.bottom)], texel, 0, 0, 0)
	return spanLight{colours: l.object, fog: fog}
}

// dimByFog dims light that is at that depth, and returns the colour that makes up for it.
func (l *spanLighter) dimByFog(texels []uint32, depth float64) (fog uint32) {
	const roundToNearest = 128 // as a dither threshold
	if !l.light.foggy() {
		return 0
	}
	clarity := l.light.lighting.Clarity(depth)
	l.kernels.Shade(texels, undithered, kernel.NewLight(clarity, roundToNearest))
	return fogColour(l.light.lighting.Fog, clarity, 0)
}

// spread stretches texels evenly over the rows of a wall, and carries its ends on by the slack.
func (l *spanLighter) spread(colours, texels []uint32, wall, visible interval, slack float64) {
	wanted := interval{top: wall.top - slack, bottom: wall.bottom + slack}.clip(visible)
	from, to := int(wanted.top), ceil(wanted.bottom)
	perRow := light.FaceTexels / wall.height()
	position := func(y int) float64 { return geom.Clamp((float64(y)+0.5-wall.top)*perRow, 0, light.FaceTexels) }

	// The kernel does the rows from first to just before end, if it can take so long a step.
	first := min(max(nearest(geom.Larger(wall.top, 0)), from), to)
	end := min(int(wall.bottom), to)
	if perRow < 2 && first < end {
		l.kernels.StretchSmooth(colours[first:end], texels, uint32(position(first)*kernel.Texel), uint32(perRow*kernel.Texel))
	} else {
		end = first
	}
	for y := from; y < first; y++ {
		colours[y] = texels[0]
	}
	for y := end; y < to; y++ {
		colours[y] = texels[int(position(y))]
	}
}

// apply lights pixels, which are those of a span from that row down.
func (l *spanLighter) apply(pixels []uint32, from int, by spanLight, opaque bool) {
	switch {
	case by.colours == nil:
	case opaque:
		l.kernels.Illuminate(pixels, by.colours[from:], l.light.fog.none, by.fog)
	default:
		l.kernels.IlluminateLayer(pixels, by.colours[from:], by.fog)
	}
}
