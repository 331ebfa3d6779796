package album

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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

// A photo's width tells its number.
const firstWidth, photoHeight = 120, 96

// photo returns a bitmap, which is decoded with no child process.
func photo(number int) []byte { return bitmap(firstWidth+number, photoHeight) }

func bitmap(width, height int) []byte {
	var data bytes.Buffer
	if err := bmp.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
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

// A watched album keeps its warnings, and has a clock that stands still.
type watched struct {
	*Album
	t        *testing.T
	warnings []error
	elapsed  atomic.Int64
}

func watch(t *testing.T, roots ...string) *watched {
	w := &watched{t: t}
	w.Album = Open(Config{Roots: roots, Warn: func(err error) { w.warnings = append(w.warnings, err) }})
	w.now = func() time.Time { return time.Unix(0, w.elapsed.Load()) }
	return w
}

// after does what a frame would when that long has gone by, and waits for the search if there is one.
func (w *watched) after(d time.Duration) {
	w.elapsed.Add(int64(d))
	w.searchIfDue()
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

type gallery struct {
	*Gallery
	t *testing.T
}

func (w *watched) gallery(seed uint64) gallery { return gallery{Gallery: w.Gallery(seed), t: w.t} }

// hang is look in a new maze.
func (g gallery) hang(panels int) []int {
	g.NewMaze(panels)
	return g.look(panels)
}

// look waits for the photos on so many panels, and returns their numbers.
func (g gallery) look(panels int) []int {
	must(g.t, g.Await(g.t.Context(), wantAll(panels)))
	return g.numbers(panels)
}

// pollUntilIdle is look as a show on screen does it.
func (g gallery) pollUntilIdle(panels int) []int {
	for {
		g.Poll(wantAll(panels))
		switch {
		case g.removed != nil:
			g.removed <- <-g.removed
		case g.job != nil:
			g.job <- <-g.job
		default:
			return g.numbers(panels)
		}
	}
}

func wantAll(panels int) (wants []Want) {
	for i := range panels {
		wants = append(wants, Want{Number: i, Box: image.Pt(200, 200)})
	}
	return wants
}

// What a panel may have in place of a numbered photo.
const none, icon = -1, -2

func (g gallery) numbers(panels int) (numbers []int) {
	for i := range panels {
		p, _ := g.Photo(i)
		numbers = append(numbers, numberOf(p))
	}
	return numbers
}

func numberOf(p Photo) int {
	if p.Texture == nil {
		return none
	}
	if number, ok := numbersByAspect()[p.Aspect]; ok {
		return number
	}
	return icon
}

var numbersByAspect = sync.OnceValue(func() map[float64]int {
	numbers := map[float64]int{}
	for number := range 60 {
		size := Mount(image.NewRGBA(image.Rect(0, 0, firstWidth+number, photoHeight))).Rect.Size()
		numbers[float64(size.X)/float64(size.Y)] = number
	}
	return numbers
})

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
