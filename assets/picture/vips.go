package picture

import (
	"context"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// vipsChild keeps the program to one thread and one heap, and its messages to English.
func vipsChild(args ...string) child {
	return child{args: args, env: append(os.Environ(), "VIPS_CONCURRENCY=1", "MALLOC_ARENA_MAX=1", "LC_ALL=C")}
}

// quickPNG names standard output to vips.
const quickPNG = ".png[strip,compression=0]"

func findVips(path string) error {
	for _, program := range []string{"vips", "vipsheader"} {
		if _, err := exec.LookPath(program); err != nil {
			return passing(NoDecoder, "%s: reading it needs the program %s; install %s (vips-tools on Fedora, libvips on Arch)",
				path, program, vipsPackage)
		}
	}
	return nil
}

// vipsFields are what libvips finds in a file's header.
type vipsFields map[string]string

func (v vipsFields) size() image.Point {
	width, _ := strconv.Atoi(v["width"])
	height, _ := strconv.Atoi(v["height"])
	return image.Pt(width, height)
}

func (v vipsFields) hasProfile() bool { return v["icc-profile-data"] != "" }

// loadedBy reports whether libvips took the file for the format that we did.
func (v vipsFields) loadedBy(f *format) bool {
	loader := strings.TrimSuffix(v["vips-loader"], "_source")
	isUltraHDR := f == jpegFormat && loader == "uhdrload" // which gives the ordinary picture, with the gain map beside it
	return loader == f.loader || isUltraHDR
}

func (f *file) vipsHeader(ctx context.Context) (vipsFields, error) {
	text, err := f.runForText(ctx, vipsChild("vipsheader", "-a", "stdin"))
	if err != nil && CauseOf(err) != Damaged {
		return nil, err
	}
	fields := vipsFields{}
	for _, line := range slices.Backward(strings.Split(text, "\n")) { // a photo's own captions come last, and must not win
		name, value, _ := strings.Cut(line, ": ")
		fields[name] = value
	}
	if err != nil || !fields.loadedBy(f.format) {
		return nil, f.whyNoHeader(ctx)
	}
	if !withinLimits(fields.size()) {
		return nil, f.tooManyPixels(fields.size())
	}
	return fields, nil
}

// whyNoHeader tells a damaged file from a loader that is not installed, as vipsheader does not say which it met.
func (f *file) whyNoHeader(ctx context.Context) error {
	if f.format.module == "" {
		return f.damaged(errNoHeader.Error())
	}
	loaders, err := f.runForText(ctx, vipsChild("vips", "-l", "VipsForeignLoad"))
	switch {
	case err != nil:
		return err
	case !strings.Contains(loaders, f.format.loader):
		return f.lacksCodec("libvips's "+f.format.name+" module", f.format.module)
	}
	return f.damaged(errNoHeader.Error())
}

func (d Decoder) decodeWithVips(ctx context.Context, f *file, box image.Point) (*image.RGBA, error) {
	fields, err := f.vipsHeader(ctx)
	if err != nil {
		return nil, err
	}
	colour := f.heif.colour
	if colour.isHDR() || (!colour.isSRGB() && !fields.hasProfile()) {
		return f.resizeAndConvert(ctx, fields.size(), box)
	}
	if f.format == jpegFormat && fields["interpretation"] == "cmyk" && !fields.hasProfile() {
		return d.decodeInGo(ctx, f, box) // vips would assume a printing press, and dull what browsers show bright
	}

	img, err := f.thumbnail(ctx, fields, box)
	if CauseOf(err) == Damaged && f.heif.hideThumbnails != nil {
		// For a small box vips takes the embedded thumbnail, which some cameras write wrongly.
		if err := f.apply(f.heif.hideThumbnails); err != nil {
			return nil, err
		}
		return f.thumbnail(ctx, fields, box)
	}
	return img, err
}

func (f *file) thumbnail(ctx context.Context, fields vipsFields, box image.Point) (*image.RGBA, error) {
	// The file goes in by descriptor, as vips would read options out of its name.
	args := []string{"vips", "thumbnail_source", "[descriptor=0]", quickPNG,
		strconv.Itoa(box.X), "--height", strconv.Itoa(box.Y), "--size", "down"}
	if fields.hasProfile() {
		args = append(args, "--export-profile", "srgb")
		switch fields["interpretation"] {
		case "srgb", "rgb", "rgb16", "scrgb":
			args = append(args, "--import-profile", "srgb") // it stands in for a damaged one
		case "cmyk":
			args = append(args, "--linear") // only then is the file's own profile used
		}
	}
	if f.format != jpegFormat {
		args = append(args, "--option-string", "fail_on=truncated")
	}
	decoded, said, err := f.runForImage(ctx, vipsChild(args...))
	if err != nil {
		return nil, err
	}
	img := asRGBA(decoded)
	if strings.Contains(strings.ToLower(said), "premature end") && mostlyFiller(img) {
		return nil, f.damaged(errEndsTooSoon.Error())
	}
	return img, nil
}

// resizeAndConvert is for nclx colour. Unlike thumbnail, resize keeps 16 bits, without which HDR would show bands.
func (f *file) resizeAndConvert(ctx context.Context, size, box image.Point) (*image.RGBA, error) {
	scale := min(float64(box.X)/float64(size.X), float64(box.Y)/float64(size.Y), 1)
	// Lanczos rings, and in an HDR signal a slight overshoot is much light.
	resize := vipsChild("vips", "resize", "stdin", quickPNG, strconv.FormatFloat(scale, 'f', -1, 64), "--kernel", "mitchell")
	decoded, _, err := f.runForImage(ctx, resize)
	if err != nil {
		return nil, err
	}
	return f.heif.colour.convert(decoded), nil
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
