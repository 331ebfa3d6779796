package desktop

import (
	"context"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// powerPeriod is how often Windows is asked.
const powerPeriod = 2 * time.Second

var getSystemPowerStatus = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetSystemPowerStatus")

// A powerStatus is a SYSTEM_POWER_STATUS.
type powerStatus struct {
	acLine       byte
	_, _         byte
	batterySaver byte
	_, _         uint32
}

func watchPower(ctx context.Context, report func(saves bool)) {
	const offline, on = 0, 1
	for ctx.Err() == nil {
		var status powerStatus
		succeeded, _, _ := getSystemPowerStatus.Call(uintptr(unsafe.Pointer(&status)))
		report(succeeded != 0 && (status.acLine == offline || status.batterySaver == on))
		time.Sleep(powerPeriod)
	}
}
