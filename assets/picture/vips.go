package picture

import (
	"context"
	"image"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

const vipsPackage = "libvips-tools"

// vipsEnv keeps it to one thread and one heap, and its messages to English.
var vipsEnv = []string{"VIPS_CONCURRENCY=1", "MALLOC_ARENA_MAX=1", "LC_ALL=C"}

func findVips(path string) error {
	for _, program := range []string{"vips", "vipsheader"} {
		if _, err := exec.LookPath(program); err != nil {
			return refusal(NoDecoder, "%s: reading it needs the program %s; install %s (vips-tools on Fedora, libvips on Arch)",
				path, program, vipsPackage)
		}
	}
	return nil
}

// A header is the fields that libvips finds in a file.
type header map[string]string

func (h header) number(field string) int {
	n, _ := strconv.Atoi(h[field])
	return n
}

func (f *file) vipsHeader(ctx context.Context) (header, error) {
	h := header{}
	said, err := f.run(ctx, child{[]string{"vipsheader", "-a", "stdin"}, vipsEnv}, func(output io.Reader) error {
		text, err := io.ReadAll(io.LimitReader(output, 1<<20))
		for _, line := range slices.Backward(strings.Split(string(text), "\n")) { // a photo's own captions come last, and must not win
			field, value, _ := strings.Cut(line, ": ")
			h[field] = value
		}
		return err
	})
	switch size := image.Pt(h.number("width"), h.number("height")); {
	case err != nil:
		return nil, err
	case !strings.HasPrefix(h["vips-loader"], f.format.loader):
		return nil, f.damaged(reason(said, errNoHeader))
	case !withinLimits(size):
		return nil, f.tooLarge(size)
	}
	return h, nil
}

func (f *file) decodeWithVips(ctx context.Context, box image.Point) (*image.RGBA, error) {
	h, err := f.vipsHeader(ctx)
	if err != nil {
		return nil, err
	}
	// The file goes in by descriptor, as vips would read options out of its name.
	args := []string{"vips", "thumbnail_source", "[descriptor=0]", ".png[strip,compression=0]",
		strconv.Itoa(box.X), "--height", strconv.Itoa(box.Y), "--size", "down"}
	_, tagged := h["icc-profile-data"]
	switch colours := h["interpretation"]; {
	case !tagged && colours == "cmyk" && f.format == jpegFormat:
		return f.decodeInGo(ctx, box) // vips would assume a printing press, and dull what browsers show bright
	case tagged && strings.Contains(colours, "rgb"): // the import profile stands in for a damaged one
		args = append(args, "--export-profile", "srgb", "--import-profile", "srgb")
	case tagged && colours == "cmyk": // only in linear light is the file's own profile used
		args = append(args, "--export-profile", "srgb", "--linear")
	case tagged:
		args = append(args, "--export-profile", "srgb")
	}
	if f.format != jpegFormat {
		args = append(args, "--option-string", "fail_on=truncated")
	}
	img, said, err := f.runForImage(ctx, child{args, vipsEnv})
	if err == nil && strings.Contains(said, "Premature end") && mostlyFiller(img) {
		return nil, f.damaged("it ends too soon")
	}
	return img, err
}

// mostlyFiller reports whether over an eighth of img is the grey that stands for the missing end of a JPEG.
func mostlyFiller(img *image.RGBA) bool {
	grey := 0
	for pixel := range slices.Chunk(img.Pix, 4) {
		if min(pixel[0], pixel[1], pixel[2]) >= 126 && max(pixel[0], pixel[1], pixel[2]) <= 130 {
			grey++
		}
	}
	return grey > len(img.Pix)/4/8
}
