package picture

import "iter"

// An isoBox is a part of an ISO base media file, which HEIC, AVIF and most JPEG XL files are.
type isoBox struct {
	kind      string
	start     int64 // of its header, in the file
	body, end int64 // the end may lie past that of a file which was cut short
}

// kindOffset is where a box's kind is in its header. A file's major brand follows the first.
const kindOffset, brandOffset = 4, 8

// boxes yields those that lie one after another between two offsets.
func (f *file) boxes(from, to int64) iter.Seq[isoBox] {
	const (
		toTheEnd  = 0
		longForm  = 1
		mostBoxes = 10_000
	)
	return func(yield func(isoBox) bool) {
		for range mostBoxes {
			head := f.bytesAt(from, 16)
			if from >= to || len(head) < 8 {
				return
			}
			b := isoBox{kind: string(head[kindOffset:8]), start: from, body: from + 8}
			switch length := bigEndian.Uint32(head); {
			case length == toTheEnd:
				b.end = to
			case length == longForm && len(head) == 16:
				b.body += 8
				b.end = from + int64(bigEndian.Uint64(head[8:]))
			default:
				b.end = from + int64(length)
			}
			if b.end < b.body || !yield(b) {
				return
			}
			from = b.end
		}
	}
}

// findBox returns the first of a kind between two offsets, or the zero box, which has nothing in it.
func (f *file) findBox(kind string, from, to int64) isoBox {
	for b := range f.boxes(from, to) {
		if b.kind == kind {
			return b
		}
	}
	return isoBox{}
}

// fields returns a reader of the body of a small box.
func (f *file) fields(b isoBox) *bitReader {
	const mostBytes = 1 << 16
	return &bitReader{data: f.bytesAt(b.body, int(min(b.end-b.body, mostBytes)))}
}

// lastBoxIsCut reports whether the file is shorter than its boxes say.
func (f *file) lastBoxIsCut() bool {
	for b := range f.boxes(0, f.length) {
		if b.end > f.length {
			return true
		}
	}
	return false
}
