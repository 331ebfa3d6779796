package assets

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"
	"sync"

	"raymaze/assets/album"
	"raymaze/assets/picture"
	"raymaze/raycast"
)

// ErrLate is the problem of a file that had not been read when the time was up.
var ErrLate = errors.New("it is slow to read; the default stands in until it comes")

// A Problem is a part of a Choice that cannot be read.
type Problem struct {
	Field    string // in lower case
	Path     string // as in the Choice
	Err      error
	Harmless bool // nothing that was asked for is missing
}

// Load returns the chosen art. What cannot be read stays built in, and is listed.
func (s Services) Load(c Choice) (*Art, []Problem) { return s.NewLoader(c).Art(context.Background()) }

// A Loader reads the user's files in the background. Each has a goroutine of its
// own, so one on a mount that does not answer holds up no other.
type Loader struct {
	choice   Choice
	services Services
	theme    *future[*folder]
	images   map[string]*future[*image.RGBA] // by part; the result is nil for built-in art
	made     *sync.Map                       // as in sources
	photos   []*future[bool]
	decoding sync.Mutex // one file at a time: each may be a large photo
}

// NewLoader starts on the files of c.
func (s Services) NewLoader(c Choice) *Loader {
	l := &Loader{choice: c, services: s, made: new(sync.Map), images: map[string]*future[*image.RGBA]{}}
	l.theme = start("theme", c.Theme, func() (*folder, error) { return openFolder(cmp.Or(c.Theme, classic)) })
	own := c.Theme != "" && !slices.Contains(Themes, c.Theme)
	if !own {
		<-l.theme.done // it is never late
	}
	for _, name := range parts {
		switch chosen := c.tile(name); {
		case slices.Contains(TileNames, chosen):
		case chosen != "":
			l.images[name] = start(name, chosen, func() (*image.RGBA, error) { return l.readTile(chosen) })
		case own:
			l.images[name] = start("theme", c.Theme, func() (*image.RGBA, error) { return l.readThemed(name) })
		}
	}
	// A glob may name thousands, and a thread that waits for a disk is not free.
	checking := make(chan struct{}, 16)
	for _, root := range c.Photos {
		l.photos = append(l.photos, start("pictures", root, func() (bool, error) {
			checking <- struct{}{}
			defer func() { <-checking }()
			return true, album.CheckRoot(root)
		}))
	}
	return l
}

// tile is what has been chosen for that part of a theme, over the theme.
func (c Choice) tile(name string) string {
	switch name {
	case "wall":
		return c.Wall
	case "floor":
		return c.Floor
	case "ceiling":
		return c.Ceiling
	}
	return ""
}

func (l *Loader) readTile(path string) (*image.RGBA, error) {
	img, err := l.read(path)
	return img, orBuiltIn(err, path, TileNames)
}

func (l *Loader) readThemed(name string) (*image.RGBA, error) {
	<-l.theme.done
	if f := l.theme.result; f != nil && f.images[name] != "" {
		return l.read(f.pathOf(f.images[name]))
	}
	return nil, nil
}

func (l *Loader) read(path string) (*image.RGBA, error) {
	if err := picture.Probe(path); err != nil { // a dead mount blocks here, before the lock
		return nil, err
	}
	l.decoding.Lock()
	defer l.decoding.Unlock()
	return l.services.Decoder.Load(context.Background(), path, image.Pt(raycast.MaxTextureSide, raycast.MaxTextureSide))
}

// Art waits for the files until ctx ends, and returns the art. What cannot be read, or
// is late, stays built in and is listed. If any was late, a later call has what has come since;
// if none was, the loader is used up.
func (l *Loader) Art(ctx context.Context) (*Art, []Problem) {
	art := &Art{Theme: cmp.Or(l.choice.Theme, classic)}
	var problems []Problem
	theme := l.theme.wait(ctx, &problems)
	if theme == nil {
		theme = classicFolder()
	}
	for _, err := range theme.wrong {
		problems = append(problems, Problem{Field: "theme", Path: l.choice.Theme, Err: err})
	}
	if theme.unused != nil {
		problems = append(problems, Problem{Field: "theme", Path: l.choice.Theme, Err: theme.unused, Harmless: true})
	}
	images := map[string]*decoded{}
	for _, name := range parts {
		if img := l.images[name].wait(ctx, &problems); img != nil {
			images[name] = &decoded{image: img}
		}
	}
	for _, photo := range l.photos {
		readable := photo.wait(ctx, &problems)
		if readable || photo.mayReturn() {
			art.Photos = append(art.Photos, photo.path)
		}
	}
	isLate := func(p Problem) bool { return errors.Is(p.Err, ErrLate) }
	if !slices.ContainsFunc(problems, isLate) {
		l.images = nil // so that each is garbage as soon as it is a texture
	}
	art.makeTextures(sources{choice: l.choice, theme: theme, read: images, made: l.made}, l.services)
	return art, problems
}
