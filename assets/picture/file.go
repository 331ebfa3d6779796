package picture

import (
	"errors"
	"image"
	"io"
	"io/fs"
	"os"
)

// MaxPixels is the size of the largest picture that is decoded. It leaves room
// for the 200-megapixel phones.
const MaxPixels = 250_000_000

// maxLength is the longest side that is decoded. It is JPEG's own limit, and
// keeps the rows and sums of shrink small.
const maxLength = 65535

// A file is an open picture whose header has been read and accepted.
type file struct {
	path   string
	handle *os.File
	length int64 // in bytes
	format *format
	size   image.Point // in pixels, as stored
}

// open opens the picture at path, and reads no more than its header.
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
	if err := f.readHeader(); err != nil {
		f.close()
		return nil, err
	}
	return f, nil
}

// Probe returns the error that Load would, as far as the header can tell.
func Probe(path string) error {
	f, err := open(path)
	if err == nil {
		f.close()
	}
	return err
}

// IsFile reports whether mode is that of an ordinary file. Windows calls
// files in OneDrive irregular.
func IsFile(mode fs.FileMode) bool {
	return (mode &^ fs.ModeIrregular).IsRegular()
}

func (f *file) readHeader() error {
	head := make([]byte, headLength)
	n, err := f.handle.ReadAt(head, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return Inaccessible(f.path, err)
	}
	if name := foreignFormat(head[:n], f.content()); name != "" {
		return &ForeignError{f.path, name}
	}
	f.format = readableFormat(head[:n])
	if f.format == nil {
		return notPicture(f.path, "its content is in no known format")
	}

	config, err := safely(func() (image.Config, error) { return f.format.decodeConfig(f.content()) })
	if err != nil {
		return undecodable(f.path, f.format.name, err)
	}
	f.size = image.Pt(config.Width, config.Height)
	switch {
	case min(f.size.X, f.size.Y) < 1:
		return undecodable(f.path, f.format.name, errors.New("it has no pixels"))
	case max(f.size.X, f.size.Y) > maxLength, f.size.X > MaxPixels/f.size.Y:
		return tooLarge(f.path, f.size)
	}
	return nil
}

// decode returns the pixels at full size. Of an animation it reads only the
// first frame.
func (f *file) decode() (image.Image, error) {
	img, err := safely(func() (image.Image, error) { return f.format.decode(f.content()) })
	if err != nil {
		return nil, undecodable(f.path, f.format.name, err)
	}
	return img, nil
}

// content returns a new reader of the whole file.
func (f *file) content() *io.SectionReader {
	return io.NewSectionReader(f.handle, 0, f.length)
}

func (f *file) close() {
	_ = f.handle.Close() // nothing was written, so nothing can be lost
}
