package picture

import "bytes"

// Many HEIC files give their colour only in the video usability information (VUI) of their sequence
// parameter set (SPS). Its fields vary in length, so all before it must be read: see H.265, 7.3.2.2.

// hevcColour returns the colour in a decoder configuration record, or zero.
func hevcColour(record *bitReader) nclx {
	const fixedBytes, spsType = 22, 33
	record.skip(8 * fixedBytes)
	for range record.read(8) {
		record.skip(2)
		unitType := record.read(6)
		for range record.read(16) {
			length := int(record.read(16))
			start := record.position / 8
			if record.overrun || start+length > len(record.data) {
				return nclx{}
			}
			if unitType == spsType {
				unescaped := bytes.ReplaceAll(record.data[start:][:length], []byte{0, 0, 3}, []byte{0, 0})
				return spsColour(&bitReader{data: unescaped})
			}
			record.skip(8 * length)
		}
	}
	return nclx{}
}

func spsColour(r *bitReader) nclx {
	const chroma444 = 3
	r.skip(16 + 4) // the unit's header, and the video parameter set's number
	subLayers := int(r.read(3))
	r.skip(1)
	skipProfiles(r, subLayers)
	r.skipGolombs(1) // its own number
	if r.golomb() == chroma444 {
		r.skip(1)
	}
	r.skipGolombs(2) // width and height
	if r.flag() {
		r.skipGolombs(4) // cropping
	}
	r.skipGolombs(2) // bit depths
	orderCountBits := int(r.golomb()&15) + 4
	if r.flag() {
		r.skipGolombs(3 * subLayers) // buffering
	}
	r.skipGolombs(3 + 6) // buffering of the top layer, and block sizes
	if scaled := r.flag(); scaled && r.flag() {
		skipScalingLists(r)
	}
	r.skip(2)
	if r.flag() { // raw samples
		r.skip(8)
		r.skipGolombs(2)
		r.skip(1)
	}
	skipShortTermReferences(r)
	if r.flag() { // long-term references
		r.skip(int(min(r.golomb(), 32)) * (orderCountBits + 1))
	}
	r.skip(2)
	if !r.flag() {
		return nclx{}
	}
	return vuiColour(r)
}

func skipProfiles(r *bitReader, subLayers int) {
	const (
		profileBits   = 88
		levelBits     = 8
		mostSubLayers = 8
	)
	r.skip(profileBits + levelBits)
	if subLayers == 0 {
		return
	}
	following := 0
	for range subLayers {
		following += profileBits * int(r.read(1))
		following += levelBits * int(r.read(1))
	}
	r.skip(2*(mostSubLayers-subLayers) + following)
}

func skipScalingLists(r *bitReader) {
	for _, size := range []struct{ lists, coefficients int }{{6, 16}, {6, 64}, {6, 65}, {2, 65}} {
		for range size.lists {
			if explicit := r.flag(); explicit {
				r.skipGolombs(size.coefficients)
			} else {
				r.skipGolombs(1)
			}
		}
	}
}

func skipShortTermReferences(r *bitReader) {
	const mostSets, mostPictures = 64, 32
	pictures := 0
	for set := range min(r.golomb(), mostSets) {
		if predicted := set > 0 && r.flag(); !predicted {
			before := r.golomb()
			pictures = int(min(before+r.golomb(), mostPictures))
			for range pictures {
				r.skipGolombs(1)
				r.skip(1)
			}
			continue
		}
		r.skip(1)
		r.skipGolombs(1)
		candidates := pictures + 1
		pictures = 0
		for range candidates {
			if used := r.flag(); used || r.flag() {
				pictures++
			}
		}
	}
}

func vuiColour(r *bitReader) nclx {
	const explicitAspect = 255
	if hasAspect := r.flag(); hasAspect && r.read(8) == explicitAspect {
		r.skip(32)
	}
	if r.flag() { // overscan
		r.skip(1)
	}
	if hasSignalType := r.flag(); !hasSignalType {
		return nclx{}
	}
	r.skip(4) // the video format and range
	if hasColour := r.flag(); !hasColour {
		return nclx{}
	}
	primaries := uint16(r.read(8))
	return nclx{primaries: primaries, transfer: uint16(r.read(8))}
}
