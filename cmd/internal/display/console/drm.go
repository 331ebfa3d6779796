//go:build linux

package console

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"

	"raymaze/cmd/internal/display"
)

var errNoConnectors = errors.New("the card can drive no monitor")

// A drm is a card with kernel mode setting.
type drm struct {
	file   *os.File
	master bool
	heads  map[uint32]*head   // by CRTC
	modes  map[uint32]drmMode // by connector, for those that are connected
}

func openDRM(path string, work chan<- func()) (*drm, error) {
	file, err := openVideo(path)
	if err != nil {
		return nil, err
	}
	c := &drm{file: file, heads: map[uint32]*head{}, modes: map[uint32]drmMode{}}
	c.setMaster(true)
	switch _, connectors := c.resources(); {
	case len(connectors) == 0:
		err = errNoConnectors
	case !c.master:
		err = fmt.Errorf("a desktop or another program has the screen at %s; run raymaze in that, or switch to a text console", path)
	default:
		go c.readFlips(work)
		return c, nil
	}
	c.close()
	return nil, err
}

func (*drm) name() string { return "drm" }

func (c *drm) close() { _ = c.file.Close() }

func (c *drm) setMaster(master bool) {
	request := uintptr(drmDropMaster)
	if master {
		request = drmSetMaster
	}
	err := ioctlValue(c.file, request, 0)
	// Before Linux 5.8 only root may ask, but whoever opens a free card is its master. Only a master gets EINVAL here.
	const authenticate = 0x40046411
	c.master = master && (err == nil || !errors.Is(ioctl(c.file, authenticate, new(uint32)), os.ErrPermission))
}

func (c *drm) readFlips(work chan<- func()) {
	for event := (drmEvent{}); binary.Read(c.file, binary.NativeEndian, &event) == nil; {
		if crtc := uint32(event.UserData); event.Kind == drmFlipComplete {
			work <- func() {
				if h := c.heads[crtc]; h != nil {
					h.flipping = false
					h.flipped()
				}
			}
		}
	}
}

// mostListed is more CRTCs, connectors or encoders than any card has.
const mostListed = 64

func (c *drm) resources() (crtcs, connectors []uint32) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	crtcs, connectors = make([]uint32, mostListed), make([]uint32, mostListed)
	r := drmResources{crtcs: address(&pinner, crtcs), crtcCount: mostListed, connectors: address(&pinner, connectors), connectorCount: mostListed}
	if drmCall(c.file, drmGetResources, &r) != nil {
		return nil, nil
	}
	return crtcs[:min(r.crtcCount, mostListed)], connectors[:min(r.connectorCount, mostListed)]
}

// connector asks with room for so many modes. With none, the kernel probes the monitor, which takes a while.
func (c *drm) connector(id uint32, room int) (info drmConnector, modes []drmMode, encoders []uint32) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	modes, encoders = make([]drmMode, room+1), make([]uint32, mostListed)
	info = drmConnector{id: id, modes: address(&pinner, modes), modeCount: uint32(room), encoders: address(&pinner, encoders), encoderCount: mostListed}
	if drmCall(c.file, drmGetConnector, &info) != nil {
		return drmConnector{}, nil, nil
	}
	return info, modes[:min(int(info.modeCount), room)], encoders[:min(info.encoderCount, mostListed)]
}

func (c *drm) encoder(id uint32) drmEncoder {
	e := drmEncoder{id: id}
	_ = drmCall(c.file, drmGetEncoder, &e) // it then has no CRTC
	return e
}

// monitors lays them out in a row.
func (c *drm) monitors() (monitors []display.Monitor) {
	_, connectors := c.resources()
	left := 0
	for _, id := range connectors {
		if info, _, _ := c.connector(id, 1); info.connection != drmConnected {
			delete(c.modes, id)
			continue
		}
		if c.modes[id].width == 0 {
			c.modes[id] = c.pickMode(id)
		}
		if mode := c.modes[id]; mode.width > 0 {
			monitors = append(monitors, display.Monitor{ID: id, Bounds: image.Rect(left, 0, left+int(mode.width), int(mode.height))})
			left += int(mode.width)
		}
	}
	return monitors
}

// pickMode keeps the text console's mode, which the user may have chosen. Failing that, the monitor's best is listed first.
func (c *drm) pickMode(connector uint32) drmMode {
	info, _, _ := c.connector(connector, 0)
	crtc := drmCRTC{id: c.encoder(info.encoder).crtc}
	if drmCall(c.file, drmGetCRTC, &crtc) == nil && crtc.modeValid != 0 {
		return crtc.mode
	}
	if _, modes, _ := c.connector(connector, int(info.modeCount)); len(modes) > 0 {
		return modes[0]
	}
	return drmMode{}
}

// pickCRTC returns the one that drives the connector, or else one that can and drives no other, or else 0.
func (c *drm) pickCRTC(connector uint32) uint32 {
	crtcs, connectors := c.resources()
	var busy []uint32
	for _, id := range connectors {
		info, _, _ := c.connector(id, 1)
		crtc := c.encoder(info.encoder).crtc
		if h := c.heads[crtc]; id == connector && crtc != 0 && (h == nil || h.connector == connector) {
			return crtc
		} else if info.connection == drmConnected {
			busy = append(busy, crtc)
		}
	}
	_, _, encoders := c.connector(connector, 1)
	for _, id := range encoders {
		for i, crtc := range crtcs {
			if c.encoder(id).possibleCRTCs>>i&1 != 0 && !slices.Contains(busy, crtc) {
				return crtc
			}
		}
	}
	return 0
}
