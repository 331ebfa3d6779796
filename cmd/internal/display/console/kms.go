//go:build linux

package console

import (
	"encoding/binary"
	"errors"
	"image"
	"os"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A kms is the kernel's mode setting for one card. A CRTC scans a buffer out, through an
// encoder, to a connector. Each is known by a number, and 0 is none.
type kms interface {
	gone() bool
	// setMaster asks for the right to set modes or gives it up, and reports whether we have it.
	setMaster(bool) bool
	resources() (crtcs, connectors []uint32)
	// probe has the kernel ask a connector what is plugged into it.
	probe(connector uint32)
	// connector returns what the kernel knew already.
	connector(id uint32) connectorState
	// currentMode is zero for a CRTC that is off.
	currentMode(crtc uint32) drmMode

	newBuffer(size image.Point) (*dumbBuffer, error)
	freeBuffer(*dumbBuffer)
	setMode(crtc, connector uint32, mode drmMode, shown *dumbBuffer) error
	// flip shows another buffer from the next refresh on.
	flip(crtc uint32, shown *dumbBuffer) error
	turnOff(crtc uint32)
	close()
}

type connectorState struct {
	connected     bool
	modes         []drmMode // best first
	crtc          uint32    // that drives it
	possibleCRTCs uint32    // a bit for each, in the order of resources
}

// A kmsDevice is a kms under /dev/dri.
type kmsDevice struct{ file *os.File }

// mostListed is more CRTCs, connectors or encoders than any card has.
const mostListed = 64

// drmCall makes a request that reads and writes its argument.
func drmCall[T any](file *os.File, number uintptr, argument *T) error {
	size := unsafe.Sizeof(*argument)
	return ioctl(file, ioctlReads|ioctlWrites|size<<ioctlSizeShift|'d'<<ioctlKindShift|number, argument)
}

// address pins a list, and gives its address as the kernel takes it inside a struct.
func address[T any](pinner *runtime.Pinner, list []T) uint64 {
	pinner.Pin(&list[0])
	return uint64(uintptr(unsafe.Pointer(&list[0])))
}

func (d kmsDevice) close() { _ = d.file.Close() }

// gone asks in two ways, as some drivers go on answering for a card that they have left.
func (d kmsDevice) gone() bool {
	err := drmCall(d.file, drmGetResources, &drmResources{})
	return errors.Is(err, unix.ENODEV) || isRemoved(d.file)
}

func (d kmsDevice) setMaster(master bool) bool {
	if !master {
		_ = ioctlValue(d.file, drmDropMaster, 0) // it fails if we were not
		return false
	}
	if ioctlValue(d.file, drmSetMaster, 0) == nil {
		return true
	}
	// Before Linux 5.8 only root may ask, but whoever opens a free card is its master. Only a master gets EINVAL here.
	return !errors.Is(ioctl(d.file, drmAuthenticate, new(uint32)), os.ErrPermission)
}

// readFlips reports the CRTC of each flip that has happened, until the card is closed.
func (d kmsDevice) readFlips(flipped func(crtc uint32)) {
	var event drmEvent
	for binary.Read(d.file, binary.NativeEndian, &event) == nil {
		if event.Kind == drmFlipComplete {
			flipped(uint32(event.UserData))
		}
	}
}

func (d kmsDevice) resources() (crtcs, connectors []uint32) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	crtcs = make([]uint32, mostListed)
	connectors = make([]uint32, mostListed)
	request := drmResources{
		crtcs: address(&pinner, crtcs), crtcCount: mostListed,
		connectors: address(&pinner, connectors), connectorCount: mostListed,
	}
	if drmCall(d.file, drmGetResources, &request) != nil {
		return nil, nil
	}
	return crtcs[:min(request.crtcCount, mostListed)], connectors[:min(request.connectorCount, mostListed)]
}

// probe leaves no room for modes, which is how the kernel is told to.
func (d kmsDevice) probe(connector uint32) {
	_ = drmCall(d.file, drmGetConnector, &drmConnector{id: connector}) // it then stays as it was
}

func (d kmsDevice) connector(id uint32) connectorState {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	encoders := make([]uint32, mostListed)
	modes := make([]drmMode, 1) // with room for none, it would probe
	for {
		request := drmConnector{
			id:    id,
			modes: address(&pinner, modes), modeCount: uint32(len(modes)),
			encoders: address(&pinner, encoders), encoderCount: mostListed,
		}
		if drmCall(d.file, drmGetConnector, &request) != nil {
			return connectorState{}
		}
		if int(request.modeCount) > len(modes) { // the kernel has listed none, but said how many there are
			modes = make([]drmMode, request.modeCount)
			continue
		}
		state := connectorState{
			connected: request.connection == drmConnected,
			modes:     modes[:request.modeCount],
			crtc:      d.encoder(request.encoder).crtc,
		}
		for _, encoder := range encoders[:min(request.encoderCount, mostListed)] {
			state.possibleCRTCs |= d.encoder(encoder).possibleCRTCs
		}
		return state
	}
}

func (d kmsDevice) encoder(id uint32) drmEncoder {
	encoder := drmEncoder{id: id}
	_ = drmCall(d.file, drmGetEncoder, &encoder) // it then has no CRTC
	return encoder
}

func (d kmsDevice) currentMode(crtc uint32) drmMode {
	request := drmCRTC{id: crtc}
	if drmCall(d.file, drmGetCRTC, &request) != nil || request.modeValid == 0 {
		return drmMode{}
	}
	return request.mode
}

func (d kmsDevice) newBuffer(size image.Point) (*dumbBuffer, error) {
	dumb := drmDumb{width: uint32(size.X), height: uint32(size.Y), bitsPerPixel: 32}
	if err := drmCall(d.file, drmCreateDumb, &dumb); err != nil {
		return nil, err
	}
	buffer := &dumbBuffer{
		fb: drmFB{width: dumb.width, height: dumb.height, pitch: dumb.pitch, bitsPerPixel: 32, depth: 24, handle: dumb.handle},
	}
	if err := d.addAndMap(buffer, int(dumb.size)); err != nil {
		d.freeBuffer(buffer)
		return nil, err
	}
	return buffer, nil
}

func (d kmsDevice) addAndMap(buffer *dumbBuffer, length int) (err error) {
	if err := drmCall(d.file, drmAddFB, &buffer.fb); err != nil {
		return err
	}
	mapping := drmMapping{handle: buffer.fb.handle}
	if err := drmCall(d.file, drmMapDumb, &mapping); err != nil {
		return err
	}
	buffer.memory, err = mmap(d.file, int64(mapping.offset), length)
	return err
}

// freeBuffer may fail: closing the card frees what is left.
func (d kmsDevice) freeBuffer(buffer *dumbBuffer) {
	_ = unix.Munmap(buffer.memory)
	_ = drmCall(d.file, drmRemoveFB, &buffer.fb.id)
	_ = drmCall(d.file, drmDestroyDumb, &buffer.fb.handle)
}

func (d kmsDevice) setMode(crtc, connector uint32, mode drmMode, shown *dumbBuffer) error {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	request := drmCRTC{
		id: crtc, fb: shown.fb.id,
		connectors: address(&pinner, []uint32{connector}), connectorCount: 1,
		mode: mode, modeValid: 1,
	}
	err := drmCall(d.file, drmSetCRTC, &request)
	_ = drmCall(d.file, drmDirtyFB, &drmDirty{fb: shown.fb.id}) // only a card that copies needs it
	return err
}

func (d kmsDevice) flip(crtc uint32, shown *dumbBuffer) error {
	return drmCall(d.file, drmPageFlip, &drmFlip{crtc: crtc, fb: shown.fb.id, flags: drmFlipEvent, userData: uint64(crtc)})
}

// turnOff stops the signal, and a monitor that has none goes to sleep.
func (d kmsDevice) turnOff(crtc uint32) {
	_ = drmCall(d.file, drmSetCRTC, &drmCRTC{id: crtc}) // it fails only for a card that has gone, or is not ours
}
