// Package assets turns the built-in art, and whatever the user has chosen in its
// place, into textures.
package assets

import (
	"embed"
	"image"
	_ "image/jpeg" // the formats of the built-in art
	_ "image/png"
	"slices"

	"golang.org/x/sync/errgroup"

	"raymaze/raycast"
)

//go:generate go run ./internal/paint

//go:embed art
var files embed.FS

var (
	// TileNames are the built-in textures for walls, floor and ceiling.
	TileNames = []string{"brick", "wood", "tiles", "fractal1", "fractal2", "fractal3", "fractal4"}
	// ThemeNames are the files that a theme may replace.
	ThemeNames = []string{"wall", "floor", "ceiling", "picture", "rat", "start", "finish", "logo"}
)

// A Choice is the art that the user asked for. Empty fields leave the default.
type Choice struct {
	Wall, Floor, Ceiling string   // one of TileNames, or a file
	Theme                string   // a folder
	Photos               []string // files and folders
}

// Art is all that a maze is dressed in. It never changes, so shows may share it.
type Art struct {
	Wall, Floor, Ceiling Tile
	Picture              raycast.Panel
	Start, Finish, Logo  *raycast.Texture
	Rat                  Rat
	Photos               []string // those that can be read, or are only missing
}

// A Tile is a surface, or else a fractal from which each show makes its own.
type Tile struct {
	Surface raycast.Surface
	Fractal image.Image
}

// makeTextures takes the user's images, by theme name, and built-in ones for the rest.
func (art *Art) makeTextures(c Choice, images map[string]*image.RGBA) {
	pick := func(name, standard string) image.Image {
		if img := images[name]; img != nil {
			return img
		}
		return builtIn(standard)
	}
	tile := func(name, standard string) Tile {
		img := images[name]
		switch {
		case slices.Contains(TileNames, c.tile(name)):
			return builtInTile(c.tile(name))
		case img == nil:
			return builtInTile(standard)
		case name == "ceiling": // the renderer lays it out as seen from above
			img = flipped(img)
		}
		return Tile{Surface: raycast.Surface{Texture: raycast.NewTile(img), Repeat: 1}}
	}
	together(func() { art.Floor = tile("floor", "wood") }, func() { art.Ceiling = tile("ceiling", "tiles") })
	if floor, ceiling := &art.Floor.Surface, &art.Ceiling.Surface; floor.Texture != nil && ceiling.Texture != nil {
		floor.Texture, ceiling.Texture = raycast.Pair(floor.Texture, ceiling.Texture)
	}
	together(
		func() { art.Wall = tile("wall", "brick") },
		func() {
			art.Picture = raycast.Panel{Texture: raycast.NewPicture(pick("picture", "picture.jpg")), Width: 1, Height: raycast.WallHeight}
		},
		func() { art.Start = raycast.NewSprite(pick("start", "start.png")) },
		func() { art.Finish = raycast.NewSprite(pick("finish", "finish.png")) },
		func() { art.Logo = raycast.NewSprite(pick("logo", "logo.png")) },
	)
	if img := images["rat"]; img != nil {
		art.Rat = stillRat(img)
	} else {
		art.Rat = builtInRat()
	}
}

// flipped returns a copy of img with its top and bottom exchanged.
func flipped(img *image.RGBA) *image.RGBA {
	out := image.NewRGBA(img.Rect)
	for y := range img.Rect.Dy() {
		copy(out.Pix[y*out.Stride:][:out.Stride], img.Pix[(img.Rect.Dy()-1-y)*img.Stride:])
	}
	return out
}

// together runs jobs two at a time. More would gain little time, and hold more decoded images at once.
func together(jobs ...func()) {
	var group errgroup.Group
	group.SetLimit(2)
	for _, job := range jobs {
		group.Go(func() error { job(); return nil })
	}
	_ = group.Wait()
}

// Icon returns the program's icon.
func Icon() *image.NRGBA { return builtIn("icon.png").(*image.NRGBA) }

func builtInTile(name string) Tile {
	still := func(file string, repeat int) Tile {
		return Tile{Surface: raycast.Surface{Texture: raycast.NewTile(builtIn(file)), Repeat: repeat}}
	}
	switch name {
	case "brick":
		return still("wall.png", 1)
	case "wood":
		return still("floor.png", 2)
	case "tiles":
		return still("ceiling.png", 2)
	}
	return Tile{Fractal: builtIn(name + ".png")}
}

func builtIn(name string) image.Image {
	file, err := files.Open("art/" + name)
	if err != nil {
		panic(err)
	}
	img, _, err := image.Decode(file)
	if err != nil {
		panic(err)
	}
	return img
}
