package raycast

import (
	"math"

	"raymaze/raycast/internal/kernel"
)

const patchHeight = kernel.PatchHeight

// A plane is the floor or the ceiling, or the light on them.
type plane struct {
	texture      *Texture
	across, down float64 // repeats to a cell
	shift        float64 // of the texture, to the north-west
	smooth       bool
}

func newPlane(s Surface, smooth bool) plane {
	if s.Texture == nil {
		return plane{}
	}
	across, down := s.repeats(1)
	return plane{s.Texture, float64(across), float64(down), 0, smooth}
}

// drawPlanes draws floor and ceiling in whole patches. The walls then overdraw the stepped edge.
// It returns how near to the horizon any patch comes.
func (s *strip) drawPlanes() (least int) {
	least = s.middle
	for x := 0; x < len(s.columns); x += kernel.PatchWidth {
		bare := s.rows.bottom + s.horizon // the least distance from the horizon at which either shows
		for i := x; i < min(x+kernel.PatchWidth, len(s.columns)); i++ {
			walled := 0.0
			if hits := s.columns[i].hits; len(hits) > 0 {
				walled = larger(s.horizon-s.opaqueFrom(hits[0].rows), 0)
			}
			bare = smaller(bare, walled)
		}
		from := int(bare) &^ (patchHeight - 1)
		s.drawPatches(x, from)
		least = min(least, from)
	}
	s.fetchPending()
	return least
}

// patches are those of a buffer whose columns are every pitch-th of the strip's from x on, from so many rows off the horizon outwards.
type patches struct {
	pixels         []uint32
	x, pitch, from int
	rows           span
}

// A pendingPatch has been located, and is fetched only after the next: its texels then have time to reach the cache.
type pendingPatch struct {
	coords         *kernel.TexCoords
	floor, ceiling []uint32 // nil if there is none
	smooth         bool
}

func (s *strip) fetchPending() {
	if p := &s.pending; p.floor != nil {
		s.kernels.Fetch(p.floor, p.ceiling, s.stride, p.coords, p.smooth)
		p.floor = nil
	}
}

// drawPatches draws those at the strip's column x. The ceiling mirrors the floor, so if they have one texture, a patch of each is drawn at once.
func (s *strip) drawPatches(x, from int) {
	to, ceiling := patches{s.pixels[x*s.stride:], x, 1, from, s.rows}, s.Sky.Texture == nil
	paired := ceiling && s.planes[0] == s.planes[1]
	if s.drawPlane(&s.planes[0], to, true, paired); ceiling && !paired {
		s.drawPlane(&s.planes[1], to, false, true)
	}
}

// drawPlane draws p as the floor, the ceiling or both.
func (s *strip) drawPlane(p *plane, to patches, floor, ceiling bool) {
	top, bottom := int(to.rows.top), int(to.rows.bottom)
	mirror := int(2*s.horizon) - patchHeight // the first rows of a patch and of its mirror image add up to this
	unwanted := to.pixels[len(s.depths):]
	place := func(wanted bool, y int) (_ []uint32, shown bool) {
		if !wanted || y >= bottom || y+patchHeight <= top {
			return unwanted, false
		}
		return to.pixels[y:], true
	}
	first, middle, turn := s.columns[to.x].ray, s.ray(s.left+to.x+kernel.PatchWidth/2), s.slopeStep*float64(to.pitch)
	u, v := newAxisOnPlane(s.camera.X+p.shift, first.x, -s.sin*turn, p.across), newAxisOnPlane(s.camera.Y+p.shift, first.y, s.cos*turn, p.down)
	for y := s.middle + to.from; y < bottom || mirror-y+patchHeight > top; y += patchHeight {
		below, floorShown := place(floor, y)
		above, ceilingShown := place(ceiling, mirror-y)
		if !floorShown && !ceilingShown {
			continue
		}
		level := s.planeLevel(p, middle, y+patchHeight/2)
		s.patch = kernel.Patch{U: u, V: v, Depths: (*[patchHeight]uint32)(s.depths[y:])}
		if p.smooth { // blend from the centre of the texel before
			s.patch.U.Eye, s.patch.V.Eye = u.Eye-1<<31/uint32(level.Width), v.Eye-1<<31/uint32(level.Height)
		}
		s.kernels.Locate(s.spareCoords, level, &s.patch)
		s.fetchPending()
		s.spareCoords, s.pending.coords = s.pending.coords, s.spareCoords
		s.pending.floor, s.pending.ceiling, s.pending.smooth = below, above, p.smooth
	}
}

func newAxisOnPlane(eye, ray, turn, repeats float64) kernel.Axis {
	return kernel.Axis{
		Eye:  uint32(int64(eye * repeats * (1 << 32))),
		Ray:  uint32(int64(ray * repeats * (1 << 16))),
		Turn: uint32(int64(turn * repeats * (1 << 22))),
	}
}

// planeLevel picks the mipmap level by the footprint of the pixel at ray r and row y. A step to the right moves
// depth/focal along the camera's right, and a step towards the horizon depth/drop along the ray. Along
// a corridor each is close to one of the texture's axes, so a level can be sharp both ways.
func (v *view) planeLevel(p *plane, r ray, y int) *kernel.Level {
	perRow := 1 / (float64(y) - v.horizon)
	sideways := EyeHeight * v.lodBias * perRow
	onwards := sideways * v.focal * perRow
	spanX := larger(math.Abs(v.sin)*sideways, math.Abs(r.x)*onwards)
	spanY := larger(math.Abs(v.cos)*sideways, math.Abs(r.y)*onwards)
	return p.texture.level(spanX*p.across, spanY*p.down)
}
