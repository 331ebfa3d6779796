package raycast

import "raymaze/raycast/internal/kernel"

// stripWidth trades the cache that a strip needs against the length of the runs
// in which it writes the frame.
const stripWidth = 64

// A strip is one thread's scratch buffer: a few columns of the upright picture, each
// contiguous in memory. They are drawn in the cache, and only then written to
// the frame, which is touched once and in whole cache lines.
type strip struct {
	*view
	kernels *kernel.Set
	first   int // the strip of the picture that this thread starts on
	drawn   int // how many it has drawn of this frame

	left    int // the picture's column that is the strip's first
	columns []column
	rows    span // those that the frame shows; whole numbers
	pixels  []uint32
	stride  int

	hits   []hit    // of all the columns
	hung   hung     // on the latest face
	texels []uint32 // a column of a texture, blended across
	layer  []uint32 // a column of something translucent

	patch       kernel.Patch
	pending     pendingPatch
	spareCoords *kernel.TexCoords // those that pending is not using

	lightScratch
	facets facets
	runs   []run // for each row of the frame, in mid-roll
}

type column struct {
	x      int // in the picture
	ray    ray
	hits   []hit // from near to far
	pixels []uint32
}

// reserve makes room for the frame at any roll.
func (s *strip) reserve() {
	// An odd number of cache lines keeps the columns out of each other's cache sets.
	stride := roundUp(len(s.depths)+kernel.PatchHeight, 16) | 16
	if s.Lighting != nil && len(s.objectLight) != stride {
		s.lightScratch = newLightScratch(stride)
	}
	if stride == s.stride {
		return
	}
	s.stride = stride
	// Below its rows a column has room for a patch that is not wanted, and a roll may read one column more.
	s.pixels, s.layer = make([]uint32, (stripWidth+1)*stride), make([]uint32, stride)
	s.columns, s.hits = make([]column, stripWidth), make([]hit, 0, 32*stripWidth)
	s.texels = make([]uint32, 2*stride+3*kernel.Padding) // a span takes under two texels to a pixel
	s.spareCoords, s.pending.coords = new(kernel.TexCoords), new(kernel.TexCoords)
	s.facets, s.runs = newFacets(stride), make([]run, stride)
}

// forget lets go of the textures, which a thread that then sleeps would keep in memory.
func (s *strip) forget() {
	s.hung, *s.spareCoords, *s.pending.coords = hung{}, kernel.TexCoords{}, kernel.TexCoords{}
}

// pitch is the distance from one strip to the next.
func (v *view) pitch() int { return stripWidth - 2*v.roll.margin() }

// draw draws the strip that starts at column left, and writes it to the frame.
func (s *strip) draw(left int) {
	left -= s.roll.margin()
	s.left, s.columns = left, s.columns[:min(stripWidth, s.width+s.roll.margin()-left)]
	s.rows = s.visibleRows()
	if s.rows.empty() {
		return
	}
	if s.Lighting != nil && s.Lighting.Gloss > 0 { // the floor may mirror what the frame does not show
		s.rows.top = smaller(s.rows.top, larger(2*s.horizon-s.rows.bottom, 0))
	}
	s.castColumns()
	from := s.drawPlanes()
	if s.Sky.Texture != nil {
		s.drawSky()
	}
	if s.Lighting != nil {
		s.wallLight.depth, s.glowingLight.depth = 0, 0 // they were for another strip
		s.lightPlanes(from)
		s.drawShadows()
	}
	for x := range s.columns {
		c := &s.columns[x]
		s.drawWalls(c)
		if s.DepthCue || s.Light {
			s.shade(c, s.dither(c))
		}
	}
	s.drawObjects()
	for x := 0; s.Dimmed > 0 && x < len(s.columns); x++ {
		c, top := &s.columns[x], int(s.rows.top)
		s.kernels.Shade(c.pixels[top:int(s.rows.bottom)], s.dithers[top:], kernel.NewLight(1-s.Dimmed, s.dither(c)))
	}
	s.write()
}

// shade darkens the walls, floor and ceiling of a column. A wall is nearer, and
// so brighter, than the floor that it hides: the brighter of the two is always right.
func (s *strip) shade(c *column, dither uint8) {
	top, bottom := int(s.rows.top), int(s.rows.bottom)
	for i := range c.hits {
		h := &c.hits[i]
		from := min(nearest(h.rows.clip(s.rows).top), bottom)
		s.kernels.Shade(c.pixels[from:bottom], s.lights[from:], kernel.NewLight(Brightness(h.depth), dither))
		bottom = from
	}
	s.kernels.Shade(c.pixels[top:bottom], s.lights[top:], kernel.NewLight(0, dither))
}

func (s *strip) write() {
	f, n := s.frame, len(s.columns)
	x := (s.leftEdge-s.bounds.Min.X)/2 + s.left
	switch {
	case s.roll.rotated:
		s.writeRotated()
	case s.roll.upsideDown:
		s.kernels.Transpose(f.Pix, s.pixels[s.firstRow:], (f.Height-1)*f.Stride+x, -f.Stride, s.stride, n, f.Height)
	default:
		s.kernels.Transpose(f.Pix, s.pixels[s.firstRow:], x, f.Stride, s.stride, n, f.Height)
	}
}
