// Package raycast draws a maze as seen from inside it: a scene and a camera go
// in, pixels come out.
//
// Lengths are in cells. X runs east and Y south, as in package maze, and Z runs
// up from the floor. Angles are radians. Depth is distance along the line of
// sight, not from the eye, which is what keeps straight walls straight.
package raycast

// Where to start reading: a Renderer (renderer.go) prepares a view of the scene (view.go), which its workers
// (worker.go) share and only read. A worker draws one strip (strip.go) at a time, in passes. Each pass is a type
// in a file of its own, whose fields are all that it may use; newWorker is the one place that connects them.
