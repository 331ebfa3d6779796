package kernel

// MaxSide is the widest or highest level. Offsets in it are sums of products of 16-bit numbers.
const MaxSide = 2048

// A Level is one level of a mipmap. It has a border one texel wide, so
// that filtering never has to wrap or clamp.
type Level struct {
	Texels        []uint32
	Width, Height int // without the border

	// Layers is 1, or 2 for a pair: a floor and a ceiling whose texels alternate, so that one load fetches both.
	Layers int
}

// NewLevel returns a black level.
func NewLevel(width, height, layers int) *Level {
	n := (width + 2) * (height + 2) * layers
	return &Level{make([]uint32, n, n+Padding), width, height, layers}
}

// Stride is the distance from one column to the next.
func (l *Level) Stride() int { return (l.Height + 2) * l.Layers }

// Column returns a column with its border texels. Columns 0 and Width+1 are border.
func (l *Level) Column(x int) []uint32 { return l.Texels[x*l.Stride():][:l.Stride()] }

// The size of a patch, in pixels.
const PatchWidth, PatchHeight = 32, 8

// A Patch is a block of pixels on a level plane. Depth is constant along each of
// its rows, so a row is a straight line across the texture, in even steps.
type Patch struct {
	U, V   Axis
	Depths *[PatchHeight]uint32 // in 16.16 fixed point
}

// An Axis says how one coordinate of a texture varies over a patch. Overflow tiles the texture.
type Axis struct {
	Eye  uint32 // at depth 0, in textures as 0.32 fixed point
	Ray  uint32 // the change with depth in the first column, in 16.16
	Turn uint32 // the change in Ray from column to column, in 10.22
}

// TexCoords are texel coordinates in a level, for the pixels of a patch, column by column.
type TexCoords struct {
	offsets [PatchWidth * PatchHeight]uint32 // in bytes, from the first texel inside the border
	weights [PatchWidth * PatchHeight]uint32 // of the next texel across in bits 0-6, and down in bits 24-30
	level   *Level
}

// inside returns the texels from the first that is not border.
func (l *Level) inside() []uint32 { return l.Texels[l.Stride()+l.Layers : (l.Width+2)*l.Stride()] }

// Locate sets coords to where a patch lies on a level, and asks the cache for those texels.
func (s *Set) Locate(coords *TexCoords, l *Level, p *Patch) {
	coords.level = l
	s.interpolate(coords, p.Depths, p, uint32(l.Height<<16|l.Width), uint32(4*(l.Layers<<16|l.Stride())))
	s.summon(l.inside(), l.Stride(), coords)
}

// summon has nothing to do, as Go cannot prefetch.
func summon([]uint32, int, *TexCoords) {}

// Fetch fills a patch that has been located, and its mirror image, in which each column runs upwards.
// Of a pair, the mirror image shows the second layer. dst[0] and mirror[0] are the top left pixels.
func (s *Set) Fetch(dst, mirror []uint32, dstStride int, coords *TexCoords, smooth bool) {
	loop := s.fetch
	switch pair := coords.level.Layers == 2; {
	case pair && smooth:
		loop = s.fetchPairSmooth
	case pair:
		loop = s.fetchPair
	case smooth:
		loop = s.fetchSmooth
	}
	size := (PatchWidth-1)*dstStride + PatchHeight
	loop(dst[:size], mirror[:size], dstStride, coords.level.inside(), coords.level.Stride(), coords)
}

// interpolate takes what goes across in the low halves of size and strides, and what goes down in the high.
func interpolate(coords *TexCoords, depths *[PatchHeight]uint32, p *Patch, size, strides uint32) {
	for y, depth := range depths {
		u, v := p.U.Eye+p.U.Ray*depth, p.V.Eye+p.V.Ray*depth
		du, dv := p.U.Turn*(depth>>6), p.V.Turn*(depth>>6)
		for i := uint(y); i < PatchWidth*PatchHeight; i, u, v = i+PatchHeight, u+du, v+dv {
			across, down := u>>16*(size&0xffff), v>>16*(size>>16)
			coords.offsets[i] = across/Texel*(strides&0xffff) + down/Texel*(strides>>16)
			coords.weights[i] = Weight(down)<<24 | Weight(across)
		}
	}
}

// columns returns column x of a patch and of its mirror image, and the offsets of its texels.
func (c *TexCoords) columns(dst, mirror []uint32, stride, x int) (down, up, offsets *[PatchHeight]uint32) {
	type column = *[PatchHeight]uint32
	return column(dst[x*stride:]), column(mirror[x*stride:]), column(c.offsets[x*PatchHeight:])
}

func fetch(dst, mirror []uint32, dstStride int, texels []uint32, _ int, coords *TexCoords) {
	fetchLayers(dst, mirror, dstStride, texels, coords, 0)
}

func fetchPair(dst, mirror []uint32, dstStride int, texels []uint32, _ int, coords *TexCoords) {
	fetchLayers(dst, mirror, dstStride, texels, coords, 1)
}

func fetchLayers(dst, mirror []uint32, dstStride int, texels []uint32, coords *TexCoords, second uint32) {
	for x := range PatchWidth {
		down, up, offsets := coords.columns(dst, mirror, dstStride, x)
		for y, offset := range offsets {
			down[y], up[PatchHeight-1-y] = texels[offset/4], texels[offset/4+second]
		}
	}
}

func fetchSmooth(dst, mirror []uint32, dstStride int, texels []uint32, stride int, coords *TexCoords) {
	for x := range PatchWidth {
		down, up, offsets := coords.columns(dst, mirror, dstStride, x)
		for y, offset := range offsets {
			left, right, weights := texels[offset/4:][:2], texels[int(offset/4)+stride:][:2], coords.weights[x*PatchHeight+y]
			down[y] = pack(lerp(lerpUnpacking(left[0], right[0], weights&0xff), lerpUnpacking(left[1], right[1], weights&0xff), weights>>24))
			up[PatchHeight-1-y] = down[y]
		}
	}
}

func fetchPairSmooth(dst, mirror []uint32, dstStride int, texels []uint32, stride int, coords *TexCoords) {
	for x := range PatchWidth {
		down, up, offsets := coords.columns(dst, mirror, dstStride, x)
		for y, offset := range offsets {
			left, right, weights := texels[offset/4:][:4], texels[int(offset/4)+stride:][:4], coords.weights[x*PatchHeight+y]
			layer := func(i int) uint32 {
				return pack(lerp(lerpUnpacking(left[i], right[i], weights&0xff), lerpUnpacking(left[i+2], right[i+2], weights&0xff), weights>>24))
			}
			down[y], up[PatchHeight-1-y] = layer(0), layer(1)
		}
	}
}
