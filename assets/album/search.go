package album

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"raymaze/assets/picture"
)

const (
	// The folders are searched again this often, and sooner while photos are missing.
	usualSearchGap, shortSearchGap = 40 * time.Second, 3 * time.Second
	// searchRest is the least ratio of the time between searches to the time that one takes.
	searchRest = 20

	// countedExactly is how many photos a search makes sure of. Past that, it counts every file as one.
	countedExactly = 100
)

// A listing is what one search found. It never changes.
type listing struct {
	files        []location            // that may be photos
	named        map[location]bool     // the roots
	subfolders   map[string]bool       // the folders that were searched, but not named
	wantedIcons  map[location]bool     // those under a root that has nothing larger
	betterCopies map[location]location // by their names, these may be the same shots
}

// stillHolds reports whether a file is in the listing, and has been neither removed nor marked as not for galleries since.
func (l *listing) stillHolds(file location) bool {
	if !slices.Contains(l.files, file) {
		return false
	}
	if _, err := os.Stat(file.path()); errors.Is(err, fs.ErrNotExist) {
		return false
	}
	if l.named[file] {
		return true
	}
	for dir := file.dir; l.subfolders[dir]; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, noMediaFile)); err == nil {
			return false
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return true
}

// latestListing returns nil until the first search is done.
func (a *Album) latestListing() *listing {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.latest
}

// searchIfDue starts a search in the background, if it is time for one.
func (a *Album) searchIfDue() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.latest == nil || a.due() {
		a.startSearch()
	}
}

// awaitFirstSearch starts no later one, so that what is shown does not depend on the time.
func (a *Album) awaitFirstSearch(ctx context.Context) error {
	a.mu.Lock()
	if a.latest != nil {
		a.mu.Unlock()
		return nil
	}
	a.startSearch()
	done := a.searching
	a.mu.Unlock()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (a *Album) hastenSearch() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.searchSoon = true
}

// due needs the lock.
func (a *Album) due() bool {
	gap := usualSearchGap
	if a.searchSoon || len(a.latest.files) == 0 {
		gap = shortSearchGap
	}
	return a.now().Sub(a.searched) >= max(gap, searchRest*a.took)
}

// startSearch needs the lock. It does nothing while a search is under way.
func (a *Album) startSearch() {
	if a.searching != nil {
		return
	}
	a.searching = make(chan struct{})
	go func() {
		start := a.now()
		found := a.search()

		a.mu.Lock()
		defer a.mu.Unlock()
		a.latest = found
		a.searched = a.now()
		a.took = a.searched.Sub(start)
		a.searchSoon = false
		close(a.searching)
		a.searching = nil
	}()
}

// search lists the files, without those whose refusal still stands.
func (a *Album) search() *listing {
	a.verdicts.forgetMissingCodecs()
	allReached := true
	s := newScanner(a.config.Roots, func(err error) {
		allReached = false
		if picture.CauseOf(err) != picture.Absent { // CheckRoot tells of a wrong path, and a share may come and go
			a.config.Warn(err)
		}
	})
	l := &listing{named: s.named, subfolders: s.subfolders, wantedIcons: map[location]bool{}}
	var candidates []location
	for _, root := range s.roots {
		files := slices.Collect(s.filesUnder(root))
		for _, file := range files {
			a.verdicts.review(file, a.now())
		}
		if !slices.ContainsFunc(files, a.isLargerThanIcon) {
			for _, file := range files {
				l.wantedIcons[file] = true
			}
		}
		candidates = append(candidates, files...)
	}
	l.betterCopies = findBetterCopies(candidates, s.named)
	for _, file := range candidates {
		onTrust := len(l.files) >= countedExactly && !a.verdicts.of(file).refused
		if onTrust || a.isPhoto(l, file) {
			l.files = append(l.files, file)
		}
	}
	if allReached && len(l.files) == 0 {
		a.config.Warn(a.whyEmpty(a.verdicts.example()))
	}
	return l
}

func (a *Album) isLargerThanIcon(file location) bool {
	v := a.verdictOn(file)
	mayBeShown := !v.refused || !v.doubt.retryAt.IsZero()
	return mayBeShown && !v.icon
}
