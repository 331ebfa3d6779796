// Package album turns folders of photos into pictures for the walls. An Album
// keeps track of the files. Each show has a Gallery, which deals them in a shuffle
// of its own, and decodes and mounts those that the camera is near.
package album

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"raymaze/assets/picture"
)

const (
	// The folders are searched again this often, and sooner while photos are missing.
	searchEvery, searchSoon = 40 * time.Second, 3 * time.Second
	// searchRest is the least ratio of the time between searches to the time that one takes.
	searchRest = 20

	// countedExactly is how many photos a search makes sure of. Past that, it counts every file as one.
	countedExactly = 100
)

// An Album is the photos in some files and folder trees. Any number of galleries may share it.
type Album struct {
	roots      []string
	warn       func(error)
	decoder    picture.Decoder
	freeMemory func()
	decoding   sync.Mutex // one photo at a time, which bounds memory

	mu        sync.Mutex
	latest    *listing      // nil until the first search is done
	searching chan struct{} // closed when the search that is under way is done; nil between searches
	searched  time.Time     // when the last ended
	took      time.Duration
	missed    bool // since then, a listed file has been found missing
	verdicts  verdicts
}

// A listing is what one search found that may be photos. It never changes.
type listing struct{ files []location }

// New returns the album of the photos under roots. The search comes later.
func New(roots []string, warn func(error)) *Album {
	return Open(Config{Roots: roots, Warn: warn})
}

// Config says where an album's photos are, and how to read them.
type Config struct {
	Roots   []string // files and folders
	Decoder picture.Decoder
	Warn    func(error)
	// FreeMemory, unless it is nil, is called in the background when a large image has just become garbage.
	FreeMemory func()
}

// Open returns an album. The search comes later.
func Open(c Config) *Album {
	if c.FreeMemory == nil {
		c.FreeMemory = func() {}
	}
	return &Album{roots: c.Roots, warn: c.Warn, decoder: c.Decoder, freeMemory: c.FreeMemory, verdicts: newVerdicts()}
}

// CheckRoot makes sure that root is a readable folder or picture.
func CheckRoot(root string) error {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return picture.Probe(root)
	}
	folder, err := os.Open(root)
	if err != nil {
		return picture.Inaccessible(root, err)
	}
	return folder.Close()
}

// Check searches as far as the first picture with a readable header, and if there is none returns the cause.
func (a *Album) Check(ctx context.Context) error {
	const mostDamaged = 20 // each takes a process to find out
	var first error
	note := func(err error) {
		if first == nil && picture.CauseOf(err) != picture.NotPicture {
			first = err
		}
	}
	damaged := 0
	for file := range scan(a.roots, note) {
		err := a.decoder.Inspect(ctx, file.path())
		if picture.CauseOf(err) == picture.Damaged {
			damaged++
		}
		if err == nil || damaged == mostDamaged {
			return nil
		}
		note(err)
	}
	return a.whyEmpty(first)
}

// whyEmpty explains why nothing can be shown, given a file's error if there was one.
func (a *Album) whyEmpty(example error) error {
	where := strings.Join(a.roots, ", ")
	if example != nil {
		return fmt.Errorf("no readable picture in %s: %w", where, example)
	}
	if _, err := os.Lstat(filepath.Join(a.roots[0], keepOut)); err == nil {
		return fmt.Errorf("no pictures in %s, as it has a %s file; remove that, or choose another folder", a.roots[0], keepOut)
	}
	return fmt.Errorf("no pictures in %s; choose a folder with photos, and no %s file", where, keepOut)
}

// listing returns the latest, or nil before the first, and starts a search if one is due. With wait it
// waits for the first and starts no other, so that what is shown does not depend on the time.
func (a *Album) listing(wait bool) *listing {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.searching == nil && (a.latest == nil || (!wait && a.due())) {
		a.searching = make(chan struct{})
		go a.search()
	}
	if done := a.searching; wait && a.latest == nil {
		a.mu.Unlock()
		<-done
		a.mu.Lock()
	}
	return a.latest
}

func (a *Album) due() bool {
	gap := searchEvery
	if a.missed || len(a.latest.files) == 0 {
		gap = searchSoon
	}
	return time.Since(a.searched) >= max(gap, searchRest*a.took)
}

// search lists the files, without those that were refused and have not changed since.
func (a *Album) search() {
	start := time.Now()
	var found, files []location
	var unlisted []error
	for file := range scan(a.roots, func(err error) { unlisted = append(unlisted, err) }) {
		found = append(found, file)
	}
	took := time.Since(start)
	for _, file := range found {
		if !a.verdicts.stillRefused(file) && (len(files) >= countedExactly || a.isPhoto(file)) {
			files = append(files, file)
		}
	}
	for _, err := range unlisted {
		if picture.CauseOf(err) != picture.Absent { // CheckRoot tells of a wrong path, and a share may come and go
			a.warn(err)
		}
	}
	if unlisted == nil && len(files) == 0 {
		a.warn(a.whyEmpty(a.verdicts.example()))
	}

	a.mu.Lock()
	defer a.mu.Unlock()
	a.latest, a.searched, a.took, a.missed = &listing{files}, time.Now(), took, false
	close(a.searching)
	a.searching = nil
}

// isPhoto reports whether a file is worth decoding, and reads no more than its first bytes.
func (a *Album) isPhoto(file location) bool {
	if v, known := a.verdicts.of(file); known {
		return !v.refused
	}
	return a.judge(file, picture.Probe(file.path()), false)
}

// load decodes a photo, or returns nil.
func (a *Album) load(ctx context.Context, file location, box image.Point) *image.RGBA {
	a.decoding.Lock()
	defer a.decoding.Unlock()
	photo, err := a.decoder.Load(ctx, file.path(), box)
	if err != nil && picture.CauseOf(picture.Probe(file.path())) == picture.Absent { // it went while it was being read
		err = picture.Inaccessible(file.path(), err)
	}
	a.judge(file, err, true)
	if a.verdicts.allDecoded(a.listing(true).files) {
		a.report()
	}
	return photo
}

// judge notes how reading a file went, and reports whether it went well.
func (a *Album) judge(file location, err error, decoded bool) bool {
	if picture.CauseOf(err) == picture.Absent {
		a.mu.Lock()
		a.missed = true
		a.mu.Unlock()
	}
	a.verdicts.record(file, err, decoded)
	return err == nil
}

// report warns of the files that have been skipped since it last did.
func (a *Album) report() {
	if summary := a.verdicts.takeSummary(); summary != nil {
		a.warn(summary)
	}
}
