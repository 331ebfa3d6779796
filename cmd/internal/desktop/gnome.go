//go:build !windows

package desktop

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"raymaze/cmd/internal/xdg"
)

// A settingsReader returns the value of a GSettings key as gsettings prints it, or "" if there is none.
type settingsReader func(schema, key string) string

// gnomeTimeline follows the rules of gnome-settings-daemon's power plug-in.
func gnomeTimeline(get settingsReader, p power) Timeline {
	const powerSchema = "org.gnome.settings-daemon.plugins.power"
	const (
		dimWhenSaving  = 30 * time.Second
		dimIfNoBlank   = time.Minute
		shortestDimmed = 10 * time.Second
	)
	blank := Step{duration(get("org.gnome.desktop.session", "idle-delay"), 300, time.Second), "GNOME blanks the screen"}

	suspend := Step{What: "the computer goes to sleep"}
	if get(powerSchema, "sleep-inactive-"+p.source()+"-type") != "'nothing'" {
		suspend.After = duration(get(powerSchema, "sleep-inactive-"+p.source()+"-timeout"), 0, time.Second)
	}

	dim := Step{What: "GNOME dims a laptop's screen"}
	switch {
	case p.saving || p.batteryLow:
		dim.After = dimWhenSaving
	case get(powerSchema, "idle-dim") == "false":
	case !blank.happens():
		dim.After = dimIfNoBlank
	case blank.After/2 >= shortestDimmed:
		dim.After = blank.After / 2
	}
	return Timeline{Dimming: dim, Hiding: earliest(blank, suspend)}
}

// cinnamonTimeline reads a fork of GNOME's settings, from when it dimmed only on battery.
func cinnamonTimeline(get settingsReader, p power) Timeline {
	const powerSchema = "org.cinnamon.settings-daemon.plugins.power"
	saver := Step{duration(get("org.cinnamon.desktop.session", "idle-delay"), 900, time.Second), "Cinnamon starts its own saver"}
	off := Step{duration(get(powerSchema, "sleep-display-"+p.source()), 0, time.Second), "Cinnamon turns the screen off"}
	t := Timeline{Hiding: earliest(saver, off)}
	if p.onBattery && get(powerSchema, "idle-dim-battery") == "true" {
		t.Dimming = Step{duration(get(powerSchema, "idle-dim-time"), 0, time.Second), "Cinnamon dims the screen"}
	}
	return t
}

// duration reads the last word of text as so many units, or takes standard for that.
func duration(text string, standard float64, unit time.Duration) time.Duration {
	n, err := strconv.ParseFloat(text[strings.LastIndex(text, " ")+1:], 64)
	if err != nil {
		n = standard
	}
	return time.Duration(n * float64(unit))
}

// A gsettingsCache runs gsettings for a key again only when the user's dconf database has changed.
type gsettingsCache struct {
	changed time.Time
	values  map[[2]string]string // by schema and key
}

func (c *gsettingsCache) get(schema, key string) string {
	if changed := dconfChanged(); c.values == nil || !changed.Equal(c.changed) {
		c.changed, c.values = changed, map[[2]string]string{}
	}
	name := [2]string{schema, key}
	if _, known := c.values[name]; !known {
		c.values[name], _ = output("gsettings", "get", schema, key) // a schema that is not installed has no values
	}
	return c.values[name]
}

func dconfChanged() time.Time {
	config, _ := xdg.ConfigHome() // with no home there is no database
	info, err := os.Stat(filepath.Join(config, "dconf", "user"))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
