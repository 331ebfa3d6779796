package maze_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"raymaze/maze"
)

func TestEveryMazeIsASpanningTreeWhoseNeighboursAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 40)
		width, height := side.Draw(t, "width"), side.Draw(t, "height")
		requireSpanningTree(t, maze.New(width, height, rapid.Uint64().Draw(t, "seed")))
	})
}

func TestAMillionCellsMakeASpanningTree(t *testing.T) {
	requireSpanningTree(t, maze.New(1000, 1000, 1))
}

func requireSpanningTree(t rapid.TB, m *maze.Maze) {
	reached := make([]bool, m.Area())
	reached[0] = true
	queue, openings := []maze.Cell{{}}, 0
	for i := 0; i < len(queue); i++ {
		for _, side := range maze.Directions {
			if m.Wall(queue[i], side) {
				continue
			}
			next := queue[i].Next(side)
			if !m.Contains(next) || m.Wall(next, side.Back()) {
				t.Fatalf("%v is open to the %v, but %v is not open to it", queue[i], side, next)
			}
			openings++
			if !reached[m.Index(next)] {
				reached[m.Index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	if len(queue) != m.Area() || openings != 2*(m.Area()-1) {
		t.Fatalf("reached %d of %d cells through %d openings", len(queue), m.Area(), openings)
	}
}

// The output also pins the maze that a seed gives, on every platform.
func Example() {
	m := maze.New(6, 3, 95)
	fmt.Println("_____________")
	for y := range 3 {
		row := []byte("|_|_|_|_|_|_|")
		for x := range 6 {
			cell := maze.Cell{X: x, Y: y}
			if !m.Wall(cell, maze.South) {
				row[2*x+1] = ' '
			}
			if !m.Wall(cell, maze.East) {
				row[2*x+2] = '.'
			}
		}
		fmt.Println(string(row))
	}
	// Output:
	// _____________
	// | . ._._|_. |
	// | | | . ._| |
	// |_|_._|_._._|
}

func BenchmarkNew1000x1000(b *testing.B) {
	for b.Loop() {
		maze.New(1000, 1000, 1)
	}
}
