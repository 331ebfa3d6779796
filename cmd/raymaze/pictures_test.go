//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

var (
	red, green   = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}
	blue, yellow = color.RGBA{0, 0, 255, 255}, color.RGBA{255, 255, 0, 255}
)

// quarters writes a PNG with those colours top left, top right, bottom left and bottom right.
func quarters(name string, width, height int, colours ...color.RGBA) string {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		img.SetRGBA(x, y, colours[(2*x/width+2*y/height*2)%len(colours)])
	}
	var encoded bytes.Buffer
	check(png.Encode(&encoded, img))
	check(os.WriteFile(name, encoded.Bytes(), 0o644))
	return name
}

func like(want color.RGBA) func(r, g, b int) bool {
	near := func(got int, want uint8) bool { return max(got-int(want), int(want)-got) < 40 }
	return func(r, g, b int) bool { return near(r, want.R) && near(g, want.G) && near(b, want.B) }
}

// endWall returns a view down a corridor whose signs are invisible. The end wall fills the middle of it.
func endWall(t *testing.T, args ...string) *image.RGBA {
	t.Helper()
	theme := t.TempDir()
	quarters(filepath.Join(theme, "start.png"), 2, 2, color.RGBA{})
	quarters(filepath.Join(theme, "finish.png"), 2, 2, color.RGBA{})
	view := screenshot(t, append([]string{"--maze", "2x1", "--at", "1.5", "--size", "1200x900", "--theme", theme}, args...)...)
	// At depth 1.5, a cell is 400 pixels.
	wall := image.NewRGBA(image.Rect(0, 0, 400, 300))
	for y := range 300 {
		copy(wall.Pix[y*wall.Stride:][:wall.Stride], view.Pix[view.PixOffset(400, 300+y):])
	}
	return wall
}

func requireQuarters(t *testing.T, what string, wall *image.RGBA) {
	t.Helper()
	for i, want := range []color.RGBA{red, green, blue, yellow} {
		if got := wall.RGBAAt(170+i%2*60, 120+i/2*60); !like(want)(int(got.R), int(got.G), int(got.B)) {
			t.Errorf("%s: quarter %d is %v, want %v", what, i, got, want)
		}
	}
}

func convert(t *testing.T, args ...string) {
	t.Helper()
	if printed, err := exec.Command("convert", args...).CombinedOutput(); err != nil {
		t.Fatalf("convert %v: %s", args, printed)
	}
}

func TestAWallOfAnyFormatIsDrawnTheRightWayRound(t *testing.T) {
	dir := t.TempDir()
	source := quarters(filepath.Join(dir, "source.png"), 99, 99, red, green, blue, yellow)
	misnamed := filepath.Join(dir, "wall.txt")
	for _, format := range []string{"png", "jpeg", "gif", "webp", "tiff", "bmp", "bmp2", "bmp3"} {
		convert(t, source, format+":"+misnamed)
		requireQuarters(t, format, endWall(t, "--wall", misnamed, "--panels", "0"))
	}
}

func TestNeitherFloorNorCeilingIsMirrored(t *testing.T) {
	tile := quarters(filepath.Join(t.TempDir(), "tile.png"), 64, 64, red, green, blue, yellow)
	view := screenshot(t, "--maze", "2x1", "--floor", tile, "--ceiling", tile, "--filter", "nearest", "--size", "400x900")
	for _, rows := range [][2]int{{325, 368}, {532, 575}} { // the near and the far half of the second cell
		top, bottom := rows[0], rows[1]
		clockwise := []color.RGBA{
			view.RGBAAt(190, top), view.RGBAAt(210, top), view.RGBAAt(210, bottom), view.RGBAAt(190, bottom),
		}
		if i := slices.Index(clockwise, red); i < 0 || clockwise[(i+1)%4] != green || clockwise[(i+2)%4] != yellow {
			t.Errorf("clockwise, the quarters are %v", clockwise)
		}
	}
}

func TestPixelArtStaysCrispAndRepeats(t *testing.T) {
	tile := quarters(filepath.Join(t.TempDir(), "tile.png"), 33, 33, red, green, blue, yellow)
	wall := endWall(t, "--wall", tile, "--wall-repeat", "4", "--filter", "nearest", "--panels", "0")
	changes := 0
	for x := range 400 {
		c := wall.RGBAAt(x, 10)
		if c != red && c != green {
			t.Fatalf("pixel %d is a blend, %v", x, c)
		}
		if x > 0 && c != wall.RGBAAt(x-1, 10) {
			changes++
		}
	}
	if changes != 7 {
		t.Errorf("the colour changes %d times across four tiles", changes)
	}
}

func TestAPhotoHangsUprightInItsOwnProportions(t *testing.T) {
	dir := t.TempDir()
	source := quarters(filepath.Join(dir, "source.png"), 200, 400, red, green, blue, yellow)
	photo := filepath.Join(dir, "photo.tiff")
	for orientation, stored := range map[string][]string{
		"TopLeft": nil, "TopRight": {"-flop"}, "BottomRight": {"-rotate", "180"}, "BottomLeft": {"-flip"},
		"LeftTop": {"-transpose"}, "RightTop": {"-rotate", "270"},
		"RightBottom": {"-transverse"}, "LeftBottom": {"-rotate", "90"},
	} {
		convert(t, slices.Concat([]string{source}, stored, []string{"+repage", "-orient", orientation, photo})...)
		wall := endWall(t, "--pictures", photo, "--panels", "6")
		requireQuarters(t, orientation, wall)
		var extent image.Rectangle
		for i := range 400 * 300 {
			if wall.RGBAAt(i%400, i/400) == green {
				extent = extent.Union(image.Rect(i%400, i/400, i%400+1, i/400+1))
			}
		}
		ratio := float64(extent.Dy()) / float64(extent.Dx())
		bricks := share(wall, brick)
		if ratio < 1.9 || ratio > 2.1 || bricks < 0.3 {
			t.Errorf("%s: a quarter of the photo is %v, with %.0f%% brick round it", orientation, extent.Size(), 100*bricks)
		}
	}
}

func TestEachMazeHangsOtherPhotosAndTheSeedFixesWhich(t *testing.T) {
	dir := t.TempDir()
	for i := range 30 {
		quarters(filepath.Join(dir, fmt.Sprint(i, ".png")), 40, 30, color.RGBA{0, uint8(8 * i), 255, 255})
	}
	seen := map[color.RGBA]bool{}
	for round := range 4 {
		const roundSeconds = 3 + 0.75/1.4
		at := strconv.FormatFloat(1.5+float64(round)*roundSeconds, 'f', 6, 64)
		args := []string{"--pictures", dir, "--panels", "6", "--at", at}
		photo := endWall(t, args...).RGBAAt(200, 150)
		if again := endWall(t, args...).RGBAAt(200, 150); seen[photo] || again != photo || photo.B != 255 {
			t.Errorf("maze %d hangs %v, and then %v; earlier ones hung %v", round, photo, again, seen)
		}
		seen[photo] = true
	}
}

func TestAThemeReplacesWhatItHasAndKeepsTransparency(t *testing.T) {
	theme := t.TempDir()
	convert(t, quarters(filepath.Join(t.TempDir(), "x.png"), 8, 8, blue), filepath.Join(theme, "FLOOR.BMP"))
	quarters(filepath.Join(theme, "Start.png"), 64, 64, green, color.RGBA{})
	view := screenshot(t, "--theme", theme, "--at", "1.5")
	plain := screenshot(t, "--at", "1.5")
	if floor := view.RGBAAt(160, 238); floor != blue {
		t.Errorf("the floor is %v", floor)
	}
	if drawn, transparent := view.RGBAAt(140, 120), view.RGBAAt(180, 120); drawn != green || transparent.G == 255 {
		t.Errorf("the halves of the sign are %v and %v", drawn, transparent)
	}
	if ceiling := view.RGBAAt(160, 2); ceiling != plain.RGBAAt(160, 2) {
		t.Errorf("the ceiling is %v, which is not the classic's", ceiling)
	}
}

// In the program's own process it would take 900 MiB.
func TestABitmapIsDecodedInAProcessWithLimitedMemory(t *testing.T) {
	const header = "BM\x00\x00\x00\x00\x00\x00\x00\x00\x3a\x00\x00\x00\x28\x00\x00\x00"
	const size = "\x00\x3c\x00\x00\x00\x3c\x00\x00" // 15360 by 15360
	const trueColour = "\x01\x00\x18\x00"
	dir := t.TempDir()
	huge := filepath.Join(dir, "huge.bmp")
	check(os.WriteFile(huge, []byte(header+size+trueColour+strings.Repeat("\x00", 99)), 0o644))
	fails(t, start(t, rig.Command(binary, "--wall", huge, "--screenshot", filepath.Join(dir, "shot.png"))), 2, "too large")
}

func TestAUsersThemeWinsOverTheBuiltInOfItsName(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	check(os.Mkdir(filepath.Join(dir, "garden"), 0o755))
	check(os.Mkdir(filepath.Join(dir, "gallery"), 0o755))
	quarters(filepath.Join(dir, "garden", "floor.png"), 8, 8, blue)
	quarters(filepath.Join(dir, "gallery", "holiday.png"), 8, 8, blue)
	for _, folder := range []string{dir, elsewhere} {
		check(os.WriteFile(filepath.Join(folder, "config.toml"), []byte("theme = 'garden'"), 0o644))
	}
	t.Chdir(dir)
	for args, own := range map[[2]string]bool{
		{"--theme", "garden"}: true, {"--config", "config.toml"}: true,
		{"--theme", "gallery"}: false, {"--config", filepath.Join(elsewhere, "config.toml")}: false,
	} {
		if floor := screenshot(t, args[:]...).RGBAAt(160, 238); (floor == blue) != own {
			t.Errorf("with %v the floor is %v", args, floor)
		}
	}
}
