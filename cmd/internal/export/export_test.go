//go:build linux

package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"raymaze/raycast"
)

// A stopwatch is a source whose frame tells the time: it is one level of grey lighter for each tick.
type stopwatch struct {
	frame  raycast.Frame
	played time.Duration
	noisy  bool         // it shows noise instead, which no encoder can shrink
	each   func() error // if set, is called for each frame
}

const tick = 10 * time.Millisecond

func newStopwatch(width, height int) *stopwatch {
	return &stopwatch{frame: raycast.NewFrame(width, height)}
}

func (s *stopwatch) Seek(_ context.Context, d time.Duration) error {
	s.played += d
	return nil
}

func (s *stopwatch) Capture(_ context.Context, elapsed time.Duration) error {
	s.played += elapsed
	for i := range s.frame.Pix {
		s.frame.Pix[i] = uint32(s.played/tick) * 0x010101
		if s.noisy {
			s.frame.Pix[i] = rand.Uint32()
		}
	}
	if s.each != nil {
		return s.each()
	}
	return nil
}

// export takes a screenshot for a name that ends in .png, and otherwise records.
func (s *stopwatch) export(ctx context.Context, c Config) error {
	if ending(c.Name) == ".png" {
		return screenshot(ctx, c, s, s.frame)
	}
	return record(ctx, c, s, s.frame)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want an error with %q", err, word)
		}
	}
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(name)
	check(t, err)
	return content
}

// tool runs ffmpeg or ffprobe on a video, and returns what it printed.
func tool(t *testing.T, program, video, arguments string) []byte {
	t.Helper()
	args := append([]string{"-v", "error", "-i", "file:" + video}, strings.Fields(arguments)...)
	printed, err := exec.Command(program, args...).Output()
	check(t, err)
	return printed
}

// newOldFile makes one that an export must not harm.
func newOldFile(t *testing.T, dir, base string) string {
	name := filepath.Join(dir, base)
	check(t, os.WriteFile(name, []byte("precious"), 0o644))
	return name
}

func checkAloneAndUnharmed(t *testing.T, name string) {
	t.Helper()
	files, err := os.ReadDir(filepath.Dir(name))
	check(t, err)
	if content := read(t, name); len(files) != 1 || string(content) != "precious" {
		t.Errorf("the folder holds %v, and the old file %d bytes", files, len(content))
	}
}

// useFFmpeg puts a shell script in ffmpeg's place.
func useFFmpeg(t *testing.T, script string) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "ffmpeg"), []byte("#!/bin/sh\n"+script), 0o755))
	t.Setenv("PATH", dir)
}

func TestAScreenshotIsOfItsMoment(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a.PNG")
	check(t, newStopwatch(3, 2).export(t.Context(), Config{Name: name, At: 77 * tick}))
	img, err := png.Decode(bytes.NewReader(read(t, name)))
	check(t, err)
	if red, _, _, alpha := img.At(2, 1).RGBA(); red>>8 != 77 || alpha != 0xffff {
		t.Errorf("it shows %v", img.At(2, 1))
	}
}

func TestEveryFormatPlaysAtTheShowsSpeedUnderAnyNameAtAnOddSize(t *testing.T) {
	for ending, want := range map[string]string{".mp4": "h264,34,22", ".WEBM": "vp9,33,21", ".gif": "gif,33,21"} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			name := filepath.Join(t.TempDir(), `-i http:%03d '$(x)';`+ending)
			check(t, newStopwatch(33, 21).export(t.Context(), Config{Name: name, At: 50 * tick, Length: time.Second, FPS: 10}))
			probed := tool(t, "ffprobe", name, "-show_entries stream=codec_name,width,height:format=duration -of csv=p=0")
			if got := string(probed); got != want+"\n1.000000\n" {
				t.Errorf("it holds %q, want %s for a second", got, want)
			}
			greys := tool(t, "ffmpeg", name, "-vf crop=2:2:8:8,scale=1:1 -f rawvideo -pix_fmt gray -")
			if len(greys) != 10 {
				t.Fatalf("it has %d frames", len(greys))
			}
			for i, grey := range greys {
				const loss = 4
				if want := 50 + 10*i; int(grey) < want-loss || int(grey) > want+loss {
					t.Errorf("frame %d shows tick %d, want %d", i, grey, want)
				}
			}
		})
	}
}

func TestALongVideoDoesNotDrift(t *testing.T) {
	s := newStopwatch(1, 1)
	r := recording{source: s, frame: s.frame, rate: 60, frames: 60*60 + 1}
	check(t, r.writeFrames(t.Context(), io.Discard))
	if s.played != time.Minute {
		t.Errorf("a minute's frames took %v of the show", s.played)
	}
}

func TestARateIsTheFormatsOwnUnlessOneThatItCanHaveIsAskedFor(t *testing.T) {
	for asked, want := range map[int]int{-1: 25, 0: 25, 10: 10, 60: 50} {
		if got := formats[".gif"].rate(asked); got != want {
			t.Errorf("%d gives %d, want %d", asked, got, want)
		}
	}
}

func TestANameMustSuitTheJob(t *testing.T) {
	s := newStopwatch(1, 1)
	c := Config{Name: filepath.Join(t.TempDir(), "a.jpg")}
	for remedy, err := range map[string]error{
		"end it in .png": screenshot(t.Context(), c, s, s.frame),
		"end it in .mp4": record(t.Context(), c, s, s.frame),
	} {
		checkError(t, err, "a.jpg", remedy)
		if _, ok := errors.AsType[NameError](err); !ok {
			t.Errorf("%v is no NameError", err)
		}
	}
}

func TestAnFFmpegThatIsMissingOrFailsIsNamedAndLeavesTheOldFile(t *testing.T) {
	name := newOldFile(t, t.TempDir(), "old.mp4")
	tryRecording := func() error { return newStopwatch(8, 8).export(t.Context(), Config{Name: name}) }

	t.Setenv("PATH", t.TempDir())
	checkError(t, tryRecording(), "ffmpeg", "install")
	useFFmpeg(t, "echo Unknown encoder >&2; exit 1")
	checkError(t, tryRecording(), "Unknown encoder", "libx264", ".webm")
	useFFmpeg(t, `case "$*" in *"-f null"*) exit ;; esac; echo Out of memory >&2; exit 1`)
	checkError(t, tryRecording(), "ffmpeg failed: Out of memory")
	checkAloneAndUnharmed(t, name)
}

func TestAnInterruptedExportLeavesTheOldFile(t *testing.T) {
	for _, base := range []string{"old.png", "old.gif"} {
		name := newOldFile(t, t.TempDir(), base)
		ctx, interrupt := context.WithCancel(t.Context())
		s := newStopwatch(8, 8)
		s.each = func() error {
			interrupt()
			return nil
		}
		checkError(t, s.export(ctx, Config{Name: name, Length: time.Hour}), base, "not written")
		checkAloneAndUnharmed(t, name)
	}
}

// The stand-in is the real ffmpeg with libx264 renamed, as if it were another encoder.
func TestMP4UsesWhicheverH264EncoderThereIs(t *testing.T) {
	realFFmpeg, err := exec.LookPath("ffmpeg")
	check(t, err)
	useFFmpeg(t, fmt.Sprintf(`for word; do
			shift
			case $word in libx264) word=absent ;; libopenh264) word=libx264 ;; esac
			set -- "$@" "$word"
		done
		exec %s "$@"`, realFFmpeg))
	name := filepath.Join(t.TempDir(), "a.mp4")
	check(t, newStopwatch(64, 64).export(t.Context(), Config{Name: name}))
	if !bytes.Contains(read(t, name), []byte("rc=abr")) {
		t.Error("the video was not made at a set bit rate")
	}
}

func TestAnMP4ThatGoesDownAPipeIsFragmented(t *testing.T) {
	name := filepath.Join(t.TempDir(), "pipe.mp4")
	check(t, syscall.Mkfifo(name, 0o600))
	received := make(chan []byte, 1)
	go func() {
		content, _ := os.ReadFile(name)
		received <- content
	}()
	check(t, newStopwatch(16, 16).export(t.Context(), Config{Name: name}))
	if content := <-received; !bytes.Contains(content, []byte("moof")) {
		t.Errorf("the pipe carried %q", content)
	}
}

// The disk is a tmpfs, so the test runs itself again in a mount namespace of its own.
func TestAFullDiskIsNamedAndLeavesTheOldFile(t *testing.T) {
	const diskVariable = "RAYMAZE_TEST_SMALL_DISK"
	disk := os.Getenv(diskVariable)
	if disk == "" {
		t.Parallel()
		if os.Getuid() != 0 && exec.Command("unshare", "-rm", "true").Run() != nil {
			t.Skip("this system lets only root make a mount namespace")
		}
		again := exec.Command("unshare", "-rm", os.Args[0], "-test.run=^"+t.Name()+"$")
		again.Env = append(os.Environ(), diskVariable+"="+t.TempDir())
		if printed, err := again.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, printed)
		}
		return
	}

	check(t, syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=32k"))
	for _, base := range []string{"a.mp4", "a.webm", "a.gif", "a.png"} {
		name := newOldFile(t, disk, base)
		s := newStopwatch(160, 120)
		s.noisy = true
		checkError(t, s.export(t.Context(), Config{Name: name, Length: time.Second, FPS: 10}), base, "disk is full")
		checkAloneAndUnharmed(t, name)
		check(t, os.Remove(name))
	}
}
