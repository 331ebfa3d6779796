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

const vipsPackage, djxlPackage = "libvips-tools", "libjxl-tools"

// The causes. Each format that has no decoder is one more.
const (
	NotPicture  Cause = "not pictures"
	Absent      Cause = "missing or unreachable"
	Forbidden   Cause = "not readable by you"
	Damaged     Cause = "damaged"
	TooLarge    Cause = "too large"
	TooSlow     Cause = "too slow to decode"
	Interrupted Cause = "interrupted while decoding"
	NoDecoder   Cause = "in need of " + vipsPackage
	NoCodec     Cause = "in need of a codec" // as every other file of that format is
	noDjxl      Cause = "in need of " + djxlPackage
)

// An Error says what is wrong with a file.
type Error struct {
	Cause   Cause
	text    string
	mayPass bool
}

func (e *Error) Error() string { return e.text }

// MayPass reports whether err is a fault of the system, so that the same file may be read later.
func MayPass(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.mayPass
}

// CauseOf returns the cause of an error from this package, and for any other "".
func CauseOf(err error) Cause {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Cause
	}
	return ""
}

func refusal(cause Cause, format string, args ...any) error {
	return &Error{Cause: cause, text: fmt.Sprintf(format, args...)}
}

// passing is refusal for a fault that may pass.
func passing(cause Cause, format string, args ...any) error {
	return &Error{Cause: cause, text: fmt.Sprintf(format, args...), mayPass: true}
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
	cause, remedy := Absent, "check the path"
	if errors.Is(err, fs.ErrPermission) {
		cause, remedy = Forbidden, "make it readable"
	} else if strings.ContainsAny(path, "“„‘«") {
		remedy = "it has smart quotes; type straight ones in their place"
	}
	return refusal(cause, "%s: %v; %s", path, err, remedy)
}

func (f *file) damaged(detail string) error {
	return refusal(Damaged, "%s: this %s is damaged or of a rare kind (%s); copy it again, or save it afresh as JPEG or PNG",
		f.path, f.format.name, detail)
}

func (f *file) interrupted(detail string) error {
	return passing(Interrupted, "%s: its decoder was stopped, or could not start (%s); try again", f.path, detail)
}

func (f *file) lacksCodec(what, packages string) error {
	return passing(NoCodec, "%s: reading it needs %s; install %s", f.path, what, packages)
}

func (f *file) tooMuchMemory() error {
	return refusal(TooLarge, "%s: it is too large, as decoding it takes over %d MiB; use a smaller copy, or a baseline JPEG",
		f.path, maxMemory>>20)
}

func (f *file) tooManyPixels(size image.Point) error {
	return refusal(TooLarge, "%s: it is too large: %dx%d is past %d megapixels or %d pixels a side; use a smaller copy",
		f.path, size.X, size.Y, MaxPixels/1_000_000, maxLength)
}
