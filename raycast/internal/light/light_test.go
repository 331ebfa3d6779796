package light_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/light"
)

// corridor runs east. Its ambient light is green, its lamps are red and its sun, if it gets one, is blue.
func corridor(length int) light.Config {
	return light.Config{
		Maze:    maze.New(length, 1, 0),
		Ambient: [3]float64{0, 0.64, 0},
		Lamp:    light.Lamp{Colour: [3]float64{1, 0, 0}, Offset: 0.1, Height: 0.5, Reach: 3},
	}
}

// ambient is the green of a texel with no shade: 255 times the root of 0.64.
const ambient = 204

var blueSun = [3]float64{0, 0, 1}

func red(texel uint32) int   { return int(uint8(texel >> 16)) }
func green(texel uint32) int { return int(uint8(texel >> 8)) }
func blue(texel uint32) int  { return int(uint8(texel)) }

func apart(a, b int) int { return max(a-b, b-a) }

func wallOf(x int, side maze.Direction) geom.WallFace {
	return geom.WallFace{Cell: maze.Cell{X: x}, Side: side}
}

func lampOn(face geom.WallFace) light.Placement {
	return func(c maze.Cell, side maze.Direction) (float64, bool) { return 0, c == face.Cell && side == face.Side }
}

// lookingEast is from the middle of a corridor's cell.
func lookingEast(x int, lamps light.Placement) light.Moment {
	frustum := geom.Frustum{X: float64(x) + 0.5, Y: 0.5, Cos: 1, Slopes: geom.Slopes{Left: -9, Right: 9}}
	return light.Moment{Frustum: frustum, Lamps: lamps}
}

func bake(c light.Config, now light.Moment) *light.Maps {
	m := light.NewMaps(c, kernel.Best())
	m.Update(now)
	return m
}

func onPlane(m *light.Maps, x, y float64, layer int) uint32 {
	texel := func(at float64) int {
		return int(math.Round(at*light.PlaneTexels)) % (light.Window * light.PlaneTexels)
	}
	planes := m.Planes()
	return planes.Column(1 + texel(x))[(1+texel(y))*planes.Layers+layer]
}

func onFloor(m *light.Maps, x, y float64) uint32 { return onPlane(m, x, y, 0) }

func downFace(m *light.Maps, face geom.WallFace, u, distance float64) []uint32 {
	texels := make([]uint32, light.FaceTexels+1)
	m.DownFace(texels, make([]uint32, len(texels)), face, u, distance)
	return texels
}

const (
	top      = 0
	eyeLevel = light.FaceTexels / 2
	foot     = light.FaceTexels

	rightEdge = 0.9999
)

func TestAmbientLightAloneIsTheSameEverywhere(t *testing.T) {
	c := corridor(3)
	c.HasCeiling = true
	m := bake(c, lookingEast(0, nil))
	texels := []uint32{
		onFloor(m, 1.3, 0.1), onPlane(m, 2.5, 0.5, 1), m.FarFloor(), m.FarCeiling(),
		m.OnObject(geom.Vector{X: 1.5, Y: 0.5, Z: 0.3}),
	}
	for i, texel := range append(texels, downFace(m, wallOf(1, maze.North), 0.3, 1)...) {
		if texel != kernel.Opaque|ambient<<8 {
			t.Errorf("texel %d is %08x", i, texel)
		}
	}
}

func TestLightIsDarkerTheMoreSurfacesMeet(t *testing.T) {
	c := corridor(3)
	c.Corners = 0.8
	m := bake(c, lookingEast(0, nil))
	north := wallOf(2, maze.North)
	for name, texels := range map[string][3]uint32{
		"floor": {onFloor(m, 1.5, 0.5), onFloor(m, 1.5, 0.1), onFloor(m, 2.9, 0.1)},
		"wall":  {downFace(m, north, 0, 1)[top], downFace(m, north, 0, 1)[foot], downFace(m, north, rightEdge, 1)[foot]},
	} {
		open, edge := green(texels[0]), green(texels[1])
		if corner := green(texels[2]); open != ambient || edge >= open || corner >= edge {
			t.Errorf("the %s has %d in the open, %d at an edge and %d in a corner", name, open, edge, corner)
		}
	}
	c.HasCeiling = true
	if wall := downFace(bake(c, lookingEast(0, nil)), north, 0.5, 1); wall[top] != wall[foot] {
		t.Errorf("under a ceiling, a wall has %08x at its top and %08x at its foot", wall[top], wall[foot])
	}
}

func TestAWallThatFacesNorthLosesTheShareThatFacingSays(t *testing.T) {
	c := corridor(1)
	c.Facing = 0.75 // which halves it, in sRGB
	m := bake(c, lookingEast(0, nil))
	facesSouth := green(downFace(m, wallOf(0, maze.North), 0.5, 1)[eyeLevel])
	facesNorth := green(downFace(m, wallOf(0, maze.South), 0.5, 1)[eyeLevel])
	if facesSouth != ambient || facesNorth != ambient/2 {
		t.Errorf("they have %d and %d", facesSouth, facesNorth)
	}
}

func TestMottleVariesAboutTheFarLight(t *testing.T) {
	c := corridor(6)
	c.Mottle = 0.5
	m := bake(c, lookingEast(0, nil))
	var greens []int
	for x := 0.5; x < 6; x += 0.25 {
		greens = append(greens, green(onFloor(m, x, 0.5)))
	}
	far := green(m.FarFloor())
	if slices.Min(greens) > far-5 || slices.Max(greens) < far+5 || slices.Max(greens) > ambient {
		t.Errorf("the floor has %v, and far off %d", greens, far)
	}
}

func TestTheSunCastsAWallsShadowAwayFromItself(t *testing.T) {
	c := corridor(3)
	c.Sun, c.SunHeading = blueSun, maze.South.Angle()
	m := bake(c, lookingEast(0, nil))
	if lit, shaded := blue(onFloor(m, 1.5, 0.15)), blue(onFloor(m, 1.5, 0.55)); lit < 200 || shaded != 0 {
		t.Errorf("the floor has %d far from the south wall, and %d near it", lit, shaded)
	}
	north, south := downFace(m, wallOf(1, maze.North), 0.5, 1), downFace(m, wallOf(1, maze.South), 0.5, 1)
	if blue(north[top]) < 200 || blue(south[top]) != 0 {
		t.Errorf("the north wall has %08x, and the south %08x", north[top], south[top])
	}
}

func TestOnlyARaggedTopCastsARaggedShadow(t *testing.T) {
	for _, ragged := range []bool{false, true} {
		c := corridor(5)
		c.Sun, c.SunHeading = blueSun, maze.South.Angle()
		c.RaggedTops = ragged
		m := bake(c, lookingEast(0, nil))
		alongItsEdge := map[int]bool{}
		for x := 1.0; x < 4; x += 0.1 {
			alongItsEdge[blue(onFloor(m, x, 0.4))] = true
		}
		if varies := len(alongItsEdge) > 1; varies != ragged {
			t.Errorf("with ragged tops %v, the shadow's edge has %v", ragged, alongItsEdge)
		}
	}
}

func TestALampFadesWithDistanceAndEndsAtItsReach(t *testing.T) {
	m := bake(corridor(6), lookingEast(0, lampOn(wallOf(0, maze.North))))
	before := 256
	for x := 0.5; x < 6; x += 0.25 {
		got := red(onFloor(m, x, 0.5))
		inReach := x <= 3.25
		if inReach && (got >= before || got == 0) || !inReach && got != 0 {
			t.Errorf("at %v it is %d, after %d", x, got, before)
		}
		before = got
	}
}

func TestALampLightsOnlyWhatItSeesRoundACorner(t *testing.T) {
	// In a 2x2 maze, the ends of the one corridor lie either side of its only inner wall.
	c := corridor(1)
	c.Maze = maze.New(2, 2, 0)
	for i := range 16 {
		cell, side := c.Maze.CellAt(i/4), maze.Directions[i%4]
		if !c.Maze.Wall(cell, side) || !c.Maze.Contains(cell.Next(side)) {
			continue
		}
		wayOut := side.Left()
		if c.Maze.Wall(cell, wayOut) {
			wayOut = side.Right()
		}
		m := bake(c, lookingEast(0, lampOn(geom.WallFace{Cell: cell, Side: side})))
		redIn := func(c maze.Cell) int {
			x, y := c.Centre()
			return red(m.OnObject(geom.Vector{X: x, Y: y, Z: 0.4}))
		}
		inSight := redIn(cell.Next(wayOut))
		roundCorner, behindWall := redIn(cell.Next(wayOut).Next(side)), redIn(cell.Next(side))
		if inSight == 0 || roundCorner != 0 || behindWall != 0 {
			t.Errorf("it is %d in sight, %d round the corner and %d behind the wall", inSight, roundCorner, behindWall)
		}
	}
}

func TestASpotlightKeepsItsStrengthOnItsWallAndLosesItElsewhere(t *testing.T) {
	face := wallOf(1, maze.North)
	c := corridor(3)
	c.Lamp.Offset = 0.4
	allRound := bake(c, lookingEast(0, lampOn(face)))
	c.Lamp.Beam = 1
	spot := bake(c, lookingEast(0, lampOn(face)))
	if got, want := downFace(spot, face, 0.5, 1)[eyeLevel], downFace(allRound, face, 0.5, 1)[eyeLevel]; got != want {
		t.Errorf("where it is aimed it is %08x, want %08x", got, want)
	}
	if got, full := red(onFloor(spot, 1.5, 0.8)), red(onFloor(allRound, 1.5, 0.8)); got == 0 || got > full/3 {
		t.Errorf("behind it is %d, against %d with no beam", got, full)
	}
}

func TestFlickerMovesTheFloorTheWallsAndObjectsTogether(t *testing.T) {
	face := wallOf(1, maze.North)
	c := corridor(3)
	c.Lamp.Flicker = 0.4
	reds := func(flicker float64) [3]int {
		now := lookingEast(0, lampOn(face))
		now.Flicker = flicker
		m := bake(c, now)
		object := m.OnObject(geom.Vector{X: 1.5, Y: 0.5, Z: 0.3})
		return [3]int{red(onFloor(m, 1.5, 0.5)), red(downFace(m, face, 0.5, 1)[eyeLevel]), red(object)}
	}
	low, high := reds(-1), reds(1)
	if low[0] > high[0] {
		low, high = high, low
	}
	for i, mean := range reds(0) {
		if low[i]+10 > mean || mean+10 > high[i] {
			t.Errorf("surface %d goes from %d by %d to %d", i, low[i], mean, high[i])
		}
	}
}

func TestNeighbouringWallsAgreeAlongTheirEdge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := corridor(4)
		c.Corners, c.Mottle = 0.7, 0.5
		c.Sun, c.SunHeading = blueSun, rapid.Float64Range(0, 2*math.Pi).Draw(t, "sun")
		lamp := wallOf(rapid.IntRange(0, 3).Draw(t, "lamp"), maze.South)
		m := bake(c, lookingEast(0, lampOn(lamp)))
		left, right := downFace(m, wallOf(1, maze.North), rightEdge, 1), downFace(m, wallOf(2, maze.North), 0, 1)
		for y, a := range left {
			b := right[y]
			if max(apart(red(a), red(b)), apart(green(a), green(b)), apart(blue(a), blue(b))) > 2 {
				t.Fatalf("row %d has %08x and %08x", y, a, b)
			}
		}
	})
}

func TestWallsAndObjectsFadeToTheFarLight(t *testing.T) {
	face := wallOf(8, maze.North)
	m := bake(corridor(12), lookingEast(0, lampOn(face)))
	wallFrom := func(distance float64) int { return red(downFace(m, face, 0.5, distance)[eyeLevel]) }
	near := wallFrom(1)
	if near == 0 || wallFrom(7) != near || apart(wallFrom(8), near/2) > 1 || wallFrom(9) != 0 {
		t.Errorf("a wall has %d, and from 7, 8 and 9 cells %d, %d and %d", near, wallFrom(7), wallFrom(8), wallFrom(9))
	}
	objectFrom := func(cells int) int {
		m.Update(lookingEast(9-cells, lampOn(face)))
		return red(m.OnObject(geom.Vector{X: 9.5, Y: 0.5, Z: 0.3}))
	}
	near = objectFrom(1)
	if near == 0 || objectFrom(7) != near || apart(objectFrom(8), near/2) > 1 || objectFrom(9) != 0 {
		t.Errorf("an object has %d, and from 7, 8 and 9 cells %d, %d and %d", near, objectFrom(7), objectFrom(8), objectFrom(9))
	}
}

func TestTheFloorOfASunkMazeHasTheFarLight(t *testing.T) {
	c := corridor(3)
	c.Corners = 1
	now := lookingEast(0, lampOn(wallOf(1, maze.North)))
	now.Sunk = 1
	m := bake(c, now)
	for _, y := range []float64{0, 0.1, 0.5, 2.5} { // the last is outside the maze
		got, want := onFloor(m, 1.5, y), m.FarFloor()
		if apart(red(got), red(want)) > 2 || apart(green(got), green(want)) > 2 {
			t.Errorf("at %v it is %08x, want %08x", y, got, want)
		}
	}
}

func TestACellIsBakedOnceUntilAResetOrALongAbsence(t *testing.T) {
	asked := false
	lamps := func(maze.Cell, maze.Direction) (float64, bool) {
		asked = true
		return 0, false
	}
	c := corridor(2)
	m := light.NewMaps(c, kernel.Best())
	bakes := func(now light.Moment) bool {
		asked = false
		m.Update(now)
		return asked
	}
	both, onlyTheSecond := lookingEast(0, lamps), lookingEast(1, lamps)
	bakesAfterAbsence := func(updates int) bool {
		for range updates {
			if bakes(onlyTheSecond) {
				t.Fatal("a cell that stayed in view was baked again")
			}
		}
		return bakes(both)
	}
	if !bakes(both) || bakesAfterAbsence(0) || bakesAfterAbsence(290) || bakesAfterAbsence(290) {
		t.Error("it was not baked just once")
	}
	if !bakesAfterAbsence(2000) {
		t.Error("it was kept for ever")
	}
	m.Reset(c)
	if !bakes(both) {
		t.Error("it outlasted a reset")
	}
}

func TestACellDoesNotTakeTheLightOfOneAWindowAway(t *testing.T) {
	lamps := lampOn(wallOf(1, maze.North))
	m := bake(corridor(2*light.Window), lookingEast(0, lamps))
	twin := wallOf(1+light.Window, maze.North)
	if got := downFace(m, twin, 0.5, 1)[eyeLevel]; red(got) != 0 {
		t.Errorf("before it is baked, its wall has %08x", got)
	}
	m.Update(lookingEast(light.Window, lamps))
	if got := onFloor(m, light.Window+1.5, 0.5); red(got) != 0 {
		t.Errorf("its floor has %08x", got)
	}
}
