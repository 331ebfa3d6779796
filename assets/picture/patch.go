package picture

import (
	"io"
	"os"
)

// A patch is text that the decoder is given in place of the bytes at an offset. The user's file is never written.
type patch struct {
	offset int64
	text   string
}

// patchedCopy returns a file with no name. A pipe would not do: libvips 8.18 cannot decode a HEIC from one.
func (f *file) patchedCopy(patches []patch) (*os.File, error) {
	copied, err := namelessFile()
	if err != nil {
		return nil, err
	}
	_, err = io.Copy(copied, io.NewSectionReader(f.handle, 0, f.length))
	for _, p := range patches {
		if err == nil {
			_, err = copied.WriteAt([]byte(p.text), p.offset)
		}
	}
	if err != nil {
		_ = copied.Close()
		return nil, err
	}
	return copied, nil
}

// apply makes f stand for a patched copy of itself.
func (f *file) apply(patches []patch) error {
	if len(patches) == 0 {
		return nil
	}
	if f.length > int64(maxMemory) {
		return f.tooMuchMemory()
	}
	copied, err := f.patchedCopy(patches)
	if err != nil {
		return f.interrupted(err.Error())
	}
	f.close()
	f.handle = copied
	return nil
}
