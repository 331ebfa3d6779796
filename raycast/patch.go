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
// is laid out as a strip is, and whose columns are every pitch-th of the strip's from x on.
type patchStack struct {
	pixels         []uint32
	x, pitch       int
	gap            int // rows between the horizon and the first patch
	rows           interval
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
}

type pendingPatch struct {
	coords         *kernel.TexCoords
	floor, ceiling []uint32 // nil if none is pending
	smooth         bool
}

func newPatchDrawer(k *kernel.Set, p *projection, s *sampling) patchDrawer {
	return patchDrawer{
		kernels: k, projection: p, sampling: s,
		pending:     pendingPatch{coords: new(kernel.TexCoords)},
		spareCoords: new(kernel.TexCoords),
	}
}

// draw fills a stack, but for its last patch, which waits for flush.
func (d *patchDrawer) draw(s *strip, p *plane, to *patchStack) {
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

	first := s.columns[to.x].ray
	middle := proj.ray(s.left + to.x + kernel.PatchWidth/2)
	turn := proj.slopeStep * float64(to.pitch)
	u := newAxis(proj.frustum.X+p.shift, first.x, -proj.frustum.Sin*turn, p.across)
	v := newAxis(proj.frustum.Y+p.shift, first.y, proj.frustum.Cos*turn, p.down)
	for y := proj.middle + to.gap; y < bottom || mirror-y+height > top; y += height {
		below, floorShown := place(to.floor, y)
		above, ceilingShown := place(to.ceiling, mirror-y)
		if !floorShown && !ceilingShown {
			continue
		}
		level := d.levelAt(p, middle, y+height/2)
		d.patch = kernel.Patch{U: u, V: v, Depths: (*[height]uint32)(proj.depths[y:])}
		if p.smooth { // blend from the centre of the texel before
			const halfTexture = 1 << 31
			d.patch.U.Eye -= halfTexture / uint32(level.Width)
			d.patch.V.Eye -= halfTexture / uint32(level.Height)
		}
		d.kernels.Locate(d.spareCoords, level, &d.patch)
		d.flush(s.stride)
		d.spareCoords, d.pending.coords = d.pending.coords, d.spareCoords
		d.pending.floor, d.pending.ceiling = below, above
		d.pending.smooth = p.smooth
	}
}

// flush fetches the patch that is pending.
func (d *patchDrawer) flush(stride int) {
	if p := &d.pending; p.floor != nil {
		d.kernels.Fetch(p.floor, p.ceiling, stride, p.coords, p.smooth)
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

// levelAt picks the mipmap level by the footprint of the pixel at ray r and row y. A step to the right moves
// depth/focal along the camera's right, and a step towards the horizon depth/drop along the ray. Along
// a corridor each is close to one of the texture's axes, so a level can be sharp both ways.
func (d *patchDrawer) levelAt(p *plane, r ray, y int) *kernel.Level {
	proj := d.projection
	perRow := 1 / (float64(y) - proj.horizon)
	sideways := EyeHeight * d.sampling.lodBias * perRow
	onwards := sideways * proj.focal * perRow
	footprintX := geom.Larger(math.Abs(proj.frustum.Sin)*sideways, math.Abs(r.x)*onwards)
	footprintY := geom.Larger(math.Abs(proj.frustum.Cos)*sideways, math.Abs(r.y)*onwards)
	return p.mipmap.Level(footprintX*p.across, footprintY*p.down)
}
