//go:build linux

package console

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"raymaze/cmd/internal/display"
)

var errNoDRM = errors.New("there is no DRM card that can drive a monitor")

// A drm is a card with kernel mode setting.
type drm struct {
	kms   kms
	node  string             // under /dev/dri
	heads map[uint32]*head   // by CRTC
	modes map[uint32]drmMode // by connector, for those that are connected
}

// openBestDRM passes over the card at one path.
func openBestDRM(work chan<- func(), except string) (card, error) {
	paths := slices.DeleteFunc(drmPaths(), func(path string) bool { return path == except })
	return pickDRM(paths, func(path string) (card, error) { return openDRM(path, work) })
}

// pickDRM takes the first card with a monitor on it. Failing that, one that is refused may be the one that has, and is
// reported. Failing that, it takes the first that could have one; some, such as a Raspberry Pi's first, cannot.
func pickDRM(paths []string, open func(path string) (card, error)) (card, error) {
	var unused []card
	var refusal error
	defer func() {
		for _, c := range unused {
			c.close()
		}
	}()
	for _, path := range paths {
		c, err := open(path)
		switch {
		case errors.Is(err, errNoDRM):
		case errors.Is(err, display.ErrSaverRunning):
			return nil, err
		case err != nil:
			refusal = cmp.Or(refusal, err)
		case len(c.monitors()) > 0:
			return c, nil
		default:
			unused = append(unused, c)
		}
	}
	if refusal != nil {
		return nil, refusal
	}
	if len(unused) == 0 {
		return nil, errNoDRM
	}
	first := unused[0]
	unused = unused[1:]
	return first, nil
}

func openDRM(path string, work chan<- func()) (card, error) {
	file, err := openVideo(path)
	if err != nil {
		return nil, err
	}
	device := kmsDevice{file: file}
	c, err := newDRM(device, path)
	if err != nil {
		device.close()
		return nil, err
	}
	go device.readFlips(func(crtc uint32) {
		work <- func() { c.flipDone(crtc) }
	})
	return c, nil
}

// newDRM probes, as what the kernel knows of the connectors may be stale: amdgpu does not update it by itself.
func newDRM(device kms, path string) (*drm, error) {
	if _, connectors := device.resources(); len(connectors) == 0 {
		return nil, errNoDRM
	}
	if !device.setMaster(true) {
		return nil, fmt.Errorf("a desktop or another program has the screen at %s; %s", path, useItOrSwitch)
	}
	c := &drm{kms: device, node: path, heads: map[uint32]*head{}, modes: map[uint32]drmMode{}}
	c.probe()
	return c, nil
}

func (*drm) name() string { return "drm" }

func (c *drm) path() string { return c.node }

func (c *drm) gone() bool { return c.kms.gone() }

func (c *drm) close() { c.kms.close() }

func (c *drm) setMaster(master bool) { c.kms.setMaster(master) }

func (c *drm) flipDone(crtc uint32) {
	if h := c.heads[crtc]; h != nil {
		h.flipping = false
		h.flipped()
	}
}

func (c *drm) probe() {
	_, connectors := c.kms.resources()
	for _, id := range connectors {
		c.kms.probe(id)
	}
}

// monitors lays them out in a row.
func (c *drm) monitors() (monitors []display.Monitor) {
	_, connectors := c.kms.resources()
	left := 0
	for _, id := range connectors {
		mode, found := c.pickMode(id)
		if !found {
			delete(c.modes, id)
			continue
		}
		c.modes[id] = mode
		bounds := image.Rect(left, 0, left+int(mode.width), int(mode.height))
		monitors = append(monitors, display.Monitor{ID: id, Bounds: bounds})
		left = bounds.Max.X
	}
	return monitors
}

// pickMode keeps the mode in use, which at first is the text console's. If there is none yet, or the monitor that
// is there now lacks it, it chooses as the kernel would: the one that video= names, or else the monitor's best.
func (c *drm) pickMode(connector uint32) (mode drmMode, found bool) {
	state := c.kms.connector(connector)
	if !state.connected {
		return drmMode{}, false
	}
	inUse, known := c.modes[connector]
	if !known {
		inUse = c.kms.currentMode(state.crtc)
	}
	if len(state.modes) == 0 {
		return inUse, inUse.width > 0
	}
	if slices.ContainsFunc(state.modes, inUse.resembles) {
		return inUse, true
	}
	if i := slices.IndexFunc(state.modes, drmMode.isUsersChoice); i >= 0 {
		return state.modes[i], true
	}
	return state.modes[0], true
}

func (m drmMode) isUsersChoice() bool { return m.kind&drmUserDefined != 0 }

func (m drmMode) resembles(other drmMode) bool {
	return m.width == other.width && m.height == other.height && m.refresh == other.refresh
}

// pickCRTC returns the one that drives the connector, or else one that can and drives no other, or else 0.
func (c *drm) pickCRTC(connector uint32) uint32 {
	crtcs, connectors := c.kms.resources()
	state := c.kms.connector(connector)
	if state.crtc != 0 && !c.hasOtherHead(state.crtc, connector) {
		return state.crtc
	}
	var lit []uint32
	for _, id := range connectors {
		if other := c.kms.connector(id); other.connected {
			lit = append(lit, other.crtc)
		}
	}
	for i, crtc := range crtcs {
		possible := state.possibleCRTCs&(1<<i) != 0
		if possible && !slices.Contains(lit, crtc) && !c.hasOtherHead(crtc, connector) {
			return crtc
		}
	}
	return 0
}

// hasOtherHead reports whether we use the CRTC for another connector, whose monitor may be asleep.
func (c *drm) hasOtherHead(crtc, connector uint32) bool {
	h := c.heads[crtc]
	return h != nil && h.connector != connector
}
