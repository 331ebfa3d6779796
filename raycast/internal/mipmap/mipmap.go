// Package mipmap turns an image into the levels from which it is drawn at any distance.
//
// Walls and floors are mostly seen at a slant, so a mipmap is anisotropic (a ripmap): it is
// halved across and down separately. Levels are in the kernels' layout, with a border.
package mipmap

import (
	"image"
	"math"
	"math/bits"

	"raymaze/raycast/internal/kernel"
)

// A Mipmap is an image at every level of detail. The zero value is empty.
type Mipmap struct {
	// levels[i][j] has been halved i times across and j times down. Those that
	// are not worth their memory stand for the next coarser one.
	levels [][]*kernel.Level
	steps  []step // how to make the other levels from the first
	wrap   Wrap
	opaque bool
}

// A Layout says which levels to make of an image, and how their edges are filtered.
type Layout struct {
	Wrap    Wrap
	MaxSide int // a larger image is halved until it fits

	// Keep reports whether the level that is halved so many times across and down is worth its memory.
	// It must keep all that are halved equally.
	Keep func(across, down int) bool
}

// New makes the levels of img, which must not be empty. One that wraps down is laid over black.
func New(img image.Image, layout Layout) Mipmap {
	base, opaque := fromImage(img, layout.Wrap.Down)
	for base.Width > layout.MaxSide || base.Height > layout.MaxSide {
		s := newStep(base, base.Width > layout.MaxSide, base.Height > layout.MaxSide)
		s.fill(kernel.Best(), s.to.Width)
		base = s.to
	}
	fillBorder(base, layout.Wrap)

	m := Mipmap{wrap: layout.Wrap, opaque: opaque}
	m.allocate(base, layout.Keep)
	m.standInForMissing()
	for _, s := range m.steps {
		s.fill(kernel.Best(), s.to.Width)
		fillBorder(s.to, layout.Wrap)
	}
	return m
}

// Single returns a mipmap that has just that level, for any distance.
func Single(level *kernel.Level) Mipmap { return Mipmap{levels: [][]*kernel.Level{{level}}} }

// Empty reports whether m is the zero value.
func (m *Mipmap) Empty() bool { return m.levels == nil }

// Opaque reports whether every texel is.
func (m *Mipmap) Opaque() bool { return m.opaque }

// Base is the finest level.
func (m *Mipmap) Base() *kernel.Level { return m.levels[0][0] }

// Level returns the finest level in which a pixel's footprint, given as shares of the
// image's width and height, spans at most one texel each way.
func (m *Mipmap) Level(across, down float64) *kernel.Level {
	base, last := m.levels[0][0], len(m.levels)-1
	return m.levels[lod(across*float64(base.Width), last)][lod(down*float64(base.Height), last)]
}

// lod is the level of detail for a footprint of so many texels: ceil(log2(texels)), read
// from the float's exponent and clamped from 0 to limit.
func lod(texels float64, limit int) int {
	const mantissaBits, exponentBias = 52, 1023
	const roundUp = 1<<mantissaBits - 1
	return min(max(int((math.Float64bits(texels)+roundUp)>>mantissaBits)-exponentBias, 0), limit)
}

// allocate makes room for the levels to keep, and notes how each is made from a finer one.
func (m *Mipmap) allocate(base *kernel.Level, keep func(across, down int) bool) {
	n := bits.Len(uint(max(base.Width, base.Height)))
	m.levels = make([][]*kernel.Level, n)
	for i := range m.levels {
		m.levels[i] = make([]*kernel.Level, n)
	}
	m.levels[0][0] = base
	for i := range n {
		for j := range n {
			if m.levels[i][j] == nil && keep(i, j) {
				s := m.stepTo(i, j)
				m.levels[i][j] = s.to
				m.steps = append(m.steps, s)
			}
		}
	}
}

// stepTo prefers to halve across, which is the quickest way as it takes whole columns.
func (m *Mipmap) stepTo(i, j int) step {
	switch {
	case i > 0 && m.levels[i-1][j] != nil:
		return newStep(m.levels[i-1][j], true, false)
	case j > 0 && m.levels[i][j-1] != nil:
		return newStep(m.levels[i][j-1], false, true)
	}
	return newStep(m.levels[i-1][j-1], true, true)
}

// standInForMissing gives each level that was not kept the next coarser one, towards the diagonal.
func (m *Mipmap) standInForMissing() {
	last := len(m.levels) - 1
	for i := last; i >= 0; i-- {
		for j := last; j >= 0; j-- {
			if m.levels[i][j] != nil {
				continue
			}
			if i < j {
				m.levels[i][j] = m.levels[i+1][j]
			} else {
				m.levels[i][j] = m.levels[i][j+1]
			}
		}
	}
}
