package album

import (
	"context"
	"image"
	"iter"
	"slices"
	"weak"

	"raymaze/raycast"
)

// Panorama is the ratio of width to height past which a mounted photo is one.
const Panorama = 2.1

// MaxPan is how many screens wide a panorama may be shown.
const MaxPan = 3

// Each failure to decode takes a process, so these bound what a folder of bad files costs one maze between two searches.
const (
	failuresUntilWary = 6  // from then on, files that look cut short are passed over
	mostFailures      = 16 // from then on, no fresh file is tried in place of a bad one
)

// A supplier says which photo has which number in a maze, and mounts it. It runs in the background, one job at a time.
type supplier struct {
	album    *Album
	listing  *listing
	shuffle  *shuffle
	batch    []location // this maze's, by number, as far as they have been picked; zero where there was none to pick
	inUse    map[location]bool
	failures int
}

func (s *supplier) follow(l *listing) {
	if l != s.listing {
		s.listing = l
		s.shuffle.follow(l.files)
		s.failures = 0
	}
}

// finishBatch picks the rest of a batch of that size, and starts the next. A maze
// thus leaves the shuffle the same whether or not it was looked at.
func (s *supplier) finishBatch(size int) {
	s.fillBatch(size)
	s.batch = s.batch[:0]
	clear(s.inUse)
	s.failures = 0
}

func (s *supplier) fillBatch(size int) {
	for len(s.batch) < size {
		file, _ := s.pick()
		s.batch = append(s.batch, file)
	}
}

func (s *supplier) pick() (location, bool) {
	file, ok := s.shuffle.next(s.isWorthTrying, s.inUse)
	s.inUse[file] = ok
	return file, ok
}

func (s *supplier) isWorthTrying(file location) bool {
	if file == (location{}) || !s.album.isPhoto(s.listing, file) {
		return false
	}
	v := s.album.verdicts.of(file)
	return s.failures < failuresUntilWary || v.decoded || !v.looksCut
}

// mount returns the photo with that number, to fit in box, or nil if none can be read.
// Another takes the place of one that fails: a fresh one if there is any, and else one that hangs already.
func (s *supplier) mount(ctx context.Context, number int, box image.Point) (location, *raycast.Texture) {
	s.fillBatch(number + 1)
	for file := range s.candidates(number) {
		if ctx.Err() != nil {
			break
		}
		if texture := s.texture(ctx, file, box); texture != nil {
			replaced := s.batch[number]
			s.batch[number] = file
			s.release(replaced)
			return file, texture
		}
		s.release(file)
	}
	return location{}, nil
}

// release lets a file be picked again in this maze, unless it still has a number. It may only be away.
func (s *supplier) release(file location) { s.inUse[file] = slices.Contains(s.batch, file) }

// candidates yields the files that could have a number, the best first.
func (s *supplier) candidates(number int) iter.Seq[location] {
	return func(yield func(location) bool) {
		if !yield(s.batch[number]) {
			return
		}
		for {
			if s.failures >= mostFailures {
				s.album.hastenSearch()
				break
			}
			fresh, ok := s.pick()
			if !ok {
				break
			}
			if !yield(fresh) {
				return
			}
		}
		for i := range s.batch {
			farOff := s.batch[(number+len(s.batch)/2+i)%len(s.batch)]
			mayTry := s.failures < mostFailures || s.album.verdicts.of(farOff).decoded
			if mayTry && !yield(farOff) {
				return
			}
		}
	}
}

// texture returns nil for a file that is not, or is no longer, a photo of the album's.
func (s *supplier) texture(ctx context.Context, file location, box image.Point) *raycast.Texture {
	if !s.isWorthTrying(file) {
		return nil
	}
	if !s.listing.stillHolds(file) {
		s.album.recordGone(file)
		return nil
	}
	key := photoKey{listing: weak.Make(s.listing), file: file, box: box}
	return s.album.shared.get(key, func() *raycast.Texture {
		photo := s.decode(ctx, file, box)
		if photo == nil {
			s.failures++
			return nil
		}
		return s.mountedTexture(photo)
	})
}

// decode returns nil if it fails.
func (s *supplier) decode(ctx context.Context, file location, box image.Point) *image.RGBA {
	photo := s.album.load(ctx, s.listing, file, box)
	if photo != nil && isShrunkPanorama(photo, box) {
		photo = s.album.load(ctx, s.listing, file, image.Pt(MaxPan*box.X, box.Y))
	}
	return photo
}

func isShrunkPanorama(photo *image.RGBA, box image.Point) bool {
	return photo.Rect.Dx() == box.X && float64(box.X) > Panorama*float64(photo.Rect.Dy())
}

// mountedTexture has memory handed back before each large allocation. No two are
// of one size, so the heap would otherwise grow round the holes that they leave.
func (s *supplier) mountedTexture(photo *image.RGBA) *raycast.Texture {
	s.album.config.FreeMemory()
	mounted := Mount(photo)
	s.album.config.FreeMemory()
	return raycast.NewPicture(mounted)
}
