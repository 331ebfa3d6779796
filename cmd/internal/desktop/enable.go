//go:build !windows

package desktop

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"raymaze/cmd/internal/safefile"
)

// An EnableConfig says what to make the user's saver.
type EnableConfig struct {
	Program   string   // how the desktop can start raymaze: its name, or its path
	Options   []string // for --idle
	After     time.Duration
	ConfigDir string    // the user's, for all programs
	Report    io.Writer // is told what was done
}

func (c EnableConfig) say(format string, args ...any) {
	_, _ = fmt.Fprintf(c.Report, format+"\n", args...)
}

// A host is a program that runs savers.
type host interface {
	name() string
	running(*session) bool
	// wait is how long the user must be away before it starts one.
	wait() time.Duration

	// enable makes raymaze its saver. It first hands over what disable will need to undo that, unless there is nothing to do.
	enable(program string, remember func(undo map[string]string) error) error
	disable(undo map[string]string) error
}

var hosts = []host{xscreensaver{}, mate, xfce}

// Enable registers raymaze with the host that is running, or else has the desktop run it with --idle.
func Enable(c EnableConfig) error {
	s, err := openSession()
	if err != nil {
		return err
	}
	if h := s.host(); h != nil {
		return c.enableHost(s, h)
	}
	if _, err := s.idleTimer(); err != nil {
		return err
	}
	if err := cmp.Or(c.addAutostart(), c.startIdle()); err != nil {
		return err
	}
	c.warnOfBlanking(s.blankings(c.ConfigDir), c.After, "or run raymaze --enable --idle-after %d")
	return nil
}

// host returns the one that is running, or nil.
func (s *session) host() host {
	if i := slices.IndexFunc(hosts, func(h host) bool { return s.x != nil && h.running(s) }); i >= 0 {
		return hosts[i]
	}
	return nil
}

// Inspect returns false where Enable could do nothing.
func Inspect(configDir string) (Standing, bool) {
	s, err := openSession()
	if err != nil {
		return Standing{}, false
	}
	defer s.close()
	if h := s.host(); h != nil {
		state, _ := readState() // Enable will say what is wrong with it
		return Standing{Enabled: state[h.name()] != nil, Host: h.name(), HostWait: h.wait()}, true
	}
	_, absent := os.Stat(EnableConfig{ConfigDir: configDir}.autostartPath())
	args := idleArguments()
	standing := Standing{Enabled: absent == nil || args != "", Options: strings.TrimSpace(strings.ReplaceAll(strings.TrimPrefix(args, "--idle"), "\x00", " "))}
	for _, b := range s.blankings(configDir) {
		if b.after > 0 && (standing.Blanking == "" || b.after < standing.BlankingAfter) {
			standing.Blanking, standing.BlankingAfter = b.what, b.after
		}
	}
	_, err = s.idleTimer()
	return standing, err == nil
}

func (c EnableConfig) enableHost(s *session, h host) error {
	state, err := readState()
	if err != nil {
		return err
	}
	changed := false
	err = h.enable(c.Program, func(undo map[string]string) error {
		changed, state[h.name()] = true, undo
		return state.write()
	})
	if err != nil {
		return fmt.Errorf("cannot register with %s: %w", h.name(), err)
	}
	if changed {
		c.say("raymaze is now the saver of %s, which starts it after %v. raymaze --disable undoes that.", h.name(), h.wait())
	} else {
		c.say("raymaze is already the saver of %s.", h.name())
	}
	if c.Options != nil {
		c.say("The other options were not stored: %s has its own wait, and the rest belong in raymaze's settings file.", h.name())
	}
	c.warnOfBlanking([]blanking{s.monitorSleep()}, h.wait(), "or have "+h.name()+" wait %d seconds")
	return nil
}

// Disable undoes what Enable did.
func Disable(c EnableConfig) error {
	state, err := readState()
	if err != nil {
		return err
	}
	changed := len(state) > 0
	for _, h := range hosts {
		if undo, enabled := state[h.name()]; enabled {
			delete(state, h.name())
			if err := h.disable(undo); err != nil {
				return fmt.Errorf("cannot put back the saver of %s: %w", h.name(), err)
			}
			if err := state.write(); err != nil {
				return err
			}
			c.say("%s has its earlier saver back.", h.name())
		}
	}
	removed, err := c.removeAutostart()
	if stopIdle() {
		c.say("Stopped raymaze --idle.")
	} else if !changed && !removed && err == nil {
		c.say("raymaze was not enabled.")
	}
	return err
}

// A state holds, for each host that Enable has changed, what it takes to undo that.
type state map[string]map[string]string

func statePath() (string, error) {
	home, err := os.UserHomeDir()
	dir := os.Getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(home, ".local", "state")
	}
	return filepath.Join(dir, "raymaze-enabled.json"), err
}

func readState() (state, error) {
	name, err := statePath()
	if err != nil {
		return nil, err
	}
	s := state{}
	text, err := os.ReadFile(name)
	if err == nil {
		var stored state
		err = json.Unmarshal(text, &stored)
		maps.Copy(s, stored)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read %s: %w; remove it, and pick your saver in the host's own settings", name, err)
	}
	return s, nil
}

func (s state) write() error {
	name, _ := statePath() // readState has found it
	if len(s) == 0 {
		return os.Remove(name)
	}
	text, err := json.Marshal(s)
	return cmp.Or(err, safefile.Write(name, text))
}
