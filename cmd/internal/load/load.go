// Package load turns options into shows. It reads the user's files in the background,
// holds every timeout for them, and maps the options to each package's Config.
package load

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"runtime/debug"
	"sync"
	"time"

	"raymaze/assets"
	"raymaze/assets/picture"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/self"
)

// Any of the user's files may be on a mount that does not answer.
const (
	// firstWait is how long a screen stays black for them. Defaults then stand in until they come.
	firstWait = 3 * time.Second
	// extraWait is the least that pictures get, when the settings have used that up.
	extraWait = 500 * time.Millisecond
	// patience is how long they get where there is something to see meanwhile, and no second try.
	patience = 9 * time.Second
)

var services = assets.Services{
	FreeMemory:    debug.FreeOSMemory,
	ArtRead:       releaseProgramPages,
	ThemePatience: patience,
	Decoder: picture.Decoder{Helper: func(ctx context.Context, args ...string) *exec.Cmd {
		return self.Helper(ctx, picture.HelperName, args...)
	}},
}

// A Loader makes shows.
type Loader struct {
	// Warn is told of what is wrong but stops nothing, from any goroutine.
	Warn func(error)
}

func (l Loader) warnAll(problems []error) {
	for _, problem := range problems {
		l.Warn(problem)
	}
}

// Wait waits for every file, so that the first thing that is wrong can be an error before a window opens.
func (l Loader) Wait(ctx context.Context, o *options.Options) (*Shows, error) {
	s, problems := l.begin(o).checked(ctx, ctx)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if len(problems) > 0 {
		return nil, problems[0]
	}
	return s, nil
}

// Feed hands shows to play within firstWait, with defaults for what has not come, and again when
// it has. All that is wrong is a warning. It returns when there is no more to come.
func (l Loader) Feed(ctx context.Context, source Source, play func(*Shows)) {
	deadline := time.Now().Add(firstWait)
	read := make(chan *options.Options, 1)
	go func() { read <- l.warnOf(source.Options()) }()

	var o *options.Options
	select {
	case o = <-read:
	case <-time.After(firstWait):
		l.Warn(fmt.Errorf("the settings file: %w", assets.ErrLate))
		meanwhile, stop := context.WithCancel(ctx)
		var standIn sync.WaitGroup
		standIn.Go(func() { l.feedShows(meanwhile, l.warnOf(source.OptionsWithoutFile()), extraWait, play) })
		o = <-read
		stop()
		standIn.Wait()
	}
	l.feedShows(ctx, o, max(time.Until(deadline), extraWait), play)
}

// A Source is an options.CommandLine.
type Source interface {
	Options() (*options.Options, []error)
	OptionsWithoutFile() (*options.Options, []error)
}

func (l Loader) warnOf(o *options.Options, problems []error) *options.Options {
	l.warnAll(problems)
	return o
}

// feedShows does not search for photos first: the album warns if it finds none.
func (l Loader) feedShows(ctx context.Context, o *options.Options, wait time.Duration, play func(*Shows)) {
	send := func(s *Shows, problems []error) {
		if ctx.Err() == nil {
			s.forgiving = true
			play(s)
			l.warnAll(problems)
		}
	}
	soon, stop := context.WithTimeout(ctx, wait)
	defer stop()
	files := l.begin(o)
	s, problems := files.shows(soon)
	if errors.Is(errors.Join(problems...), assets.ErrLate) {
		send(s, problems)
		s, problems = files.shows(ctx)
	}
	send(s, problems)
}
