//go:build linux

package picture_test

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"raymaze/assets/picture"
)

func blackJPEG(t *testing.T, width, height int) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "photo.jpg")
	cmd := exec.Command("vips", "black", path, fmt.Sprint(width), fmt.Sprint(height), "--bands", "3")
	if printed, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v: %s", cmd, err, printed)
	}
	return path
}

// standIn puts a script in the place of a program. In it, $real is the program, if there is one.
func standIn(t *testing.T, program, script string) {
	dir := t.TempDir()
	original, _ := exec.LookPath(program)
	t.Setenv("real", original)
	must(t, os.WriteFile(filepath.Join(dir, program), []byte("#!/bin/sh\n"+script), 0o755))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func loadError(t *testing.T, data []byte) error {
	_, err := decoder.Load(t.Context(), write(t, t.TempDir(), "photo", data), image.Pt(100, 100))
	return err
}

func waitUntil(t *testing.T, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until", what)
		}
	}
}

func TestA200MegapixelJPEGFitsUnderTheCap(t *testing.T) {
	t.Parallel()
	img, err := decoder.Load(t.Context(), blackJPEG(t, 16320, 12240), image.Pt(1600, 1600))
	must(t, err)
	checkSize(t, img, 1600, 1200)
}

func TestAFileThatNeedsTooMuchMemoryIsRefused(t *testing.T) {
	picture.LimitMemory(t, 200<<20)
	progressive := resized(convert(t, card, "-interlace JPEG -sampling-factor 1x1 jpeg"), 0xc2, 8000, 6000)
	const runLengthCoded, endOfBitmap = 1, "\x00\x01"
	bitmap := bmp(15360, 15360, 8, runLengthCoded, nil, make([]byte, 4<<8), []byte(endOfBitmap))
	for _, data := range [][]byte{progressive, bitmap} {
		checkCause(t, loadError(t, data), picture.TooLarge, "200 MiB")
	}
}

func TestAFailureIsPutDownToSizeOnlyIfThePictureIsLarge(t *testing.T) {
	standIn(t, "vips", "kill -SEGV $$")
	standIn(t, "vipsheader", "echo vips-loader: heifload")
	heic := testdata(t, "card.heic")
	checkCause(t, loadError(t, heic), picture.Damaged, "segmentation fault")
	checkCause(t, loadError(t, claiming(heic, 8160, 6120)), picture.TooLarge)

	standIn(t, "vips", "exit 1")
	checkCause(t, loadError(t, claiming(heic, 8160, 6120)), picture.Damaged)
	checkCause(t, loadError(t, claiming(heic, 14000, 10700)), picture.TooLarge)
}

func TestADecoderThatHangsIsEnded(t *testing.T) {
	standIn(t, "vipsheader", "sleep 600")
	picture.LimitTime(t, 100*time.Millisecond)
	checkCause(t, loadError(t, noisyJPEG(t)), picture.TooSlow)
}

func TestAHungDecoderAndItsFilesDoNotOutliveAProgramThatIsKilled(t *testing.T) {
	photo := write(t, t.TempDir(), "photo", testdata(t, "animated.jxl"))
	temporary, note := t.TempDir(), filepath.Join(t.TempDir(), "pid")
	standIn(t, "vips", "echo vips-8.14.1")
	standIn(t, "djxl", `sleep 60 & echo $! >"$NOTE"; wait`)
	program := exec.Command("/proc/self/exe")
	program.Env = append(os.Environ(), loadVariable+"="+photo, "TMPDIR="+temporary, "NOTE="+note)
	must(t, program.Start())
	var pid []byte
	waitUntil(t, "the decoder starts", func() bool {
		pid, _ = os.ReadFile(note)
		return len(pid) > 0
	})
	must(t, program.Process.Kill())
	_ = program.Wait() // it was killed

	waitUntil(t, "the decoder's child ends", func() bool {
		commandLine, _ := os.ReadFile("/proc/" + strings.TrimSpace(string(pid)) + "/cmdline") // a zombie's is empty
		return len(commandLine) == 0
	})
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestTheDecoderRunsAtLowPriority(t *testing.T) {
	standIn(t, "vips", `for try in $(seq 100); do [ "$(nice)" -ge 10 ] && exec "$real" "$@"; sleep 0.05; done; exit 1`)
	must(t, loadError(t, noisyJPEG(t)))
}

func TestAFaultOfTheSystemIsNotPutDownToTheFile(t *testing.T) {
	for _, script := range []string{"kill -KILL $$", "kill -TERM $$", "exit 127", "exit 137"} {
		standIn(t, "vipsheader", script)
		err := loadError(t, noisyJPEG(t))
		checkCause(t, err, picture.Interrupted)
		if !picture.MayPass(err) {
			t.Errorf("%s: it is taken to last", script)
		}
	}
}

func TestAMissingCodecIsNamedWithItsPackage(t *testing.T) {
	for _, complaint := range []string{
		"heif: Unsupported feature: Unsupported codec (4.3000)",
		"heif: Error while loading plugin: No decoding plugin installed for this compression format (11.6003)",
	} {
		standIn(t, "vips", "echo 'source: bad seek to 99\n"+complaint+"' >&2; exit 1")
		checkCause(t, loadError(t, testdata(t, "card.heic")), picture.NoCodec, "libheif-plugin-libde265", "libheif-freeworld")
	}
	checkCause(t, loadError(t, testdata(t, "card.avif")), picture.NoCodec, "libheif-plugin-dav1d")
}

func TestAMissingModuleOfLibvipsIsNamedWithItsPackage(t *testing.T) {
	standIn(t, "vipsheader", "exit 1")
	checkCause(t, loadError(t, testdata(t, "card.heic")), picture.Damaged)
	standIn(t, "vips", `"$real" "$@" | grep -v -e heifload -e jxlload`)
	checkCause(t, loadError(t, testdata(t, "card.heic")), picture.NoCodec, "vips-heif")
	checkCause(t, loadError(t, testdata(t, "card.jxl")), picture.NoCodec, "vips-jxl")
}

func TestAnOldLibvipsWithoutDjxlNamesWhatCanReadAJPEGXL(t *testing.T) {
	standIn(t, "vips", "echo vips-8.14.1")
	standIn(t, "vipsheader", "exit 1")
	folders := filepath.SplitList(os.Getenv("PATH"))
	t.Setenv("PATH", folders[0]+":"+folders[1])
	checkError(t, loadError(t, testdata(t, "animated.jxl")), "libjxl-tools 0.7", "libvips-tools 8.16")
}

// Neither Debian 12's libvips nor conda-forge's has libuhdr, so this stands in for the one difference in its header.
func TestAJPEGThatLibvipsTakesForUltraHDRIsShown(t *testing.T) {
	standIn(t, "vipsheader", `"$real" "$@" | sed s/jpegload/uhdrload/`)
	card.check(t, load(t, convert(t, card, "jpeg"), 100), 4)
}

func TestAFileThatLibvipsTakesForAnotherFormatIsRefused(t *testing.T) {
	standIn(t, "vipsheader", `"$real" "$@" | sed s/jpegload/pdfload/`)
	checkCause(t, loadError(t, noisyJPEG(t)), picture.Damaged)
}
