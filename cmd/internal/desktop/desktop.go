// Package desktop is what the desktop says and is told, apart from pixels and
// input: when the user is away, what should hold a saver back, how to start one, and
// which file the user picks.
//
// A wait is how long the user must have been away before the maze comes.
package desktop
