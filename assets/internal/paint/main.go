// Paint draws the built-in art into the folder art. Run it from assets:
//
//	go run ./internal/paint            # everything
//	go run ./internal/paint garden rat # only the files whose names start so
//
// All randomness is hashed from coordinates or has a fixed seed, so every run
// writes the same pictures.
//
// In pictures x runs right and y down, in pixels. In models y is up. Colours
// are sRGB from 0 to 1, except where a comment says linear.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A piece is one file of art.
type piece struct {
	file string
	draw func() image.Image
}

func classic() []piece {
	return []piece{
		{"wall.png", func() image.Image { return quantize(wall()) }},
		{"floor.png", func() image.Image { return quantize(floor()) }},
		{"ceiling.png", func() image.Image { return upsideDown(quantize(ceiling())) }},
		{"picture.jpg", stillLife},
		{"start.png", startButton},
		{"finish.png", finishBall},
		{"logo.png", logo},
	}
}

// upsideDown turns a ceiling from how it lies on the map to how it is seen from below.
func upsideDown(img *image.Paletted) *image.Paletted {
	rows := slices.Collect(slices.Chunk(img.Pix, img.Stride))
	slices.Reverse(rows)
	img.Pix = slices.Concat(rows...)
	return img
}

// variants are the pieces of a series, such as wall, wall2 and wall3.
func variants(name, extension string, count int, draw func(n int) image.Image) (pieces []piece) {
	for n := range count {
		file := name + extension
		if n > 0 {
			file = fmt.Sprint(name, n+1, extension)
		}
		pieces = append(pieces, piece{file, func() image.Image { return draw(n) }})
	}
	return pieces
}

// saved reads a piece that comes earlier in the catalogue.
func saved(file string) image.Image {
	content, err := os.ReadFile(filepath.Join("art", file))
	if err != nil {
		log.Fatal(err)
	}
	img, _, err := image.Decode(bytes.NewReader(content))
	if err != nil {
		log.Fatal(err)
	}
	return img
}

func within(folder string, pieces []piece) []piece {
	for i := range pieces {
		pieces[i].file = folder + "/" + pieces[i].file
	}
	return pieces
}

func catalogue() []piece {
	pieces := append(within("classic", classic()), piece{"icon.png", icon})
	for i, f := range fractals {
		pieces = append(pieces, piece{fmt.Sprintf("fractal%d.png", i+1), f.draw})
	}
	for i := range ratHeadings {
		pieces = append(pieces, piece{fmt.Sprintf("rat%d.png", i), func() image.Image { return ratSheet(i) }})
	}
	return slices.Concat(pieces,
		within("1995", pentium()),
		within("gallery", gallery()),
		within("dungeon", dungeon()),
		within("garden", garden()),
	)
}

// choose returns the pieces whose file starts with one of names, or all of
// them if there are no names.
func choose(names []string) ([]piece, error) {
	all := catalogue()
	if len(names) == 0 {
		return all, nil
	}
	var chosen []piece
	for _, name := range names {
		matches := slices.DeleteFunc(slices.Clone(all), func(p piece) bool { return !strings.HasPrefix(p.file, name) })
		if len(matches) == 0 {
			return nil, fmt.Errorf("no piece is called %q", name)
		}
		chosen = append(chosen, matches...)
	}
	return chosen, nil
}

func (p piece) save(dir string) error {
	var encoded bytes.Buffer
	var err error
	if filepath.Ext(p.file) == ".jpg" {
		err = jpeg.Encode(&encoded, p.draw(), &jpeg.Options{Quality: 94})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, p.draw())
	}
	if err != nil {
		return fmt.Errorf("encode %s: %w", p.file, err)
	}
	return os.WriteFile(filepath.Join(dir, p.file), encoded.Bytes(), 0o644)
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("paint: ")
	pieces, err := choose(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range pieces {
		if err := p.save("art"); err != nil {
			log.Fatal(err)
		}
		log.Print(p.file)
	}
}
