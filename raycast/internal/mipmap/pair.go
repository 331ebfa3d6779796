package mipmap

import "raymaze/raycast/internal/kernel"

// Pair joins two mipmaps into one whose texels alternate between them. It reports false if their levels differ in shape.
func Pair(first, second *Mipmap) (pair Mipmap, ok bool) {
	a, b := first.Base(), second.Base()
	sameSize := a.Width == b.Width && a.Height == b.Height
	pairedAlready := a.Layers > 1 || b.Layers > 1
	if !sameSize || pairedAlready || len(first.steps) != len(second.steps) {
		return Mipmap{}, false
	}
	pair = Mipmap{wrap: first.wrap, opaque: first.opaque && second.opaque}
	joined := map[*kernel.Level]*kernel.Level{} // a level that stands in for others is joined once
	for i, row := range first.levels {
		var joinedRow []*kernel.Level
		for j, level := range row {
			if joined[level] == nil {
				joined[level] = interleave(level, second.levels[i][j])
			}
			joinedRow = append(joinedRow, joined[level])
		}
		pair.levels = append(pair.levels, joinedRow)
	}
	return pair, true
}

func interleave(a, b *kernel.Level) *kernel.Level {
	both := kernel.NewLevel(a.Width, a.Height, 2)
	for i := range a.Texels {
		both.Texels[2*i], both.Texels[2*i+1] = a.Texels[i], b.Texels[i]
	}
	return both
}
