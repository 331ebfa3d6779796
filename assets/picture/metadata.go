package picture

import (
	"bytes"
	"io"

	"github.com/kovidgoyal/imaging/prism/meta"
)

// metadata is what a file says about how to show its pixels.
type metadata struct {
	orientation int    // as EXIF numbers it, or 0
	profile     []byte // an ICC colour profile, or empty
}

// metadata returns whatever of the file's metadata is intact. Damage to it is
// no reason to do without the picture, so nothing here returns an error.
func (f *file) metadata() metadata {
	return f.format.metadata(f.content())
}

func noMetadata(*io.SectionReader) metadata { return metadata{} }

func tiffMetadata(content *io.SectionReader) metadata {
	tags := readTags(content)
	return metadata{tags.number(tagOrientation), readIntact(tags.value(tagProfile))}
}

// embedded reads the metadata of a format that carries EXIF data and a profile
// as blocks, which extract finds.
func embedded(extract func(io.Reader) (*meta.Data, error)) func(*io.SectionReader) metadata {
	return func(content *io.SectionReader) metadata {
		blocks, _ := safely(func() (*meta.Data, error) { return extract(content) })
		if blocks == nil {
			return metadata{}
		}
		profile, _ := blocks.ICCProfileData()
		return metadata{exifOrientation(blocks.ExifData()), profile}
	}
}

func exifOrientation(exif []byte) int {
	data := bytes.NewReader(bytes.TrimPrefix(exif, []byte("Exif\x00\x00")))
	return readTags(io.NewSectionReader(data, 0, data.Size())).number(tagOrientation)
}

// readIntact returns as much of r as can be read.
func readIntact(r io.Reader) []byte {
	data, _ := io.ReadAll(r)
	return data
}
