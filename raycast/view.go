package raycast

import "raymaze/raycast/internal/kernel"

// A view is a scene and a camera, made ready to draw. The workers share it, and only read it.
// Its parts keep their places and their memory from one frame to the next.
type view struct {
	kernels *kernel.Set

	frame      Frame
	layout     layout
	projection projection
	sampling   sampling

	planes   planeSet
	sky      sky
	walls    wallSet
	light    sceneLight
	darkener darkener
	shadows  []shadow
	objects  []object // from far to near
}

func newView(k *kernel.Set) *view { return &view{kernels: k, darkener: darkener{kernels: k}} }

func (v *view) update(frame Frame, scene *Scene, camera Camera, viewport Viewport, filter Filter) {
	v.frame = frame
	v.layout = newLayout(frame, viewport, newRoll(camera.Roll))
	v.projection.update(&v.layout, camera, viewport.Focal, scene.Sunk)
	v.sampling = newSampling(filter, scene.Softness)

	v.planes = newPlaneSet(scene, v.sampling.smooth)
	v.sky = newSky(scene)
	v.walls.update(scene)
	v.light.update(scene, &v.projection, v.walls.fringe, v.kernels)
	v.darkener.update(scene.DepthCue, scene.Dimmed, &v.projection)
	v.shadows = v.shadows[:0]
	if v.light.lit() {
		v.shadows = appendShadows(v.shadows, scene, &v.projection)
	}
	v.objects = listObjects(v.objects, scene, &v.projection, &v.light, viewport.Panorama)
}
