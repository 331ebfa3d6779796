package stage

import (
	"context"
	"image"
	"math"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

// A Renderer draws a stage. It is a show.Renderer but for Poll and Await, where a director adds the subjects: the sites
// whose photos are being looked at or soon will be. When the camera moves every pixel changes, so it draws all or nothing.
type Renderer struct {
	stage        *Stage
	raycaster    *raycast.Renderer
	viewport     show.Viewport
	facets       []facet // nil for a picture of its own
	drawnVersion uint64
	drawnTime    time.Duration

	// Only for a camera that stands: what it can see, and what was moving there in the last frame.
	stands      bool
	field       field
	drawnAction action
	action      action // only so that a frame allocates nothing

	tolerance float64
	drawn     *raycast.Camera // that of the last frame; nil before the first
	reduced   bool            // that frame lacks detail, which only its motion hid
	shots     []raycast.Shot
}

// NewRenderer returns a renderer of one monitor's part of the picture.
func (s *Stage) NewRenderer(v show.Viewport) *Renderer {
	r := &Renderer{stage: s, raycaster: raycast.NewRenderer(s.config.Render), viewport: v}
	if len(v.Layout) > 1 {
		r.facets = panorama(v)
	}
	return r
}

// Poll is as in show.Renderer.
func (r *Renderer) Poll(size image.Point, subjects []Site) {
	r.stage.pollTheme()
	if r.loadsPhotos() {
		r.stage.pollPhotos(r.projection(size), subjects)
	}
}

// Await is as in show.Renderer.
func (r *Renderer) Await(ctx context.Context, size image.Point, subjects []Site) error {
	if err := r.stage.awaitTheme(ctx); err != nil {
		return err
	}
	if !r.loadsPhotos() {
		return nil
	}
	return r.stage.awaitPhotos(ctx, r.projection(size), subjects)
}

// loadsPhotos reports whether this is the renderer that decides their size. Across monitors, only one may.
func (r *Renderer) loadsPhotos() bool {
	photos := r.stage.photos
	if photos == nil {
		return false
	}
	if photos.loader == nil || r.viewport.Index == 0 {
		photos.loader = r
	}
	return photos.loader == r
}

// projection is what a photo must fit in. Across monitors, that is one of them, set in the middle of the picture.
func (r *Renderer) projection(size image.Point) projection {
	p := projection{size: size, focal: raycast.FocalLength(size.X, size.Y), filter: r.stage.filter()}
	if r.facets != nil {
		middle := middleFacet(r.facets)
		p.focal = math.Hypot(middle.focal, middle.axis) * r.pixelsPerUnit(size)
	}
	return p
}

// pixelsPerUnit relates a frame of that size to the layout of the monitors.
func (r *Renderer) pixelsPerUnit(size image.Point) float64 {
	return float64(size.X) / float64(r.viewport.Layout[r.viewport.Index].Dx())
}

// Damage is as in show.Renderer.
func (r *Renderer) Damage(size image.Point) image.Rectangle {
	if r.drawnVersion != r.stage.version || r.reduced || r.timeShows() {
		return image.Rectangle{Max: size}
	}
	return image.Rectangle{}
}

// timeShows reports whether the time that has gone by since the last frame may have changed the picture.
func (r *Renderer) timeShows() bool {
	if r.drawnTime == r.stage.moment.Time {
		return false
	}
	if !r.stands {
		return true
	}
	r.action.fill(r.stage, &r.field, r.showsMap())
	return !r.action.equal(&r.drawnAction)
}

// Quiet is as in show.Renderer, for as long as the director changes nothing but the time.
func (r *Renderer) Quiet() time.Duration {
	if !r.stands || !r.stage.staysQuiet(&r.drawnAction, &r.field, r.showsMap()) {
		return 0
	}
	return quietTime
}

func (r *Renderer) showsMap() bool { return r.stage.showMap && r.viewport.Index == 0 }

// Draw is as in show.Renderer.
func (r *Renderer) Draw(frame raycast.Frame, _ image.Rectangle) image.Rectangle {
	s := r.stage
	pose := s.moment.Pose
	camera := raycast.Camera{X: pose.X, Y: pose.Y, Heading: pose.Heading, Roll: s.moment.Roll}
	r.raycaster.SetFilter(s.filter())
	if r.drawn == nil {
		r.drawn = new(camera)
	}
	r.frameShots(frame, camera, *r.drawn)
	r.reduced = r.raycaster.RenderShots(frame, s.Scene(), r.shots, r.tolerance)
	r.stands = *r.drawn == camera
	if r.stands {
		r.field.fill(s.layout.Maze, r.shots, frame.Width)
		r.drawnAction.fill(s, &r.field, r.showsMap())
	} else {
		r.action, r.drawnAction = action{}, action{} // or they would keep a theme's textures in memory
	}
	*r.drawn = camera
	if r.showsMap() {
		overlay.DrawMap(frame, s.layout.Maze, pose, s.markers)
	}
	r.drawnVersion, r.drawnTime = s.version, s.moment.Time
	return frame.Bounds()
}

// frameShots sets one shot for each facet, or one for the whole frame.
func (r *Renderer) frameShots(frame raycast.Frame, camera, before raycast.Camera) {
	r.shots = r.shots[:0]
	if r.facets == nil {
		viewport := raycast.FullViewport(frame.Width, frame.Height)
		r.shots = append(r.shots, raycast.Shot{Camera: camera, Before: before, Viewport: viewport})
		return
	}
	size := frame.Bounds().Size()
	picture := r.viewport.Picture(size)
	for _, f := range r.facets {
		shot := raycast.Shot{Camera: camera, Before: before, Viewport: f.viewport(picture, r.pixelsPerUnit(size))}
		shot.Camera.Heading += f.heading
		shot.Before.Heading += f.heading
		r.shots = append(r.shots, shot)
	}
}

// SetTolerance is as in show.Renderer.
func (r *Renderer) SetTolerance(tolerance float64) { r.tolerance = tolerance }

// Smooth is as in show.Renderer.
func (r *Renderer) Smooth() bool { return r.stage.filter() == raycast.Smooth }

// LimitThreads is as in show.Renderer.
func (r *Renderer) LimitThreads(n int) { r.raycaster.LimitThreads(n) }

// Parallelism is as in show.Renderer.
func (r *Renderer) Parallelism() float64 { return r.raycaster.Parallelism() }

// Close frees the renderer. Its stage carries on.
func (r *Renderer) Close() {
	if photos := r.stage.photos; photos != nil && photos.loader == r {
		photos.loader = nil
	}
	r.raycaster.Close()
}
