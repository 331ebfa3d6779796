package raycast_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/maze"
	"raymaze/raycast"
)

// A step is how a camera moves from one frame to the next.
type step struct{ ahead, turn, roll float64 }

// after returns where a camera is so many steps later.
func (s step) after(c raycast.Camera, steps float64) raycast.Camera {
	c.X += steps * s.ahead * math.Cos(c.Heading)
	c.Y += steps * s.ahead * math.Sin(c.Heading)
	c.Heading += steps * s.turn
	c.Roll += steps * s.roll
	return c
}

// A film is a renderer that draws frames of one size.
type film struct {
	*raycast.Renderer
	size  image.Point
	scene *raycast.Scene
}

func newFilm(o raycast.Options, size image.Point, scene *raycast.Scene) film {
	return film{Renderer: raycast.NewRenderer(o), size: size, scene: scene}
}

// next draws one frame, which the camera has reached by that step.
func (f film) next(camera raycast.Camera, by step) (frame raycast.Frame, reduced bool) {
	frame = raycast.NewFrame(f.size.X, f.size.Y)
	shot := raycast.Shot{Camera: camera, Before: by.after(camera, -1), Viewport: raycast.FullViewport(f.size.X, f.size.Y)}
	return frame, f.RenderShots(frame, f.scene, []raycast.Shot{shot}, 1)
}

// settled is next, when the camera has been moving so for a while.
func (f film) settled(camera raycast.Camera, by step) (frame raycast.Frame, reduced bool) {
	f.next(camera, by)
	return f.next(camera, by)
}

func anyStep(t *rapid.T) step {
	some := func(most float64, label string) float64 {
		return most * rapid.SampledFrom([]float64{0, 0, 0.2, 1, -1}).Draw(t, label)
	}
	return step{ahead: some(0.2, "ahead"), turn: some(0.2, "turn"), roll: some(0.5, "roll")}
}

func anySize(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(1, 300).Draw(t, "width"), rapid.IntRange(1, 200).Draw(t, "height"))
}

func TestAFrameWithoutMotionIsTheFullRateOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyLitView(t)
		f := newFilm(raycast.Options{}, anySize(t), scene)
		defer f.Close()
		f.settled(camera, anyStep(t))
		still, reduced := f.next(camera, step{})
		if reduced || !slices.Equal(still.Pix, picture(f.size.X, f.size.Y, scene, camera).Pix) {
			t.Fatalf("it differs, or is said to be reduced: %v", reduced)
		}
	})
}

func TestAMovingFrameIsFullRateUnlessItSaysNotAndIsTheSameOnEveryKernel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyLitView(t)
		size, by := anySize(t), anyStep(t)
		draw := func(o raycast.Options) (raycast.Frame, bool) {
			f := newFilm(o, size, scene)
			defer f.Close()
			return f.settled(camera, by)
		}
		want, reduced := draw(raycast.Options{Kernel: "go", Threads: 1})
		if !reduced && !slices.Equal(want.Pix, picture(size.X, size.Y, scene, camera).Pix) {
			t.Fatal("it is reduced, and does not say so")
		}
		for _, k := range raycast.Kernels() {
			if !k.Supported() {
				continue
			}
			if got, _ := draw(raycast.Options{Kernel: k, Threads: 3}); !slices.Equal(got.Pix, want.Pix) {
				t.Fatalf("%s differs", k)
			}
		}
		if _, reduced := draw(raycast.Options{Filter: raycast.Nearest}); reduced {
			t.Fatal("Nearest is reduced")
		}
	})
}

// mosaic has detail at every scale, and hard edges.
func mosaic(build func(image.Image) *raycast.Texture, seed uint64) *raycast.Texture {
	const side = 256
	img := image.NewGray(image.Rect(0, 0, side, side))
	random := rand.New(rand.NewPCG(seed, 0))
	for tile := 2; tile <= 32; tile *= 4 {
		shades := make([]uint8, side*side)
		for i := range shades {
			shades[i] = uint8(random.IntN(80))
		}
		for i := range img.Pix {
			img.Pix[i] += shades[i/side/tile*side+i%side/tile]
		}
	}
	return build(img)
}

var filmSize = image.Pt(640, 360)

// corridor looks along a row of cells, at a wall three away.
func corridor() (*raycast.Scene, raycast.Camera) {
	surface := func(seed uint64) raycast.Surface { return raycast.Surface{Texture: mosaic(raycast.NewTile, seed)} }
	scene := &raycast.Scene{Maze: maze.New(4, 1, 0), Wall: surface(1), Floor: surface(2), Ceiling: surface(3)}
	return scene, raycast.Camera{X: 1.1, Y: 0.5}
}

// The steps of a saver at 1080p, three times as long for a picture a third of the size.
var (
	walking = step{ahead: 0.07}
	turning = step{ahead: 0.07, turn: 0.14}
	rolling = step{roll: 0.18}
)

// smeared is the mean of the pictures during a step, which is what an eye sees.
func smeared(scene *raycast.Scene, camera raycast.Camera, by step) []float64 {
	const moments = 12
	sum := make([]float64, filmSize.X*filmSize.Y)
	for i := range moments {
		for at, pixel := range picture(filmSize.X, filmSize.Y, scene, by.after(camera, (float64(i)+0.5)/moments-0.5)).Pix {
			sum[at] += float64(green(pixel)) / moments
		}
	}
	return sum
}

func TestNoPartOfAMovingFrameErrsByMoreThanItsMotionBlursIt(t *testing.T) {
	const tile, rounding = 40, 1
	for name, c := range map[string]struct {
		by   step
		roll float64
		lit  bool
	}{
		"a walk":              {by: walking},
		"a walk upside down":  {by: walking, roll: math.Pi},
		"a walk by lamplight": {by: walking, lit: true},
		"a turn":              {by: turning},
		"a roll":              {by: rolling, roll: 1},
	} {
		scene, camera := corridor()
		camera.Roll = c.roll
		if c.lit {
			scene.Lighting = &raycast.Lighting{Ambient: raycast.RGB{0.7, 0.7, 0.7}, Corners: 0.6, Fog: 0x404040, FogDistance: 6}
		}
		f := newFilm(raycast.Options{}, filmSize, scene)
		got, reduced := f.settled(camera, c.by)
		f.Close()
		if !reduced {
			t.Errorf("%s is drawn at the full rate", name)
		}
		sharp, blurred := picture(filmSize.X, filmSize.Y, scene, camera), smeared(scene, camera, c.by)
		errs, blurs := map[image.Point]float64{}, map[image.Point]float64{}
		for at, pixel := range sharp.Pix {
			part := image.Pt(at%filmSize.X, at/filmSize.X).Div(tile)
			errs[part] += square(float64(green(got.Pix[at])-green(pixel))) / (tile * tile)
			blurs[part] += square(blurred[at]-float64(green(pixel))) / (tile * tile)
		}
		for part := range errs {
			if err, blur := math.Sqrt(errs[part]), math.Sqrt(blurs[part]); err > blur+rounding {
				t.Errorf("%s: tile %v errs by %.1f levels, and is blurred by %.1f", name, part, err, blur)
			}
		}
	}
}

func TestAReducedFrameLiesJustWhereTheFullRateOneDoes(t *testing.T) {
	for name, by := range map[string]step{"a walk": walking, "a turn": turning, "a roll": rolling} {
		scene, camera := corridor()
		camera.Roll = by.roll
		f := newFilm(raycast.Options{}, filmSize, scene)
		got, _ := f.settled(camera, by)
		f.Close()
		sharp := picture(filmSize.X, filmSize.Y, scene, camera)
		misfit := func(shift int) (sum float64) {
			for at := filmSize.X; at < len(got.Pix)-filmSize.X; at++ {
				sum += square(float64(green(got.Pix[at]) - green(sharp.Pix[at+shift])))
			}
			return sum
		}
		for _, shift := range []int{1, filmSize.X} {
			if lopsided := misfit(shift) / misfit(-shift); lopsided < 0.9 || lopsided > 1.1 {
				t.Errorf("%s fits %.2f times as ill shifted by %d as by %d", name, lopsided, shift, -shift)
			}
		}
	}
}

// sameIn reports whether two frames agree in a part of them.
func sameIn(part image.Rectangle, a, b raycast.Frame) bool {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		if !slices.Equal(a.Row(y)[part.Min.X:part.Max.X], b.Row(y)[part.Min.X:part.Max.X]) {
			return false
		}
	}
	return true
}

func TestWhatIsSlowOrDrawsTheEyeStaysExactlyAsSharp(t *testing.T) {
	middle := image.Rect(290, 150, 350, 210)
	for name, c := range map[string]struct {
		by      step
		furnish func(*raycast.Scene)
	}{
		"the end of a corridor": {by: walking, furnish: func(*raycast.Scene) {}},
		"a rat, in a turn": {by: turning, furnish: func(s *raycast.Scene) {
			rat := mosaic(raycast.NewSprite, 4)
			s.Sprites = []raycast.Sprite{{Texture: rat, X: 2.1, Y: 0.5, Z: raycast.EyeHeight, Width: 0.4}}
		}},
		"a photo, in a turn": {by: turning, furnish: func(s *raycast.Scene) {
			photo := raycast.Panel{Texture: mosaic(raycast.NewPicture, 4), Width: 1, Height: raycast.WallHeight, Sharp: true}
			s.Panel = func(_ maze.Cell, side maze.Direction) raycast.Panel {
				if side == maze.East {
					return photo
				}
				return raycast.Panel{}
			}
		}},
	} {
		scene, camera := corridor()
		c.furnish(scene)
		f := newFilm(raycast.Options{}, filmSize, scene)
		got, _ := f.settled(camera, c.by)
		f.Close()
		sharp := picture(filmSize.X, filmSize.Y, scene, camera)
		if !sameIn(middle, got, sharp) || sameIn(image.Rect(0, 0, 32, filmSize.Y), got, sharp) {
			t.Errorf("%s: the middle must be at the full rate, and the side must not", name)
		}
	}
}

// pitchAt tells the pitch from column x on, by which of them are the means of their neighbours.
func pitchAt(frame raycast.Frame, x int) int {
	areMeans := func(gap int) bool {
		for y := range frame.Height {
			row := frame.Row(y)[x:]
			if row[gap] != raycast.Blend(row[0], row[2*gap], 0.5) {
				return false
			}
		}
		return true
	}
	pitch := 1
	for pitch < 4 && areMeans(pitch) {
		pitch *= 2
	}
	return pitch
}

func TestTheRateFallsAStepAtATimeRisesAtOnceAndDoesNotFlicker(t *testing.T) {
	scene, camera := corridor()
	f := newFilm(raycast.Options{}, filmSize, scene)
	defer f.Close()
	focal := raycast.FocalLength(filmSize.X, filmSize.Y)
	perRadian := focal * (1 + square(float64(filmSize.X/2-32)/focal)) // pixels, at the slower edge of the first columns
	var pitches []int
	for _, speed := range []float64{20, 20, 20, 7.5, 8.5, 7.5, 5, 7.5, 3.5, 4.2, 3, 3.8, 20, 20, 0} {
		frame, _ := f.next(camera, step{turn: speed / perRadian})
		pitches = append(pitches, pitchAt(frame, 0))
	}
	if want := []int{2, 4, 4, 4, 4, 4, 2, 2, 2, 2, 1, 1, 2, 4, 1}; !slices.Equal(pitches, want) {
		t.Errorf("the pitches are %v, want %v", pitches, want)
	}
}

func TestHalfTheRateLiesBetweenTheFullRateAndAQuarter(t *testing.T) {
	scene, camera := corridor()
	scene.Solids = []raycast.Solid{{Shape: raycast.Octahedron, X: 2.5, Y: 0.5, Z: raycast.EyeHeight, Radius: 0.1}}
	f := newFilm(raycast.Options{}, filmSize, scene)
	defer f.Close()
	frame, _ := f.settled(camera, step{turn: 0.2})
	var pitches []int
	for x := 0; x < filmSize.X; x += 32 {
		pitches = append(pitches, pitchAt(frame, x))
	}
	if got := slices.Compact(pitches); !slices.Equal(got, []int{4, 2, 1, 2, 4}) {
		t.Errorf("across the picture the pitches are %v", got)
	}
}

func TestASlopingEdgeHasNoStepsAtAQuarterOfTheRate(t *testing.T) {
	stripe := image.NewGray(image.Rect(0, 0, 256, 256))
	for i := range len(stripe.Pix) / 8 {
		stripe.SetGray(i%256, i/256, color.Gray{Y: 255})
	}
	scene, camera := corridor()
	scene.Wall = raycast.Surface{Texture: raycast.NewTile(stripe)}
	scene.Floor, scene.Ceiling = plain(0), plain(0)
	f := newFilm(raycast.Options{}, filmSize, scene)
	defer f.Close()
	frame, _ := f.settled(camera, step{turn: 0.2})
	// A step shows as a column whose edge is harder than its neighbours'.
	for x := 100; x < 180; x++ {
		for y := 1; y < filmSize.Y/2; y++ {
			if jump := apart(green(frame.Row(y)[x]), green(frame.Row(y - 1)[x])); jump > 128 {
				t.Fatalf("at %d, %d the edge rises by %d in one row", x, y, jump)
			}
		}
	}
}

func TestAMovingFrameAllocatesNothing(t *testing.T) {
	scene, camera := corridor()
	scene.Lighting = &raycast.Lighting{Ambient: raycast.RGB{1, 1, 1}, FogDistance: 6}
	r, frame := raycast.NewRenderer(raycast.Options{}), raycast.NewFrame(filmSize.X, filmSize.Y)
	defer r.Close()
	shots := []raycast.Shot{{Camera: camera, Viewport: raycast.FullViewport(filmSize.X, filmSize.Y)}}
	allocations := testing.AllocsPerRun(5, func() {
		for _, by := range []step{walking, turning, rolling} {
			shots[0].Camera.Roll = by.roll
			shots[0].Before = by.after(shots[0].Camera, -1)
			r.RenderShots(frame, scene, shots, 1)
		}
	})
	if allocations > 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}

func TestEnlargingSmoothlyIsBilinear(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, scale := anySize(t), rapid.IntRange(2, 8).Draw(t, "scale")
		small := raycast.NewFrame((size.X+scale-1)/scale, (size.Y+scale-1)/scale)
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for i := range small.Pix {
			small.Pix[i] = random.Uint32()
		}
		frame := raycast.NewFrame(size.X, size.Y)
		raycast.NewEnlarger("").Enlarge(frame, small, scale)

		between := func(at, length int, value func(int) float64) float64 {
			position := min(max((float64(at)+0.5)/float64(scale)-0.5, 0), float64(length-1))
			before := int(position)
			return value(before) + (value(min(before+1, length-1))-value(before))*(position-float64(before))
		}
		for at, pixel := range frame.Pix {
			want := between(at/size.X, small.Height, func(y int) float64 {
				return between(at%size.X, small.Width, func(x int) float64 { return float64(green(small.Row(y)[x])) })
			})
			if math.Abs(float64(green(pixel))-want) > 5 { // the weights have seven bits
				t.Fatalf("pixel %d, %d is %d, not %.1f", at%size.X, at/size.X, green(pixel), want)
			}
		}
	})
}
