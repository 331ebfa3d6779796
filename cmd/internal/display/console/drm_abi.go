//go:build linux

package console

// The parts of the kernel's drm.h and drm_mode.h that we use.

// Whole ioctl numbers.
const (
	drmAuthenticate = 0x40046411
	drmSetMaster    = 0x641e
	drmDropMaster   = 0x641f
)

// Numbers for drmCall.
const (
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
)

const (
	drmConnected    = 1      // a connector's connection
	drmUserDefined  = 1 << 5 // in a mode's kind
	drmFlipEvent    = 1      // a flip's flag
	drmFlipComplete = 2      // an event's kind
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
	// A drmMode goes back to the kernel as it came. Go need not copy a blank field, so here there is none.
	//
	//nolint:unused // the kernel reads them all
	drmMode struct {
		clock                uint32
		width                uint16
		horizontalTiming     [4]uint16
		height               uint16
		verticalTiming       [4]uint16
		refresh, flags, kind uint32
		name                 [32]byte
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
