package raycast_test

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/maze"
	"raymaze/raycast"
)

// agrees reports whether each channel of pixel is within the range that the
// tracer finds up to reach pixels away: filtering blends what is near, and no more.
func (t *tracer) agrees(pixel uint32, x, y int, reach float64) bool {
	const tolerance, steps = 12, 4
	const side = 2*steps + 1
	got := channels(pixel)
	// An offset goes from -1 to 1. The first is 0, where most pixels agree at once.
	offset := func(i int) float64 { return float64((i+steps)%side-steps) / steps }
	var below, above [3]bool
	for i := range side * side {
		t.jitter = vector{X: offset(i % side), Y: offset(i / side)}
		c := t.trace(float64(x)+0.5+reach*t.jitter.X, float64(y)+0.5+reach*t.jitter.Y)
		for j := range got {
			below[j] = below[j] || c[j] <= got[j]+tolerance
			above[j] = above[j] || c[j] >= got[j]-tolerance
		}
		if all := [3]bool{true, true, true}; below == all && above == all {
			return true
		}
	}
	return false
}

func TestTheRendererAgreesWithARayTracer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyLitView(t)
		width, height := 400-rapid.IntRange(0, 200).Draw(t, "width"), 400-rapid.IntRange(0, 200).Draw(t, "height")
		frame := render(raycast.Options{Filter: anyFilter.Draw(t, "filter")}, raycast.NewFrame(width, height), scene, camera)
		tracer := tracer{Scene: scene, camera: camera, width: width, height: height}
		const samples = 2000
		var wrong []image.Point
		for i := range samples {
			x, y := i*7919%width, i*height/samples
			if i%10 == 0 && scene.Lighting == nil { // its ray may go through a corner, where the light has no one value
				x = width / 2
			}
			if !tracer.agrees(frame.Row(y)[x], x, y, 2) {
				wrong = append(wrong, image.Pt(x, y))
			}
		}
		// Near the horizon, and on walls seen edge on, a coarse mipmap level blends from farther afield.
		allowed := samples / 100
		if scene.Lighting != nil { // and so does a lightmap, at the edge of a shadow
			allowed = samples / 60
		}
		if len(wrong) > allowed {
			t.Fatalf("%d of %d pixels are wrong from %+v with the walls %.2f sunk: %v",
				len(wrong), samples, camera, scene.Sunk, wrong)
		}
	})
}

func TestNoRaySlipsThroughACorner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyView(t)
		bare := raycast.Scene{Maze: scene.Maze, Wall: scene.Wall, Floor: scene.Floor, Ceiling: scene.Ceiling}
		camera.Roll = 0
		frame := picture(401, 301, &bare, camera)
		for x, pixel := range frame.Row(150) {
			if blue(pixel) != int(images[wall].Pix[2]) {
				t.Fatalf("column %d shows no wall at eye level from %+v", x, camera)
			}
		}
	})
}

func TestEveryKernelAndThreadCountFillsJustTheFrameWithTheSamePixels(t *testing.T) {
	const untouched = 0x12345678
	supported := slices.DeleteFunc(raycast.Kernels(), func(k raycast.Kernel) bool { return !k.Supported() })
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyLitView(t)
		side := rapid.OneOf(rapid.IntRange(1, 20), rapid.IntRange(400, 700))
		width, height := side.Draw(t, "width"), side.Draw(t, "height")
		filter := anyFilter.Draw(t, "filter")
		stride, margin := width+rapid.IntRange(0, 17).Draw(t, "padding"), rapid.IntRange(32, 48).Draw(t, "margin")
		memory := slices.Repeat([]uint32{untouched}, 2*margin+height*stride)
		k := rapid.SampledFrom(supported).Draw(t, "kernel")
		got := raycast.Frame{Pix: memory[margin:], Width: width, Height: height, Stride: stride}
		render(raycast.Options{Filter: filter, Threads: 3, Kernel: k}, got, scene, camera)
		want := render(raycast.Options{Filter: filter, Threads: 1, Kernel: "go"}, raycast.NewFrame(width, height), scene, camera)
		for y := range height {
			if !slices.Equal(got.Row(y), want.Row(y)) {
				t.Fatalf("row %d differs", y)
			}
			for x := range got.Row(y) {
				got.Row(y)[x] = untouched
			}
		}
		if slices.ContainsFunc(memory, func(pixel uint32) bool { return pixel != untouched }) {
			t.Fatal("wrote outside the frame")
		}
	})
}

func TestAPairLooksJustLikeItsTwoTiles(t *testing.T) {
	alike := waves(raycast.NewTile, 128, 128, 160, 255)
	pair, same := raycast.Pair(floor, alike)
	if a, b := raycast.Pair(floor, ceiling); pair != same || a != floor || b != ceiling {
		t.Fatal("only tiles of one size should be joined")
	}
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyView(t)
		o, height := raycast.Options{Filter: anyFilter.Draw(t, "filter")}, rapid.IntRange(200, 201).Draw(t, "height")
		scene.Ceiling = raycast.Surface{Texture: alike, Repeat: rapid.IntRange(1, 2).Draw(t, "repeat")}
		want := render(o, raycast.NewFrame(300, height), scene, camera)
		scene.Floor.Texture, scene.Ceiling.Texture = pair, pair
		if !slices.Equal(render(o, raycast.NewFrame(300, height), scene, camera).Pix, want.Pix) {
			t.Fatal("the pictures differ")
		}
	})
}

func TestViewportsPieceTogetherIntoTheWholePicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyView(t)
		scene.DepthCue = false // its dither goes by the column
		want := picture(rapid.IntRange(300, 301).Draw(t, "width"), rapid.IntRange(200, 201).Draw(t, "height"), scene, camera)
		part := image.Rect(rapid.IntRange(0, 200).Draw(t, "left"), rapid.IntRange(0, 150).Draw(t, "top"), 299, 199)
		got, r := raycast.NewFrame(part.Dx(), part.Dy()), raycast.NewRenderer(raycast.Options{})
		defer r.Close()
		left := raycast.FullViewport(want.Width, want.Height)
		left.CentreX, left.CentreY = left.CentreX-float64(part.Min.X), left.CentreY-float64(part.Min.Y)
		right, seam := left, rapid.Float64Range(-200, 200).Draw(t, "seam")
		left.To, right.From = seam, seam
		r.RenderViewport(got, scene, camera, left)
		r.RenderViewport(got, scene, camera, right)

		wrong := 0 // patches fall elsewhere, and some pick another mipmap level
		for i, pixel := range got.Pix {
			other := want.Row(part.Min.Y + i/got.Width)[part.Min.X+i%got.Width]
			if pixel == 0 && other != 0 {
				t.Fatalf("pixel %d was not drawn", i)
			}
			if apart(green(pixel), green(other)) > 16 {
				wrong++
			}
		}
		if wrong > len(got.Pix)/30 {
			t.Fatalf("%d of %d pixels differ", wrong, len(got.Pix))
		}
	})
}

func TestTexturesOfAnyShapeKeepTheirColourFromAnyDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene, camera := anyView(t)
		grey := func() image.Image {
			side := rapid.SampledFrom([]int{1, 2, 3, 7, 33, 64, 99, 2047, 2500})
			img := image.NewGray(image.Rect(0, 0, side.Draw(t, "long"), min(side.Draw(t, "short"), 99)))
			if rapid.Bool().Draw(t, "tall") {
				img = image.NewGray(image.Rect(0, 0, img.Rect.Dy(), img.Rect.Dx()))
			}
			copy(img.Pix, bytes.Repeat([]byte{200}, len(img.Pix)))
			return img
		}
		for _, surface := range []*raycast.Surface{&scene.Wall, &scene.Floor, &scene.Ceiling} {
			*surface = raycast.Surface{Texture: raycast.NewTile(grey()), Repeat: rapid.IntRange(1, 64).Draw(t, "repeat")}
		}
		panel := raycast.Panel{Texture: raycast.NewPicture(grey()), Width: 0.9, Height: 0.3}
		scene.Panel = func(maze.Cell, maze.Direction) raycast.Panel { return panel }
		scene.Solids, scene.DepthCue = nil, false
		sprite := raycast.NewSprite(grey())
		for i := range scene.Sprites {
			scene.Sprites[i].Texture, scene.Sprites[i].Width = sprite, min(0.4, 0.4*sprite.Aspect())
		}
		side := rapid.SampledFrom([]int{1, 5, 90, 333})
		frame := raycast.NewFrame(side.Draw(t, "width"), side.Draw(t, "height"))
		render(raycast.Options{Filter: anyFilter.Draw(t, "filter")}, frame, scene, camera)
		requireBlueWithin(t, frame, 188, 201)
	})
}

func TestTheLargestAndThinnestFramesAreFilled(t *testing.T) {
	scene := newScene(maze.New(4, 4, 1))
	for _, size := range []image.Point{{7680, 4320}, {16384, 1}, {1, 16384}, {1, 1}} {
		frame := picture(size.X, size.Y, scene, raycast.Camera{X: 1.5, Y: 1.5, Heading: 1})
		if i := slices.Index(frame.Pix, 0); i >= 0 {
			t.Errorf("at %v, pixel %d was not drawn", size, i)
		}
	}
}

func TestARollStartsAndEndsWithoutAChangeOfPicture(t *testing.T) {
	scene := newScene(maze.New(4, 4, 1))
	for _, rest := range []float64{0, math.Pi} {
		at := func(roll float64) []uint32 {
			return picture(320, 201, scene, raycast.Camera{X: 1.5, Y: 1.4, Heading: 1, Roll: roll}).Pix
		}
		still, rolling := at(rest), at(rest+1e-4)
		changed := 0
		for i := range still {
			if apart(green(still[i]), green(rolling[i])) > 8 {
				changed++
			}
		}
		if changed > len(still)/200 {
			t.Errorf("%d pixels change as a roll from %.2f starts", changed, rest)
		}
	}
}

func TestEdgesStaySoftInMidRoll(t *testing.T) {
	scene := &raycast.Scene{Maze: maze.New(1, 1, 0), Wall: plain(0), Floor: plain(200), Ceiling: plain(200)}
	greys := map[uint8]bool{} // face on, a wall's foot is level, and has one grey along it until the picture turns
	for _, pixel := range picture(120, 120, scene, raycast.Camera{X: 0.1, Y: 0.5, Roll: 0.1}).Pix[120*80:] {
		greys[uint8(pixel)] = true
	}
	if len(greys) < 60 {
		t.Errorf("the edges pass through only %d greys", len(greys))
	}
}

func TestDistantDetailBlendsInsteadOfShimmering(t *testing.T) {
	checks := image.NewGray(image.Rect(0, 0, 512, 512))
	for i := range checks.Pix {
		checks.Pix[i] = uint8((i + i/512) % 2 * 255)
	}
	scene := uniformScene(maze.New(20, 1, 0), raycast.Surface{Texture: raycast.NewTile(checks)})
	for _, filter := range []raycast.Filter{raycast.Smooth, raycast.Nearest} {
		frame := render(raycast.Options{Filter: filter}, raycast.NewFrame(160, 120), scene, raycast.Camera{X: 0.5, Y: 0.5})
		requireBlueWithin(t, frame, 120, 135)
	}
}

func TestEachFrameShowsThePanelsAsTheyAreNow(t *testing.T) {
	scene, camera := newScene(maze.New(1, 1, 0)), raycast.Camera{X: 0.8, Y: 0.5} // one face fills the view
	r, frame := raycast.NewRenderer(raycast.Options{}), raycast.NewFrame(40, 30)
	defer r.Close()
	for _, texture := range []*raycast.Texture{mural, sign} {
		scene.Panel = func(maze.Cell, maze.Direction) raycast.Panel {
			return raycast.Panel{Texture: texture, Width: 0.5, Height: 0.5}
		}
		r.Render(frame, scene, camera)
		if uint8(frame.Row(15)[20]) != images[texture].Pix[2] {
			t.Errorf("the middle is %06x", frame.Row(15)[20])
		}
	}
}

func TestHugeTexelsEndWhereTheyShould(t *testing.T) {
	stripes := &image.Gray{Pix: []uint8{0, 200, 0, 200}, Stride: 1, Rect: image.Rect(0, 0, 1, 4)}
	scene := uniformScene(maze.New(1, 1, 0), raycast.Surface{Texture: raycast.NewTile(stripes), Repeat: 1})
	r, frame := raycast.NewRenderer(raycast.Options{Filter: raycast.Nearest}), raycast.NewFrame(1, 4000)
	defer r.Close()
	viewport := raycast.FullViewport(frame.Width, frame.Height)
	for viewport.Focal = 3000; viewport.Focal < 3020; viewport.Focal++ {
		r.RenderViewport(frame, scene, raycast.Camera{X: 0.5, Y: 0.5}, viewport)
		if above, below := uint8(frame.Pix[1998]), uint8(frame.Pix[2001]); above != 200 || below != 0 {
			t.Fatalf("at focal length %v, no edge is at eye level", viewport.Focal)
		}
	}
}

func TestALimitKeepsTheOtherThreadsAsleep(t *testing.T) {
	r := raycast.NewRenderer(raycast.Options{Threads: 4})
	defer r.Close()
	r.LimitThreads(1)
	frame, scene := raycast.NewFrame(1000, 1000), newScene(maze.New(2, 2, 0))
	for range 20 {
		r.Render(frame, scene, raycast.Camera{X: 0.5, Y: 0.5})
		if r.Parallelism() != 1 {
			t.Fatalf("%v threads drew", r.Parallelism())
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	scene := newScene(maze.New(8, 8, 1))
	furnish(scene, rand.New(rand.NewPCG(1, 1)))
	frame, camera := raycast.NewFrame(640, 480), raycast.Camera{X: 3.3, Y: 3.3}
	r := raycast.NewRenderer(raycast.Options{Threads: 2})
	defer r.Close()
	wander := func() {
		for range 20 {
			camera.Heading, camera.Roll = camera.Heading+0.7, math.Mod(camera.Roll+math.Pi/4, math.Pi)
			scene.Sunk, scene.DepthCue = math.Mod(scene.Sunk+0.3, 1), !scene.DepthCue
			r.Render(frame, scene, camera)
		}
	}
	if n := testing.AllocsPerRun(1, wander); n != 0 {
		t.Fatalf("%v allocations", n)
	}
}

func TestEnlargingMakesEachPixelASquare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.IntRange(1, 16).Draw(t, "scale")
		frame := raycast.NewFrame(20000-rapid.IntRange(0, 19999).Draw(t, "width"), 19)
		small := raycast.NewFrame((frame.Width+scale-1)/scale, (frame.Height+scale-1)/scale)
		for i := range small.Pix {
			small.Pix[i] = uint32(i + 1)
		}
		part := small.Bounds()
		part.Min = image.Pt(rapid.IntRange(0, small.Width-1).Draw(t, "left"), rapid.IntRange(0, 1).Draw(t, "top"))
		changed := raycast.Enlarge(frame, small, part, scale, "")
		for i, pixel := range frame.Pix {
			at := image.Pt(i%frame.Width, i/frame.Width)
			inside := at.Div(scale).In(part)
			copied := pixel == small.Row(at.Y / scale)[at.X/scale]
			if inside != at.In(changed) || inside != copied {
				t.Fatalf("pixel %v is %d", at, pixel)
			}
		}
	})
}

func TestARendererKeepsNothingOfAnEarlierSizeZoomOrFilter(t *testing.T) {
	scene, camera := newScene(maze.New(4, 1, 0)), raycast.Camera{X: 0.5, Y: 0.5}
	scene.DepthCue = true
	scene.Lighting = &raycast.Lighting{Ambient: raycast.RGB{1, 1, 1}, Fog: 0x204060, FogDistance: 3}
	used := raycast.NewRenderer(raycast.Options{})
	defer used.Close()
	for _, next := range []struct {
		height int
		focal  float64
		filter raycast.Filter
	}{
		{height: 100, focal: 60},
		{height: 100, focal: 90},
		{height: 101, focal: 90},
		{height: 40, focal: 90},
		{height: 40, focal: 90, filter: raycast.Nearest},
		{height: 300, focal: 90},
	} {
		got, want := raycast.NewFrame(80, next.height), raycast.NewFrame(80, next.height)
		viewport := raycast.FullViewport(got.Width, got.Height)
		viewport.Focal = next.focal
		used.SetFilter(next.filter)
		used.RenderViewport(got, scene, camera, viewport)

		fresh := raycast.NewRenderer(raycast.Options{Filter: next.filter})
		fresh.RenderViewport(want, scene, camera, viewport)
		fresh.Close()
		if !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("at %+v it does not draw what a fresh one does", next)
		}
	}
}
