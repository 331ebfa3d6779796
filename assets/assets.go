// Package assets turns the built-in art, and whatever the user has chosen in its
// place, into textures.
package assets

import (
	"embed"
	"fmt"
	"image"
	_ "image/jpeg" // the formats of the built-in art
	_ "image/png"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"raymaze/assets/picture"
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
	Wall, Floor, Ceiling string // one of TileNames, or a file
	Theme                string // a folder
}

// Art is all that a maze is dressed in. It never changes, so shows may share it.
type Art struct {
	Wall, Floor, Ceiling Tile
	Picture              raycast.Panel
	Start, Finish, Logo  *raycast.Texture
	Rat                  Rat
}

// A Tile is a surface, or else a fractal from which each show makes its own.
type Tile struct {
	Surface raycast.Surface
	Fractal image.Image
}

// A Problem is a part of a Choice that cannot be read.
type Problem struct {
	Field string // in lower case
	Err   error
}

// Load returns the chosen art. What cannot be read stays built in, and is listed.
func Load(c Choice) (*Art, []Problem) {
	l := &loader{}
	if c.Theme != "" {
		var err error
		l.theme, err = picture.Theme(c.Theme, ThemeNames...)
		if err != nil {
			l.problems = append(l.problems, Problem{"theme", err})
		}
	}
	art := &Art{}
	together(
		func() { art.Wall = l.tile("wall", c.Wall, "brick") },
		func() {
			art.Picture = raycast.Panel{Texture: raycast.NewPicture(l.image("picture", "picture.jpg")), Width: 1, Height: raycast.WallHeight}
		},
		func() { art.Floor = l.tile("floor", c.Floor, "wood") },
		func() { art.Ceiling = l.tile("ceiling", c.Ceiling, "tiles") },
		func() { art.Start = raycast.NewSprite(l.image("start", "start.png")) },
		func() { art.Finish = raycast.NewSprite(l.image("finish", "finish.png")) },
		func() { art.Logo = raycast.NewSprite(l.image("logo", "logo.png")) },
	)
	if img := l.themed("rat"); img != nil {
		art.Rat = stillRat(img)
	} else {
		art.Rat = builtInRat()
	}
	slices.SortFunc(l.problems, func(a, b Problem) int { return strings.Compare(a.Err.Error(), b.Err.Error()) })
	return art, l.problems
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

type loader struct {
	theme    map[string]string
	reading  sync.Mutex // one of the user's files at a time: each may be a large photo
	problems []Problem
}

// read returns one of the user's files, or nil.
func (l *loader) read(option, path string) *image.RGBA {
	l.reading.Lock()
	defer l.reading.Unlock()
	img, err := picture.Load(path, raycast.MaxTextureSide)
	if err != nil {
		if option != "theme" && !strings.ContainsAny(path, `./\`) {
			err = fmt.Errorf("%w, or name a built-in: %s", err, strings.Join(TileNames, ", "))
		}
		l.problems = append(l.problems, Problem{option, err})
		return nil
	}
	return img
}

// themed returns the theme's image of that name, or nil.
func (l *loader) themed(name string) *image.RGBA {
	if path, ok := l.theme[name]; ok {
		return l.read("theme", path)
	}
	return nil
}

func (l *loader) image(name, standard string) image.Image {
	if img := l.themed(name); img != nil {
		return img
	}
	return builtIn(standard)
}

func (l *loader) tile(name, chosen, standard string) Tile {
	var img *image.RGBA
	switch {
	case slices.Contains(TileNames, chosen):
		return builtInTile(chosen)
	case chosen != "":
		img = l.read(name, chosen)
	default:
		img = l.themed(name)
	}
	if img == nil {
		return builtInTile(standard)
	}
	if name == "ceiling" { // the renderer lays it out as seen from above
		img = picture.Flipped(img)
	}
	return Tile{Surface: raycast.Surface{Texture: raycast.NewTile(img), Repeat: 1}}
}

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
