// Package picture turns one of the user's files into one upright image.
//
// Files are known by their content, never by their names, and are only ever
// read. Every image returned is 8-bit sRGB with premultiplied alpha and its
// origin at (0, 0). Every error is one line that gives the file, the cause and
// the mend.
package picture

import (
	"fmt"
	"image"
	"runtime/debug"
)

// Load reads the picture at path. The result is upright, keeps its
// transparency, and is shrunk in proportion, but never enlarged, so that
// neither side is longer than maxSide.
func Load(path string, maxSide int) (*image.RGBA, error) {
	f, err := open(path)
	if err != nil {
		return nil, err
	}
	defer f.close()
	if f.size.X*f.size.Y > manyPixels {
		defer debug.FreeOSMemory()
	}

	// Shrinking comes first, so that the decoder's is the only full-size copy.
	full, err := f.decode()
	if err != nil {
		return nil, err
	}
	small := shrink(full, f.size, fit(f.size, maxSide))
	metadata := f.metadata()
	return upright(toSRGB(small, metadata.profile), metadata.orientation), nil
}

// manyPixels is the size from which a decoder's memory is handed back at once.
// Left to its own pace, the collector lets several photos' worth pile up.
const manyPixels = 4_000_000

// safely runs a library call on bytes that nobody has vouched for, and turns
// a panic into an error.
func safely[T any](call func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return call()
}
