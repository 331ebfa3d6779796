//go:build linux

package console

import (
	"os"
	"runtime"
	"unsafe"
)

// The parts of the kernel's drm.h and drm_mode.h that we use.

const (
	drmSetMaster, drmDropMaster = 0x641e, 0x641f

	drmGetResources = 0xa0
	drmGetCRTC      = 0xa1
	drmSetCRTC      = 0xa2
	drmGetEncoder   = 0xa6
	drmGetConnector = 0xa7
	drmAddFB        = 0xae
	drmRemoveFB     = 0xaf
	drmPageFlip     = 0xb0
	drmDirtyFB      = 0xb1
	drmCreateDumb   = 0xb2
	drmMapDumb      = 0xb3
	drmDestroyDumb  = 0xb4

	drmConnected    = 1
	drmFlipEvent    = 1
	drmFlipComplete = 2
)

type (
	drmResources struct {
		_, crtcs, connectors, _         uint64
		_, crtcCount, connectorCount, _ uint32
		_                               [4]uint32
	}
	drmConnector struct {
		encoders, modes, _, _                   uint64
		modeCount, _, encoderCount, encoder, id uint32
		_, _, connection                        uint32
		_                                       [4]uint32
	}
	drmEncoder struct{ id, _, crtc, possibleCRTCs, _ uint32 }
	drmMode    struct {
		_                  uint32
		width, _, _, _, _  uint16
		height, _, _, _, _ uint16
		refresh, _, _      uint32
		_                  [32]byte
	}
	drmCRTC struct {
		connectors                                 uint64
		connectorCount, id, fb, _, _, _, modeValid uint32
		mode                                       drmMode
	}
	drmDumb struct {
		height, width, bitsPerPixel, _, handle, pitch uint32
		size                                          uint64
	}
	drmMapping struct {
		handle, _ uint32
		offset    uint64
	}
	drmFB   struct{ id, width, height, pitch, bitsPerPixel, depth, handle uint32 }
	drmFlip struct {
		crtc, fb, flags, _ uint32
		userData           uint64
	}
	drmDirty struct {
		fb, _, _, _ uint32
		_           uint64
	}
	drmEvent struct {
		Kind, _  uint32
		UserData uint64
		_        [4]uint32
	}
)

// drmCall makes a request that reads and writes its argument.
func drmCall[T any](file *os.File, number uintptr, argument *T) error {
	return ioctl(file, 3<<30|unsafe.Sizeof(*argument)<<16|'d'<<8|number, argument)
}

// address pins a list, and gives its address as the kernel takes it inside a struct.
func address[T any](pinner *runtime.Pinner, list []T) uint64 {
	pinner.Pin(&list[0])
	return uint64(uintptr(unsafe.Pointer(&list[0])))
}
