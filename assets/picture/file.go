package picture

import (
	"errors"
	"image"
	"io"
	"io/fs"
	"os"
)

const (
	// MaxPixels is the size of the largest picture that is decoded. It leaves room for the 200-megapixel phones.
	MaxPixels = 250_000_000
	// maxLength is the longest side that is decoded. It is JPEG's own limit.
	maxLength = 65535
)

// A file is an open picture in a format that can be read.
type file struct {
	path    string
	handle  *os.File
	format  *format
	decoder Decoder
}

// open opens the picture at path, and reads only its first bytes.
func open(path string) (*file, error) {
	// Merely opening a FIFO or a device can block, so look first.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, Inaccessible(path, err)
	case info.IsDir():
		return nil, notPicture(path, "it is a folder")
	case !IsFile(info.Mode()):
		return nil, notPicture(path, "it is a pipe, socket or device")
	case info.Size() == 0:
		return nil, notPicture(path, "it is empty")
	}
	handle, err := os.Open(path)
	if err != nil {
		return nil, Inaccessible(path, err)
	}
	f := &file{path: path, handle: handle}
	if err := f.identify(); err != nil {
		f.close()
		return nil, err
	}
	return f, nil
}

// IsFile reports whether mode is that of an ordinary file. Windows calls
// files in OneDrive irregular.
func IsFile(mode fs.FileMode) bool {
	return (mode &^ fs.ModeIrregular).IsRegular()
}

func (f *file) identify() error {
	head := make([]byte, headLength)
	n, err := f.handle.ReadAt(head, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return Inaccessible(f.path, err)
	}
	switch f.format = formatOf(head[:n]); {
	case f.format == nil:
		return notPicture(f.path, "its content is in no known format")
	case !f.format.readable():
		return foreign(f.path, f.format.name)
	case f.format.needsVips():
		return findVips(f.path)
	}
	return nil
}

func withinLimits(size image.Point) bool {
	return max(size.X, size.Y) <= maxLength && int64(size.X)*int64(size.Y) <= MaxPixels
}

func (f *file) close() {
	_ = f.handle.Close() // nothing was written, so nothing can be lost
}
