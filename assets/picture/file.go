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

// A file is an open picture in a known format.
type file struct {
	path    string
	handle  *os.File
	length  int64
	readErr error // the last, other than the end of the file
	format  *format
	header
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
	f := &file{path: path, handle: handle, length: info.Size()}
	f.format = formatOf(f.bytesAt(0, headLength))
	if f.format != nil {
		return f, nil
	}
	f.close()
	if f.readErr != nil {
		return nil, Inaccessible(path, f.readErr)
	}
	return nil, notPicture(path, "its content is in no known format")
}

// openUsable is open for a file that is to be decoded.
func openUsable(path string) (*file, error) {
	f, err := open(path)
	if err != nil {
		return nil, err
	}
	err = f.checkUsable()
	if err == nil {
		err = f.apply(f.heif.patches)
	}
	if err != nil {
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

// checkUsable reads the header, and refuses what no decoder need be started for.
func (f *file) checkUsable() error {
	if !f.format.readable() {
		return foreign(f.path, f.format.name)
	}
	var err error
	if f.format.readHeader != nil {
		f.header, err = f.format.readHeader(f)
	}
	switch {
	case f.readErr != nil:
		return Inaccessible(f.path, f.readErr)
	case err != nil:
		return f.damaged(err.Error())
	case !withinLimits(f.size):
		return f.tooManyPixels(f.size)
	case f.format.isHEIF() && pixels(f.size)*heifBytesPerPixel > int64(maxMemory):
		return f.tooMuchMemory()
	case f.format.needsVips():
		return findVips(f.path)
	}
	return nil
}

func pixels(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

func withinLimits(size image.Point) bool {
	return max(size.X, size.Y) <= maxLength && pixels(size) <= MaxPixels
}

// bytesAt returns as many of those bytes as the file has.
func (f *file) bytesAt(offset int64, count int) []byte {
	data := make([]byte, min(int64(count), max(f.length-offset, 0)))
	n, err := f.handle.ReadAt(data, offset)
	if err != nil && !errors.Is(err, io.EOF) {
		f.readErr = err
	}
	return data[:n]
}

func (f *file) close() {
	_ = f.handle.Close() // nothing was written, so nothing can be lost
}
