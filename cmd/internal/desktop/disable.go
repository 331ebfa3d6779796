//go:build !windows

package desktop

import (
	"errors"
	"fmt"
	"strings"

	"raymaze/cmd/internal/lockfile"
)

// Disable undoes what Enable did, on every display. A part that fails holds up no other, and a later call takes it up again.
func Disable() (Report, error) {
	var r Report
	var failures []string
	for _, part := range []func(*Report) error{stopWaiters, removeAutostart, restoreHosts} {
		if err := part(&r); err != nil {
			failures = append(failures, strings.Split(err.Error(), "\n")...)
		}
	}
	r.ToDo = strings.TrimSpace(startupReminder() + "\n" + daemonReminder())
	if failures != nil {
		return r, fmt.Errorf("%s; then run raymaze --disable again", strings.Join(failures, "; and "))
	}
	if r.Done == nil && r.ToDo == "" {
		r.add("raymaze was not enabled.")
	}
	return r, nil
}

func stopWaiters(r *Report) error {
	for _, pid := range lockfile.Holders(idleLock) {
		if err := waiter(pid).stop(); err != nil {
			return err
		}
		r.add("Stopped raymaze --idle.")
	}
	return nil
}

func removeAutostart(r *Report) error {
	files, err := findAutostart()
	if err != nil {
		return err
	}
	removed, err := files.remove()
	if removed {
		r.add("Removed %s.", files.entry)
	}
	return err
}

func restoreHosts(r *Report) error {
	state, err := readState()
	if err != nil {
		return err
	}
	var failures []error
	for _, h := range hosts {
		record, enabled := state.records[h.name()]
		if !enabled && !state.damaged {
			continue
		}
		if err := h.disable(record); err != nil {
			failures = append(failures, fmt.Errorf("cannot put back the saver of %s: %w", h.name(), err))
		} else if enabled {
			delete(state.records, h.name())
			r.add("raymaze is no longer the saver of %s.", h.name())
		}
	}
	if state.damaged && failures != nil { // the file must stay, to have the next call try again
		return errors.Join(failures...)
	}
	if state.damaged {
		r.add("%s was damaged, so any host that showed raymaze has its default saver now.", state.path)
	}
	return errors.Join(append(failures, state.write(&journal{}))...)
}

func daemonReminder() string {
	for _, daemon := range findIdleDaemons() {
		if daemon.saverWait() > 0 {
			return fmt.Sprintf("%s still starts raymaze --saver; take that rule out of its settings.", daemon.name)
		}
	}
	return ""
}
