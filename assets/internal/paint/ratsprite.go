package main

import (
	"image"
	"math"
	"sync"
)

const (
	ratHeadings  = 7 // from head-on to tail-on, 30 degrees apart
	ratPoseCount = 4 // in one stride, stacked down the sheet

	poseWidth, poseHeight = 448, 224
	floorX, floorY        = 224, 168 // the point under the rat's middle
	lookDown              = 15 * math.Pi / 180

	// A hair is one sample wide, so this sets how fine the fur is.
	ratSamples = 3
)

type furredRat struct {
	*rat
	coat []hair
}

// ratPoses is shared by all headings, since growing fur is most of the work.
var ratPoses = sync.OnceValue(func() (poses [ratPoseCount]furredRat) {
	inParallel(ratPoseCount, func(pose int) {
		r := poseRat(float64(pose) / ratPoseCount)
		poses[pose] = furredRat{r, r.fur()}
	})
	return poses
})

func ratSheet(heading int) image.Image {
	sin, cos := math.Sincos(float64(heading) * math.Pi / (ratHeadings - 1))
	view := facing(vec{cos, math.Tan(lookDown), sin})
	var films [ratPoseCount]*film
	for i, pose := range ratPoses() {
		films[i] = photograph(pose, view)
	}
	return render(poseWidth, poseHeight*ratPoseCount, ratSamples, func(x, y float64) (vec, float64) {
		row := int(y * ratSamples)
		s := films[row/filmHeight].samples[row%filmHeight*filmWidth+int(x*ratSamples)]
		return s.colour, s.alpha
	})
}

const filmWidth, filmHeight = poseWidth * ratSamples, poseHeight * ratSamples

// A film is one pose with a depth buffer. Strands are far too many and too
// thin to march rays against, so the rat is drawn onto it piece by piece.
type film struct {
	view    basis // z points at the viewer
	samples []sample
}

type sample struct {
	colour          vec
	alpha, nearness float64
}

func photograph(r furredRat, view basis) *film {
	f := &film{view: view, samples: make([]sample, filmWidth*filmHeight)}
	// The bones go under the fur as a dark undercoat, so that no gap shows the floor.
	var beads []bead
	for _, b := range r.bones {
		for t := 0.0; t <= 1; t += 1.0 / 8 {
			beads = append(beads, bead{b.from.mix(b.to, t), rgb(0x4a3a2c), 0})
		}
	}
	beads = append(beads, r.beads...)
	for _, b := range beads {
		if b.radius > 1.2 { // whiskers and ears cast nothing worth drawing
			f.drawShadow(b.ball)
		}
	}
	for _, b := range beads {
		f.drawBead(b)
	}
	for _, h := range r.coat {
		f.drawHair(h)
	}
	return f
}

// project returns a point's place in samples, and its nearness in z.
func (f *film) project(p vec) vec {
	p = f.view.local(p)
	return vec{floorX + p.x, floorY - p.y, p.z}.scale(ratSamples)
}

// plot takes a projected point.
func (f *film) plot(p, colour vec) {
	s := &f.samples[int(p.y)*filmWidth+int(p.x)]
	if s.alpha < 1 || p.z > s.nearness {
		*s = sample{colour: colour, alpha: 1, nearness: p.z}
	}
}

// ratLight is in the viewer's axes. It comes from neither side, so that the
// sprites can be mirrored.
var ratLight = vec{0, 0.8, 0.6}

func ratShade(normal vec) float64 {
	return 0.36 + 0.84*ramp(-0.45, 1.15, normal.dot(ratLight))
}

// ellipse visits the samples within an ellipse. It passes each one's column and
// row, and its offset from the middle in radii.
func ellipse(middle vec, rx, ry float64, visit func(column, row int, dx, dy float64)) {
	for row := int(middle.y - ry); row <= min(int(middle.y+ry), filmHeight-1); row++ {
		for column := int(middle.x - rx); column <= int(middle.x+rx); column++ {
			dx, dy := (float64(column)+0.5-middle.x)/rx, (float64(row)+0.5-middle.y)/ry
			if dx*dx+dy*dy < 1 {
				visit(column, row, dx, dy)
			}
		}
	}
}

func (f *film) drawShadow(b ball) {
	gap := max(0, b.at.y-b.radius)
	radius := (1.3*b.radius + 3 + 0.3*gap) * ratSamples
	strength := 0.74 * ramp(80, 0, gap) * b.radius / (b.radius + 0.3*gap)
	ellipse(f.project(vec{b.at.x, 0, b.at.z}), radius, radius*math.Sin(lookDown), func(column, row int, dx, dy float64) {
		s := &f.samples[row*filmWidth+column]
		s.alpha = max(s.alpha, strength*ramp(1, 0.35, hypot(dx, dy)))
	})
}

func (f *film) drawBead(b bead) {
	middle, radius := f.project(b.at), b.radius*ratSamples
	ellipse(middle, radius, radius, func(column, row int, dx, dy float64) {
		normal := vec{dx, -dy, math.Sqrt(1 - dx*dx - dy*dy)}
		colour := b.colour.scale(ratShade(normal))
		if b.gloss > 0 {
			colour = colour.mix(white, b.gloss*highlight(vec{0, 0, -1}, normal, ratLight, 14))
		}
		f.plot(vec{float64(column), float64(row), middle.z + normal.z*radius}, colour)
	})
}

func (f *film) drawHair(h hair) {
	root, tip := f.project(h.root), f.project(h.tip)
	normal := f.view.local(h.normal)
	shade, sheen := ratShade(normal), 0.16*highlight(vec{0, 0, -1}, normal, ratLight, 5)
	steps := math.Ceil(hypot(tip.x-root.x, tip.y-root.y)) + 1
	for step := 0.0; step <= steps; step++ {
		t := step / steps
		f.plot(root.mix(tip, t), h.rootColour.mix(h.tipColour, t).scale(shade).mix(rgb(0xf0e0c8), sheen*t))
	}
}
