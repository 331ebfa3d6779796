package assets

import (
	"context"
	"maps"
	"slices"
)

// LookKeys are all that a theme.toml may have.
func LookKeys() []string { return slices.Sorted(maps.Keys(new(look).table())) }

// ArtWithALateFile is Art once all has come but a folder of photos.
func (l *Loader) ArtWithALateFile(ctx context.Context) (*Art, []Problem) {
	for _, image := range l.images {
		<-image.done
	}
	timeIsUp, endTime := context.WithCancel(ctx)
	endTime()
	photos := l.photos
	defer func() { l.photos = photos }()
	l.photos = []*future[bool]{{done: make(chan struct{})}}
	return l.Art(timeIsUp)
}
