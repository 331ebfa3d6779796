package raycast

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// Options configure a Renderer. The zero value is a good choice.
type Options struct {
	Filter  Filter
	Kernel  Kernel
	Threads int // 0 means one for each processor, up to 8
}

const maxDefaultThreads = 8

// Resolved returns o with the kernel and the number of threads that a renderer would use.
func (o Options) Resolved() Options {
	o.Kernel = Kernel(o.Kernel.set().Name)
	if o.Threads < 1 {
		o.Threads = min(runtime.GOMAXPROCS(0), maxDefaultThreads)
	}
	return o
}

// pixelsPerThread is the least work that repays waking another thread.
const pixelsPerThread = 150_000

// A Renderer draws frames, one at a time. The picture is cut into upright
// strips, which its threads take in turn.
type Renderer struct {
	view    *view
	filter  Filter
	planner planner
	places  []stripPlace

	small    []uint32 // the pixels of a frame that is drawn small, in mid-roll
	enlarger *Enlarger

	threads     []*thread     // the first is the caller of Render
	limit       int           // on the threads
	taken       []atomic.Bool // for each strip of the picture
	parallelism float64
	wake        chan *thread
	working     sync.WaitGroup
}

// A thread is a worker and its share of a frame.
type thread struct {
	worker *worker
	first  int // the strip that it starts on
	drawn  int // how many it has drawn
}

// NewRenderer starts a renderer's threads. Close stops them.
func NewRenderer(o Options) *Renderer {
	o = o.Resolved()
	r := &Renderer{view: newView(o.Kernel.set()), filter: o.Filter, limit: o.Threads, wake: make(chan *thread, o.Threads)}
	r.planner, r.enlarger = newPlanner(r.view), NewEnlarger(o.Kernel)
	for range o.Threads {
		r.threads = append(r.threads, &thread{worker: newWorker(r.view)})
	}
	for range o.Threads - 1 {
		go func() {
			for t := range r.wake {
				r.drawStrips(t)
				r.working.Done()
			}
		}()
	}
	return r
}

// SetFilter changes the filter, from the next frame on.
func (r *Renderer) SetFilter(f Filter) { r.filter = f }

// LimitThreads has later frames use at most n threads, and at least 1. Each that wakes costs some CPU time.
func (r *Renderer) LimitThreads(n int) { r.limit = max(n, 1) }

// Parallelism is how many threads' worth of work went on at once in the last frame.
// It is lower than their number when other work kept some of them from a core.
func (r *Renderer) Parallelism() float64 { return r.parallelism }

// Close stops the renderer's threads.
func (r *Renderer) Close() { close(r.wake) }

// Render draws scene into frame. It allocates only when the frame or the scene has grown, or for lightmaps.
// If the scene is incomplete, it panics with the error of Scene.Validate.
func (r *Renderer) Render(frame Frame, scene *Scene, camera Camera) {
	r.RenderViewport(frame, scene, camera, FullViewport(frame.Width, frame.Height))
}

// RenderViewport is Render for a frame that shows a part of a larger picture.
func (r *Renderer) RenderViewport(frame Frame, scene *Scene, camera Camera, viewport Viewport) {
	r.RenderShots(frame, scene, []Shot{{Camera: camera, Viewport: viewport}}, 0)
}

// RenderShots draws a frame of a moving picture, from one shot or from several that have one centre and one roll.
//
// With Smooth, it takes fewer samples of what moves too fast to be seen sharply. At a tolerance of 1 that
// cannot be seen, and at 2 it is done at half the speed; at 0 every column is cast. It reports whether
// it has left any out. Such a frame must not stay on screen: draw it again when the camera has stopped.
func (r *Renderer) RenderShots(frame Frame, scene *Scene, shots []Shot, tolerance float64) (reduced bool) {
	if err := scene.Validate(); err != nil {
		panic(err)
	}
	if frame.Bounds().Empty() || len(shots) == 0 {
		return false
	}
	if r.filter != Smooth || scene.Sunk > 0 {
		tolerance = 0
	}
	rolled := newRoll(shots[0].Camera.Roll).rotated
	if tolerance == 0 || rolled {
		r.planner.forget()
		return r.renderSpinning(frame, scene, shots, rollSpeed(shots[0])*tolerance)
	}
	for _, s := range shots {
		r.view.update(frame, scene, s.Camera, s.Viewport, r.filter)
		if r.view.layout.width > 0 {
			flow := newFlow(&r.view.projection, s.Before, tolerance)
			r.draw(r.planner.byMotion(&flow))
			reduced = reduced || slices.ContainsFunc(r.places, stripPlace.reduced)
		}
	}
	return reduced
}

// renderUniform casts every column.
func (r *Renderer) renderUniform(frame Frame, scene *Scene, camera Camera, viewport Viewport) {
	if frame.Bounds().Empty() {
		return
	}
	r.view.update(frame, scene, camera, viewport, r.filter)
	if r.view.layout.width > 0 {
		r.draw(r.planner.everyColumn())
	}
}

// draw shares the strips of the view among the threads.
func (r *Renderer) draw(places []stripPlace) {
	frame, strips := &r.view.frame, len(places)
	r.places = places
	r.taken = slices.Grow(r.taken[:0], cap(places))[:strips]
	clear(r.taken)

	threads := r.threads[:min(len(r.threads), r.limit, 1+frame.Width*frame.Height/pixelsPerThread)]
	for i, t := range threads {
		// Threads that start far apart do not fight over the cache lines between neighbouring strips.
		t.first, t.drawn = i*strips/len(threads), 0
	}
	r.working.Add(len(threads) - 1)
	for _, t := range threads[1:] {
		r.wake <- t
	}
	r.drawStrips(threads[0])
	r.working.Wait()

	most := 1
	for _, t := range threads {
		most = max(most, t.drawn)
	}
	r.parallelism = float64(strips) / float64(most)
}

func (r *Renderer) drawStrips(t *thread) {
	t.worker.startFrame()
	for i := range r.taken {
		next := (t.first + i) % len(r.taken)
		taken := r.taken[next].Swap(true)
		if !taken {
			t.worker.draw(r.places[next])
			t.drawn++
		}
	}
	t.worker.endFrame()
}
