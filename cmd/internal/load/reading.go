package load

import (
	"context"
	"runtime/debug"

	"raymaze/assets"
	"raymaze/cmd/internal/options"
)

// A reading is the files that some options name, on their way in.
type reading struct {
	options *options.Options
	art     *assets.Loader // nil for a show that needs none
	warn    func(error)
}

func (l Loader) begin(o *options.Options) reading {
	r := reading{options: o, warn: l.Warn}
	if o.Mode == options.Mode3D {
		r.art = services.NewLoader(artChoice(o))
	}
	return r
}

// shows takes what has come when all has, or when ctx ends. Each problem is blamed on its option.
func (r reading) shows(ctx context.Context) (s *Shows, problems []error) {
	s = &Shows{options: r.options, warn: r.warn}
	if r.art == nil {
		return s, nil
	}
	art, unread := r.art.Art(ctx)
	debug.FreeOSMemory() // the decoded images, before the frames take their share
	s.themes = services.NewLibrary(artChoice(r.options), art)
	s.firstTheme, s.firstFilter = art.Theme, art.Filter
	if art.Photos != nil {
		s.album = services.NewAlbum(art.Photos, r.warn)
	}
	for _, problem := range unread {
		err := r.options.BlameEntry(problem.Err, problem.Field, problem.Path)
		if problem.Harmless {
			r.warn(err)
		} else {
			problems = append(problems, err)
		}
	}
	return s, problems
}

// checked is shows, which waits until files ends, and then a search for a first photo, which has time of its own.
func (r reading) checked(ctx, files context.Context) (*Shows, []error) {
	s, problems := r.shows(files)
	if s.album == nil {
		return s, problems
	}
	search, stop := context.WithTimeout(ctx, patience)
	defer stop()
	if err := s.album.Check(search); err != nil {
		problems = append(problems, r.options.Blame(err, "pictures"))
	}
	return s, problems
}

// artChoice settles on a theme for the first maze.
func artChoice(o *options.Options) assets.Choice {
	c := o.Art
	if c.Theme == assets.Random {
		c.Theme = assets.Themes[o.Seed.Value%uint64(len(assets.Themes))]
	}
	return c
}
