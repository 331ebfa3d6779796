//go:build !windows

package platform

import (
	"slices"
	"strings"
	"testing"
)

func TestEachUseGetsTheWindowSystemThatSuitsIt(t *testing.T) {
	const both = "DISPLAY=:0 WAYLAND_DISPLAY=w"
	for _, c := range []struct {
		use         Use
		environment string
		want        []windowSystem
	}{
		{Saver, "", []windowSystem{onConsole}},
		{Saver, "DISPLAY=:0", []windowSystem{onX11}},
		{Window, "WAYLAND_DISPLAY=w", []windowSystem{onWayland}},
		{Window, both, []windowSystem{onX11, onWayland}},
		{Window, both + " SDL_VIDEODRIVER=wayland", []windowSystem{onWayland, onX11}},
		{Fullscreen, both, []windowSystem{onWayland, onX11}},
		{Saver, both, []windowSystem{onWayland, onX11}},
		{Saver, both + " SDL_VIDEODRIVER=x11", []windowSystem{onX11, onWayland}},
		{Hosted, both, []windowSystem{onX11}},
		{Wallpaper, "WAYLAND_SOCKET=3", []windowSystem{onWayland}},
		{Wallpaper, "WAYLAND_SOCKET=3 DISPLAY=:0", []windowSystem{onWayland}},
	} {
		variables := map[string]string{}
		for entry := range strings.FieldsSeq(c.environment) {
			name, value, _ := strings.Cut(entry, "=")
			variables[name] = value
		}
		if got := candidates(c.use, func(name string) string { return variables[name] }); !slices.Equal(got, c.want) {
			t.Errorf("use %d with %q gets %v, want %v", c.use, c.environment, got, c.want)
		}
	}
}
