package load

import (
	"cmp"
	"image"
	"time"

	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
	"raymaze/cmd/internal/show/tour"
	"raymaze/cmd/internal/show/trail"
	"raymaze/raycast"
)

// Shows makes the players of a run, and holds what they share.
type Shows struct {
	options *options.Options
	warn    func(error)
	// forgiving says that the screen must be covered whatever happens.
	forgiving bool

	themes      *assets.Library // nil for a show that needs no art
	firstTheme  string
	firstFilter raycast.Filter
	album       *album.Album // nil without photos
}

// NewPlayer makes the nth show, for a picture of that size. Each has mazes of its own.
func (s *Shows) NewPlayer(n int, size image.Point) (*show.Player, error) {
	o := s.options
	seed := o.Seed.Value + uint64(n)
	config := show.Config{Speed: o.Speed, ShowFPS: o.ShowFPS, Kernel: o.Render.Kernel}
	if o.Mode == options.Mode3D {
		return show.NewPlayer(s.newTour(seed), config), nil
	}
	flat, err := s.newTrail(seed, size)
	if err != nil {
		return nil, err
	}
	return show.NewPlayer(flat, config), nil
}

func (s *Shows) newTour(seed uint64) show.Show {
	o := s.options
	return tour.New(tour.Config{Turns: o.Turns, Stage: stage.Config{
		Seed:          seed,
		Grid:          o.Maze,
		Counts:        o.Counts,
		Map:           o.Map,
		DepthCue:      o.Light,
		Art:           s.themes.Art(s.firstTheme),
		Themes:        s.themes,
		RandomThemes:  o.Art.Theme == assets.Random,
		WallRepeat:    o.WallRepeat,
		FloorRepeat:   o.FloorRepeat,
		CeilingRepeat: o.CeilingRepeat,
		Album:         s.album,
		Linger:        seconds(o.Linger),
		Render:        s.render(),
		ThemeFilter:   o.Filter == options.FilterAuto,
	}})
}

// render has the first theme's filter, unless the user has chosen one.
func (s *Shows) render() raycast.Options {
	render := s.options.Render
	switch s.options.Filter {
	case options.FilterSmooth:
		render.Filter = raycast.Smooth
	case options.FilterNearest:
		render.Filter = raycast.Nearest
	default:
		render.Filter = s.firstFilter
	}
	return render
}

func (s *Shows) newTrail(seed uint64, size image.Point) (show.Show, error) {
	o := s.options
	c := trail.Config{Seed: seed, Grid: o.Maze, Colour: trail.Colour(o.Color), Size: size.Div(fixedScale(o))}
	if tooFine := trail.CheckGrid(c.Grid, c.Size); tooFine != nil {
		problem := o.Blame(tooFine, "maze", "scale")
		if !s.forgiving {
			return nil, problem
		}
		s.warn(problem)
		c.Grid = image.Point{}
	}
	return trail.New(c), nil
}

// Offscreen plays the first show into memory. The clock is as for show.NewOffscreen.
func (s *Shows) Offscreen(clock show.Clock) (*show.Offscreen, error) {
	size := FrameSize(s.options)
	player, err := s.NewPlayer(0, size)
	if err != nil {
		return nil, err
	}
	return show.NewOffscreen(player, size, fixedScale(s.options), clock), nil
}

var fullHD = image.Pt(1920, 1080)

// FrameSize is that of a benchmark, a screenshot or a video.
func FrameSize(o *options.Options) image.Point { return cmp.Or(o.Size, fullHD) }

// fixedScale is the scale where it does not follow the load.
func fixedScale(o *options.Options) int { return max(o.Scale, 1) }

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
