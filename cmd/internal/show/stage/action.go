package stage

import (
	"math"
	"slices"
	"time"

	"raymaze/agent"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

const (
	// quietTime is how far ahead a stage looks for a rat that may come in view.
	quietTime = 150 * time.Millisecond
	// ratReach is how far from where a rat is any of it may show by then. Its sprite is off centre, and its pace varies.
	ratReach = 1.2

	// solidReach takes in a solid's shadow.
	solidReach = 2 * solidRadius

	// mapReach takes in a marker that is partly on the map.
	mapReach = overlay.MapReach + 0.5
)

// An action is all that time alone changes in the picture of a camera that stands.
// Two moments with the same action, and nothing else between them, have the same picture.
type action struct {
	ambience ambience
	sprites  []raycast.Sprite
	solids   []raycast.Solid
	markers  []overlay.Marker
}

// An ambience is the part of an action that is in no one place. What the scene lacks is left at 0.
type ambience struct {
	flicker, skyTurn float64
	fractalShifts    int           // their sum
	fadeTime         time.Duration // that of the moment, while anything fades
}

func (a *action) equal(b *action) bool {
	sameObjects := slices.Equal(a.sprites, b.sprites) && slices.Equal(a.solids, b.solids)
	return a.ambience == b.ambience && sameObjects && slices.Equal(a.markers, b.markers)
}

// fill takes what shows of the stage in that field, and on the map. It reuses its memory.
func (a *action) fill(s *Stage, f *field, withMap bool) {
	scene := s.Scene()
	*a = action{ambience: s.ambience(), sprites: a.sprites[:0], solids: a.solids[:0], markers: a.markers[:0]}
	for _, sprite := range scene.Sprites {
		if !s.isFixed(sprite) && f.mayShow(sprite.X, sprite.Y, sprite.Width/2+sprite.Shadow) {
			a.sprites = append(a.sprites, sprite)
		}
	}
	for _, solid := range scene.Solids {
		if f.mayShow(solid.X, solid.Y, solidReach) {
			a.solids = append(a.solids, solid)
		}
	}
	for _, marker := range s.markers {
		if withMap && s.distanceTo(marker.Pose) < mapReach {
			a.markers = append(a.markers, marker)
		}
	}
}

// isFixed reports whether a sprite is a sign, or a lamp that has only one pose.
func (s *Stage) isFixed(sprite raycast.Sprite) bool {
	art := s.theme.art
	isSign := sprite.Texture == art.Start || sprite.Texture == art.Finish || sprite.Texture == art.Logo
	return isSign || (len(art.Lamps.Poses) == 1 && sprite.Texture == art.Lamps.Poses[0])
}

func (s *Stage) distanceTo(p agent.Pose) float64 {
	return math.Hypot(p.X-s.moment.Pose.X, p.Y-s.moment.Pose.Y)
}

// ambience is that of the scene, which must be up to date.
func (s *Stage) ambience() (a ambience) {
	if lighting := s.scene.Lighting; lighting != nil && lighting.Lamp.Flicker != 0 {
		a.flicker = s.scene.Flicker
	}
	if s.scene.Sky.Texture != nil {
		a.skyTurn = s.scene.SkyTurn
	}
	for _, f := range s.fractals {
		a.fractalShifts += f.shift
	}
	if s.IsFading() {
		a.fadeTime = s.moment.Time
	}
	return a
}

// IsFading reports whether the theme has yet to appear in full, or a photo is on its way to that.
func (s *Stage) IsFading() bool {
	if s.theme.art == nil || s.moment.Time < s.theme.fadeEnds {
		return true
	}
	if s.photos == nil {
		return false
	}
	for _, photo := range s.photos.arrivals {
		if s.moment.Time < photo.fadeEnds {
			return true
		}
	}
	return false
}

// staysQuiet reports whether an action is sure to stay as it is for quietTime, if the director keeps the sky still.
func (s *Stage) staysQuiet(a *action, f *field, withMap bool) bool {
	objectMoves := len(a.sprites) > 0 || len(a.solids) > 0
	markerSpins := withMap && len(s.scene.Solids) > 0
	if objectMoves || markerSpins || len(s.fractals) > 0 || s.moment.Calm < 1 || s.IsFading() {
		return false
	}
	for _, rat := range s.Rats() {
		nearsMap := withMap && s.distanceTo(rat) < mapReach+ratReach
		if nearsMap || f.mayShow(rat.X, rat.Y, ratReach) {
			return false
		}
	}
	return true
}
