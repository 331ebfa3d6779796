package picture

import (
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"strings"
)

// ErrNotPicture marks the files that an album passes over in silence.
var ErrNotPicture = errors.New("not a picture")

func notPicture(path, cause string) error {
	return fmt.Errorf("%s is %w: %s; use a %s file", path, ErrNotPicture, cause, ReadableNames)
}

// A ForeignError reports a picture in a format that there is no decoder for.
type ForeignError struct{ Path, Format string }

func (e *ForeignError) Error() string {
	return fmt.Sprintf("%s: %s pictures cannot be read; convert them to JPEG or PNG", e.Path, e.Format)
}

// Inaccessible explains why path cannot be opened.
func Inaccessible(path string, err error) error {
	if wrapped, ok := errors.AsType[*fs.PathError](err); ok {
		err = wrapped.Err // or the path would be given twice
	}
	mend := "check the path"
	if errors.Is(err, fs.ErrPermission) {
		mend = "make it readable"
	} else if strings.ContainsAny(path, "“„‘«") {
		mend = "it has smart quotes; type straight ones in their place"
	}
	return fmt.Errorf("%s: %w; %s", path, err, mend)
}

func undecodable(path, format string, err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%s: this %s is damaged: it ends too soon; copy or download it again", path, format)
	}
	return fmt.Errorf("%s: this %s is damaged or of a rare kind (%w); restore it, or save it again as JPEG or PNG",
		path, format, err)
}

func tooLarge(path string, size image.Point) error {
	return fmt.Errorf("%s: %dx%d pixels is past the limit of %d megapixels and %d pixels a side; use a smaller copy",
		path, size.X, size.Y, MaxPixels/1_000_000, maxLength)
}
