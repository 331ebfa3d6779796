package tour

import (
	"image"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

// A renderer is a show.Renderer. When the camera moves every pixel changes, so it draws all or nothing.
type renderer struct {
	*raycast.Renderer
	tour    *Tour
	version uint64 // the tour's, when it was last drawn
}

// NewRenderer implements show.Show.
func (t *Tour) NewRenderer() show.Renderer {
	return &renderer{Renderer: raycast.NewRenderer(t.config.Render), tour: t}
}

func (r *renderer) Damage(size image.Point) image.Rectangle {
	if r.version == r.tour.version {
		return image.Rectangle{}
	}
	return image.Rectangle{Max: size}
}

func (r *renderer) Draw(frame raycast.Frame, _ image.Rectangle) image.Rectangle {
	t, pose := r.tour, r.tour.story.pose()
	t.updateScene(pose)
	r.Render(frame, &t.scene, raycast.Camera{X: pose.X, Y: pose.Y, Heading: pose.Heading, Roll: t.story.roll()})
	if t.showMap {
		overlay.DrawMap(frame, t.story.maze, pose, t.markers)
	}
	r.version = t.version
	return frame.Bounds()
}
