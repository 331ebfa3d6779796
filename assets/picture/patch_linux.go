package picture

import (
	"os"

	"golang.org/x/sys/unix"
)

// namelessFile is in memory, which spares the card that a photo frame runs from.
func namelessFile() (*os.File, error) {
	descriptor, err := unix.MemfdCreate("picture", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(descriptor), "picture"), nil
}
