//go:build linux && hosts

package main

import (
	"image"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// barHeight is more than that of the stock bar, which lies along the top.
const barHeight = 40

func barGrey(r, g, b int) bool { return r == 0x32 && g == 0x32 && b == 0x32 }

func (l *login) testAWallpaperShowsOverTheBackgroundAndBesideTheBar() {
	bar := image.Rect(0, 0, wide.Dx(), barHeight)
	barShows := func() bool { return share(crop(l.look(), bar), barGrey) > 0.3 }
	eventually(l.t, "the bar shows", barShows)
	l.start("--wallpaper")
	l.awaitMaze()
	if !barShows() {
		l.t.Error("the wallpaper hides the bar")
	}

	backgrounds := func() []int { return processes("swaybg", "HOME="+l.home) }
	old := backgrounds()
	l.run("swaymsg", "output * bg #507030 solid_color")
	eventually(l.t, "there is a new swaybg", func() bool { return len(backgrounds()) == 1 && !slices.Equal(backgrounds(), old) })
	l.rearrange("create_output", headless1, headless2, headless3)
	l.awaitMazeOn(headless3)
	l.awaitMaze()
}

func TestOnSwayAWallpaperShowsOverTheBackgroundAndBesideTheBar(t *testing.T) {
	t.Parallel()
	newStockSway(t).testAWallpaperShowsOverTheBackgroundAndBesideTheBar()
}

func TestOnSwayASecondWallpaperReplacesTheFirst(t *testing.T) {
	t.Parallel()
	newSway(t, "disable").testASecondWallpaperReplacesTheFirst()
}

// A locker's plug-in is such a wallpaper. It is no rival to the desktop's.
func TestOnSwayAWallpaperRunsOnAConnectionThatItIsHanded(t *testing.T) {
	t.Parallel()
	l := newSway(t, "disable")
	desktops := l.start("--wallpaper", "--mode", "2d")
	eventually(t, "the first wallpaper draws", func() bool { return share(l.look(), brick) > 0 })

	socket := must(filepath.Glob(filepath.Join(l.home, "wayland-?")))[0]
	conn := must(net.DialUnix("unix", nil, &net.UnixAddr{Name: socket}))
	defer func() { check(conn.Close()) }()
	handed := must(conn.File())
	defer func() { check(handed.Close()) }()
	cmd := l.command(l.raymaze, "--wallpaper", "--seed", "1")
	cmd.Env = slices.DeleteFunc(cmd.Env, func(variable string) bool { return strings.Contains(variable, "DISPLAY=") })
	cmd.Env = append(cmd.Env, "WAYLAND_SOCKET=3")
	cmd.ExtraFiles = []*os.File{handed}
	plugin := start(t, cmd)
	eventually(t, "it has drawn, beneath the first", func() bool { return plugin.MiB("RssShmem") > 0.5 })
	if _, ended := desktops.Exited(0); ended {
		t.Error("it ended the desktop's wallpaper")
	}
	desktops.Stop()
	l.awaitMaze()
}
