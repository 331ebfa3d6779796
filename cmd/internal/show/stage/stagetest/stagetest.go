// Package stagetest has art and photos for the tests of a stage and its directors.
// All its photos are blue, which nothing else is.
package stagetest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"golang.org/x/image/bmp"

	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/raycast"
)

// SkipIfShort leaves a test out of the run under the race detector, where it is slow and others cover its goroutines.
func SkipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
}

var (
	artMutex sync.Mutex
	artCache = map[string]*assets.Art{}
)

// Art loads built-in art, once for each choice, and a library that starts with it.
func Art(choice assets.Choice) (*assets.Art, *assets.Library) {
	artMutex.Lock()
	defer artMutex.Unlock()
	key := fmt.Sprintf("%+v", choice)
	if artCache[key] == nil {
		art, problems := assets.Services{}.Load(choice)
		if problems != nil {
			panic(fmt.Sprint(problems))
		}
		artCache[key] = art
	}
	return artCache[key], assets.Services{}.NewLibrary(choice, artCache[key])
}

// A Pattern gives the green of each pixel of each photo.
type Pattern func(photo, x, y int) uint8

// ByNumber gives each photo a green of its own.
func ByNumber(photo, _, _ int) uint8 { return uint8(10 * photo) }

// Album writes photos of those sizes into a folder of the test's, and returns their album.
func Album(t testing.TB, sizes []image.Point, green Pattern) *album.Album {
	t.Helper()
	folder := t.TempDir()
	for i, size := range sizes {
		var encoded bytes.Buffer // a BMP needs no other program to decode it
		if err := bmp.Encode(&encoded, paint(i, size, green)); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i)), encoded.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return assets.Services{}.NewAlbum([]string{folder}, func(err error) { t.Error(err) })
}

func paint(number int, size image.Point, green Pattern) *image.RGBA {
	photo := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			photo.SetRGBA(x, y, color.RGBA{G: green(number, x, y), B: 255, A: 255})
		}
	}
	return photo
}

// Green returns that channel of a pixel.
func Green(pixel uint32) int { return int(pixel >> 8 & 0xff) }

// Covered returns the share of a frame that photos cover, and the rectangle round them.
func Covered(frame raycast.Frame) (share float64, extent image.Rectangle) {
	count := 0
	for y := range frame.Height {
		for x, pixel := range frame.Row(y) {
			red, blue := uint8(pixel>>16), uint8(pixel)
			if blue > 250 && red < 5 {
				count++
				extent = extent.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return float64(count) / float64(frame.Width*frame.Height), extent
}
