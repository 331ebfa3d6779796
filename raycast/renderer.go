package raycast

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// A Filter is a way of sampling textures. Both use mipmaps.
type Filter uint8

const (
	// Smooth blends neighbouring texels, and softens the edges of walls and solids.
	Smooth Filter = iota
	// Nearest shows each texel as a crisp block.
	Nearest
)

// Options configure a Renderer. The zero value is a good choice.
type Options struct {
	Filter  Filter
	Kernel  Kernel
	Threads int // 0 means one for each processor, up to 8
}

// Resolved returns o with the kernel and the number of threads that a renderer would use.
func (o Options) Resolved() Options {
	o.Kernel = Kernel(o.Kernel.set().Name)
	if o.Threads < 1 {
		o.Threads = min(runtime.GOMAXPROCS(0), 8)
	}
	return o
}

// pixelsPerThread is the least work that repays waking another thread.
const pixelsPerThread = 150_000

// A Renderer draws frames, one at a time. The picture is cut into upright
// strips, which its threads take in turn.
type Renderer struct {
	view        view
	strips      []*strip      // one for each thread; the first belongs to the caller of Render
	taken       []atomic.Bool // for each strip of the picture
	limit       int           // on the threads
	parallelism float64
	wake        chan *strip
	working     sync.WaitGroup
}

// NewRenderer starts a renderer's threads. Close stops them.
func NewRenderer(o Options) *Renderer {
	o = o.Resolved()
	r := &Renderer{limit: o.Threads, wake: make(chan *strip, o.Threads)}
	r.SetFilter(o.Filter)
	for range o.Threads {
		r.strips = append(r.strips, &strip{view: &r.view, kernels: o.Kernel.set()})
	}
	for range o.Threads - 1 {
		go func() {
			for s := range r.wake {
				r.drawStrips(s)
				r.working.Done()
			}
		}()
	}
	return r
}

// SetFilter changes the filter, from the next frame on.
func (r *Renderer) SetFilter(f Filter) { r.view.smooth = f == Smooth }

// Close stops the renderer's threads.
func (r *Renderer) Close() { close(r.wake) }

// Render draws scene into frame. It allocates only when the frame or the scene has grown, or for lightmaps.
func (r *Renderer) Render(frame Frame, scene *Scene, camera Camera) {
	r.RenderViewport(frame, scene, camera, FullViewport(frame.Width, frame.Height))
}

// RenderViewport is Render for a frame that shows a part of a larger picture.
func (r *Renderer) RenderViewport(frame Frame, scene *Scene, camera Camera, viewport Viewport) {
	if err := scene.Validate(); err != nil {
		panic(err)
	}
	if frame.Bounds().Empty() {
		return
	}
	r.view.prepare(frame, scene, camera, viewport, r.strips[0].kernels)
	if r.view.width <= 0 {
		return
	}
	n := (r.view.width + r.view.pitch() - 1) / r.view.pitch()
	r.taken = slices.Grow(r.taken[:0], 4*r.view.middle/stripWidth+1)[:n]
	clear(r.taken)

	// Threads that start far apart do not fight over the cache lines between neighbouring strips.
	threads := min(len(r.strips), r.limit, 1+frame.Width*frame.Height/pixelsPerThread)
	for i, s := range r.strips[:threads] {
		s.first, s.drawn = i*n/threads, 0
	}
	helpers := r.strips[1:threads]
	r.working.Add(len(helpers))
	for _, s := range helpers {
		r.wake <- s
	}
	r.drawStrips(r.strips[0])
	r.working.Wait()
	most := 1
	for _, s := range r.strips[:threads] {
		most = max(most, s.drawn)
	}
	r.parallelism = float64(n) / float64(most)
}

// LimitThreads has later frames use at most n threads, which is at least 1. Each that wakes costs some CPU time.
func (r *Renderer) LimitThreads(n int) { r.limit = n }

// Parallelism is how many threads' worth of work went on at once in the last frame.
// It is lower than their number when other work kept some of them from a core.
func (r *Renderer) Parallelism() float64 { return r.parallelism }

func (r *Renderer) drawStrips(s *strip) {
	s.reserve()
	for i := range r.taken {
		if next := (s.first + i) % len(r.taken); !r.taken[next].Swap(true) {
			s.draw(next * s.pitch())
			s.drawn++
		}
	}
	s.forget()
}
