package stage

import (
	"image"
	"time"

	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/raycast"
)

// A Config says what a stage is like.
type Config struct {
	Seed   uint64
	Grid   image.Point // cells across and down; zero for 12x12
	Counts Counts      // they must pass their checks

	Map, DepthCue bool // at first

	Art          *assets.Art     // of the first theme
	Themes       *assets.Library // of the rest
	RandomThemes bool            // another for each maze

	WallRepeat, FloorRepeat, CeilingRepeat int

	Album  *album.Album  // nil for no photos
	Linger time.Duration // of the viewer's time, before each photo; with 0 they are hung to be walked past

	Render      raycast.Options
	ThemeFilter bool // use the theme's filter, not that of Render
}
