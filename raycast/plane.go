package raycast

import (
	"math"

	"raymaze/raycast/internal/kernel"
)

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
		s.drawPatches(x, int(bare)&^(kernel.Lanes-1))
	}
}

// drawPatches draws the patches at the strip's column x, from that many rows off
// the horizon outwards. The ceiling mirrors the floor, so if their textures are
// alike in size, one set of texel coordinates serves both.
func (s *strip) drawPatches(x, from int) {
	top, bottom := int(s.rows.top), int(s.rows.bottom)
	mirror := int(2*s.horizon) - kernel.Lanes // the first rows of a patch and of its mirror image add up to this
	first, middle := s.columns[x].ray, s.ray(s.left+x+kernel.PatchWidth/2)
	for y := s.middle + from; y < bottom || mirror-y+kernel.Lanes > top; y += kernel.Lanes {
		// The pixel's footprint picks the mipmap level. A step to the right moves depth/focal along the camera's right, and a step
		// towards the horizon depth/drop along the ray. Along a corridor each is
		// close to one of the texture's axes, so a level can be sharp both ways.
		perRow := 1 / (float64(y+kernel.Lanes/2) - s.horizon)
		sideways := EyeHeight * s.lodBias * perRow
		onwards := sideways * s.focal * perRow
		spanX := larger(math.Abs(s.sin)*sideways, math.Abs(middle.x)*onwards)
		spanY := larger(math.Abs(s.cos)*sideways, math.Abs(middle.y)*onwards)

		var interpolated *plane // the plane that s.coords is for
		for i, row := range [2]int{y, mirror - y} {
			if row >= bottom || row+kernel.Lanes <= top {
				continue
			}
			p := &s.planes[i]
			level := p.texture.level(spanX*p.across, spanY*p.down)
			if interpolated == nil || p.across != interpolated.across || p.down != interpolated.down || level.Width != int(s.patch.Width) || level.Height != int(s.patch.Height) {
				s.interpolate(p, level, first, y)
				interpolated = p
			}
			if dst := s.pixels[x*s.stride+row:]; s.smooth {
				s.kernels.FetchSmooth(dst, s.stride, level, &s.coords, i == 1)
			} else {
				s.kernels.Fetch(dst, s.stride, level, &s.coords, i == 1)
			}
		}
	}
}

// interpolate finds the texel coordinates of the patch of floor that starts at ray r and row y.
func (s *strip) interpolate(p *plane, level *kernel.Level, r ray, y int) {
	axis := func(eye, ray, turn, repeats float64, texels int) kernel.Axis {
		a := kernel.Axis{
			Eye:  uint32(int64(eye * repeats * (1 << 32))),
			Ray:  uint32(int64(ray * repeats * (1 << 16))),
			Turn: uint32(int64(turn * repeats * (1 << 22))),
		}
		if s.smooth { // blend from the centre of the texel before
			a.Eye -= 1 << 31 / uint32(texels)
		}
		return a
	}
	s.patch.U = axis(s.camera.X, r.x, -s.sin*s.slopeStep, p.across, level.Width)
	s.patch.V = axis(s.camera.Y, r.y, s.cos*s.slopeStep, p.down, level.Height)
	s.patch.Width, s.patch.Height, s.patch.Depths = uint32(level.Width), uint32(level.Height), (*[kernel.Lanes]uint32)(s.depths[y:])
	s.kernels.Interpolate(&s.coords, &s.patch, s.smooth)
}
