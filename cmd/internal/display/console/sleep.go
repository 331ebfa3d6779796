//go:build linux

package console

import (
	"os"
	"strconv"
	"strings"
	"time"
)

// The kernel never blanks a VT that is in graphics mode, so a saver has to turn the monitors off itself.

const (
	// blankTimePath has the seconds after which the kernel blanks text, as setterm --blank or consoleblank= set them.
	blankTimePath = "/sys/module/kernel/parameters/consoleblank"
	// usualSleepAfter stands in where that is 0, as it is unless someone has set it. It is X's default too.
	usualSleepAfter = 10 * time.Minute
)

// sleepAfter is how long the monitors stay on with no input.
func sleepAfter() time.Duration {
	text, _ := os.ReadFile(blankTimePath) // without /sys, it is as if unset
	return parseBlankTime(string(text))
}

func parseBlankTime(text string) time.Duration {
	seconds, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || seconds <= 0 {
		return usualSleepAfter
	}
	return time.Duration(seconds) * time.Second
}

func (b *backend) sleepIfIdle() (err error) {
	maySleep := b.isSaver && !b.keptAwake
	if !maySleep || b.asleep || b.machine.now().Sub(b.lastInput) < b.machine.sleepAfter() {
		return nil
	}
	if b.guard == nil { // we have no VT, but from now on there is a monitor to wake if we are killed
		b.guard, err = b.machine.startGuard(nil)
		if err != nil {
			return err
		}
	}
	b.asleep = true
	for _, s := range b.surfaces {
		if s.scanout != nil {
			s.scanout.sleep()
		}
	}
	b.updateVisibility()
	return nil
}

// wake starts the wait afresh. A monitor comes on with its next frame, or with the text if the saver leaves.
func (b *backend) wake() {
	b.lastInput = b.machine.now()
	if b.asleep {
		b.asleep = false
		b.updateVisibility()
	}
}
