package mipmap

import "raymaze/raycast/internal/kernel"

// Indexed repaints a mipmap from a palette. The right half mirrors the left, which halves the work.
type Indexed struct {
	mipmap  *Mipmap
	indices []uint8 // of the left half, column by column
}

// NewIndexed takes the palette indices from the blue of the left half of m.
func NewIndexed(m *Mipmap) Indexed {
	base := m.Base()
	indices := make([]uint8, (1+leftHalf(base))*base.Stride())
	for i := range indices {
		indices[i] = uint8(base.Texels[i])
	}
	return Indexed{mipmap: m, indices: indices}
}

// Paint gives every level the colours of a palette, which are 0xRRGGBB.
func (p Indexed) Paint(k *kernel.Set, palette *[256]uint32) {
	base := p.mipmap.Base()
	texels := base.Texels[:len(p.indices)]
	for i, index := range p.indices {
		texels[i] = palette[index] | kernel.Opaque
	}
	p.mirror(base)
	for _, s := range p.mipmap.steps {
		s.fill(k, leftHalf(s.to))
		p.mirror(s.to)
	}
}

func leftHalf(l *kernel.Level) int { return (l.Width + 1) / 2 }

// mirror completes a level from its left half.
func (p Indexed) mirror(l *kernel.Level) {
	for x := range l.Width / 2 {
		copy(l.Column(l.Width-x), l.Column(1+x))
	}
	fillBorder(l, p.mipmap.wrap)
}
