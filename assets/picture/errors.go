package picture

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"
)

// A Cause is why a file cannot be used, in words that fit after a count of files.
type Cause string

// The causes. Each format that has no decoder is one more.
const (
	NotPicture Cause = "not pictures"
	Absent     Cause = "missing or unreachable"
	Forbidden  Cause = "not readable by you"
	Damaged    Cause = "damaged"
	TooLarge   Cause = "too large"
	TooSlow    Cause = "too slow to decode"
	NoDecoder  Cause = "in need of " + vipsPackage
)

// An Error says what is wrong with a file.
type Error struct {
	Cause Cause
	text  string
}

func (e *Error) Error() string { return e.text }

// CauseOf returns the cause of an error from this package, and for any other "".
func CauseOf(err error) Cause {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Cause
	}
	return ""
}

func refusal(cause Cause, format string, args ...any) error {
	return &Error{cause, fmt.Sprintf(format, args...)}
}

func notPicture(path, why string) error {
	return refusal(NotPicture, "%s is not a picture: %s; use a JPEG, a PNG or another photo", path, why)
}

func foreign(path, format string) error {
	return refusal(Cause("in "+format), "%s: %s pictures cannot be read; convert them to JPEG or PNG", path, format)
}

// Inaccessible explains why path cannot be opened.
func Inaccessible(path string, err error) error {
	if wrapped, ok := errors.AsType[*fs.PathError](err); ok {
		err = wrapped.Err // or the path would be given twice
	}
	cause, mend := Absent, "check the path"
	if errors.Is(err, fs.ErrPermission) {
		cause, mend = Forbidden, "make it readable"
	} else if strings.ContainsAny(path, "“„‘«") {
		mend = "it has smart quotes; type straight ones in their place"
	}
	return refusal(cause, "%s: %v; %s", path, err, mend)
}

func (f *file) damaged(detail string) error {
	return refusal(Damaged, "%s: this %s is damaged or of a rare kind (%s); copy it again, or save it afresh as JPEG or PNG",
		f.path, f.format.name, detail)
}

func (f *file) tooLarge(size image.Point) error {
	return refusal(TooLarge, "%s: %dx%d pixels is past the limit of %d megapixels and %d pixels a side; use a smaller copy",
		f.path, size.X, size.Y, MaxPixels/1_000_000, maxLength)
}
