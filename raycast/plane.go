package raycast

import (
	"math"

	"raymaze/raycast/internal/kernel"
)

const patchHeight = kernel.PatchHeight

// A plane is the floor or the ceiling.
type plane struct {
	texture      *Texture
	across, down float64 // repeats to a cell
}

func newPlane(s Surface) plane {
	across, down := s.repeats(1)
	return plane{s.Texture, float64(across), float64(down)}
}

// drawPlanes draws floor and ceiling in whole patches. The walls then overdraw the stepped edge.
func (s *strip) drawPlanes() {
	for x := 0; x < len(s.columns); x += kernel.PatchWidth {
		bare := s.rows.bottom + s.horizon // the least distance from the horizon at which either shows
		for i := x; i < min(x+kernel.PatchWidth, len(s.columns)); i++ {
			walled := 0.0
			if hits := s.columns[i].hits; len(hits) > 0 {
				walled = larger(s.horizon-hits[0].rows.top, 0)
			}
			bare = smaller(bare, walled)
		}
		s.drawPatches(x, int(bare)&^(patchHeight-1))
	}
	s.fetchPending()
}

// A pendingPatch has been located, and is fetched only after the next: its texels then have time to reach the cache.
type pendingPatch struct {
	coords         *kernel.TexCoords
	floor, ceiling []uint32 // nil if there is none
}

func (s *strip) fetchPending() {
	if p := &s.pending; p.floor != nil {
		s.kernels.Fetch(p.floor, p.ceiling, s.stride, p.coords, s.smooth)
		p.floor = nil
	}
}

// drawPatches draws the patches at the strip's column x, from that many rows off the horizon outwards.
// The ceiling mirrors the floor, so if they have one texture, a patch of each is drawn at once.
func (s *strip) drawPatches(x, from int) {
	pixels := s.pixels[x*s.stride:]
	if s.planes[0] == s.planes[1] {
		s.drawPlane(&s.planes[0], x, from, pixels, pixels)
		return
	}
	s.drawPlane(&s.planes[0], x, from, pixels, nil)
	s.drawPlane(&s.planes[1], x, from, nil, pixels)
}

// drawPlane draws the patches of p into the floor and the ceiling, except one that is nil.
func (s *strip) drawPlane(p *plane, x, from int, floor, ceiling []uint32) {
	top, bottom := int(s.rows.top), int(s.rows.bottom)
	mirror := int(2*s.horizon) - patchHeight // the first rows of a patch and of its mirror image add up to this
	unwanted := s.pixels[x*s.stride+len(s.depths):]
	place := func(pixels []uint32, y int) (_ []uint32, shown bool) {
		if pixels == nil || y >= bottom || y+patchHeight <= top {
			return unwanted, false
		}
		return pixels[y:], true
	}
	first, middle := s.columns[x].ray, s.ray(s.left+x+kernel.PatchWidth/2)
	u, v := newAxisOnPlane(s.camera.X, first.x, -s.sin*s.slopeStep, p.across), newAxisOnPlane(s.camera.Y, first.y, s.cos*s.slopeStep, p.down)
	for y := s.middle + from; y < bottom || mirror-y+patchHeight > top; y += patchHeight {
		below, floorShown := place(floor, y)
		above, ceilingShown := place(ceiling, mirror-y)
		if !floorShown && !ceilingShown {
			continue
		}
		level := s.planeLevel(p, middle, y+patchHeight/2)
		s.patch = kernel.Patch{U: u, V: v, Depths: (*[patchHeight]uint32)(s.depths[y:])}
		if s.smooth { // blend from the centre of the texel before
			s.patch.U.Eye, s.patch.V.Eye = u.Eye-1<<31/uint32(level.Width), v.Eye-1<<31/uint32(level.Height)
		}
		s.kernels.Locate(s.spareCoords, level, &s.patch)
		s.fetchPending()
		s.spareCoords, s.pending.coords = s.pending.coords, s.spareCoords
		s.pending.floor, s.pending.ceiling = below, above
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
