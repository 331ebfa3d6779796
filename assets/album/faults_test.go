//go:build unix

package album

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"raymaze/assets/picture"
)

// pngPhoto returns a photo that needs vips.
func pngPhoto(t *testing.T, number int) []byte {
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, firstWidth+number, photoHeight))))
	return data.Bytes()
}

// replaceVips puts a script in the place of vips and vipsheader. It returns a count of how often that has run.
func replaceVips(t *testing.T, script string) (runs func() int) {
	dir := t.TempDir()
	log := write(t, t.TempDir(), "log", nil)
	t.Setenv("RUN_LOG", log)
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	for _, program := range []string{"vips", "vipsheader"} {
		must(t, os.WriteFile(filepath.Join(dir, program), []byte("#!/bin/sh\necho >>\"$RUN_LOG\"\n"+script), 0o755))
	}
	return func() int {
		lines, err := os.ReadFile(log)
		must(t, err)
		return bytes.Count(lines, []byte("\n"))
	}
}

func TestPhotosComeBackSoonAfterVipsDoes(t *testing.T) {
	for fault, script := range map[string]string{
		"away": "", "killed": "kill -KILL $$", "terminated": "kill -TERM $$", "half upgraded": "exit 127",
	} {
		t.Run(fault, func(t *testing.T) {
			dir := t.TempDir()
			write(t, dir, "0.png", pngPhoto(t, 0))
			path := os.Getenv("PATH")
			if script == "" {
				t.Setenv("PATH", t.TempDir())
			} else {
				replaceVips(t, script)
			}
			a := watch(t, dir)
			g := a.gallery(1)
			g.NewMaze(1)
			for range 20 {
				a.after(time.Second)
				if shown := g.pollUntilIdle(1); shown[0] != none {
					t.Fatalf("with vips %s, the wall has %v", fault, shown)
				}
			}
			t.Setenv("PATH", path)
			for range 9 {
				a.after(time.Second)
				g.pollUntilIdle(1)
			}
			if shown := g.numbers(1); shown[0] != 0 {
				t.Errorf("the wall has %v; warnings: %v", shown, a.warnings)
			}
		})
	}
}

func TestAFileThatKeepsGettingItsDecoderKilledIsTriedEverMoreRarelyAndToldOfOnce(t *testing.T) {
	dir := tree(t, 1)
	write(t, dir, "1.png", pngPhoto(t, 1))
	runs := replaceVips(t, "kill -KILL $$")
	a := watch(t, dir)
	for range 100 {
		a.after(usualSearchGap)
		a.checkHangs(0)
	}
	if runs() < 5 || runs() > 25 {
		t.Errorf("in 100 searches it was tried %d times", runs())
	}
	a.checkWarnings(1)
}

func TestThousandsOfDamagedFilesCostFewDecodersAndHideNoPhoto(t *testing.T) {
	whole := pngPhoto(t, 9)
	for name, c := range map[string]struct {
		content  []byte
		mostRuns int
	}{
		"with no header": {content: []byte("\xff\xd8\xff\xe0" + strings.Repeat("damage", 99)), mostRuns: 0},
		"cut short":      {content: whole[:len(whole)-20], mostRuns: failuresUntilWary},
	} {
		t.Run(name, func(t *testing.T) {
			dir := tree(t, 3)
			for i := range 2000 {
				write(t, dir, fmt.Sprint(i, ".jpg"), c.content)
			}
			runs := replaceVips(t, "exit 1")
			shown := distinct(watch(t, dir).gallery(1).hang(20))
			if !slices.Equal(shown, []int{0, 1, 2}) || runs() > c.mostRuns {
				t.Errorf("after %d decoders, the walls have %v", runs(), shown)
			}
		})
	}
}

func TestDamageThatOnlyADecoderCanFindCostsAMazeFewOfThem(t *testing.T) {
	const panels = 10
	dir := t.TempDir()
	content := pngPhoto(t, 0)
	for i := range 2000 {
		write(t, dir, fmt.Sprint(i, ".png"), content)
	}
	runs := replaceVips(t, "exit 1")
	a := watch(t, dir)
	must(t, a.Check(t.Context()))
	g := a.gallery(1)
	g.hang(panels)
	first := runs()
	if first > 40 {
		t.Errorf("%d decoders ran", first)
	}
	a.after(shortSearchGap)
	g.pollUntilIdle(panels)
	if runs() == first {
		t.Error("on screen, the search for a good one has stopped")
	}
}

func TestAMissingCodecIsFoundOutOnceAndHidesNoOtherPhoto(t *testing.T) {
	heic, err := os.ReadFile("../picture/testdata/hlg.heic")
	must(t, err)
	dir := tree(t, 3)
	for i := range 200 {
		write(t, dir, fmt.Sprint(i, ".heic"), heic)
	}
	runs := replaceVips(t, "echo 'heif: Unsupported feature: Unsupported codec (4.3000)' >&2; exit 1")
	a := watch(t, dir)
	a.checkHangs(0, 1, 2)
	a.checkWarnings(1)
	checkError(t, a.warnings[0], "200 in need of a codec", "libheif-plugin-libde265")
	if runs() != 1 {
		t.Errorf("%d decoders ran", runs())
	}
}

func TestEachMazeLooksAfreshForGoodPhotosAmongTheBad(t *testing.T) {
	dir := t.TempDir()
	content := pngPhoto(t, 0)
	for i := range 100 {
		write(t, dir, fmt.Sprint(i, ".png"), content)
	}
	runs := replaceVips(t, "exit 1")
	g := watch(t, dir).gallery(1)
	g.hang(1)
	g.hang(1)
	if runs() != 2*mostFailures {
		t.Errorf("two mazes tried %d files", runs())
	}
}

func TestACodecThatIsInstalledMeanwhileIsUsed(t *testing.T) {
	path := os.Getenv("PATH")
	replaceVips(t, "echo 'Unsupported codec' >&2; exit 1")
	a := watch(t, "../picture/testdata/hlg.heic")
	a.checkHangs(none)
	t.Setenv("PATH", path)
	a.after(shortSearchGap)
	a.checkHangs(128 - firstWidth)
}

func TestAFileThatWasTooSlowWaitsLongForItsNextTry(t *testing.T) {
	var d doubt
	now := time.Now()
	d.scheduleRetry(picture.TooSlow, now)
	if wait := d.retryAt.Sub(now); wait < 5*time.Minute {
		t.Errorf("it waits %v", wait)
	}
}
