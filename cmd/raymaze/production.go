package main

import (
	"cmp"
	"image"
	"runtime/debug"

	"raymaze/assets"
	"raymaze/assets/picture"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/tour"
	"raymaze/cmd/internal/trail"
)

// A production is what the shows on all the screens share.
type production struct {
	options *options.Options
	art     *assets.Art
	gallery *assets.Gallery // nil without photos
}

// produce reads the files that the options name, so that what is wrong with them is known before a window opens.
func produce(o *options.Options) (*production, error) {
	p := &production{options: o}
	if o.Flat {
		return p, nil
	}
	album, problems := openAlbum(o)
	art, more := assets.Load(o.Art)
	debug.FreeOSMemory() // the decoded images, before the frames take their share
	p.art = art
	if album != nil {
		p.gallery = assets.NewGallery(album, art.Picture)
	}
	for _, problem := range more {
		problems = append(problems, o.Blame(problem.Err, problem.Field))
	}
	return p, excuse(o, problems...)
}

// openAlbum returns the album of those of --pictures that can be read, or nil.
func openAlbum(o *options.Options) (album *picture.Album, problems []error) {
	album, problems = picture.NewAlbum(o.Pictures, o.Seed.Value, warn)
	if album != nil && !o.Job.Unattended() { // a saver does not wait to search: its gallery will warn
		if err := album.Check(); err != nil {
			problems = append(problems, err)
		}
	}
	for i, problem := range problems {
		problems[i] = o.Blame(problem, "pictures")
	}
	return album, problems
}

// start is a display.Starter. Each screen has mazes of its own.
func (p *production) start(screen int, size image.Point) (*show.Player, error) {
	o := *p.options
	seed := o.Seed.Value + uint64(screen)
	if !o.Flat {
		return show.NewPlayer(tour.New(&o, seed, p.art, p.gallery), &o), nil
	}
	size = size.Div(max(o.Scale, 1))
	if problem := trail.CheckGrid(o.Maze, size); problem != nil {
		if err := excuse(&o, o.Blame(problem, "maze", "scale")); err != nil {
			return nil, err
		}
		o.Maze = image.Point{}
	}
	return show.NewPlayer(trail.New(&o, seed, size), &o), nil
}

func (p *production) offscreen() (*show.Offscreen, error) {
	size := cmp.Or(p.options.Size, fullHD)
	player, err := p.start(0, size)
	if err != nil {
		return nil, err
	}
	return show.NewOffscreen(player, size), nil
}
