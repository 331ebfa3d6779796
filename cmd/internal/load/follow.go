package load

import (
	"context"
	"sync/atomic"
	"time"

	"raymaze/cmd/internal/options"
)

// followPeriod is how often the settings file is looked at.
const followPeriod = 2 * time.Second

// FollowOptions keeps up with the settings file until ctx ends. The function that it returns has the latest, and never waits.
func (l Loader) FollowOptions(ctx context.Context, source Source) func() *options.Options {
	var latest atomic.Pointer[options.Options]
	alone, _ := source.OptionsWithoutFile() // the problems come again, with the file's
	latest.Store(alone)

	unread, firstRead := context.WithTimeout(ctx, firstWait)
	defer firstRead()
	go func() {
		for ctx.Err() == nil {
			stamp := alone.SettingsStamp()
			latest.Store(l.warnOf(source.Options()))
			firstRead()
			for alone.SettingsStamp() == stamp && ctx.Err() == nil {
				time.Sleep(followPeriod)
			}
		}
	}()
	<-unread.Done()
	return latest.Load
}
