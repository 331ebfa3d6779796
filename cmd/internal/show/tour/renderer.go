package tour

import (
	"image"
	"math"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

// A renderer is a show.Renderer. When the camera moves every pixel changes, so it draws all or nothing.
type renderer struct {
	*raycast.Renderer
	tour     *Tour
	viewport show.Viewport
	facets   []facet // nil for a picture of its own
	version  uint64  // the tour's, when it was last drawn
}

// NewRenderer implements show.Show.
func (t *Tour) NewRenderer(v show.Viewport) show.Renderer {
	r := &renderer{Renderer: raycast.NewRenderer(t.config.Render), tour: t, viewport: v}
	if len(v.Layout) > 1 {
		r.facets = panorama(v)
	}
	return r
}

func (r *renderer) Damage(size image.Point) image.Rectangle {
	if r.version == r.tour.version && len(r.tour.theme.loading) == 0 {
		return image.Rectangle{}
	}
	return image.Rectangle{Max: size}
}

func (r *renderer) Draw(frame raycast.Frame, _ image.Rectangle) image.Rectangle {
	t := r.tour
	t.followTheme()
	r.SetFilter(t.filter())
	if t.photos != nil && (r.viewport.Index == 0 || t.photos.screen == screen{}) {
		t.photos.update(t.story, r.screen(frame.Bounds().Size()))
	}
	pose := t.story.pose()
	t.updateScene(pose)
	r.render(frame, raycast.Camera{X: pose.X, Y: pose.Y, Heading: pose.Heading, Roll: t.story.roll()})
	if t.showMap && r.viewport.Index == 0 {
		overlay.DrawMap(frame, t.story.maze, pose, t.markers)
	}
	r.version = t.version
	return frame.Bounds()
}

// screen is what a photo must fit in. Across monitors, that is one of them, set in the middle of the picture.
func (r *renderer) screen(size image.Point) screen {
	if r.facets == nil {
		return screen{size, raycast.FocalLength(size.X, size.Y), r.tour.filter()}
	}
	middle, own := middleFacet(r.facets), r.viewport.Layout[r.viewport.Index]
	return screen{size, math.Hypot(middle.focal, middle.axis) * float64(size.X) / float64(own.Dx()), r.tour.filter()}
}

func (r *renderer) render(frame raycast.Frame, camera raycast.Camera) {
	if r.facets == nil {
		r.Render(frame, &r.tour.scene, camera)
		return
	}
	picture, own := r.viewport.Picture(frame.Bounds().Size()), r.viewport.Layout[r.viewport.Index]
	for _, f := range r.facets {
		turned := camera
		turned.Heading += f.heading
		r.RenderViewport(frame, &r.tour.scene, turned, f.in(picture, float64(frame.Width)/float64(own.Dx())))
	}
}
