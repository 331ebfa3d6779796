package assets_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/jsummers/gobmp"

	"raymaze/assets"
	"raymaze/assets/picture"
)

const mebibyte = 1 << 20

func liveBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestEachBuiltInThemeKeepsToItsMemory(t *testing.T) {
	for name, most := range map[string]int{"classic": 28, "1995": 1, "gallery": 30, "dungeon": 32, "garden": 27} {
		before := liveBytes()
		art := load(t, assets.Choice{Theme: name})
		if held := liveBytes() - before; held > most*mebibyte {
			t.Errorf("%s holds %.1f MiB, want at most %d", name, float64(held)/mebibyte, most)
		}
		runtime.KeepAlive(art)
	}
}

func TestAThemesImagesLeaveMemoryAsTheyBecomeTextures(t *testing.T) {
	const side, imageBytes = 512, 4 * 512 * 512
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))); err != nil {
		t.Fatal(err)
	}
	files := map[string]any{"rat.png": 1}
	for _, part := range []string{"wall", "wall2", "floor", "ceiling", "picture", "start", "finish", "logo"} {
		files[part+".png"] = file.String()
	}
	whileLoading := 0
	services := assets.Services{ArtRead: func() { whileLoading = max(whileLoading, liveBytes()) }}
	loader := services.NewLoader(assets.Choice{Theme: theme(t, files)})
	art, problems := loader.Art(t.Context())
	runtime.KeepAlive(loader)
	if problems != nil || whileLoading == 0 {
		t.Fatalf("the problems are %v, and %d bytes were counted", problems, whileLoading)
	}
	if extra := whileLoading - liveBytes(); extra > imageBytes/2 {
		t.Errorf("loading held %d bytes besides the textures", extra)
	}
	runtime.KeepAlive(art)
}

func TestArtSharesItsTexturesWithWhatStoodInForIt(t *testing.T) {
	choice := assets.Choice{Theme: theme(t, map[string]any{"wall.png": 1, "picture.png": 1, "logo.png": 1})}
	loader := assets.Services{}.NewLoader(choice)
	standIn, _ := loader.ArtWithALateFile(t.Context())
	art, _ := loader.Art(t.Context())
	sameWall := art.Walls[0] == standIn.Walls[0]
	samePicture := art.Pictures()[0].Texture == standIn.Pictures()[0].Texture
	if !sameWall || !samePicture || art.Logo != standIn.Logo {
		t.Errorf("the art is %+v, and %+v stood in", art, standIn)
	}
}

func TestALoaderKeepsAFileThatWasLateForTheNextCall(t *testing.T) {
	var file bytes.Buffer
	if err := gobmp.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	wall := filepath.Join(theme(t, map[string]any{"wall.bmp": file.String()}), "wall.bmp")
	timeIsUp, endTime := context.WithCancel(t.Context())
	endTime()
	answer := make(chan struct{})
	failSlowly := func(context.Context, ...string) *exec.Cmd {
		<-answer
		return exec.Command("no-such-decoder")
	}
	loader := assets.Services{Decoder: picture.Decoder{Helper: failSlowly}}.NewLoader(assets.Choice{Wall: wall})

	_, first := loader.Art(timeIsUp)
	close(answer)
	_, second := loader.Art(t.Context())
	if len(first) != 1 || len(second) != 1 {
		t.Fatalf("the problems are %v, and then %v", first, second)
	}
	if !errors.Is(first[0].Err, assets.ErrLate) || errors.Is(second[0].Err, assets.ErrLate) {
		t.Errorf("it said %q, and then %q", first[0].Err, second[0].Err)
	}
}
