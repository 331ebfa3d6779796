package picture

import (
	"slices"
)

// heifBytesPerPixel is the least that libheif takes. It holds the whole picture, as YCbCr and as RGB.
const heifBytesPerPixel = 4

// A heifHeader is what libvips does not tell of a HEIC or AVIF file, or gets wrong.
type heifHeader struct {
	colour         nclx
	patches        []patch // without which some versions of libvips refuse the file
	hideThumbnails []patch
}

// A reference says what one item of a file is to others.
type reference struct {
	isoBox
	from uint32
	to   []uint32
}

// hidden returns the patch that makes the reference one of a kind which means nothing.
func (r reference) hidden() patch { return patch{offset: r.start + kindOffset, text: "free"} }

func readHEIFHeader(f *file) (header, error) {
	const versionLength = 4
	h := header{looksCut: f.lastBoxIsCut()}
	meta := f.findBox("meta", 0, f.length)
	if meta.kind == "" {
		return h, errNoHeader
	}
	if meta.end > f.length {
		return h, errEndsTooSoon
	}
	part := func(kind string) isoBox { return f.findBox(kind, meta.body+versionLength, meta.end) }
	primary := f.primaryItem(part("pitm"))
	items := []uint32{primary}
	for _, r := range f.references(part("iref")) {
		switch r.kind {
		case "dimg": // a grid may leave its colour to its tiles
			if r.from == primary && len(r.to) > 0 {
				items = append(items, r.to[0])
			}
		case "thmb":
			h.heif.hideThumbnails = append(h.heif.hideThumbnails, r.hidden())
		case "cdsc", "auxl": // iOS 18 shares metadata and depth maps with a gain map, which libheif before 1.18 refuses
			if !slices.Equal(r.to, []uint32{primary}) {
				h.heif.patches = append(h.heif.patches, r.hidden())
			}
		}
	}
	if string(f.bytesAt(brandOffset, 4)) == "avis" { // an animation also holds its first frame as a still
		h.heif.patches = append(h.heif.patches, patch{offset: brandOffset, text: "avif"})
	}

	properties := f.properties(part("iprp"), items)
	if i := slices.IndexFunc(properties, func(b isoBox) bool { return b.kind == "ispe" }); i >= 0 {
		r := f.fields(properties[i])
		r.skip(8 * versionLength)
		width := r.read(32)
		h.size = sizeOf(width, r.read(32))
	}
	h.heif.colour = f.colourOf(properties)
	return h, nil
}

// itemBits reads the version and flags that begin a box, and returns how wide its item numbers are.
func itemBits(r *bitReader) (bits int, flags uint32) {
	bits = 16
	if r.read(8) > 0 {
		bits = 32
	}
	return bits, r.read(24)
}

func (f *file) primaryItem(pitm isoBox) uint32 {
	r := f.fields(pitm)
	bits, _ := itemBits(r)
	return r.read(bits)
}

func (f *file) references(iref isoBox) (all []reference) {
	bits, _ := itemBits(f.fields(iref))
	for b := range f.boxes(iref.body+4, iref.end) {
		r := f.fields(b)
		ref := reference{isoBox: b, from: r.read(bits)}
		for range min(r.read(16), 2) { // only the first, and whether there are more, ever matters
			ref.to = append(ref.to, r.read(bits))
		}
		all = append(all, ref)
	}
	return all
}

// properties returns those of the items, in the order of the items.
func (f *file) properties(iprp isoBox, items []uint32) (found []isoBox) {
	ipco := f.findBox("ipco", iprp.body, iprp.end)
	all := slices.Collect(f.boxes(ipco.body, ipco.end))
	r := f.fields(f.findBox("ipma", iprp.body, iprp.end))
	bits, flags := itemBits(r)
	indexBits := 7
	if flags&1 != 0 {
		indexBits = 15
	}
	byItem := map[uint32][]isoBox{}
	for left := r.read(32); left > 0 && !r.overrun; left-- {
		item := r.read(bits)
		for range r.read(8) {
			r.skip(1) // whether it is essential
			if index := int(r.read(indexBits)); 1 <= index && index <= len(all) {
				byItem[item] = append(byItem[item], all[index-1])
			}
		}
	}
	for _, item := range items {
		found = append(found, byItem[item]...)
	}
	return found
}

// colourOf prefers what the container says to what the video stream does.
func (f *file) colourOf(properties []isoBox) nclx {
	var ofStream nclx
	for _, b := range properties {
		switch b.kind {
		case "colr":
			body := f.bytesAt(b.body, 8)
			if len(body) < 8 || string(body[:4]) != "nclx" {
				continue
			}
			colour := nclx{primaries: bigEndian.Uint16(body[4:]), transfer: bigEndian.Uint16(body[6:])}
			if colour != (nclx{primaries: unspecified, transfer: unspecified}) {
				return colour
			}
		case "hvcC":
			ofStream = hevcColour(f.fields(b))
		}
	}
	return ofStream
}
