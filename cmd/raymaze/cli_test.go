//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/dev/rig"
)

func TestBadInputGetsOneLineAndStatus2(t *testing.T) {
	t.Parallel()
	for args, words := range map[string]string{
		"--sped 2":            "--sped --speed",
		"--speed NaN":         "NaN 0.01 100",
		"--speed":             "--speed value",
		"--maze 2001x5":       "2001x5 2000",
		"--maze 1x1":          "1x1",
		"--size 0x10":         "--size",
		"--size 16384x16384":  "--size 67108864",
		"--color blurple":     "blurple rainbow #rrggbb",
		"--maze 2x2 --rats 3": "2x2 room --maze",
		"--mode 2d --maze 900x900 --screenshot x.png": "fine 479x269",
		"--wall bricks":              "bricks brick,",
		"--pictures /nonexistent":    "--pictures /nonexistent",
		"--theme /nonexistent":       "--theme /nonexistent",
		"--config /nonexistent":      "/nonexistent",
		"--benchmark --screenshot x": "--benchmark --screenshot",
		"--json":                     "--json --benchmark",
		"--screenshot x.jpg":         ".png",
		"--record x.avi":             ".mp4",
		"fullscreen":                 "fullscreen --help",
	} {
		cmd := rig.Command(binary, strings.Fields(args)...)
		cmd.Dir = t.TempDir()
		fails(t, start(t, cmd), 2, strings.Fields(words)...)
	}
}

func TestAMissingPictureIsBlamedOnItsLineOfTheSettings(t *testing.T) {
	t.Parallel()
	settings := filepath.Join(t.TempDir(), "config.toml")
	for _, key := range []string{"wall", "theme", "pictures"} {
		check(os.WriteFile(settings, []byte("map = true\n"+key+" = 'gone.png'\n"), 0o644))
		fails(t, start(t, rig.Command(binary, "--config", settings)), 2, settings+":2: "+key, "gone.png")
	}
}

func TestWithNoDisplayItNamesWhatNeedsNone(t *testing.T) {
	t.Parallel()
	fails(t, start(t, rig.Command(binary)), 1, "no display", "--screenshot", "--benchmark")
}

func TestTheBenchmarkIsFitToShare(t *testing.T) {
	t.Parallel()
	theme := t.TempDir()
	check(os.WriteFile(filepath.Join(theme, "logo.png"), must(os.ReadFile("../../assets/art/classic/logo.png")), 0o600))
	args := []string{"--benchmark", "--frames", "5", "--size", "99x99", "--light", "--wall", "wood", "--theme", theme}
	const changed = "light = true, size = 99x99, theme = (own files), wall = wood\n"
	says(t, output(t, args...), "raymaze "+version, changed, "% of a core at 60")
	var r bench.Report
	check(json.Unmarshal([]byte(output(t, append(args, "--json")...)), &r))
	processors := string(must(os.ReadFile("/proc/cpuinfo"))) + runtime.GOARCH
	isThisProcessor := r.Processor != "" && strings.Contains(processors, r.Processor)
	if !isThisProcessor || r.OS == "" || r.Share <= 0 || len(r.Settings) != 4 {
		t.Errorf("the report is %+v", r)
	}
}

func TestTheBenchmarkReportsWhatItRan(t *testing.T) {
	t.Parallel()
	var report map[string]any
	const args = "--benchmark --json --frames 50 --size 333x111 --filter nearest --kernel go --threads 3"
	check(json.Unmarshal([]byte(output(t, strings.Fields(args)...)), &report))
	for key, want := range map[string]any{
		"frames": 50.0, "width": 333.0, "height": 111.0,
		"filter": "nearest", "kernel": "go", "threads": 3.0, "output": "headless",
	} {
		if report[key] != want {
			t.Errorf("%s is %v, want %v", key, report[key], want)
		}
	}
	for _, key := range []string{"seconds", "fps", "p50_ms", "p99_ms", "max_ms", "cpu_ms_per_frame"} {
		if figure, _ := report[key].(float64); figure <= 0 {
			t.Errorf("%s is %v", key, report[key])
		}
	}
}

func TestTheSeedAndTheTimeFixAScreenshot(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"3d", "2d"} {
		shot := func(args ...string) []byte { return screenshot(t, append(args, "--mode", mode)...).Pix }
		want := shot("--at", "20")
		if !bytes.Equal(want, shot("--at", "10", "--speed", "2", "--kernel", "go", "--threads", "1")) {
			t.Errorf("%s: twice the speed for half the time gives another picture", mode)
		}
		if bytes.Equal(want, shot("--at", "20", "--seed", "2")) || bytes.Equal(want, shot("--at", "21")) {
			t.Errorf("%s: another seed or time gives the same picture", mode)
		}
	}
}

func TestEachOptionOfAShowChangesItsPicture(t *testing.T) {
	t.Parallel()
	for show, options := range map[string][]string{
		"--mode 2d --at 20": {"--color orange", "--maze 9x9"},
		"--maze 5x5 --rats 5 --logos 5 --panels 20 --polyhedra 0 --at 3.4": {
			"--maze 6x6", "--turns pivot", "--rats 15", "--logos 15", "--panels 50", "--polyhedra 12", "--map", "--light",
			"--wall wood", "--floor brick", "--ceiling wood",
			"--wall-repeat 2", "--floor-repeat 2", "--ceiling-repeat 2", "--filter nearest",
		},
	} {
		plain := screenshot(t, strings.Fields(show)...)
		for _, option := range options {
			if bytes.Equal(plain.Pix, screenshot(t, strings.Fields(show+" "+option)...).Pix) {
				t.Errorf("%s makes no difference", option)
			}
		}
	}
}

func TestScaleEnlargesASmallerPicture(t *testing.T) {
	t.Parallel()
	small, large := screenshot(t, "--size", "107x80"), screenshot(t, "--scale", "3")
	for i := range 320 * 240 {
		if x, y := i%320, i/320; large.RGBAAt(x, y) != small.RGBAAt(x/3, y/3) {
			t.Fatalf("pixel %d, %d differs", x, y)
		}
	}
}

func says(t *testing.T, said string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(said, word) {
			t.Errorf("said %q, without %q", said, word)
		}
	}
}
