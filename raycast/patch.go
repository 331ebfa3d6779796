package raycast

import (
	"math"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/mipmap"
)

// A plane is a texture laid level: the floor or the ceiling, or the light on them.
type plane struct {
	mipmap       *mipmap.Mipmap
	across, down float64 // repeats to a cell
	shift        float64 // of the texture, to the north-west
	smooth       bool
}

// A patchStack is where patches go, one below the other and mirrored above: into a buffer that
// is laid out as a strip is, and whose columns are every step-th of the strip's from x on.
type patchStack struct {
	pixels         []uint32
	x, step        int
	width          int // in columns of the buffer
	gap            int // rows between the horizon and the first patch
	rows           interval
	bands          bands
	floor, ceiling bool // which are wanted
}

// A patchDrawer maps planes to pixels, a patch at a time. Each is located, and is fetched
// only after the next one is: its texels then have time to reach the cache.
type patchDrawer struct {
	kernels    *kernel.Set
	projection *projection
	sampling   *sampling

	patch       kernel.Patch
	pending     pendingPatch
	spareCoords *kernel.TexCoords // those that pending is not using

	coarse         []uint32 // the samples of a band, for each column: the floor's, and then the ceiling's
	doubled, twice []uint32
	bandDepths     [kernel.PatchHeight]uint32
}

type pendingPatch struct {
	coords         *kernel.TexCoords
	floor, ceiling []uint32 // nil if none is pending
	stride         int
	smooth         bool
}

func newPatchDrawer(k *kernel.Set, p *projection, s *sampling) patchDrawer {
	return patchDrawer{
		kernels: k, projection: p, sampling: s,
		pending:     pendingPatch{coords: new(kernel.TexCoords)},
		spareCoords: new(kernel.TexCoords),
	}
}

// A mapping takes the rows of a stack to a plane's texture.
type mapping struct {
	plane  *plane
	u, v   kernel.Axis
	middle ray // where the level of detail is judged
	width  int
	pitch  float64
}

// draw fills a stack, but for its last patch, which may wait for flush.
func (d *patchDrawer) draw(s *strip, p *plane, to *patchStack) {
	proj := d.projection
	first := s.columns[to.x].ray
	turn := proj.slopeStep * float64(to.step*s.pitch)
	m := mapping{
		plane:  p,
		u:      newAxis(proj.frustum.X+p.shift, first.x, -proj.frustum.Sin*turn, p.across),
		v:      newAxis(proj.frustum.Y+p.shift, first.y, proj.frustum.Cos*turn, p.down),
		middle: proj.ray(s.left + (to.x+kernel.PatchWidth/2)*s.pitch),
		width:  roundUp(to.width, 2),
		pitch:  float64(s.pitch),
	}
	// The floor's rows stand for the ceiling's too, which mirror them.
	end := max(int(to.rows.bottom), int(2*proj.horizon)-int(to.rows.top))
	from := proj.middle + to.gap
	halfFrom := min(max(proj.middle+to.bands.half, from), end)
	quarterFrom := min(max(proj.middle+to.bands.quarter, from), end)
	d.drawRows(&m, to, s.stride, from, halfFrom)
	d.drawBand(&m, to, s.stride, band{from: halfFrom, to: quarterFrom, pitch: 2})
	d.drawBand(&m, to, s.stride, band{from: quarterFrom, to: end, pitch: 4})
}

// drawRows samples every row from the first to just before the end.
func (d *patchDrawer) drawRows(m *mapping, to *patchStack, stride, first, end int) {
	const height = kernel.PatchHeight
	proj := d.projection
	top, bottom := int(to.rows.top), int(to.rows.bottom)
	mirror := int(2*proj.horizon) - height // the first rows of a patch and of its mirror image add up to this
	unwanted := to.pixels[len(proj.depths):]
	place := func(wanted bool, y int) (_ []uint32, shown bool) {
		if !wanted || y >= bottom || y+height <= top {
			return unwanted, false
		}
		return to.pixels[y:], true
	}
	for y := first; y < end; y += height {
		below, floorShown := place(to.floor, y)
		above, ceilingShown := place(to.ceiling, mirror-y)
		if floorShown || ceilingShown {
			d.locate(m, (*[height]uint32)(proj.depths[y:]), d.levelAt(m, y+height/2, 1))
			d.pending.floor, d.pending.ceiling = below, above
			d.pending.stride = stride
		}
	}
}

// locate makes the patch at those depths the pending one. The caller then says where it is to go.
func (d *patchDrawer) locate(m *mapping, depths *[kernel.PatchHeight]uint32, level *kernel.Level) {
	d.patch = kernel.Patch{U: m.u, V: m.v, Depths: depths, Width: m.width}
	if m.plane.smooth { // blend from the centre of the texel before
		const halfTexture = 1 << 31
		d.patch.U.Eye -= halfTexture / uint32(level.Width)
		d.patch.V.Eye -= halfTexture / uint32(level.Height)
	}
	d.kernels.Locate(d.spareCoords, level, &d.patch)
	d.flush()
	d.spareCoords, d.pending.coords = d.pending.coords, d.spareCoords
	d.pending.smooth = m.plane.smooth
}

// flush fetches the patch that is pending.
func (d *patchDrawer) flush() {
	if p := &d.pending; p.floor != nil {
		d.kernels.Fetch(p.floor, p.ceiling, p.stride, p.coords, p.smooth)
		p.floor = nil
	}
}

// forget lets go of the levels that were drawn last.
func (d *patchDrawer) forget() {
	*d.spareCoords, *d.pending.coords = kernel.TexCoords{}, kernel.TexCoords{}
}

// newAxis turns cells into textures, in the fixed point of a kernel.Axis.
func newAxis(eye, ray, turn, repeats float64) kernel.Axis {
	return kernel.Axis{
		Eye:  uint32(int64(eye * repeats * (1 << 32))),
		Ray:  uint32(int64(ray * repeats * (1 << 16))),
		Turn: uint32(int64(turn * repeats * (1 << 22))),
	}
}

// levelAt picks the mipmap level by the footprint of the middle sample in row y. A step to the right moves
// depth/focal along the camera's right, and a step towards the horizon depth/drop along the ray. Along
// a corridor each is close to one of the texture's axes, so a level can be sharp both ways.
func (d *patchDrawer) levelAt(m *mapping, y, rowPitch int) *kernel.Level {
	proj, p := d.projection, m.plane
	perRow := 1 / (float64(y) - proj.horizon)
	sideways := EyeHeight * d.sampling.lodBias * perRow
	onwards := sideways * proj.focal * perRow * geom.Larger(float64(rowPitch)*bandBias, 1)
	sideways *= m.pitch
	footprintX := geom.Larger(math.Abs(proj.frustum.Sin)*sideways, math.Abs(m.middle.x)*onwards)
	footprintY := geom.Larger(math.Abs(proj.frustum.Cos)*sideways, math.Abs(m.middle.y)*onwards)
	return p.mipmap.Level(footprintX*p.across, footprintY*p.down)
}
