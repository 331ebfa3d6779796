//go:build !windows

package desktop

import (
	"fmt"

	"raymaze/cmd/internal/self"
)

const adviceToInstall = "install the package, or run sudo make install"

// Enable registers raymaze with the host that is running, or else has the desktop run it with --idle.
// If any step fails, it takes back those before it.
func Enable(c EnableConfig) (Report, error) {
	s, err := openSession()
	if err != nil {
		return Report{}, err
	}
	defer s.close()
	program, err := self.Path()
	if err != nil {
		return Report{}, err
	}
	e := enabling{EnableConfig: c, session: s, program: program}
	err = e.run()
	if err == nil {
		return e.report, nil
	}
	if stuck := e.journal.rollBack(); stuck != nil {
		return Report{}, fmt.Errorf("%w; nor could all that was changed be put back: %w", err, stuck)
	}
	return Report{}, fmt.Errorf("%w; nothing has been changed", err)
}

// An enabling is a call of Enable that is under way.
type enabling struct {
	EnableConfig
	session *session
	program string
	journal journal
	report  Report
}

func (e *enabling) run() error {
	saved, err := e.journal.change(e.SettingsFile, e.Save)
	if err != nil {
		return err
	}
	if saved {
		e.report.add("Saved your choices in %s.", e.SettingsFile)
	}
	if h := e.session.host(); h != nil {
		if err := e.register(h); err != nil {
			return fmt.Errorf("cannot register with %s: %w", h.name(), err)
		}
		e.report.Forecast = e.session.hostStatus(h).Forecast(e.Wait)
		return nil
	}
	if daemon, running := e.session.findHypridle(); running {
		e.leaveTo(daemon)
		return nil
	}
	return e.startWaiting()
}

// options are those that the saver needs to find its settings.
func (e *enabling) options() []string {
	if e.OwnFile {
		return []string{"--config=" + e.SettingsFile}
	}
	return nil
}

func (e *enabling) command(job string) []string {
	return append([]string{e.program, job}, e.options()...)
}

// register writes the record first, so that a change is never left with no way to undo it.
func (e *enabling) register(h host) error {
	if e.OwnFile {
		return fmt.Errorf("it starts raymaze with the usual settings file, not with %s; leave out --config", e.SettingsFile)
	}
	state, err := readState()
	if err != nil {
		return err
	}
	record, err := h.record(e.program, state.records[h.name()])
	if err != nil {
		return err
	}
	if record == nil {
		e.report.add("raymaze is already the saver of %s.", h.name())
		return nil
	}
	state.records[h.name()] = record
	if err := state.write(&e.journal); err != nil {
		return err
	}
	e.report.add("raymaze is now the saver of %s. raymaze --disable undoes that.", h.name())
	return h.enable(e.program, &e.journal)
}

// leaveTo has hypridle do the waiting, as a saver that did its own would come up over a video.
func (e *enabling) leaveTo(daemon idleDaemon) {
	status := daemon.status()
	if status.Enabled {
		e.report.add("%s already starts raymaze.", daemon.name)
		e.report.Forecast = status.Forecast(e.Wait)
		return
	}
	wait := status.resolve(e.Wait)
	rule := hypridleListenerFor(e.command("--saver"), wait)
	e.report.ToDo = fmt.Sprintf("Only %s knows when a video is playing, so it must start the maze. ", daemon.name) +
		fmt.Sprintf("Put this in %s, and restart it:%s\n%s", daemon.config, displayed(rule), status.forecast(wait))
}

func (e *enabling) startWaiting() error {
	if _, err := e.session.idleTimer(); err != nil {
		return err
	}
	files, err := findAutostart()
	if err != nil {
		return err
	}
	changed, err := files.write(e.command("--idle"), &e.journal)
	if err != nil {
		return err
	}
	e.report.ToDo = startupInstructions(e.command("--idle"))
	switch {
	case e.report.ToDo != "" && changed:
		e.report.add("Wrote %s, for desktops that read autostart entries.", files.entry)
	case changed:
		e.report.add("Wrote %s, which starts raymaze at each login.", files.entry)
	}

	started, err := ensureWaiter(e.options(), &e.journal)
	if err != nil {
		return err
	}
	if started {
		e.report.add("raymaze is now your saver. raymaze --disable undoes that.")
	} else {
		e.report.add("raymaze is already your saver.")
	}
	e.report.Forecast = Status{Timeline: e.session.timeline()}.Forecast(e.Wait)
	return nil
}

func (r *Report) add(format string, args ...any) {
	r.Done = append(r.Done, fmt.Sprintf(format, args...))
}
