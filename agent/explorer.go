// Package agent explores a maze with its right hand on the wall.
//
// An Explorer applies the rule, one whole move at a time. A Walker turns those
// moves into smooth motion. Lengths and axes are those of package maze, and
// angles are radians clockwise from east.
package agent

import "raymaze/maze"

// A Move is one step through the maze.
type Move uint8

// The moves. The rule never backs up; someone who steers may.
const (
	Forward Move = iota
	TurnRight
	TurnLeft
	Backward
)

// An Explorer stands in a cell and faces one of its sides. Copy it to look ahead.
type Explorer struct {
	Cell       maze.Cell
	Heading    maze.Direction
	maze       *maze.Maze
	justTurned bool
}

// NewExplorer returns an explorer whose first move is forward if it can be.
func NewExplorer(m *maze.Maze, cell maze.Cell, heading maze.Direction) Explorer {
	return Explorer{Cell: cell, Heading: heading, maze: m, justTurned: true}
}

// Step makes the move that the right-hand rule gives, and returns it.
func (e *Explorer) Step() Move {
	move := e.choose()
	e.perform(move)
	return move
}

// Cross steps until the explorer is in the next cell. The maze must have one.
func (e *Explorer) Cross() {
	for e.Step() != Forward {
	}
}

func (e *Explorer) choose() Move {
	switch {
	case e.justTurned && e.open(e.Heading):
		return Forward
	case e.open(e.Heading.Right()):
		return TurnRight
	case e.open(e.Heading):
		return Forward
	case e.open(e.Heading.Left()):
		return TurnLeft
	default: // a dead end: after this turn the way out is on the right
		return TurnRight
	}
}

func (e *Explorer) open(side maze.Direction) bool { return !e.maze.Wall(e.Cell, side) }

// can reports whether move would stay clear of the walls.
func (e *Explorer) can(move Move) bool {
	switch move {
	case Forward:
		return e.open(e.Heading)
	case Backward:
		return e.open(e.Heading.Back())
	}
	return true
}

func (e *Explorer) perform(move Move) {
	switch move {
	case Forward:
		e.Cell = e.Cell.Next(e.Heading)
	case Backward:
		e.Cell = e.Cell.Next(e.Heading.Back())
	case TurnRight:
		e.Heading = e.Heading.Right()
	case TurnLeft:
		e.Heading = e.Heading.Left()
	}
	e.justTurned = move == TurnRight || move == TurnLeft
}
