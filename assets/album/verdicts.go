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
	mu      *sync.Mutex
	files   map[location]verdict
	skipped map[picture.Cause]tally // and not yet reported
}

type verdict struct {
	refused, decoded bool
	stamp            stamp // of a refused file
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
	return stamp{info.Size(), info.ModTime(), info.Mode()}
}

// A tally is the files that were skipped for one cause.
type tally struct {
	count int
	first error
}

func newVerdicts() verdicts {
	return verdicts{&sync.Mutex{}, map[location]verdict{}, map[picture.Cause]tally{}}
}

func (v verdicts) of(file location) (verdict, bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	found, known := v.files[file]
	return found, known
}

// record notes the outcome of probing or decoding a file. Missing files and those that are not pictures are skipped in silence.
func (v verdicts) record(file location, err error, decoded bool) {
	outcome, cause := verdict{refused: err != nil, decoded: decoded}, picture.CauseOf(err)
	if err != nil && cause != picture.Absent {
		outcome.stamp = stampOf(file)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if t := v.skipped[cause]; err != nil && cause != picture.Absent && cause != picture.NotPicture && !v.files[file].refused {
		if t.count++; t.first == nil {
			t.first = err
		}
		v.skipped[cause] = t
	}
	v.files[file] = outcome
}

// stillRefused forgets the refusal of a file that has changed since, as one does that was still being copied.
func (v verdicts) stillRefused(file location) bool {
	old, _ := v.of(file)
	if !old.refused || stampOf(file) == old.stamp {
		return old.refused
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	delete(v.files, file)
	return false
}

// allDecoded reports whether none of the files has a fault left to find.
func (v verdicts) allDecoded(files []location) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return !slices.ContainsFunc(files, func(file location) bool { return !v.files[file].decoded && !v.files[file].refused })
}

// example returns why one file was skipped, or nil.
func (v verdicts) example() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if len(v.skipped) == 0 {
		return nil
	}
	return v.skipped[slices.Min(slices.Collect(maps.Keys(v.skipped)))].first
}

// takeSummary returns one line about the files skipped since the last, or nil.
func (v verdicts) takeSummary() error {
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
