package load

import (
	"context"
	"image"
	"reflect"
	"sync/atomic"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// Previews makes the shows of the settings window. It keeps the latest art, which most changes leave as it is.
type Previews struct {
	loader Loader
	screen image.Point
	latest atomic.Pointer[Shows]
}

// A Preview is a show, and what else the settings window draws it with.
type Preview struct {
	Player   *show.Player
	Scale    int
	Swatches map[string]raycast.Frame // by the name of an option
}

// Previews returns a maker of shows as they would be on a screen of that size, or with zero a usual one.
func (l Loader) Previews(screen image.Point) *Previews {
	if screen == (image.Point{}) {
		screen = fullHD
	}
	return &Previews{loader: l, screen: screen}
}

// Load returns a player even when there are problems.
func (p *Previews) Load(ctx context.Context, o *options.Options) (Preview, []error) {
	const swatchWidth, swatchHeight = 132, 100
	s, problems := p.shows(ctx, o)
	s.forgiving = true
	s.warn = func(err error) { problems = append(problems, err) }
	player, _ := s.NewPlayer(0, p.screen) // what is forgiven is no error
	preview := Preview{Player: player, Scale: fixedScale(o)}
	if s.themes != nil {
		preview.Swatches = s.themes.Art(s.firstTheme).Swatches(swatchWidth, swatchHeight)
	}
	return preview, problems
}

func (p *Previews) shows(ctx context.Context, o *options.Options) (Shows, []error) {
	latest := p.latest.Load()
	if latest != nil && latest.options.Mode == o.Mode && reflect.DeepEqual(latest.options.Art, o.Art) {
		s := *latest
		s.options = o
		return s, nil
	}
	files, stop := context.WithTimeout(ctx, patience)
	defer stop()
	s, problems := p.loader.begin(o).checked(ctx, files)
	if problems == nil && ctx.Err() == nil {
		p.latest.Store(s)
	}
	return *s, problems
}
