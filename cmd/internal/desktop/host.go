//go:build !windows

package desktop

import "time"

// A host is a program that runs savers.
type host interface {
	name() string
	running(*session) bool
	// wait is how long the user must be away before it starts one.
	wait() time.Duration
	// settingsPage is the command that opens its own settings.
	settingsPage() []string

	// record returns what disable will need to undo enable, or nil if raymaze is its saver already.
	// earlier is the record of an enable that has not been undone, or nil.
	record(program string, earlier record) (record, error)
	// enable makes raymaze its saver.
	enable(program string, j *journal) error
	// disable leaves alone a saver that the user has picked since. With a nil record it goes back to the host's defaults.
	disable(record) error
}

// A record is how a host's settings were, in whatever form that host needs.
type record map[string]string

var hosts = []host{xscreensaver{}, mate, xfce}

// host returns the one that is running, or nil.
func (s *session) host() host {
	for _, h := range hosts {
		if s.x != nil && h.running(s) {
			return h
		}
	}
	return nil
}
