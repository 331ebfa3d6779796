package raycast_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"pgregory.net/rapid"

	"raymaze/maze"
	"raymaze/raycast"
)

var (
	images = map[*raycast.Texture]*image.RGBA{}
	shapes = []*raycast.Polyhedron{raycast.Tetrahedron, raycast.Octahedron, raycast.Dodecahedron, raycast.Icosahedron}

	wall    = waves(raycast.NewTile, 132, 99, 20, 255)
	floor   = waves(raycast.NewTile, 128, 128, 90, 255)
	ceiling = waves(raycast.NewTile, 99, 99, 160, 255)
	mural   = waves(raycast.NewPicture, 128, 96, 250, 255)
	decal   = waves(raycast.NewPicture, 101, 120, 230, 180)
	framed  = waves(withShadow, 160, 80, 210, 255)
	ghost   = waves(raycast.NewSprite, 150, 111, 250, 128)
	sky     = waves(raycast.NewSky, 256, 80, 120, 255)
	hedge   = waves(ragged, 132, 99, 40, 255)
	sign    = waves(raycast.NewSprite, 100, 100, 0, 255)
)

// waves makes a texture whose red tells where across it is, its green where
// down, and its blue which texture it is. It tiles, and has no mirror symmetry.
func waves(build func(image.Image) *raycast.Texture, width, height int, blue, alpha uint8) *raycast.Texture {
	wave := func(i, n int) uint8 { return uint8(128 + 100*math.Sin(2*math.Pi*(float64(i)+0.5)/float64(n))) }
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.Set(x, y, color.NRGBA{R: wave(x, width), G: wave(y, height), B: blue, A: alpha})
		}
	}
	texture := build(img)
	images[texture] = img
	return texture
}

// withShadow makes a picture whose rim is translucent and whose core is not.
func withShadow(img image.Image) *raycast.Texture {
	rgba := img.(*image.RGBA)
	core := rgba.Rect.Inset(12)
	for y := range rgba.Rect.Dy() {
		for x := range rgba.Rect.Dx() {
			if !image.Pt(x, y).In(core) {
				rgba.SetRGBA(x, y, color.RGBA{A: 100})
			}
		}
	}
	return raycast.NewPicture(img)
}

// ragged makes a wall with notches in its top.
func ragged(img image.Image) *raycast.Texture {
	const notchWidth, notchDepth = 33, 20
	rgba := img.(*image.RGBA)
	for y := range notchDepth {
		for x := range rgba.Rect.Dx() {
			if x/notchWidth%2 == 0 {
				rgba.SetRGBA(x, y, color.RGBA{})
			}
		}
	}
	return raycast.NewCutout(img)
}

func plain(grey uint8) raycast.Surface {
	img := image.NewGray(image.Rect(0, 0, 1, 1))
	img.Pix[0] = grey
	return raycast.Surface{Texture: raycast.NewTile(img)}
}

func uniformScene(m *maze.Maze, everywhere raycast.Surface) *raycast.Scene {
	return &raycast.Scene{Maze: m, Wall: everywhere, Floor: everywhere, Ceiling: everywhere}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func anyAngle(random *rand.Rand) float64 { return 7 * random.Float64() }

// illuminate gives a scene some of each kind of light, and perhaps a sky.
func illuminate(scene *raycast.Scene, random *rand.Rand) {
	some := func(most float64) float64 { return oneOf(random, 0, most/2, most) }
	scene.Lighting = &raycast.Lighting{
		Ambient: raycast.RGB{0.04, 0.3, 0.4},
		Corners: some(0.8), Facing: some(0.6), Shadows: some(1), Gloss: some(0.8),
		Sun: raycast.RGB{0, some(1), 0.5}, SunHeading: oneOf(random, 0, math.Pi/2, anyAngle(random)),
		Lamp: raycast.Lamp{
			Colour: raycast.RGB{5, 0.5, 1},
			Offset: 0.1 + some(0.3), Height: 0.6, Reach: 2 + some(2), Beam: some(2.5),
		},
		Fog: 0x40e090, FogDistance: some(6),
	}
	scene.Lamps = func(c maze.Cell, side maze.Direction) (float64, bool) {
		return float64(c.X%3-1) / 5, (scene.Maze.Index(c)*5+int(side))%7 == 0
	}
	if random.IntN(2) == 0 {
		scene.Sky = raycast.Surface{Texture: sky, Repeat: 1 + random.IntN(2)}
		scene.SkyTurn = anyAngle(random)
	}
	scene.Dimmed = some(0.4)
	if scene.Sky.Texture != nil && scene.Sunk == 0 && random.IntN(2) == 0 {
		scene.Wall = raycast.Surface{Texture: hedge, Repeat: 1}
		scene.Lighting.Sun, scene.Lighting.Gloss = raycast.RGB{}, 0 // the tracer has neither for a ragged top
	}
}

// anyLitView is lit half of the time.
func anyLitView(t *rapid.T) (*raycast.Scene, raycast.Camera) {
	scene, camera := anyView(t)
	if rapid.Bool().Draw(t, "lit") {
		illuminate(scene, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "light"), 0)))
	}
	return scene, camera
}

// panels take turns on the walls. The last three are bare.
var panels = [7]raycast.Panel{
	{Texture: mural, Width: 1, Height: raycast.WallHeight},
	{Texture: decal, Width: 0.5, Height: 0.6},
	{Texture: framed, Width: 1.4, Height: 0.7, Shift: 0.5, Glow: 0.7},
	{Texture: framed, Width: 0.8, Height: 0.5, Faded: 0.5},
}

func newScene(m *maze.Maze) *raycast.Scene {
	return &raycast.Scene{
		Maze: m, Wall: raycast.Surface{Texture: wall, Repeat: 1},
		Floor: raycast.Surface{Texture: floor, Repeat: 1}, Ceiling: raycast.Surface{Texture: ceiling, Repeat: 2},
		Panel: func(c maze.Cell, side maze.Direction) raycast.Panel {
			return panels[(m.Index(c)*3+int(side))%len(panels)]
		},
	}
}

// furnish puts a sprite or a solid in most cells.
func furnish(scene *raycast.Scene, random *rand.Rand) {
	textures := []*raycast.Texture{ghost, sign}
	for i := range scene.Maze.Area() {
		x, y := scene.Maze.CellAt(i).Centre()
		switch kind := random.IntN(4); kind {
		case 0, 1:
			scene.Sprites = append(scene.Sprites, raycast.Sprite{
				Texture: textures[kind], Mirrored: random.IntN(2) == 0,
				X: x + random.Float64()/20, Y: y + random.Float64()/20, Z: 0.3, Width: 0.4, Shadow: 0.3, Glow: float64(kind) / 2,
			})
		case 2:
			scene.Solids = append(scene.Solids, raycast.Solid{
				Shape: oneOf(random, shapes...), X: x, Y: y, Z: 0.4, Radius: 0.2, Pitch: anyAngle(random), Yaw: anyAngle(random),
			})
		}
	}
}

// anyView favours the awkward: poses on the grid, whose rays run along axes and through corners.
func anyView(t *rapid.T) (*raycast.Scene, raycast.Camera) {
	seed := rapid.Uint64().Draw(t, "seed")
	random := rand.New(rand.NewPCG(seed, 0))
	scene := newScene(maze.New(1+random.IntN(5), 1+random.IntN(5), seed))
	furnish(scene, random)
	scene.Wall.Repeat = 1 + random.IntN(2)
	scene.DepthCue = random.IntN(3) == 0
	scene.Sunk = oneOf(random, 0, 0, 0, 0.5, 1, random.Float64(), random.Float64())

	camera := raycast.Camera{Heading: float64(random.IntN(8)) * math.Pi / 4}
	camera.X, camera.Y = scene.Maze.CellAt(random.IntN(scene.Maze.Area())).Centre()
	if random.IntN(3) > 0 {
		camera.X += 0.9 * (random.Float64() - 0.5)
		camera.Y += 0.9 * (random.Float64() - 0.5)
		camera.Heading = anyAngle(random)
	}
	camera.Roll = oneOf(random, 0, 0, math.Pi, math.Pi/2, anyAngle(random), anyAngle(random))
	return scene, camera
}

func render(o raycast.Options, frame raycast.Frame, scene *raycast.Scene, camera raycast.Camera) raycast.Frame {
	r := raycast.NewRenderer(o)
	defer r.Close()
	r.Render(frame, scene, camera)
	return frame
}

// picture renders with the default options.
func picture(width, height int, scene *raycast.Scene, camera raycast.Camera) raycast.Frame {
	return render(raycast.Options{}, raycast.NewFrame(width, height), scene, camera)
}

func red(pixel uint32) int   { return int(uint8(pixel >> 16)) }
func green(pixel uint32) int { return int(uint8(pixel >> 8)) }
func blue(pixel uint32) int  { return int(uint8(pixel)) }

func apart(a, b int) int { return max(a-b, b-a) }

// requireBlueWithin fails unless the blue of every pixel is from low to high.
func requireBlueWithin(t rapid.TB, frame raycast.Frame, low, high int) {
	t.Helper()
	for i, pixel := range frame.Pix {
		if blue(pixel) < low || blue(pixel) > high {
			t.Fatalf("pixel %d is %06x", i, pixel)
		}
	}
}

var anyFilter = rapid.SampledFrom([]raycast.Filter{raycast.Smooth, raycast.Nearest})
