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
	return &Level{Texels: make([]uint32, n, n+Padding), Width: width, Height: height, Layers: layers}
}

// Stride is the distance from one column to the next.
func (l *Level) Stride() int { return (l.Height + 2) * l.Layers }

// Column returns a column with its border texels. Columns 0 and Width+1 are border.
func (l *Level) Column(x int) []uint32 { return l.Texels[x*l.Stride():][:l.Stride()] }

// The size of the widest patch, in pixels.
const PatchWidth, PatchHeight = 32, 8

// A Patch is a block of pixels on a level plane. Depth is constant along each of
// its rows, so a row is a straight line across the texture, in even steps.
type Patch struct {
	U, V   Axis
	Depths *[PatchHeight]uint32 // in 16.16 fixed point
	Width  int                  // an even number, from 2 to PatchWidth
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
	width   int
}

// inside returns the texels from the first that is not border.
func (l *Level) inside() []uint32 { return l.Texels[l.Stride()+l.Layers : (l.Width+2)*l.Stride()] }

// Locate sets coords to where a patch lies on a level, and asks the cache for those texels.
func (s *Set) Locate(coords *TexCoords, l *Level, p *Patch) {
	_ = coords.offsets[p.Width*PatchHeight-1] // the loops check no bounds
	coords.level, coords.width = l, p.Width
	size := uint32(l.Height<<16 | l.Width)
	strides := uint32(l.Layers<<16|l.Stride()) * pixelBytes
	s.interpolate(coords, p.Depths, p, p.Width, size, strides)
	s.prefetch(l.inside(), l.Stride(), coords, p.Width)
}

// prefetch has nothing to do, as Go cannot prefetch.
func prefetch([]uint32, int, *TexCoords, int) {}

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
	size := (coords.width-1)*dstStride + PatchHeight
	loop(dst[:size], mirror[:size], dstStride, coords.level.inside(), coords.level.Stride(), coords, coords.width)
}

// interpolate takes what goes across in the low halves of size and strides, and what goes down in the high.
func interpolate(coords *TexCoords, depths *[PatchHeight]uint32, p *Patch, columns int, size, strides uint32) {
	const turnShift = 6 // Turn has so many more bits after the point than Ray
	width, height := size&0xffff, size>>16
	strideAcross, strideDown := strides&0xffff, strides>>16
	for y, depth := range depths {
		u, v := p.U.Eye+p.U.Ray*depth, p.V.Eye+p.V.Ray*depth
		du, dv := p.U.Turn*(depth>>turnShift), p.V.Turn*(depth>>turnShift)
		for i := uint(y); i < min(uint(columns), PatchWidth)*PatchHeight; i += PatchHeight {
			across, down := (u>>16)*width, (v>>16)*height
			coords.offsets[i] = across/Texel*strideAcross + down/Texel*strideDown
			coords.weights[i] = Weight(down)<<24 | Weight(across)
			u, v = u+du, v+dv
		}
	}
}

// column returns column x of a patch and of its mirror image, and the offsets of its texels.
func (c *TexCoords) column(dst, mirror []uint32, stride, x int) (down, up, offsets *[PatchHeight]uint32) {
	type column = *[PatchHeight]uint32
	return column(dst[x*stride:]), column(mirror[x*stride:]), column(c.offsets[x*PatchHeight:])
}

func fetch(dst, mirror []uint32, dstStride int, texels []uint32, _ int, coords *TexCoords, columns int) {
	fetchLayers(dst, mirror, dstStride, texels, coords, columns, 0)
}

func fetchPair(dst, mirror []uint32, dstStride int, texels []uint32, _ int, coords *TexCoords, columns int) {
	fetchLayers(dst, mirror, dstStride, texels, coords, columns, 1)
}

func fetchLayers(dst, mirror []uint32, dstStride int, texels []uint32, coords *TexCoords, columns int, second uint32) {
	for x := range min(columns, PatchWidth) {
		down, up, offsets := coords.column(dst, mirror, dstStride, x)
		for y, offset := range offsets {
			down[y], up[PatchHeight-1-y] = texels[offset/pixelBytes], texels[offset/pixelBytes+second]
		}
	}
}

func fetchSmooth(dst, mirror []uint32, dstStride int, texels []uint32, stride int, coords *TexCoords, columns int) {
	for x := range min(columns, PatchWidth) {
		down, up, offsets := coords.column(dst, mirror, dstStride, x)
		for y, offset := range offsets {
			at, weights := int(offset/pixelBytes), coords.weights[x*PatchHeight+y]
			left, right := texels[at:][:2], texels[at+stride:][:2]
			top := lerpUnpacking(left[0], right[0], weights&0xff)
			bottom := lerpUnpacking(left[1], right[1], weights&0xff)
			down[y] = pack(lerp(top, bottom, weights>>24))
			up[PatchHeight-1-y] = down[y]
		}
	}
}

// fetchPairSmooth blends both layers at once: first their even bytes, and then their odd ones.
func fetchPairSmooth(dst, mirror []uint32, dstStride int, texels []uint32, stride int, coords *TexCoords, columns int) {
	for x := range min(columns, PatchWidth) {
		down, up, offsets := coords.column(dst, mirror, dstStride, x)
		weights := (*[PatchHeight]uint32)(coords.weights[x*PatchHeight:])
		for y, offset := range offsets {
			at := int(offset / pixelBytes)
			left, right := texels[at:at+4:at+4], texels[at+stride:at+stride+4:at+stride+4]
			across, below := weights[y]&0xff, weights[y]>>24
			topLeft, topRight := two(left), two(right)
			topEven := lerp(topLeft&channels, topRight&channels, across)
			topOdd := lerp(topLeft>>8&channels, topRight>>8&channels, across)
			bottomLeft, bottomRight := two(left[2:]), two(right[2:])
			even := lerp(topEven, lerp(bottomLeft&channels, bottomRight&channels, across), below)
			odd := lerp(topOdd, lerp(bottomLeft>>8&channels, bottomRight>>8&channels, across), below)
			both := even | odd<<8
			down[y], up[PatchHeight-1-y] = uint32(both), uint32(both>>32)
		}
	}
}
