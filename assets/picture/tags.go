package picture

import (
	"encoding/binary"
	"io"
)

// The numbers of the TIFF tags that matter here.
const (
	tagSubfileType    = 254
	tagPhotometric    = 262
	tagOrientation    = 274
	tagSubDirectories = 330
	tagProfile        = 34675
	tagDNGVersion     = 50706
)

var tiffSignatures = signatures{"II*\x00", "MM\x00*"}

// tags is the first directory of a TIFF file, or of EXIF data, which has the
// same layout. It looks up single tags, where goexif parses them all: that
// reads a whole TIFF into memory, loses the orientation to any bad tag, and
// allocates gigabytes on the word of a damaged count.
type tags struct {
	data    io.ReaderAt
	order   binary.ByteOrder
	entries map[uint16]tagEntry
}

type tagEntry struct {
	Tag, Type uint16
	Count     uint32
	Value     [4]byte // or the value's offset, if it does not fit
}

// readTags returns as many tags as data has intact, which may be none.
func readTags(data *io.SectionReader) tags {
	t := tags{data: data, order: binary.LittleEndian, entries: map[uint16]tagEntry{}}
	var header [8]byte
	if _, err := data.ReadAt(header[:], 0); err != nil || !tiffSignatures.match(header[:]) {
		return t
	}
	if header[0] == 'M' {
		t.order = binary.BigEndian
	}
	directory := io.NewSectionReader(data, int64(t.order.Uint32(header[4:])), data.Size())
	var count uint16
	if binary.Read(directory, t.order, &count) != nil {
		return t
	}
	for range count {
		var entry tagEntry
		if binary.Read(directory, t.order, &entry) != nil {
			break
		}
		t.entries[entry.Tag] = entry
	}
	return t
}

func (t tags) has(tag uint16) bool {
	_, ok := t.entries[tag]
	return ok
}

// number returns the value of an integer tag, or 0 if it is missing.
func (t tags) number(tag uint16) int {
	const short = 3
	entry := t.entries[tag]
	if entry.Type == short {
		return int(t.order.Uint16(entry.Value[:]))
	}
	return int(t.order.Uint32(entry.Value[:]))
}

// value returns the bytes of a tag that are too many to fit in its entry.
func (t tags) value(tag uint16) io.Reader {
	entry := t.entries[tag]
	return io.NewSectionReader(t.data, int64(t.order.Uint32(entry.Value[:])), int64(entry.Count))
}
