package main

import (
	"context"
	"image"
	"runtime/debug"

	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/tour"
	"raymaze/cmd/internal/show/trail"
	"raymaze/raycast"
)

// shows makes the players of a run, and holds what they share.
type shows struct {
	options     *options.Options
	themes      *assets.Library // nil for a show that needs no art
	firstTheme  string
	firstFilter raycast.Filter
	album       *album.Album // nil without photos
}

// loadShows reads the files that the options name, so that what is wrong with them is known before a window opens.
func loadShows(o *options.Options) (*shows, error) {
	s, problems := newShows(context.Background(), o, newLoader(o))
	debug.FreeOSMemory() // the decoded images, before the frames take their share
	return s, failOrWarn(o, problems...)
}

// newLoader returns nil for a show that needs no art.
func newLoader(o *options.Options) *assets.Loader {
	if o.Mode == options.Mode2D {
		return nil
	}
	return assets.NewLoader(artChoice(o))
}

// newShows takes what the loader has when it is done, or when ctx ends.
func newShows(ctx context.Context, o *options.Options, loader *assets.Loader) (s *shows, problems []error) {
	s = &shows{options: o}
	if loader == nil {
		return s, nil
	}
	art, unread := loader.Art(ctx)
	s.themes, s.firstTheme, s.firstFilter = assets.NewLibrary(artChoice(o), art), art.Theme, art.Filter
	for _, problem := range unread {
		if err := o.Blame(problem.Err, problem.Field); problem.Harmless {
			warn(err)
		} else {
			problems = append(problems, err)
		}
	}
	if art.Photos != nil {
		s.album = album.New(art.Photos, warn)
		if !o.Job.Unattended() { // a saver does not wait to search: the album will warn
			if err := s.album.Check(ctx); err != nil {
				problems = append(problems, o.Blame(err, "pictures"))
			}
		}
	}
	return s, problems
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
