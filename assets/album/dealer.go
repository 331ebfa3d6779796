package album

import (
	"context"
	"image"
	"slices"

	"raymaze/raycast"
)

// Panorama is the ratio of width to height past which a mounted photo is one.
const Panorama = 2.1

// MaxPan is how many screens wide a panorama may be shown.
const MaxPan = 3

// A dealer says which photo has which number in a maze, and mounts it. It runs in the background, one job at a time.
type dealer struct {
	album *Album
	deck  *deck
	hand  []location // by number, as far as they have been dealt; zero where there was none to deal
	held  map[location]bool
}

// finish deals the rest of a hand of that size, and lays it down. A maze thus
// leaves the deck the same whether or not it was looked at.
func (d *dealer) finish(size int) {
	d.dealUpTo(size)
	d.hand = d.hand[:0]
	clear(d.held)
}

func (d *dealer) dealUpTo(size int) {
	for len(d.hand) < size {
		file, _ := d.deal()
		d.hand = append(d.hand, file)
	}
}

func (d *dealer) deal() (location, bool) {
	file, ok := d.deck.deal(d.album.isPhoto, d.held)
	d.held[file] = ok
	return file, ok
}

// mount returns the photo with that number, to fit in box, or nil if none can be read.
// Another takes the place of one that fails: a fresh one if there is any, and else one that hangs already.
func (d *dealer) mount(ctx context.Context, number int, box image.Point) (location, *raycast.Texture) {
	d.dealUpTo(number + 1)
	for file, ok := d.hand[number], true; ok && ctx.Err() == nil; file, ok = d.standIn(number) {
		if file == (location{}) || !d.album.isPhoto(file) {
			continue
		}
		photo := d.album.load(ctx, file, box)
		if photo != nil && photo.Rect.Dx() == box.X && float64(box.X) > Panorama*float64(photo.Rect.Dy()) {
			photo = d.album.load(ctx, file, image.Pt(MaxPan*box.X, box.Y))
		}
		if photo != nil {
			d.hand[number] = file
			return file, d.mountedTexture(photo)
		}
		d.held[file] = slices.Contains(d.hand, file) // it may only be away
	}
	return location{}, nil
}

// mountedTexture hands memory back before each large allocation. No two are of
// one size, so the heap would otherwise grow round the holes that they leave.
func (d *dealer) mountedTexture(photo *image.RGBA) *raycast.Texture {
	d.album.freeMemory()
	mounted := Mount(photo)
	d.album.freeMemory()
	return raycast.NewPicture(mounted)
}

func (d *dealer) standIn(number int) (location, bool) {
	if file, ok := d.deal(); ok {
		return file, true
	}
	for i := range d.hand {
		if file := d.hand[(number+len(d.hand)/2+i)%len(d.hand)]; file != (location{}) && d.album.isPhoto(file) {
			return file, true
		}
	}
	return location{}, false
}
