package main

import (
	"image"
	"runtime/debug"

	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/tour"
	"raymaze/cmd/internal/show/trail"
)

// shows makes the players of a run, and holds what they share.
type shows struct {
	options *options.Options
	art     *assets.Art
	gallery *album.Gallery // nil without photos
}

// loadShows reads the files that the options name, so that what is wrong with them is known before a window opens.
func loadShows(o *options.Options) (*shows, error) {
	s := &shows{options: o}
	if o.Mode == options.Mode2D {
		return s, nil
	}
	photos, problems := openAlbum(o)
	art, more := assets.Load(o.Art)
	debug.FreeOSMemory() // the decoded images, before the frames take their share
	s.art = art
	if photos != nil {
		s.gallery = album.NewGallery(photos, art.Picture)
	}
	for _, problem := range more {
		problems = append(problems, o.Blame(problem.Err, problem.Field))
	}
	return s, failOrWarn(o, problems...)
}

// openAlbum returns the album of those of --pictures that can be read, or nil.
func openAlbum(o *options.Options) (*album.Album, []error) {
	photos, problems := album.New(o.Pictures, seedOf(o), warn)
	if photos != nil && !o.Job.Unattended() { // a saver does not wait to search: its gallery will warn
		if err := photos.Check(); err != nil {
			problems = append(problems, err)
		}
	}
	for i, problem := range problems {
		problems[i] = o.Blame(problem, "pictures")
	}
	return photos, problems
}

// newPlayer makes the nth show, for a picture of that size. Each has mazes of its own.
func (s *shows) newPlayer(n int, size image.Point) (*show.Player, error) {
	o := s.options
	seed := seedOf(o) + uint64(n)
	if o.Mode == options.Mode3D {
		return show.NewPlayer(tour.New(s.tourConfig(seed)), playerConfig(o)), nil
	}
	c := trailConfig(o, seed, size)
	if problem := trail.CheckGrid(c.Grid, c.Size); problem != nil {
		if err := failOrWarn(o, o.Blame(problem, "maze", "scale")); err != nil {
			return nil, err
		}
		c.Grid = image.Point{}
	}
	return show.NewPlayer(trail.New(c), playerConfig(o)), nil
}

func (s *shows) offscreen(clock show.Clock) (*show.Offscreen, error) {
	size := frameSize(s.options)
	player, err := s.newPlayer(0, size)
	if err != nil {
		return nil, err
	}
	return show.NewOffscreen(player, size, fixedScale(s.options), clock), nil
}
