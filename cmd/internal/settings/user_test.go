package settings

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"raymaze/assets/picture"
	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
)

// A user works the window with the pointer and the keys, and finds its controls by their IDs.
type user struct {
	t      *testing.T
	home   string
	file   string
	config Config // may be changed until open
	dialog *dialog
	now    time.Time
}

func newUser(t *testing.T, settings string) *user {
	home := t.TempDir()
	t.Setenv("HOME", home)
	u := &user{t: t, home: home, file: filepath.Join(home, "config.toml"), now: time.Unix(1, 0)}
	u.write("config.toml", settings)
	u.config = Config{
		Load:    loadQuickly,
		Inspect: func() (desktop.Status, bool) { return desktop.Status{}, true },
	}
	return u
}

// loadQuickly decodes nothing: its show is a small 2D one, and a path is right if it exists.
func loadQuickly(ctx context.Context, o *options.Options) (load.Preview, []error) {
	var problems []error
	check := func(name, path string) {
		if _, err := os.Stat(path); err != nil && filepath.IsAbs(path) {
			problems = append(problems, o.BlameEntry(picture.Inaccessible(path, err), name, path))
		}
	}
	check("wall", o.Art.Wall)
	for _, path := range o.Art.Photos {
		check(photosName, path)
	}
	flat := options.Defaults()
	flat.Mode = options.Mode2D
	preview, _ := load.Loader{}.Previews(image.Pt(64, 48)).Load(ctx, flat)
	return preview, problems
}

// write makes a file in the user's home, and returns its path.
func (u *user) write(name, content string) string {
	path := filepath.Join(u.home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		u.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		u.t.Fatal(err)
	}
	return path
}

// folder makes one with a photo in it.
func (u *user) folder(name string) string { return filepath.Dir(u.write(name+"/holiday.jpg", "")) }

func (u *user) open() *user {
	draft, err := options.Scan([]string{"--settings", "--config", u.file}).Draft()
	if err != nil {
		u.t.Fatal(err)
	}
	u.config.Draft = draft
	u.dialog = newDialog(u.t.Context(), u.config, func() string { return "" })
	u.t.Cleanup(u.dialog.preview.close)
	u.until("the desktop has been inspected", func() bool { return u.dialog.saver.offered })
	u.settle()
	return u
}

// until runs the window's loop, with its clock standing still.
func (u *user) until(what string, happened func() bool) {
	u.t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for u.dialog.Update(u.now); !happened(); u.dialog.Update(u.now) {
		if time.Now().After(deadline) {
			u.t.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(100 * time.Microsecond)
	}
}

func (u *user) settle() {
	u.t.Helper()
	u.until("the window is at rest", func() bool { return !u.dialog.tasks.busy && u.dialog.preview.cancel == nil })
}

func (u *user) pause(d time.Duration) {
	u.now = u.now.Add(d)
	u.settle()
}

func (u *user) send(event display.Event) {
	u.dialog.Handle(event)
	u.settle()
}

func (u *user) press(key display.KeyName) { u.send(display.Key{Symbol: key, Down: true}) }

func (u *user) nextPage() { u.send(display.Key{Symbol: '\t', Control: true, Down: true}) }

func (u *user) drop(paths ...string) { u.send(display.Dropped{Paths: paths}) }

// controls returns those within reach.
func (u *user) controls() (controls []ui.Interactive) {
	for _, widget := range u.dialog.window.Widgets() {
		if control, ok := widget.(ui.Interactive); ok {
			controls = append(controls, control)
		}
	}
	return controls
}

// inSight returns nil for a control that is not.
func (u *user) inSight(id string) ui.Interactive {
	controls := u.controls()
	if i := slices.IndexFunc(controls, func(c ui.Interactive) bool { return c.Base().ID == id }); i >= 0 {
		return controls[i]
	}
	return nil
}

// find turns the pages until a control is in sight.
func (u *user) find(id string) ui.Interactive {
	u.t.Helper()
	for range options.Pages {
		if control := u.inSight(id); control != nil {
			return control
		}
		u.nextPage()
	}
	u.t.Fatalf("there is no %s; the window says: %s", id, u.words())
	return nil
}

func (u *user) click(id string) {
	u.t.Helper()
	bounds := u.find(id).Base().Bounds
	at := bounds.Min.Add(bounds.Max).Div(2)
	u.send(display.Pointer{At: at, Button: display.LeftButton, Down: true})
	u.send(display.Pointer{At: at, Button: display.LeftButton})
}

// focus presses Tab until a control has the focus.
func (u *user) focus(id string) {
	u.t.Helper()
	u.find(id)
	for range u.controls() {
		u.press('\t')
		if u.dialog.window.Focused() == id {
			return
		}
	}
	u.t.Fatalf("Tab does not reach %s", id)
}

func (u *user) typeIn(id, text string) {
	u.t.Helper()
	u.focus(id)
	u.send(display.Typed{Text: text})
}

// pick steps through a field's menu to a caption.
func (u *user) pick(id, caption string) {
	u.t.Helper()
	u.focus(id)
	items := u.find(id).(ui.Field).Items
	for _, key := range []display.KeyName{display.KeyDown, display.KeyUp} {
		for range items {
			if u.shown(id) == caption {
				return
			}
			u.press(key)
		}
	}
	u.t.Fatalf("%s has no %q in %v", id, caption, items)
}

func (u *user) shown(id string) string { return u.find(id).(ui.Field).Text() }

// words returns all that can be read in the window and its menus, or else in its message.
func (u *user) words() string {
	var lines []string
	for _, widget := range u.dialog.window.Widgets() {
		switch widget := widget.(type) {
		case ui.Label:
			lines = append(lines, widget.Text)
		case ui.Paragraph:
			lines = append(lines, widget.Text)
		case ui.Checkbox:
			lines = append(lines, widget.Text)
		case ui.Button:
			lines = append(lines, widget.Text)
		case ui.Field:
			for _, item := range widget.Items {
				lines = append(lines, item.Caption)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (u *user) reads(want string) {
	u.t.Helper()
	if !strings.Contains(u.words(), want) {
		u.t.Errorf("the window does not say %q, but:\n%s", want, u.words())
	}
}

func (u *user) holds(want string) {
	u.t.Helper()
	if got, _ := os.ReadFile(u.file); string(got) != want {
		u.t.Errorf("the file holds\n%s\nnot\n%s", got, want)
	}
}

// leaves requires the window to have closed, and the file to hold that.
func (u *user) leaves(want string) {
	u.t.Helper()
	if u.dialog.Update(u.now) {
		u.t.Fatalf("the window is still open, and says:\n%s", u.words())
	}
	u.holds(want)
}

// isHeldAt requires the window to be open still, with the focus on a control.
func (u *user) isHeldAt(id string) {
	u.t.Helper()
	open := u.dialog.Update(u.now)
	if focused := u.dialog.window.Focused(); !open || focused != id || u.inSight(id) == nil {
		u.t.Fatalf("open is %v, and the focus is on %s, not %s", open, focused, id)
	}
}
