// Package assets turns a theme, and whatever the user has chosen in place of its parts, into textures.
//
// A theme is a folder of images, each named for the part that it plays, and perhaps a
// theme.toml. Those that are built in are such folders too. Any part that one lacks is the classic's.
package assets

import (
	"cmp"
	"embed"
	"image"
	_ "image/jpeg" // the formats of the built-in art
	_ "image/png"

	"raymaze/raycast"
)

//go:generate go run ./internal/paint

//go:embed art
var files embed.FS

var (
	// TileNames are the built-in textures for walls, floor and ceiling.
	TileNames = []string{"brick", "wood", "tiles", "fractal1", "fractal2", "fractal3", "fractal4"}
	// Themes are those that are built in.
	Themes = []string{classic, "1995", "gallery", "dungeon", "garden"}
)

const (
	classic = "classic"
	// Random is not a theme, but the word for another of the Themes in each maze.
	Random = "random"
	// MaxRepeat is the most that a texture may be asked to repeat across a cell.
	MaxRepeat = 32
)

// A Choice is the art that the user asked for. Empty fields leave the default.
type Choice struct {
	Wall, Floor, Ceiling string   // one of TileNames, or a file
	Theme                string   // one of Themes, or a folder
	Photos               []string // files and folders
}

// Art is all that a maze is dressed in. It never changes, so shows may share it.
type Art struct {
	Theme string // as in the Choice

	Walls          []Tile // at least one
	Floor, Ceiling Tile   // there is no ceiling under a sky
	Sky            raycast.Surface
	Filter         raycast.Filter
	Softness       float64
	Lighting       *raycast.Lighting // nil for none
	Lamps          Lamps

	// Pictures returns at least one. Where photos take their place, they are made only if it is called.
	Pictures       func() []raycast.Panel
	PictureSpacing int // one cell in so many has one, besides the panels of the maze; 0 for none

	Start, Finish, Logo *raycast.Texture
	Rat                 Rat
	Photos              []string // those that can be read, or are only missing
}

// A Tile is a surface, or else a fractal from which each show makes its own.
type Tile struct {
	Surface raycast.Surface
	Fractal image.Image
}

// Lamps say where a theme's lamps go, and what is seen of them.
type Lamps struct {
	Spacing    int // one cell in so many has one; 0 for none
	AtPictures bool
	Poses      []*raycast.Texture // of its sprite, if it has one
	Width      float64
	Bracket    raycast.Panel // on the wall behind it
}

// Swatches returns small pictures of the wall, the floor and the ceiling or sky, by those first three names.
func (art *Art) Swatches(width, height int) map[string]raycast.Frame {
	swatch := func(tile Tile, isCeiling bool) raycast.Frame {
		texture := tile.Surface.Texture
		if tile.Fractal != nil {
			palette := FractalPalette(0)
			cycle := raycast.NewCycle(tile.Fractal)
			cycle.Paint(&palette, "")
			texture = cycle.Texture
		}
		return cmp.Or(texture, art.Sky.Texture).Swatch(width, height, isCeiling)
	}
	return map[string]raycast.Frame{
		"wall":    swatch(art.Walls[0], false),
		"floor":   swatch(art.Floor, false),
		"ceiling": swatch(art.Ceiling, true),
	}
}

// Icon returns the program's icon.
func Icon() *image.NRGBA { return builtIn("icon.png").(*image.NRGBA) }

// builtIn decodes a file in the folder art.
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
