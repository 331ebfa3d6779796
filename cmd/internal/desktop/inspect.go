//go:build !windows

package desktop

import (
	"errors"
	"os/exec"
	"syscall"

	"raymaze/cmd/internal/self"
)

// Inspect returns false where Enable could do nothing.
func Inspect() (Status, bool) {
	s, err := openSession()
	if err != nil {
		return Status{}, false
	}
	defer s.close()
	status, possible := s.status()
	status.HasSettingsPage = s.settingsPage() != nil
	return status, possible
}

func (s *session) status() (status Status, possible bool) {
	if h := s.host(); h != nil {
		return s.hostStatus(h), true
	}
	if daemon, running := s.findHypridle(); running {
		return daemon.status(), true
	}
	files, _ := findAutostart() // with no home there are none
	_, err := s.idleTimer()
	return Status{Enabled: files.exists() || findWaiter() != 0, Timeline: s.timeline()}, err == nil
}

// hostStatus goes by the host's own settings, as the user may have picked another saver there.
func (s *session) hostStatus(h host) Status {
	program, _ := self.Path() // Enable will say what is wrong
	record, err := h.record(program, nil)
	return Status{
		Enabled:  record == nil && err == nil,
		Timeline: Timeline{Hiding: s.monitorSleep()},
		Host:     h.name(),
		HostWait: h.wait(),
	}
}

func (d idleDaemon) status() Status {
	status := Status{Timeline: d.timeline()}
	if wait := d.saverWait(); wait > 0 {
		status.Enabled = true
		status.Host, status.HostWait = d.name, wait
	}
	return status
}

// WaitingOptions returns those that --idle is started with, at login or else now. They override the settings file.
func WaitingOptions() []string {
	if files, err := findAutostart(); err == nil && len(files.options()) > 0 {
		return files.options()
	}
	return findWaiter().options()
}

// settingsPage returns the command for the page that says when the screen is hidden, or nil if none is installed.
func (s *session) settingsPage() []string {
	command := s.environment().settingsPage
	if h := s.host(); h != nil {
		command = h.settingsPage()
	}
	if command == nil {
		return nil
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil
	}
	return command
}

// OpenSettingsPage opens the desktop's own, and returns when that has been closed.
func OpenSettingsPage() error {
	s, err := openSession()
	if err != nil {
		return err
	}
	command := s.settingsPage()
	s.close()
	if command == nil {
		return errors.New("this desktop has no page for the screen's timeouts")
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = self.Environment()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // it may outlive us
	return cmd.Run()
}
