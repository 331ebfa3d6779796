package album

import (
	"image"
	"maps"
	"sync"
	"weak"

	"raymaze/raycast"
)

// sharedPhotos are those that some gallery has mounted, so that monitors which show
// the same one hold it once. They stay in memory no longer for being here.
type sharedPhotos struct {
	mu      sync.Mutex
	entries map[photoKey]*sharedPhoto
}

// A photoKey has the listing, so that a file which has changed is read again after the next search.
type photoKey struct {
	listing weak.Pointer[listing]
	file    location
	box     image.Point
}

type sharedPhoto struct {
	mounting sync.Mutex // held to use the texture
	texture  weak.Pointer[raycast.Texture]
	users    int // the calls of get that have it; guarded by the lock of sharedPhotos
}

// get returns the photo if it is in memory or on its way, and otherwise what mount does.
func (p *sharedPhotos) get(key photoKey, mount func() *raycast.Texture) *raycast.Texture {
	photo := p.acquire(key)
	defer p.release(photo)
	photo.mounting.Lock()
	defer photo.mounting.Unlock()
	texture := photo.texture.Value()
	if texture == nil {
		texture = mount()
		photo.texture = weak.Make(texture)
	}
	return texture
}

// acquire also forgets those that have left memory.
func (p *sharedPhotos) acquire(key photoKey) *sharedPhoto {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.entries, func(_ photoKey, photo *sharedPhoto) bool {
		return photo.users == 0 && photo.texture.Value() == nil
	})
	if p.entries[key] == nil {
		p.entries[key] = &sharedPhoto{}
	}
	p.entries[key].users++
	return p.entries[key]
}

func (p *sharedPhotos) release(photo *sharedPhoto) {
	p.mu.Lock()
	defer p.mu.Unlock()
	photo.users--
}
