package assets

import (
	"time"

	"raymaze/assets/album"
	"raymaze/assets/picture"
)

// Services are what only the program as a whole can supply. The zero value works, without them.
type Services struct {
	Decoder picture.Decoder
	// FreeMemory is called in the background when large images have just become garbage. With debug.FreeOSMemory
	// here, the heap does not grow round the holes that they leave.
	FreeMemory func()
	// ArtRead is called when much of the built-in art has been decoded, and its files will not be read again soon.
	ArtRead func()
	// ThemePatience is how long a Library waits for the user's files. Zero is as long as they take.
	ThemePatience time.Duration
}

// NewAlbum returns the album of the photos in some files and folders.
func (s Services) NewAlbum(roots []string, warn func(error)) *album.Album {
	return album.Open(album.Config{Roots: roots, Decoder: s.Decoder, Warn: warn, FreeMemory: s.FreeMemory})
}

func (s Services) freeMemory() {
	if s.FreeMemory != nil {
		s.FreeMemory()
	}
}

func (s Services) artRead() {
	if s.ArtRead != nil {
		s.ArtRead()
	}
}
