package album

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/bmp"
)

func speckle(x, y int) color.RGBA {
	return color.RGBA{uint8(x * 37), uint8(y * 91), uint8(x*y + 13*x), 255}
}

func drawn(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, at(x, y))
		}
	}
	return img
}

// photo returns a bitmap, which is the quickest to decode. Its width tells its number.
func photo(number int) []byte {
	var data bytes.Buffer
	if err := bmp.Encode(&data, image.NewGray(image.Rect(0, 0, 40+number, 32))); err != nil {
		panic(err)
	}
	return data.Bytes()
}

// tree returns a tree of the photos numbered 0 to n-1.
func tree(t *testing.T, n int) string {
	dir := filepath.Join(t.TempDir(), "photos")
	for i := range n {
		write(t, dir, fmt.Sprintf("%d/%d/%d.bmp", i%2, i%3, i), photo(i))
	}
	return dir
}

// A watched album keeps its warnings.
type watched struct {
	*Album
	t        *testing.T
	warnings []error
}

func watch(t *testing.T, roots ...string) *watched {
	w := &watched{t: t}
	w.Album = New(roots, func(err error) { w.warnings = append(w.warnings, err) })
	return w
}

// after does what a frame would when that long has gone by, and waits for the search if there is one.
func (w *watched) after(d time.Duration) {
	w.searched, w.took = w.searched.Add(-d), 0
	w.listing(false)
	w.mu.Lock()
	done := w.searching
	w.mu.Unlock()
	if done != nil {
		<-done
	}
}

// checkHangs fails the test unless a maze with room to spare hangs just those photos.
func (w *watched) checkHangs(want ...int) {
	w.t.Helper()
	g := w.gallery(1)
	defer g.Close()
	if got := distinct(g.hang(20)); !slices.Equal(got, want) {
		w.t.Errorf("the photos are %v, want %v; warnings: %v", got, want, w.warnings)
	}
}

func (w *watched) checkWarnings(n int) {
	w.t.Helper()
	if len(w.warnings) != n {
		w.t.Fatalf("got %d warnings, want %d: %v", len(w.warnings), n, w.warnings)
	}
}

type gallery struct{ *Gallery }

func (w *watched) gallery(seed uint64) gallery { return gallery{NewGallery(w.Album, seed, true)} }

// hang is look in a new maze.
func (g gallery) hang(panels int) []int {
	g.NewMaze(panels)
	return g.look(panels)
}

// look returns the numbers of the photos on so many panels, and -1 for a panel with none.
func (g gallery) look(panels int) (numbers []int) {
	var wants []Want
	for i := range panels {
		wants = append(wants, Want{Number: i, Box: image.Pt(200, 200)})
	}
	g.Update(wants)
	for i := range panels {
		number := -1
		if p, _ := g.Photo(i); p.Texture != nil {
			number = int(math.Round((p.Aspect-1)*mountedHeight)) + 32 - 40
		}
		numbers = append(numbers, number)
	}
	return numbers
}

var mountedHeight = float64(Mount(image.NewRGBA(image.Rect(0, 0, 40, 32))).Rect.Dy())

func distinct(numbers []int) []int { return slices.Compact(slices.Sorted(slices.Values(numbers))) }

// write makes a file, and the folders that lead to it, and returns its path.
func write(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, data, 0o644))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkError fails the test unless err is one line with all the words in it.
func checkError(t *testing.T, err error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one with %q", words)
	}
	if strings.Contains(err.Error(), "\n") {
		t.Errorf("the error is more than one line: %q", err)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("the error %q lacks %q", err, word)
		}
	}
}
