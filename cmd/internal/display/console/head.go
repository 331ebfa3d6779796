//go:build linux

package console

import (
	"cmp"
	"fmt"
	"image"
	"runtime"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// A head is a scanout of a DRM card: a CRTC that flips between two dumb buffers.
type head struct {
	card            *drm
	connector, crtc uint32
	mode            drmMode
	front, back     *dumbBuffer
	flipping        bool
	flipped         func()
}

type dumbBuffer struct {
	fb     drmFB
	memory []byte
	stale  image.Rectangle // the damage since it was last filled
}

func (c *drm) open(m display.Monitor, flipped func()) (_ scanout, err error) {
	h := &head{card: c, connector: m.ID, crtc: c.pickCRTC(m.ID), mode: c.modes[m.ID], flipped: flipped}
	c.heads[h.crtc] = h
	h.front, err = c.newBuffer(m.Bounds.Size())
	if err == nil {
		h.back, err = c.newBuffer(m.Bounds.Size())
	}
	if err != nil {
		return nil, fmt.Errorf("no video memory for %dx%d pixels: %w", m.Bounds.Dx(), m.Bounds.Dy(), err)
	}
	return h, nil
}

func (c *drm) newBuffer(size image.Point) (*dumbBuffer, error) {
	dumb := drmDumb{width: uint32(size.X), height: uint32(size.Y), bitsPerPixel: 32}
	if err := drmCall(c.file, drmCreateDumb, &dumb); err != nil {
		return nil, err
	}
	b := &dumbBuffer{fb: drmFB{width: dumb.width, height: dumb.height, pitch: dumb.pitch, bitsPerPixel: 32, depth: 24, handle: dumb.handle}}
	mapping := drmMapping{handle: dumb.handle}
	err := cmp.Or(drmCall(c.file, drmAddFB, &b.fb), drmCall(c.file, drmMapDumb, &mapping))
	if err == nil {
		b.memory, err = mmap(c.file, int64(mapping.offset), int(dumb.size))
	}
	return b, err
}

func (b *dumbBuffer) fill(frame raycast.Frame) {
	for y := b.stale.Min.Y; y < b.stale.Max.Y; y++ {
		copy(b.memory[y*int(b.fb.pitch)+4*b.stale.Min.X:], bytesOf(frame.Row(y)[b.stale.Min.X:b.stale.Max.X]))
	}
	b.stale = image.Rectangle{}
}

func (h *head) show(frame raycast.Frame, damage image.Rectangle, fresh bool) (flipping bool, err error) {
	if h.crtc == 0 { // the card has more monitors than it can drive
		return false, nil
	}
	h.front.stale, h.back.stale = h.front.stale.Union(damage), h.back.stale.Union(damage)
	if h.flipping && !fresh { // only a benchmark does not wait; both buffers are the card's
		h.front.fill(frame)
		return true, nil
	}
	h.back.fill(frame)
	h.front, h.back = h.back, h.front
	if !fresh && drmCall(h.card.file, drmPageFlip, &drmFlip{crtc: h.crtc, fb: h.front.fb.id, flags: drmFlipEvent, userData: uint64(h.crtc)}) == nil {
		h.flipping = true
		return true, nil
	}
	return false, h.setMode(fresh)
}

// setMode also serves a card that cannot flip. A later failure is a monitor that has gone, which the next scan will find.
func (h *head) setMode(mustWork bool) error {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	crtc := drmCRTC{id: h.crtc, fb: h.front.fb.id, connectors: address(&pinner, []uint32{h.connector}), connectorCount: 1, mode: h.mode, modeValid: 1}
	if err := drmCall(h.card.file, drmSetCRTC, &crtc); err != nil && mustWork {
		return fmt.Errorf("the card refuses %dx%d pixels: %w", h.mode.width, h.mode.height, err)
	}
	_ = drmCall(h.card.file, drmDirtyFB, &drmDirty{fb: h.front.fb.id}) // only a card that copies needs it
	return nil
}

func (h *head) refreshRate() float64 { return float64(h.mode.refresh) }

func (h *head) close() {
	if h.card.heads[h.crtc] == h {
		delete(h.card.heads, h.crtc)
	}
	for _, b := range []*dumbBuffer{h.front, h.back} { // closing the card frees whatever this fails to
		_ = unix.Munmap(b.memory)
		_ = drmCall(h.card.file, drmRemoveFB, &b.fb.id)
		_ = drmCall(h.card.file, drmDestroyDumb, &b.fb.handle)
	}
}
