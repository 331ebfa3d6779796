// Package album turns folders of photos into pictures for the walls. An Album
// keeps track of the files. Each show has a Gallery, which takes them in a shuffle
// of its own, and decodes and mounts those that the camera is near.
package album

import (
	"context"
	"fmt"
	"image"
	"io/fs"
	"os"
	"strings"
	"sync"
	"time"

	"raymaze/assets/picture"
)

// Config says where an album's photos are, and how to read them.
type Config struct {
	Roots   []string // files and folders
	Decoder picture.Decoder
	Warn    func(error)
	// FreeMemory, unless it is nil, is called in the background when a large image has just become garbage.
	FreeMemory func()
}

// An Album is the photos in some files and folder trees. Any number of galleries may share it.
type Album struct {
	config      Config
	now         func() time.Time
	verdicts    *verdicts
	shared      *sharedPhotos
	comparisons sync.Map   // the results of showSameMoment, by pair of files
	decoding    sync.Mutex // one photo at a time, which bounds memory

	mu         sync.Mutex
	latest     *listing      // nil until the first search is done
	searching  chan struct{} // closed when the search that is under way is done; nil between searches
	searched   time.Time     // when the last ended
	took       time.Duration
	searchSoon bool // since then, something has gone wrong that a search may put right
}

// Open returns an album. The search comes later.
func Open(c Config) *Album {
	if c.FreeMemory == nil {
		c.FreeMemory = func() {}
	}
	shared := &sharedPhotos{entries: map[photoKey]*sharedPhoto{}}
	return &Album{config: c, now: time.Now, verdicts: newVerdicts(), shared: shared}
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

// Check searches as far as the first picture with a readable header, and if there
// is none returns the cause. It returns nil if ctx ends first, as it cannot tell then.
func (a *Album) Check(ctx context.Context) error {
	const mostInspected = 8 // each takes a process
	var first error
	note := func(err error) {
		if first == nil && picture.CauseOf(err) != picture.NotPicture {
			first = err
		}
	}
	inspected := 0
	s := newScanner(a.config.Roots, note)
	for _, root := range s.roots {
		for file := range s.filesUnder(root) {
			err := picture.Probe(file.path())
			if err == nil {
				err = a.config.Decoder.Inspect(ctx, file.path())
				inspected++
			}
			if err == nil || inspected == mostInspected || ctx.Err() != nil {
				return nil
			}
			note(err)
		}
	}
	return a.whyEmpty(first)
}

// whyEmpty explains why nothing can be shown, given a file's error if there was one.
func (a *Album) whyEmpty(example error) error {
	where := strings.Join(a.config.Roots, ", ")
	if example != nil {
		return fmt.Errorf("no readable picture in %s: %w", where, example)
	}
	return fmt.Errorf("no pictures in %s; name the folder that holds them, if it is hidden, a trash or a cache, or has a %s file",
		where, noMediaFile)
}

// isPhoto reports whether a listed file is worth decoding. It starts no decoder.
func (a *Album) isPhoto(l *listing, file location) bool {
	return !a.isSpareCopy(l, file) && a.isUsable(l, file)
}

func (a *Album) isSpareCopy(l *listing, file location) bool {
	better, paired := l.betterCopies[file]
	if !paired || !a.isUsable(l, better) {
		return false
	}
	same, compared := a.comparisons.Load([2]location{file, better})
	if !compared {
		same = showSameMoment(file, better)
		a.comparisons.Store([2]location{file, better}, same)
	}
	return same.(bool)
}

func (a *Album) isUsable(l *listing, file location) bool {
	v := a.verdictOn(file)
	if v.refused || (v.icon && !l.wantedIcons[file]) {
		return false
	}
	if err := a.verdicts.missingCodec(v.format); err != nil {
		a.recordDecoding(file, err)
		return false
	}
	return true
}

// verdictOn reads the header of a file, unless that has been done.
func (a *Album) verdictOn(file location) verdict {
	if v := a.verdicts.of(file); v.known {
		return v
	}
	info, err := picture.Describe(file.path())
	if picture.CauseOf(err) == picture.Absent {
		a.hastenSearch()
	}
	return a.verdicts.record(file, verdict{format: info.Format, icon: isIcon(info.Size), looksCut: info.LooksCut}, err, a.now())
}

// load decodes a photo, or returns nil.
func (a *Album) load(ctx context.Context, l *listing, file location, box image.Point) *image.RGBA {
	a.decoding.Lock()
	defer a.decoding.Unlock()
	photo, err := a.config.Decoder.Load(ctx, file.path(), box)
	if ctx.Err() != nil { // the gallery has closed, which is no fault of the file
		return nil
	}
	if err != nil && picture.CauseOf(picture.Probe(file.path())) == picture.Absent { // it went while it was being read
		err = picture.Inaccessible(file.path(), err)
	}
	if picture.CauseOf(err) == picture.Absent || picture.MayPass(err) {
		a.hastenSearch()
	}
	a.recordDecoding(file, err)
	if a.verdicts.allTried(l) {
		a.report()
	}
	return photo
}

func (a *Album) recordDecoding(file location, err error) {
	v := a.verdicts.of(file)
	v.decoded = err == nil
	a.verdicts.record(file, v, err, a.now())
}

// recordGone refuses a file until a search finds it again.
func (a *Album) recordGone(file location) {
	a.recordDecoding(file, picture.Inaccessible(file.path(), fs.ErrNotExist))
	a.hastenSearch()
}

// report warns of the files that have been skipped since it last did.
func (a *Album) report() {
	if summary := a.verdicts.takeSummary(); summary != nil {
		a.config.Warn(summary)
	}
}
