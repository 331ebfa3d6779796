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
// no reason to do without the picture.
func (f *file) metadata() metadata {
	intact, _ := safely(f.format.metadata, f.content())
	return intact
}

func noMetadata(*io.SectionReader) (metadata, error) {
	return metadata{}, nil
}

func tiffMetadata(content *io.SectionReader) (metadata, error) {
	tags := readTags(content)
	profile, err := tags.bytes(tagProfile)
	return metadata{tags.number(tagOrientation), profile}, err
}

// embedded reads the metadata of a format that carries EXIF data and a profile
// as blocks, which extract finds.
func embedded(extract func(io.Reader) (*meta.Data, error)) func(*io.SectionReader) (metadata, error) {
	return func(content *io.SectionReader) (metadata, error) {
		blocks, err := extract(content)
		if blocks == nil {
			return metadata{}, err
		}
		exif := bytes.NewReader(bytes.TrimPrefix(blocks.ExifData(), []byte("Exif\x00\x00")))
		tags := readTags(io.NewSectionReader(exif, 0, exif.Size()))
		profile, err := blocks.ICCProfileData()
		return metadata{tags.number(tagOrientation), profile}, err
	}
}
