package picture_test

import (
	"maps"
	"path/filepath"
	"testing"

	"raymaze/assets/picture"
)

func TestAThemeIsFoundInAnyLetterCaseWithAnyExtension(t *testing.T) {
	dir, art := t.TempDir(), asPNG(t, card.image())
	want := map[string]string{
		"wall":  write(t, dir, "WALL.BMP", art),
		"floor": write(t, dir, "Floor", art),
		"rat":   write(t, dir, "rat.whatever", art),
	}
	for _, other := range []string{"wallpaper.png", "wall.png.bak", "._wall.png", "logo/logo.png"} {
		write(t, dir, other, art)
	}
	for _, loser := range []string{"wall.txt", "floor.txt"} {
		write(t, dir, loser, []byte("notes"))
	}
	write(t, dir, "rat.psd", []byte("8BPS\x00\x01"))

	got, err := picture.Theme(dir, "wall", "floor", "rat", "logo")
	must(t, err)
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnUnreadableThemeFileWithNoRivalIsLeftForLoadToExplain(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "wall.psd", []byte("8BPS\x00\x01"))
	theme, err := picture.Theme(dir, "wall")
	must(t, err)
	checkRefused(t, theme["wall"], "PSD")
}

func TestTwoPicturesForOneNameAreAnErrorThatNamesBoth(t *testing.T) {
	dir := t.TempDir()
	first, second := write(t, dir, "wall.png", asPNG(t, card.image())), write(t, dir, "Wall.bmp", bmpRLE(8))
	_, err := picture.Theme(dir, "wall")
	checkError(t, err, first, second)
}

func TestAThemeMustBeAFolderWithOneOfTheNames(t *testing.T) {
	dir := t.TempDir()
	for path, cause := range map[string]string{
		dir:                                   "wall, floor",
		filepath.Join(dir, "missing"):         "check the path",
		write(t, dir, "brick.bmp", bmpRLE(8)): "not a folder",
	} {
		_, err := picture.Theme(path, "wall", "floor")
		checkError(t, err, path, cause)
	}
}
