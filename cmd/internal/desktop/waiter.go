//go:build !windows

package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"
	"time"

	"raymaze/cmd/internal/lockfile"
	"raymaze/cmd/internal/self"
)

// A waiter is a process that runs Idle. Zero stands for none.
type waiter int

// findWaiter returns the one on this display.
func findWaiter() waiter { return waiter(lockfile.Holder(idleLock)) }

// options returns what follows its --idle.
func (w waiter) options() []string { return optionsOf(readWords(fmt.Sprintf("/proc/%d/cmdline", w))) }

// isThisProgram is false of one that was started before an upgrade.
func (w waiter) isThisProgram() bool {
	theirs, err := os.Stat(fmt.Sprintf("/proc/%d/exe", w))
	if err != nil {
		return false
	}
	ours, err := os.Stat("/proc/self/exe")
	return err == nil && os.SameFile(theirs, ours)
}

func (w waiter) stop() error {
	gone := func() bool { return !slices.Contains(lockfile.Holders(idleLock), int(w)) }
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		_ = syscall.Kill(int(w), signal) // it may have ended by itself
		if soon(gone) {
			return nil
		}
	}
	return fmt.Errorf("raymaze --idle does not stop; end process %d", w)
}

// ensureWaiter leaves one running that has those options, and otherwise puts a new one in its place.
func ensureWaiter(options []string, j *journal) (started bool, err error) {
	if old := findWaiter(); old != 0 {
		oldOptions := old.options()
		if old.isThisProgram() && slices.Equal(oldOptions, options) {
			return false, nil
		}
		if err := old.stop(); err != nil {
			return false, err
		}
		j.onRollback(func() error { return startWaiter(oldOptions) })
	}
	return true, startWaiter(options)
}

// startWaiter starts it apart from our terminal.
func startWaiter(options []string) error {
	cmd := self.Command(context.Background(), append([]string{"--idle"}, options...)...)
	cmd.Dir = "/"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	soon(func() bool { return findWaiter() != 0 || len(ended) > 0 })
	if findWaiter() == 0 {
		_ = cmd.Process.Kill() // it may have ended already
		return errors.New("raymaze --idle did not start; run it in a terminal to see why")
	}
	return nil
}

// soon reports whether it has happened within a few seconds.
func soon(happened func() bool) bool {
	const patience = 10 * time.Second
	start := time.Now()
	for !happened() {
		if time.Since(start) > patience {
			return false
		}
		time.Sleep(10 * time.Millisecond)
	}
	return true
}
