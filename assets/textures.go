package assets

import (
	"image"
	"image/draw"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"raymaze/assets/album"
	"raymaze/raycast"
)

// builtInTiles are the parts of the classic that have names of their own.
var builtInTiles = map[string]string{"brick": "wall", "wood": "floor", "tiles": "ceiling"}

// sources are where the images of some art come from.
type sources struct {
	choice Choice
	theme  *folder
	read   map[string]*image.RGBA // the user's files, by part
}

// image returns the theme's own for a part, or nil. A built-in one is decoded only now, so that few are in memory at once.
func (s sources) image(part string) image.Image {
	if img := s.read[part]; img != nil {
		return img
	} else if file := s.theme.images[part]; s.theme.builtIn && file != "" {
		return builtIn(s.theme.path + "/" + file)
	}
	return nil
}

func (s sources) has(part string) bool {
	return s.read[part] != nil || (s.theme.builtIn && s.theme.images[part] != "")
}

// having returns the sources that have a part: these, or else the classic's.
func (s sources) having(part string) sources {
	if s.has(part) {
		return s
	}
	return sources{theme: classicFolder()}
}

// several returns the parts of a series that there are, or else just the first.
func (s sources) several(first string) []string {
	if found := slices.DeleteFunc(series(first), func(part string) bool { return !s.has(part) }); len(found) > 0 && s.choice.tile(first) == "" {
		return found
	}
	return []string{first}
}

func (s sources) hasSky() bool { return s.has("sky") && s.choice.Ceiling == "" }

// makeTextures fills in all but the photos.
func (art *Art) makeTextures(s sources) {
	look := &s.theme.look
	art.Filter, art.Softness, art.Lighting, art.PictureSpacing = look.filter, look.softness, look.lighting(), look.pictureSpacing
	together(func() { art.Floor = s.tile("floor") }, func() {
		if s.hasSky() {
			art.Sky = raycast.Surface{Texture: raycast.NewSky(s.image("sky")), Repeat: look.repeats.sky}
		} else {
			art.Ceiling = s.tile("ceiling")
		}
	})
	if floor, ceiling := &art.Floor.Surface, &art.Ceiling.Surface; floor.Texture != nil && ceiling.Texture != nil {
		floor.Texture, ceiling.Texture = raycast.Pair(floor.Texture, ceiling.Texture)
	}

	var jobs []func()
	walls := s.several("wall")
	art.Walls, art.Pictures = make([]Tile, len(walls)), sync.OnceValue(s.pictures)
	for i, part := range walls {
		jobs = append(jobs, func() { art.Walls[i] = s.tile(part) })
	}
	if art.Photos == nil {
		jobs = append(jobs, func() { art.Pictures() })
	}
	for part, texture := range map[string]**raycast.Texture{"start": &art.Start, "finish": &art.Finish, "logo": &art.Logo} {
		jobs = append(jobs, func() { *texture = raycast.NewSprite(s.having(part).image(part)) })
	}
	together(append(jobs, func() { art.Lamps = s.lamps() })...)
	if s.has("rat") {
		art.Rat = stillRat(s.image("rat"))
	} else {
		art.Rat = builtInRat()
	}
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

// tile makes a wall, the floor or the ceiling.
func (s sources) tile(part string) Tile {
	chosen, from := s.choice.tile(part), s.having(part)
	switch {
	case builtInTiles[chosen] != "":
		return sources{theme: classicFolder()}.tile(builtInTiles[chosen])
	case slices.Contains(TileNames, chosen):
		return Tile{Fractal: builtIn(chosen + ".png")}
	}
	repeats := from.theme.look.repeats
	if chosen != "" && s.read[part] != nil { // the theme's are for its own images
		repeats = plainLook.repeats
	}
	img, build, repeat := from.image(part), raycast.NewTile, repeats.wall
	switch {
	case part == "floor":
		repeat = repeats.floor
	case part == "ceiling": // the renderer lays it out as seen from above
		img, repeat = flipped(img), repeats.ceiling
	case s.hasSky() && !isOpaque(img):
		build = raycast.NewCutout
	}
	return Tile{Surface: raycast.Surface{Texture: build(img), Repeat: repeat}}
}

func isOpaque(img image.Image) bool { return img.(interface{ Opaque() bool }).Opaque() }

func rgba(img image.Image) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(out, out.Rect, img, img.Bounds().Min, draw.Src)
	return out
}

// flipped returns a copy of img with its top and bottom exchanged.
func flipped(img image.Image) *image.RGBA {
	out := rgba(img)
	spare := make([]uint8, out.Stride)
	for top, bottom := 0, len(out.Pix)-out.Stride; top < bottom; top, bottom = top+out.Stride, bottom-out.Stride {
		copy(spare, out.Pix[top:])
		copy(out.Pix[top:][:out.Stride], out.Pix[bottom:])
		copy(out.Pix[bottom:], spare)
	}
	return out
}

func (s sources) pictures() []raycast.Panel {
	parts := s.several("picture")
	panels := make([]raycast.Panel, len(parts))
	var jobs []func()
	for i, part := range parts {
		jobs = append(jobs, func() { panels[i] = s.picture(part) })
	}
	together(jobs...)
	return panels
}

func (s sources) picture(part string) raycast.Panel {
	const widest, tallest = 0.74, 0.5 // in a frame
	img := s.having(part).image(part)
	if !s.theme.look.framed {
		return raycast.Panel{Texture: raycast.NewPicture(img), Width: 1, Height: raycast.WallHeight}
	}
	texture := raycast.NewPicture(album.Mount(rgba(img)))
	height := min(tallest, widest/texture.Aspect())
	return raycast.Panel{Texture: texture, Width: height * texture.Aspect(), Height: height}
}

func (s sources) lamps() Lamps {
	look := &s.theme.look
	lamps := Lamps{Spacing: look.lampSpacing, AtPictures: look.pictureLamps, Width: look.lampWidth}
	if s.has("lamp") {
		sheet := rgba(s.image("lamp"))
		n := min(look.lampPoses, sheet.Rect.Dx())
		for i, width := 0, sheet.Rect.Dx()/n; i < n; i++ {
			lamps.Poses = append(lamps.Poses, raycast.NewSprite(sheet.SubImage(image.Rect(i*width, 0, (i+1)*width, sheet.Rect.Dy()))))
		}
	}
	if s.has("bracket") {
		texture := raycast.NewPicture(s.image("bracket"))
		lamps.Bracket = raycast.Panel{Texture: texture, Width: min(raycast.WallHeight*texture.Aspect(), 1), Height: raycast.WallHeight}
	}
	return lamps
}
