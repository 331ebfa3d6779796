package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"raymaze/assets/picture"
)

var (
	red   = color.RGBA{220, 30, 30, 255}
	green = color.RGBA{30, 200, 60, 255}
	blue  = color.RGBA{20, 40, 210, 255}
	white = color.RGBA{255, 255, 255, 255}
	black = color.RGBA{0, 0, 0, 255}
	none  = color.RGBA{}
)

// quarters are the colours of an image's top left, top right, bottom left and
// bottom right. Four different ones show any turn or mirroring.
type quarters [4]color.RGBA

var card = quarters{red, green, blue, white}

const cardWidth, cardHeight = 64, 32

func plain(c color.RGBA) quarters { return quarters{c, c, c, c} }

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func quarterAt(x, y int) int { return 2*x/cardWidth + 2*(2*y/cardHeight) }

func (q quarters) image() *image.RGBA {
	return drawn(cardWidth, cardHeight, func(x, y int) color.RGBA { return q[quarterAt(x, y)] })
}

// check fails the test unless the middle of each quarter of img is as in q.
func (q quarters) check(t *testing.T, img *image.RGBA, tolerance int) {
	t.Helper()
	for i, want := range q {
		got := img.RGBAAt(img.Rect.Dx()*(1+i%2*2)/4, img.Rect.Dy()*(1+i/2*2)/4)
		if distance(got, want) > tolerance {
			t.Errorf("quarter %d is %v, want %v", i, got, want)
		}
	}
}

func distance(a, b color.RGBA) int {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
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

func asPNG(t *testing.T, img image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	must(t, png.Encode(&data, img))
	return data.Bytes()
}

// convert encodes q with ImageMagick. The last of the arguments is the format.
func convert(t *testing.T, q quarters, arguments string, more ...string) []byte {
	t.Helper()
	cmd := exec.Command("convert", append(strings.Fields("png:- "+arguments), more...)...)
	cmd.Args[len(cmd.Args)-1] += ":-"
	cmd.Stdin, cmd.Stderr = bytes.NewReader(asPNG(t, q.image())), t.Output()
	data, err := cmd.Output()
	if err != nil {
		t.Fatalf("this test needs ImageMagick: %v: %v", cmd, err)
	}
	return data
}

func testdata(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return data
}

func noisyJPEG(t *testing.T) []byte {
	t.Helper()
	var data bytes.Buffer
	must(t, jpeg.Encode(&data, drawn(400, 400, speckle), nil))
	return data.Bytes()
}

// write makes a file, and the folders that lead to it, and returns its path.
func write(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, data, 0o644))
	return path
}

// load loads data from a file whose name gives no hint of its format.
func load(t *testing.T, data []byte, maxSide int) *image.RGBA {
	t.Helper()
	img, err := decoder.Load(t.Context(), write(t, t.TempDir(), "picture.txt", data), image.Pt(maxSide, maxSide))
	must(t, err)
	return img
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkSize(t *testing.T, img *image.RGBA, width, height int) {
	t.Helper()
	if want := image.Rect(0, 0, width, height); img.Rect != want {
		t.Fatalf("the bounds are %v, want %v", img.Rect, want)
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

func checkCause(t *testing.T, err error, cause picture.Cause, words ...string) {
	t.Helper()
	checkError(t, err, words...)
	if got := picture.CauseOf(err); got != cause {
		t.Errorf("the cause of %q is %q, want %q", err, got, cause)
	}
}
