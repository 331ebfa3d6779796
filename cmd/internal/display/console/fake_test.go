//go:build linux

package console

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

var (
	small = drmMode{width: 16, height: 12, refresh: 60}
	large = drmMode{width: 32, height: 20, refresh: 75}
)

func (m drmMode) size() image.Point { return image.Pt(int(m.width), int(m.height)) }

// A fakeKMS is a card with two connectors and two CRTCs. Like amdgpu, it learns of a monitor only by a probe.
type fakeKMS struct {
	plugged, known   map[uint32]drmMode // by connector
	lesserModes      []drmMode          // that every monitor has too
	lit              map[uint32]litCRTC
	probes, modeSets int
	buffers          int
	flips            []uint32 // that have yet to be reported
	cannotFlip       bool
	master, isOpen   bool
	removed          bool
}

type litCRTC struct {
	connector uint32
	mode      drmMode
	shown     *dumbBuffer
}

const firstConnector, secondConnector = 1, 2

// newFakeKMS plugs in a monitor for each mode.
func newFakeKMS(modes ...drmMode) *fakeKMS {
	k := &fakeKMS{plugged: map[uint32]drmMode{}, known: map[uint32]drmMode{}, lit: map[uint32]litCRTC{}}
	for i, mode := range modes {
		k.plugged[firstConnector+uint32(i)] = mode
	}
	return k
}

func (k *fakeKMS) gone() bool { return k.removed }

func (k *fakeKMS) close() { k.isOpen = false }

func (k *fakeKMS) setMaster(master bool) bool {
	k.master = master
	return master
}

func (k *fakeKMS) resources() (crtcs, connectors []uint32) {
	if k.removed {
		return nil, nil
	}
	return []uint32{11, 12}, []uint32{firstConnector, secondConnector}
}

func (k *fakeKMS) probe(connector uint32) {
	k.probes++
	k.known[connector] = k.plugged[connector]
}

func (k *fakeKMS) connector(id uint32) connectorState {
	state := connectorState{possibleCRTCs: 0b11}
	if mode := k.known[id]; mode.width > 0 {
		state.connected = true
		state.modes = append([]drmMode{mode}, k.lesserModes...)
	}
	for crtc, lit := range k.lit {
		if lit.connector == id {
			state.crtc = crtc
		}
	}
	return state
}

func (k *fakeKMS) currentMode(crtc uint32) drmMode { return k.lit[crtc].mode }

func (k *fakeKMS) newBuffer(size image.Point) (*dumbBuffer, error) {
	if k.removed {
		return nil, unix.ENODEV
	}
	k.buffers++
	const padding = 8
	pitch := size.X*pixelSize + padding
	return &dumbBuffer{fb: drmFB{pitch: uint32(pitch)}, memory: make([]byte, pitch*size.Y)}, nil
}

func (k *fakeKMS) freeBuffer(buffer *dumbBuffer) {
	k.buffers--
	maps.DeleteFunc(k.lit, func(_ uint32, lit litCRTC) bool { return lit.shown == buffer })
}

func (k *fakeKMS) setMode(crtc, connector uint32, mode drmMode, shown *dumbBuffer) error {
	if k.removed {
		return unix.ENODEV
	}
	if !k.master {
		return unix.EACCES
	}
	k.modeSets++
	k.lit[crtc] = litCRTC{connector: connector, mode: mode, shown: shown}
	return nil
}

func (k *fakeKMS) flip(crtc uint32, shown *dumbBuffer) error {
	lit, isLit := k.lit[crtc]
	if k.removed || k.cannotFlip || !isLit {
		return unix.EINVAL
	}
	lit.shown = shown
	k.lit[crtc] = lit
	k.flips = append(k.flips, crtc)
	return nil
}

func (k *fakeKMS) turnOff(crtc uint32) { delete(k.lit, crtc) }

// shows reports whether a monitor has that picture.
func (k *fakeKMS) shows(connector uint32, frame raycast.Frame) bool {
	lit, isLit := k.lit[k.connector(connector).crtc]
	if !isLit || lit.mode.size() != frame.Bounds().Size() {
		return false
	}
	for y := range frame.Height {
		if !bytes.HasPrefix(lit.shown.memory[y*int(lit.shown.fb.pitch):], bytesOf(frame.Row(y))) {
			return false
		}
	}
	return true
}

// A testConsole is a backend on fake hardware and a fake clock, and what a display would know of it.
type testConsole struct {
	*backend
	t   *testing.T
	now time.Time

	kms         *fakeKMS // nil if there is no DRM card
	refusal     error    // to open it
	framebuffer *framebuffer
	guards      int

	hidden, inFlight map[display.Surface]bool
	heard            []display.Event // the others
}

const testSleepAfter = time.Minute

// newTestConsole has fbdev if kms is nil.
func newTestConsole(t *testing.T, kms *fakeKMS) *testConsole {
	c := &testConsole{t: t, kms: kms, hidden: map[display.Surface]bool{}, inFlight: map[display.Surface]bool{}}
	if kms == nil {
		c.framebuffer = newTestFramebuffer(t, small.size())
	}
	c.backend = newBackend(machine{
		openDRM:         c.openDRM,
		openFramebuffer: c.openFramebuffer,
		startGuard: func(*terminal) (*guard, error) {
			c.guards++
			return &guard{}, nil
		},
		sleepAfter: func() time.Duration { return testSleepAfter },
		now:        func() time.Time { return c.now },
	})
	c.input.folder = t.TempDir()
	c.pass(0)
	c.heard = nil
	return c
}

func (c *testConsole) openDRM(_ chan<- func(), except string) (card, error) {
	path := fmt.Sprintf("%p", c.kms)
	if c.kms == nil || c.kms.removed || path == except {
		return nil, errNoDRM
	}
	if c.refusal != nil {
		return nil, c.refusal
	}
	c.kms.isOpen = true
	return newDRM(c.kms, path)
}

func (c *testConsole) openFramebuffer() (card, error) {
	if c.framebuffer == nil {
		return nil, unix.ENOENT
	}
	return c.framebuffer, nil
}

// pass lets time go by, finishes the flips that are under way, and takes the events.
func (c *testConsole) pass(d time.Duration) {
	c.t.Helper()
	c.now = c.now.Add(d)
	if card, ok := c.card.(*drm); ok && !card.gone() {
		kms := card.kms.(*fakeKMS)
		for _, crtc := range kms.flips {
			card.flipDone(crtc)
		}
		kms.flips = nil
	}
	events, err := c.Wait(0)
	if err != nil {
		c.t.Fatal(err)
	}
	for _, event := range events {
		switch e := event.(type) {
		case display.Visibility:
			c.hidden[e.Surface] = !e.Visible
		case display.FrameDone:
			c.inFlight[e.Surface] = false
		default:
			c.heard = append(c.heard, event)
		}
	}
}

func (c *testConsole) hotPlug() {
	c.t.Helper()
	c.work <- c.noteHotPlug
	c.pass(0)
}

func (c *testConsole) switchVT(away bool) {
	c.t.Helper()
	if away {
		c.switches <- releaseSignal
	} else {
		c.switches <- acquireSignal
	}
	for len(c.switches) > 0 {
		c.pass(0)
	}
}

func (c *testConsole) send(kind, code uint16, value int32) {
	c.t.Helper()
	c.input.handle(inputEvent{kind: kind, code: code, value: value})
	c.pass(0)
}

func (c *testConsole) cover(n int) display.Surface {
	c.t.Helper()
	s, err := c.Cover(c.Monitors()[n])
	if err != nil {
		c.t.Fatal(err)
	}
	c.pass(0)
	return s
}

func (c *testConsole) openWindow() display.Surface {
	c.t.Helper()
	s, err := c.OpenWindow(image.Point{}, false)
	if err != nil {
		c.t.Fatal(err)
	}
	c.pass(0)
	return s
}

// paint presents a frame in which that part has changed, without waiting for the monitor.
func (c *testConsole) paint(s display.Surface, damage image.Rectangle) raycast.Frame {
	c.t.Helper()
	buffer, _ := s.Acquire(display.Request{})
	if buffer.Age == 0 {
		damage = buffer.Bounds()
	}
	for y := damage.Min.Y; y < damage.Max.Y; y++ {
		for x := damage.Min.X; x < damage.Max.X; x++ {
			buffer.Row(y)[x] += uint32(1 + x + y<<8)
		}
	}
	c.inFlight[s] = true
	if err := s.Present(damage); err != nil {
		c.t.Fatal(err)
	}
	return buffer.Frame
}

var corner = image.Rect(0, 0, 2, 2)

// checkShows requires that a display would draw the surface, and that its frames then reach that monitor.
func (c *testConsole) checkShows(s display.Surface, connector uint32) {
	c.t.Helper()
	for range 3 {
		if c.hidden[s] || c.inFlight[s] {
			c.t.Fatalf("a display would not draw: hidden %v, waiting for a frame %v", c.hidden[s], c.inFlight[s])
		}
		if !c.kms.shows(connector, c.paint(s, corner)) {
			c.t.Fatalf("monitor %d does not show the frame", connector)
		}
		c.pass(0)
	}
}

func (c *testConsole) checkHidden(s display.Surface) {
	c.t.Helper()
	if !c.hidden[s] {
		c.t.Fatal("a display would go on drawing")
	}
}

// checkHeard requires those events, and no others, since it was last called.
func (c *testConsole) checkHeard(want ...display.Event) {
	c.t.Helper()
	if !slices.Equal(c.heard, want) {
		c.t.Fatalf("the events were %#v, want %#v", c.heard, want)
	}
	c.heard = nil
}
