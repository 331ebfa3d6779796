package album

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"raymaze/assets/picture"
)

// verdicts are what is known of the files that have been opened.
type verdicts struct {
	mu            sync.Mutex
	files         map[location]verdict
	missingCodecs map[string]error        // by format, since the last search
	skipped       map[picture.Cause]tally // and not yet reported
	firstFault    error
}

// A verdict is what is known of one file. The zero value is that of a file which is yet to be opened.
type verdict struct {
	format                  string // "" if it is not a picture
	known, refused, decoded bool
	icon, looksCut          bool
	doubt                   *doubt // nil for a good photo
}

// A doubt says when a refused file, or an icon, deserves another look. It never changes.
type doubt struct {
	stamp        stamp
	counted      bool      // in a tally
	failingSince time.Time // these two are zero unless the fault may pass
	retryAt      time.Time
}

// A stamp tells whether a file has changed. A missing file has the zero stamp.
type stamp struct {
	size     int64
	modified time.Time
	mode     os.FileMode
}

func stampOf(file location) stamp {
	info, err := os.Stat(file.path())
	if err != nil {
		return stamp{}
	}
	return stamp{size: info.Size(), modified: info.ModTime(), mode: info.Mode()}
}

// A tally is the files that were skipped for one cause.
type tally struct {
	count int
	first error
}

func newVerdicts() *verdicts {
	return &verdicts{files: map[location]verdict{}, missingCodecs: map[string]error{}, skipped: map[picture.Cause]tally{}}
}

func (v *verdicts) of(file location) verdict {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.files[file]
}

// record completes a verdict with the outcome of probing or decoding the file, and keeps it.
func (v *verdicts) record(file location, outcome verdict, err error, now time.Time) verdict {
	cause := picture.CauseOf(err)
	var current stamp
	if (err != nil || outcome.icon) && cause != picture.Absent {
		current = stampOf(file)
	}
	outcome.known = true
	outcome.refused = err != nil

	v.mu.Lock()
	defer v.mu.Unlock()
	var d doubt
	if earlier := v.files[file].doubt; earlier != nil && !outcome.decoded {
		d = doubt{counted: earlier.counted, failingSince: earlier.failingSince}
	}
	d.stamp = current
	if picture.MayPass(err) {
		d.scheduleRetry(cause, now)
	}
	// Missing files and those that are not pictures are skipped in silence.
	if err != nil && cause != picture.Absent && cause != picture.NotPicture && !d.counted {
		v.count(err)
		d.counted = true
	}
	if cause == picture.NoCodec {
		v.missingCodecs[outcome.format] = err
	}
	outcome.doubt = nil
	if outcome.refused || outcome.icon || d != (doubt{}) {
		outcome.doubt = &d
	}
	v.files[file] = outcome
	return outcome
}

// scheduleRetry backs off: the wait is a quarter of the time for which the file has been failing.
func (d *doubt) scheduleRetry(cause picture.Cause, now time.Time) {
	const longestWait = 10 * time.Minute
	if d.failingSince.IsZero() {
		d.failingSince = now
	}
	wait := min(now.Sub(d.failingSince)/4, longestWait)
	if cause == picture.TooSlow { // each try holds up every other photo
		wait = longestWait
	}
	d.retryAt = now.Add(wait)
}

// count needs the lock.
func (v *verdicts) count(err error) {
	t := v.skipped[picture.CauseOf(err)]
	if t.count == 0 {
		t.first = err
	}
	t.count++
	v.skipped[picture.CauseOf(err)] = t
	if v.firstFault == nil {
		v.firstFault = err
	}
}

// review withdraws the verdict on a file that is due for another try,
// or that has changed since, as one does that was still being copied.
func (v *verdicts) review(file location, now time.Time) {
	old := v.of(file)
	if !old.refused && !old.icon {
		return
	}
	retryDue := !old.doubt.retryAt.IsZero() && !now.Before(old.doubt.retryAt)
	if retryDue || stampOf(file) != old.doubt.stamp {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.files[file] = verdict{doubt: old.doubt}
	}
}

// missingCodec returns the error of a file that could not be decoded because none of that format can, or nil.
func (v *verdicts) missingCodec(format string) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.missingCodecs[format]
}

func (v *verdicts) forgetMissingCodecs() {
	v.mu.Lock()
	defer v.mu.Unlock()
	clear(v.missingCodecs)
}

// allTried reports whether none of the files has a fault left to find.
func (v *verdicts) allTried(l *listing) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return !slices.ContainsFunc(l.files, func(file location) bool {
		_, spare := l.betterCopies[file]
		found := v.files[file]
		unwantedIcon := found.icon && !l.wantedIcons[file]
		return !found.decoded && !found.refused && !unwantedIcon && !spare
	})
}

// example returns why one file was skipped, or nil.
func (v *verdicts) example() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.firstFault
}

// takeSummary returns one line about the files skipped since the last, or nil.
func (v *verdicts) takeSummary() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.skipped) == 0 {
		return nil
	}
	var parts []string
	for _, cause := range slices.Sorted(maps.Keys(v.skipped)) {
		parts = append(parts, fmt.Sprintf("%d %s (%v)", v.skipped[cause].count, cause, v.skipped[cause].first))
	}
	clear(v.skipped)
	return fmt.Errorf("skipped pictures, with the first of each kind: %s", strings.Join(parts, "; "))
}
