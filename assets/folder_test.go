package assets_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"weak"

	"raymaze/assets"
	"raymaze/raycast"
)

// theme writes a folder. A file whose content is a number becomes a PNG that many times as wide as it is high.
func theme(t *testing.T, files map[string]any) string {
	dir := t.TempDir()
	for name, content := range files {
		var data bytes.Buffer
		if aspect, ok := content.(int); ok {
			_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, 8*aspect, 8)))
		} else {
			data.WriteString(content.(string))
		}
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, data.Bytes(), 0o644) != nil {
			t.Fatal("cannot write", path)
		}
	}
	return dir
}

func load(t *testing.T, c assets.Choice, causes ...string) *assets.Art {
	t.Helper()
	art, problems := assets.Services{}.Load(c)
	if len(problems) != min(len(causes), 1) {
		t.Fatalf("the problems are %v", problems)
	}
	for _, cause := range causes {
		if !strings.Contains(problems[0].Err.Error(), cause) {
			t.Errorf("%q lacks %q", problems[0].Err, cause)
		}
	}
	return art
}

func aspect(tile assets.Tile) float64 { return tile.Surface.Texture.Aspect() }

func TestEveryBuiltInThemeLoadsWithNothingLeftOver(t *testing.T) {
	for _, name := range assets.Themes {
		art := load(t, assets.Choice{Theme: name})
		wantLit := name != "classic" && name != "1995"
		wantNearest := name == "1995"
		if (art.Lighting != nil) != wantLit || (art.Filter == raycast.Nearest) != wantNearest {
			t.Errorf("%s has filter %d and lighting %v", name, art.Filter, art.Lighting)
		}
	}
}

func TestACopyOfABuiltInThemeIsTheSameTheme(t *testing.T) {
	own, builtIn := load(t, assets.Choice{Theme: "art/dungeon"}), load(t, assets.Choice{Theme: "dungeon"})
	sameLamps := len(own.Lamps.Poses) == len(builtIn.Lamps.Poses) && own.Lamps.Bracket.Width == builtIn.Lamps.Bracket.Width
	if *own.Lighting != *builtIn.Lighting || len(own.Walls) != 3 || !sameLamps {
		t.Errorf("the copy is %+v", own)
	}
}

func TestPartsAreFoundInAnyLetterCaseWithAnyExtension(t *testing.T) {
	art := load(t, assets.Choice{Theme: theme(t, map[string]any{
		"WALL.BMP": 2, "Wall3": 3, "floor.whatever": 4,
		"wall.txt": "notes", "floor.psd": "8BPS\x00\x01", "._wall.png": 5, "logo/logo.png": 5,
	})})
	if len(art.Walls) != 2 || aspect(art.Walls[0]) != 2 || aspect(art.Walls[1]) != 3 || aspect(art.Floor) != 4 {
		t.Errorf("the walls are %v and the floor %v", art.Walls, art.Floor)
	}
	if art.Floor.Surface.Repeat != 1 || art.Ceiling.Surface.Repeat != 2 || art.Lighting != nil {
		t.Errorf("images alone give %+v", art)
	}
}

func TestWhatIsWrongWithAFolderIsNamed(t *testing.T) {
	for _, c := range []struct {
		files  map[string]any
		causes []string
	}{
		{map[string]any{"wall.psd": "8BPS\x00\x01"}, []string{"wall.psd", "PSD"}},
		{map[string]any{"wall.png": 1, "Wall.bmp": 1}, []string{"wall.png", "Wall.bmp", "keep only one"}},
		{map[string]any{"brick.png": 1}, []string{"holds no theme", "wall, floor"}},
		{
			map[string]any{"sky.png": 4, "ceiling.png": 1, "lamp.png": 1, "wal2.png": 1, "notes.txt": "x"},
			[]string{"no use for ceiling.png, lamp.png, wal2.png;"},
		},
		{
			map[string]any{"theme.toml": "\nglos = 0.5"},
			[]string{`theme.toml:2: there is no setting "glos"; did you mean "gloss"?`},
		},
		{map[string]any{"theme.toml": "gloss = 2"}, []string{"theme.toml:1: gloss cannot be", "from 0 to 1"}},
		{map[string]any{"theme.toml": "gloss = 0,5"}, []string{"theme.toml:1: a decimal comma"}},
		{map[string]any{"theme.toml": "[fog]\ncolor = 'red'"}, []string{"theme.toml:1: fog takes one value"}},
	} {
		load(t, assets.Choice{Theme: theme(t, c.files)}, c.causes...)
	}
	dir := theme(t, map[string]any{"wall.png": 1})
	load(t, assets.Choice{Theme: filepath.Join(dir, "wall.png")}, "not a folder")
	load(t, assets.Choice{Theme: "dungoen"}, "check the path", "dungeon")
}

func TestAThemeFileMayBeTypedAsTheSettingsMay(t *testing.T) {
	strict := theme(t, map[string]any{"theme.toml": "lamp-color = '#ffa500'\npicture-lamps = true"})
	loose := theme(t, map[string]any{"Theme.toml.txt": "\ufeffLamp_Colour = orange\r\npicture-lamps = Yes\r\n"})
	want := load(t, assets.Choice{Theme: strict})
	got := load(t, assets.Choice{Theme: loose})
	if *got.Lighting != *want.Lighting || !got.Lamps.AtPictures {
		t.Errorf("got %+v", got.Lighting)
	}
}

func TestAChosenTileWinsOverATheme(t *testing.T) {
	wall := filepath.Join(theme(t, map[string]any{"mine.png": 5}), "mine.png")
	art := load(t, assets.Choice{Theme: "garden", Wall: wall, Floor: wall, Ceiling: "tiles"})
	if len(art.Walls) != 1 || aspect(art.Walls[0]) != 5 || art.Floor.Surface.Repeat != 1 {
		t.Errorf("the walls are %v and the floor %v", art.Walls, art.Floor)
	}
	if art.Sky.Texture != nil || art.Ceiling.Surface.Repeat != 2 {
		t.Errorf("the sky is %v and the ceiling %v", art.Sky, art.Ceiling)
	}
}

func TestTheManualsExampleLoadsAndItListsEveryKey(t *testing.T) {
	page, err := os.ReadFile("../docs/themes.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```toml\n(.*?)```").FindSubmatch(page)[1]
	art := load(t, assets.Choice{Theme: theme(t, map[string]any{"theme.toml": string(example), "wall.png": 1})})
	if art.Lighting.FogDistance == 0 || art.Lamps.Spacing == 0 {
		t.Errorf("the example gives %+v", art.Lighting)
	}
	for _, key := range assets.LookKeys() {
		if !bytes.Contains(page, []byte("`"+key+"`")) {
			t.Errorf("the page lacks %s", key)
		}
	}
}

func TestALibrarySharesAThemeAndLetsGoOfIt(t *testing.T) {
	library := assets.Services{}.NewLibrary(assets.Choice{}, load(t, assets.Choice{}))
	first := weak.Make(library.Art("classic"))
	runtime.GC()
	if first.Value() == nil {
		t.Error("the first theme went before it was used")
	}
	next := library.Art(library.After("classic"))
	runtime.GC()
	if first.Value() != nil || library.Art("1995") != next {
		t.Error("the first theme is still there, or the next is not shared")
	}
}

func TestALibraryHasMemoryFreedRoundEachThemeThatItMakes(t *testing.T) {
	calls := 0
	library := assets.Services{FreeMemory: func() { calls++ }}.NewLibrary(assets.Choice{}, &assets.Art{Theme: "classic"})
	library.Art("classic")
	library.Art("1995")
	if calls != 2 {
		t.Errorf("it was freed %d times", calls)
	}
}

func TestAProblemSaysWhichPathItIsAbout(t *testing.T) {
	there, away := t.TempDir(), filepath.Join(t.TempDir(), "away")
	art, problems := assets.Services{}.Load(assets.Choice{Photos: []string{there, away}})
	if len(problems) != 1 || problems[0].Field != "pictures" || problems[0].Path != away || len(art.Photos) != 2 {
		t.Errorf("the problems are %v, and the photos %v", problems, art.Photos)
	}
}
