package raycast

import (
	"math"

	"raymaze/raycast/internal/geom"
)

// A worker is one thread's strip, and the passes that draw it.
type worker struct {
	view  *view
	strip strip

	caster     caster
	planes     planeDrawer
	sky        skyDrawer
	planeLight planeLighter
	shadows    shadowDrawer
	walls      wallDrawer
	sprites    spriteDrawer
	solids     solidDrawer
	writer     writer

	// The passes share these.
	patches   patchDrawer
	spans     spanDrawer
	spanLight spanLighter

	litStride int // the stride that the passes for light have room for
}

// newWorker gives each pass the parts of the view that it uses.
func newWorker(v *view) *worker {
	k, p := v.kernels, &v.projection
	w := &worker{view: v}
	w.patches = newPatchDrawer(k, p, &v.sampling)
	w.spanLight = spanLighter{kernels: k, light: &v.light}
	w.spans = spanDrawer{kernels: k, sampling: &v.sampling, lighter: &w.spanLight}

	w.caster = caster{projection: p, walls: &v.walls}
	w.planes = planeDrawer{projection: p, planes: &v.planes, patches: &w.patches}
	w.sky = skyDrawer{projection: p, sky: &v.sky, spans: &w.spans}
	w.planeLight = planeLighter{kernels: k, projection: p, planes: &v.planes, light: &v.light, patches: &w.patches}
	w.shadows = shadowDrawer{kernels: k, projection: p}
	w.walls = wallDrawer{kernels: k, projection: p, walls: &v.walls, light: &v.light, lighter: &w.spanLight, spans: &w.spans}
	w.sprites = spriteDrawer{projection: p, darkener: &v.darkener, lighter: &w.spanLight, spans: &w.spans}
	w.solids = solidDrawer{kernels: k, projection: p, sampling: &v.sampling, darkener: &v.darkener, lighter: &w.spanLight}
	w.writer = writer{kernels: k, frame: &v.frame, layout: &v.layout, sampling: &v.sampling}
	return w
}

// startFrame makes room for the frame at any roll. A scene with no Lighting takes none for light.
func (w *worker) startFrame() {
	stride := strideFor(w.view.layout.rows())
	if stride > w.strip.stride {
		w.strip = newStrip(stride)
		w.caster.reserve()
		w.patches.resize(stride)
		w.spans.resize(stride)
		w.solids.resize(stride)
		w.writer.resize(stride)
	}
	if w.view.light.lit() && w.strip.stride != w.litStride {
		stride = w.strip.stride
		w.litStride = stride
		w.planeLight.resize(stride)
		w.spanLight.resize(stride)
		w.shadows.resize(stride)
	}
}

// endFrame lets go of the textures, which a thread that then sleeps would keep in memory.
func (w *worker) endFrame() {
	w.walls.forget()
	w.patches.forget()
}

// draw draws the picture's strip at that place, and writes it to the frame.
func (w *worker) draw(place stripPlace) {
	v, s := w.view, &w.strip
	if !w.placeStrip(place) {
		return
	}
	w.caster.cast(s)
	gap := w.planes.draw(s)
	if !v.planes.hasCeiling {
		w.sky.draw(s)
	}
	if v.light.lit() {
		w.spanLight.startStrip()
		w.planeLight.draw(s, gap)
		w.shadows.draw(s, v.shadows)
	}
	for x := range s.columns { // both at once, while the column is in the nearest cache
		w.walls.drawColumn(&s.columns[x], s.rows)
		if v.darkener.depthCue {
			v.darkener.cueColumn(&s.columns[x], s.rows)
		}
	}
	if s.pitch > 1 {
		softenEdges(&v.projection, s)
	}
	w.drawObjects()
	if v.darkener.dimmed > 0 {
		v.darkener.dim(s)
	}
	w.writer.write(s)
}

// placeStrip sets the strip's columns and rows, and reports whether the frame shows any of it.
func (w *worker) placeStrip(place stripPlace) bool {
	l, s := &w.view.layout, &w.strip
	s.stripPlace = place
	s.columns = s.columns[:place.samples()]
	s.rows = w.writer.plan(s)
	if s.rows.empty() {
		return false
	}
	if w.view.light.glossy() { // the floor may mirror what the frame does not show
		mirroredBottom := geom.Larger(2*l.horizon-s.rows.bottom, 0)
		s.rows.top = geom.Smaller(s.rows.top, mirroredBottom)
	}
	return true
}

func (w *worker) drawObjects() {
	const greatestRadius = 1 // a solid reaches out from its centre
	s := &w.strip
	slopes := s.slopes()
	hiddenBeyond := w.farthestSeen() + greatestRadius
	objects := w.view.objects
	for i := range objects {
		o := &objects[i]
		if o.slopes.Right < slopes.Left || o.slopes.Left > slopes.Right || o.depth > hiddenBeyond {
			continue
		}
		if o.sprite != nil {
			w.sprites.draw(s, o)
		} else {
			w.solids.draw(s, o)
		}
	}
}

// farthestSeen is the depth beyond which walls hide everything in the strip.
func (w *worker) farthestSeen() float64 {
	if !w.view.projection.tallWalls() {
		return math.Inf(1)
	}
	farthest := 0.0
	for i := range w.strip.columns {
		hits := w.strip.columns[i].hits
		if len(hits) == 0 {
			return math.Inf(1)
		}
		farthest = geom.Larger(farthest, hits[0].depth)
	}
	return farthest
}
