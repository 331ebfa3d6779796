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
	read   map[string]*decoded // the user's files, by part
	made   *sync.Map           // the textures of those, by use; shared with any art that stood in while some were late
}

// A use is what a texture was made of, and how.
type use struct {
	part           string
	cutout, framed bool
}

// texture builds one, unless art that stood in has done so from the same file of the user's.
func (s sources) texture(u use, build func() *raycast.Texture) *raycast.Texture {
	if s.read[u.part] == nil {
		return build()
	}
	texture, ok := s.made.Load(u)
	if !ok {
		texture = build()
		s.made.Store(u, texture)
	}
	return texture.(*raycast.Texture)
}

// decoded is one of the user's images, until it is taken to make a texture.
type decoded struct{ image *image.RGBA }

func (d *decoded) take() *image.RGBA {
	img := d.image
	d.image = nil
	return img
}

// image returns the theme's own for a part, or nil, and may be asked only once for each.
// A built-in one is decoded only now, and the user's is let go of, so that few are in memory beside their textures.
func (s sources) image(part string) image.Image {
	if own := s.read[part]; own != nil {
		return own.take()
	}
	if file := s.theme.images[part]; s.theme.builtIn && file != "" {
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
	found := slices.DeleteFunc(series(first), func(part string) bool { return !s.has(part) })
	if len(found) == 0 || s.choice.tile(first) != "" {
		return []string{first}
	}
	return found
}

func (s sources) hasSky() bool { return s.has("sky") && s.choice.Ceiling == "" }

// makeTextures fills in all but the photos.
func (art *Art) makeTextures(s sources, services Services) {
	look := &s.theme.look
	art.Filter = look.filter
	art.Softness = look.softness
	art.Lighting = look.lighting()
	art.PictureSpacing = look.pictureSpacing
	art.makeFloorAndCeiling(s)

	var jobs []func()
	walls := s.several("wall")
	art.Walls = make([]Tile, len(walls))
	for i, part := range walls {
		jobs = append(jobs, func() { art.Walls[i] = s.tile(part) })
	}
	art.Pictures = sync.OnceValue(s.pictures)
	if art.Photos == nil {
		jobs = append(jobs, func() { art.Pictures() })
	}
	jobs = append(jobs,
		func() { art.Start = s.sprite("start") },
		func() { art.Finish = s.sprite("finish") },
		func() { art.Logo = s.sprite("logo") },
		func() { art.Lamps = s.lamps() },
	)
	together(jobs...)
	services.artRead()
	if s.has("rat") {
		art.Rat = stillRat(s.image("rat"))
	} else {
		art.Rat = builtInRat()
	}
	services.artRead()
}

func (art *Art) makeFloorAndCeiling(s sources) {
	makeFloor := func() { art.Floor = s.tile("floor") }
	makeCeiling := func() {
		if s.hasSky() {
			art.Sky = raycast.Surface{Texture: raycast.NewSky(s.image("sky")), Repeat: s.theme.look.repeats.sky}
		} else {
			art.Ceiling = s.tile("ceiling")
		}
	}
	together(makeFloor, makeCeiling)
	floor, ceiling := &art.Floor.Surface, &art.Ceiling.Surface
	if floor.Texture != nil && ceiling.Texture != nil {
		floor.Texture, ceiling.Texture = raycast.Pair(floor.Texture, ceiling.Texture)
	}
}

func (s sources) sprite(part string) *raycast.Texture {
	img := s.having(part).image(part)
	return s.texture(use{part: part}, func() *raycast.Texture { return raycast.NewSprite(img) })
}

// together runs jobs two at a time. More would gain little time, and hold more decoded images at once.
func together(jobs ...func()) {
	var group errgroup.Group
	group.SetLimit(2)
	for _, job := range jobs {
		group.Go(func() error {
			job()
			return nil
		})
	}
	_ = group.Wait()
}

// tile makes a wall, the floor or the ceiling.
func (s sources) tile(part string) Tile {
	chosen := s.choice.tile(part)
	from := s.having(part)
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
	img := from.image(part)
	switch part {
	case "floor":
		return Tile{Surface: raycast.Surface{Texture: raycast.NewTile(img), Repeat: repeats.floor}}
	case "ceiling": // the renderer lays it out as seen from above
		return Tile{Surface: raycast.Surface{Texture: raycast.NewTile(flipped(img)), Repeat: repeats.ceiling}}
	}
	return Tile{Surface: raycast.Surface{Texture: s.wall(part, img), Repeat: repeats.wall}}
}

func (s sources) wall(part string, img image.Image) *raycast.Texture {
	cutout := s.hasSky() && !isOpaque(img)
	return s.texture(use{part: part, cutout: cutout}, func() *raycast.Texture {
		if cutout {
			return raycast.NewCutout(img)
		}
		return raycast.NewTile(img)
	})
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
		texture := s.texture(use{part: part}, func() *raycast.Texture { return raycast.NewPicture(img) })
		return raycast.Panel{Texture: texture, Width: 1, Height: raycast.WallHeight}
	}
	mount := func() *raycast.Texture { return raycast.NewPicture(album.Mount(rgba(img))) }
	texture := s.texture(use{part: part, framed: true}, mount)
	height := min(tallest, widest/texture.Aspect())
	return raycast.Panel{Texture: texture, Width: height * texture.Aspect(), Height: height}
}

func (s sources) lamps() Lamps {
	look := &s.theme.look
	lamps := Lamps{Spacing: look.lampSpacing, AtPictures: look.pictureLamps, Width: look.lampWidth}
	if s.has("lamp") {
		sheet := rgba(s.image("lamp"))
		count := min(look.lampPoses, sheet.Rect.Dx())
		width := sheet.Rect.Dx() / count
		for i := range count {
			pose := sheet.SubImage(image.Rect(i*width, 0, (i+1)*width, sheet.Rect.Dy()))
			lamps.Poses = append(lamps.Poses, raycast.NewSprite(pose))
		}
	}
	if s.has("bracket") {
		texture := raycast.NewPicture(s.image("bracket"))
		width := min(raycast.WallHeight*texture.Aspect(), 1)
		lamps.Bracket = raycast.Panel{Texture: texture, Width: width, Height: raycast.WallHeight}
	}
	return lamps
}
