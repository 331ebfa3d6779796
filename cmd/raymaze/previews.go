package main

import (
	"context"
	"image"
	"reflect"
	"sync"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/settings"
)

// previews makes the shows of the settings window. It keeps the latest art, which most changes leave as it is.
type previews struct {
	screen image.Point

	mu     sync.Mutex
	latest *shows
}

func (p *previews) load(ctx context.Context, o *options.Options) (settings.Loaded, []error) {
	s, problems := p.shows(ctx, o)
	player, err := s.newPlayer(0, p.screen)
	if err != nil { // the 2D maze does not fit
		o.Maze = image.Point{}
		player, _ = s.newPlayer(0, p.screen)
		problems = append(problems, err)
	}
	loaded := settings.Loaded{Player: player, Scale: fixedScale(o)}
	if s.themes != nil {
		loaded.Swatches = s.themes.Art(s.firstTheme).Swatches(132, 100)
	}
	return loaded, problems
}

func (p *previews) shows(ctx context.Context, o *options.Options) (*shows, []error) {
	p.mu.Lock()
	latest := p.latest
	p.mu.Unlock()
	if latest != nil && latest.options.Mode == o.Mode && reflect.DeepEqual(latest.options.Art, o.Art) {
		s := *latest
		s.options = o
		return &s, nil
	}
	patient, stop := context.WithTimeout(ctx, 3*fileWait)
	defer stop()
	s, problems := newShows(patient, o, newLoader(o))
	if problems == nil && ctx.Err() == nil {
		p.mu.Lock()
		p.latest = s
		p.mu.Unlock()
	}
	return s, problems
}
