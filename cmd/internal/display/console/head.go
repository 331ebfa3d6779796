//go:build linux

package console

import (
	"fmt"
	"image"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// A head is a scanout of a DRM card: a CRTC that flips between two dumb buffers.
type head struct {
	card        *drm
	connector   uint32
	crtc        uint32 // 0 if the card has more monitors than it can drive
	front, back *dumbBuffer
	flipping    bool
	flipped     func()
}

type dumbBuffer struct {
	fb     drmFB
	memory []byte
	stale  image.Rectangle // the damage since it was last filled
}

func (c *drm) open(m display.Monitor, flipped func()) (scanout, error) {
	front, err := c.newBuffer(m.Bounds.Size())
	if err != nil {
		return nil, err
	}
	back, err := c.newBuffer(m.Bounds.Size())
	if err != nil {
		c.kms.freeBuffer(front)
		return nil, err
	}
	h := &head{card: c, connector: m.ID, crtc: c.pickCRTC(m.ID), front: front, back: back, flipped: flipped}
	c.heads[h.crtc] = h
	return h, nil
}

func (c *drm) newBuffer(size image.Point) (*dumbBuffer, error) {
	buffer, err := c.kms.newBuffer(size)
	if err != nil {
		return nil, fmt.Errorf("no video memory for %dx%d pixels: %w", size.X, size.Y, err)
	}
	return buffer, nil
}

// fill brings the buffer up to date with frame.
func (b *dumbBuffer) fill(frame raycast.Frame) {
	left, right := b.stale.Min.X, b.stale.Max.X
	for y := b.stale.Min.Y; y < b.stale.Max.Y; y++ {
		start := y*int(b.fb.pitch) + left*pixelSize
		copy(b.memory[start:], bytesOf(frame.Row(y)[left:right]))
	}
	b.stale = image.Rectangle{}
}

func (h *head) show(frame raycast.Frame, damage image.Rectangle, fresh bool) (flipping bool, err error) {
	if h.crtc == 0 {
		return false, nil
	}
	h.front.stale = h.front.stale.Union(damage)
	h.back.stale = h.back.stale.Union(damage)
	if h.flipping && !fresh { // only a benchmark does not wait; both buffers are the card's
		h.front.fill(frame)
		return true, nil
	}
	h.back.fill(frame)
	h.front, h.back = h.back, h.front
	if fresh {
		return false, h.setMode()
	}
	if h.card.kms.flip(h.crtc, h.front) == nil {
		h.flipping = true
		return true, nil
	}
	_ = h.setMode() // for a card that cannot flip; a failure now is a monitor that has gone, which the next scan will find
	return false, nil
}

// setMode forgives the failure of a monitor that has gone since the last scan.
func (h *head) setMode() error {
	mode := h.card.modes[h.connector]
	err := h.card.kms.setMode(h.crtc, h.connector, mode, h.front)
	if err != nil && h.card.kms.connector(h.connector).connected {
		return fmt.Errorf("the card refuses %dx%d pixels: %w", mode.width, mode.height, err)
	}
	return nil
}

func (h *head) sleep() {
	if h.crtc != 0 {
		h.card.kms.turnOff(h.crtc)
	}
}

func (h *head) refreshRate() float64 { return float64(h.card.modes[h.connector].refresh) }

func (h *head) close() {
	if h.card.heads[h.crtc] == h { // a successor opens before this one closes
		delete(h.card.heads, h.crtc)
	}
	h.card.kms.freeBuffer(h.front)
	h.card.kms.freeBuffer(h.back)
}
