//go:build !windows

package desktop

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"raymaze/cmd/internal/xdg"
)

// A themeHost is MATE's saver or Xfce's, which is a fork of it. They call a saver a theme.
type themeHost struct {
	title, service string
	page           string // the program that edits its settings
	store          store

	themes, mode setting   // together, these pick the saver
	switches     []setting // which must be on for any saver to start
	minutes      func() string
}

// A setting is a key, and the value that raymaze needs it to have.
type setting struct{ key, wanted string }

// A store holds a host's settings. An empty value stands for the default.
type store interface {
	// check says why the store cannot be reached, which get cannot tell from a default.
	check() error
	get(key string) string
	set(key, value string) error
}

const themeName = "screensavers-raymaze"

var mate = themeHost{
	title: "MATE", service: "org.mate.ScreenSaver", page: "mate-screensaver-preferences",
	store:    gsettingsStore{schema: "org.mate.screensaver"},
	themes:   setting{"themes", "['" + themeName + "']"},
	mode:     setting{"mode", "'single'"},
	switches: []setting{{"idle-activation-enabled", "true"}},
	minutes:  func() string { return gsettingsStore{schema: "org.mate.session"}.get("idle-delay") },
}

var xfce = themeHost{
	title: "Xfce", service: "org.xfce.ScreenSaver", page: "xfce4-screensaver-preferences",
	store:    xfconfStore{},
	themes:   setting{xfceThemesKey, themeName},
	mode:     setting{"/saver/mode", "2"},
	switches: []setting{{"/saver/enabled", "true"}, {"/saver/idle-activation/enabled", "true"}},
	minutes:  func() string { return xfconfStore{}.get("/saver/idle-activation/delay") },
}

func (h themeHost) name() string { return h.title }

func (h themeHost) running(s *session) bool { return hasService(s.bus, h.service) }

func (h themeHost) wait() time.Duration { return duration(h.minutes(), 5, time.Minute) }

func (h themeHost) settingsPage() []string { return []string{h.page} }

func (h themeHost) settings() []setting { return append([]setting{h.themes, h.mode}, h.switches...) }

func (h themeHost) has(s setting) bool { return h.store.get(s.key) == s.wanted }

// record keeps what the earlier one knows, except for the choice of saver, if the user has made another since.
func (h themeHost) record(_ string, earlier record) (record, error) {
	if !installedForAll() {
		return nil, errors.New("it runs only savers that are installed for all users; " + adviceToInstall)
	}
	differing := slices.DeleteFunc(h.settings(), h.has)
	if len(differing) == 0 {
		return nil, nil
	}
	r := record{}
	maps.Copy(r, earlier)
	if !h.has(h.themes) {
		delete(r, h.mode.key)
	}
	for _, s := range differing {
		r[s.key] = h.store.get(s.key)
	}
	return r, nil
}

func installedForAll() bool {
	return slices.ContainsFunc(xdg.DataDirs(), func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, "applications", "screensavers", "raymaze.desktop"))
		return err == nil
	})
}

func (h themeHost) enable(_ string, j *journal) error {
	for _, s := range slices.DeleteFunc(h.settings(), h.has) {
		before := h.store.get(s.key)
		if err := h.store.set(s.key, s.wanted); err != nil {
			return err
		}
		j.onRollback(func() error { return h.store.set(s.key, before) })
	}
	return nil
}

// disable puts back the list of themes last, as that is what shows that there is still something to undo.
func (h themeHost) disable(r record) error {
	if r == nil {
		r = record{h.themes.key: "", h.mode.key: ""}
	} else if err := h.store.check(); err != nil {
		return err
	}
	if !h.has(h.themes) {
		return nil
	}
	for _, s := range slices.Backward(h.settings()) {
		before, changed := r[s.key]
		if !changed || !h.has(s) {
			continue
		}
		if err := h.store.set(s.key, before); err != nil {
			return err
		}
	}
	return nil
}
