package assets

import (
	"context"
	"slices"
	"sync"
	"weak"
)

// A Library makes the art of other themes, with the rest of a Choice as it is. Shows
// share what it has made, and a theme leaves memory when the last of them lets go of it.
type Library struct {
	choice   Choice
	services Services

	mu    sync.Mutex
	first *Art // held until another is asked for
	made  map[string]weak.Pointer[Art]
}

// NewLibrary starts with the art that c has been loaded as.
func (s Services) NewLibrary(c Choice, art *Art) *Library {
	return &Library{choice: c, services: s, first: art, made: map[string]weak.Pointer[Art]{art.Theme: weak.Make(art)}}
}

// Art returns that of a theme, and may take a while. What cannot be read is built in.
func (l *Library) Art(theme string) *Art {
	l.mu.Lock()
	defer l.mu.Unlock()
	art := l.made[theme].Value()
	if art != l.first {
		l.first = nil
	}
	if art == nil {
		l.services.freeMemory() // the last theme
		art = l.load(theme)
		l.services.freeMemory() // the decoded images
		l.made[theme] = weak.Make(art)
	}
	return art
}

func (l *Library) load(theme string) *Art {
	ctx := context.Background()
	if patience := l.services.ThemePatience; patience > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, patience)
		defer stop()
	}
	c := l.choice
	c.Theme = theme
	art, _ := l.services.NewLoader(c).Art(ctx) // the problems were told the first time
	return art
}

// After returns the theme that follows another, in a ring of the built-in ones and the user's own.
func (l *Library) After(theme string) string {
	ring := Themes
	if own := l.choice.Theme; own != "" && !slices.Contains(ring, own) {
		ring = append(slices.Clone(ring), own)
	}
	return ring[(slices.Index(ring, theme)+1)%len(ring)]
}
