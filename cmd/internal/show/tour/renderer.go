package tour

import (
	"context"
	"image"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
)

// A renderer is a show.Renderer. The stage draws; the tour says which photos matter, and heeds what has been loaded.
type renderer struct {
	*stage.Renderer
	tour     *Tour
	subjects []stage.Site // only so that a frame allocates nothing
}

// NewRenderer implements show.Show.
func (t *Tour) NewRenderer(v show.Viewport) show.Renderer {
	return &renderer{Renderer: t.stage.NewRenderer(v), tour: t}
}

func (r *renderer) Poll(size image.Point) {
	r.subjects = r.tour.appendSubjects(r.subjects[:0])
	r.Renderer.Poll(size, r.subjects)
	r.tour.followLoad()
}

func (r *renderer) Await(ctx context.Context, size image.Point) error {
	r.subjects = r.tour.appendSubjects(r.subjects[:0])
	err := r.Renderer.Await(ctx, size, r.subjects)
	r.tour.followLoad()
	return err
}

func (r *renderer) Quiet() time.Duration {
	if !r.tour.isAtRest() {
		return 0
	}
	return min(r.tour.remaining(), r.Renderer.Quiet())
}

// appendSubjects adds the sites of the photo that the camera is at, and of the one that it will look at next.
func (t *Tour) appendSubjects(sites []stage.Site) []stage.Site {
	if t.phase == visiting {
		sites = append(sites, t.visit.subject.site)
	}
	next, ok := t.upcomingSite()
	if t.walker.Steered() {
		next, ok = t.stage.Layout().SiteAt(t.walker.Cell(), facing(t.walker.Pose()))
	}
	if ok {
		sites = append(sites, next)
	}
	return sites
}

// followLoad heeds what a load may have changed: the count of photos, the one being looked at, and the size of the frame.
func (t *Tour) followLoad() {
	if t.phase == rising { // later, the camera might be past the new finish
		t.stage.FitToAlbum()
	}
	if t.phase == visiting {
		t.followSubject()
	}
	t.setStage()
}
