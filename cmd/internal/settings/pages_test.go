package settings

import (
	"context"
	"path/filepath"
	"slices"
	"testing"

	"raymaze/cmd/internal/options"
)

func newWindow(t *testing.T, args ...string) *window {
	draft, err := options.Scan(append(args, "--settings", "--config", filepath.Join(t.TempDir(), "config.toml"))).Draft()
	if err != nil {
		t.Fatal(err)
	}
	w := &window{Config: Config{Draft: draft}, ctx: context.Background(), pages: makePages()}
	w.changed(0)
	w.layOut()
	return w
}

func TestEverySettingHasAControlAndEveryPageFitsItsSheet(t *testing.T) {
	w, reached := newWindow(t), []string{wait}
	for w.page = range w.pages {
		w.layOut()
		w.canvas.fill(rect(0, 0, size.X, size.Y), grey)
		for _, item := range w.widgets {
			reached = append(reached, item.id)
			item.draw()
		}
		for y := sheetBounds.Max.Y - 12; y < sheetBounds.Max.Y-2; y++ {
			if slices.ContainsFunc(w.canvas.Row(y)[labelLeft:pageRight], func(pixel uint32) bool { return pixel != grey }) {
				t.Fatalf("%s reaches down to %d", w.pages[w.page].title, y)
			}
		}
	}
	for _, group := range options.Defaults().Table() {
		for _, option := range group.Options {
			if group.Settings && !slices.Contains(reached, option.Name) {
				t.Errorf("%s has no control", option.Name)
			}
		}
	}
}

func TestRollingComesBackWithItsCount(t *testing.T) {
	w := newWindow(t, "--polyhedra", "20")
	for _, want := range []string{"0", "20"} {
		w.find(rolling).activate()
		if w.layOut(); w.Draft.Text("polyhedra") != want {
			t.Errorf("there are %s polyhedra, not %s", w.Draft.Text("polyhedra"), want)
		}
	}
}
