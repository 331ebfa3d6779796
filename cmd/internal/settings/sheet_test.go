package settings

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
	"raymaze/raycast"
)

// jargon matches an option, a path, a duration as Go writes it, and words that only the manual explains.
var jargon = regexp.MustCompile(`--|(^|\s)[~/]|\b\d+[hm]\d+[ms]|\b(auto|cells?|texels?|SDL|true|false|[23]d)\b|2\^`)

func (u *user) speaksPlainly() {
	u.t.Helper()
	if found := jargon.FindString(u.words()); found != "" {
		u.t.Errorf("the window says %q, in:\n%s", found, u.words())
	}
}

// eachControl goes through those of every page.
func (u *user) eachControl(visit func(page options.Page, control ui.Control)) {
	for range options.Pages {
		for _, control := range u.controls() {
			if base := control.Base(); base.Bounds.In(sheetBounds) {
				visit(options.Pages[u.dialog.sheet.current], base)
			}
		}
		u.nextPage()
	}
}

func TestEverySettingHasAControl(t *testing.T) {
	u := newUser(t, "").open()
	for _, group := range options.Defaults().Table() {
		for _, option := range group.Options {
			if group.Settings {
				u.find(option.Name)
			}
			if option.Page != "" && (option.Label == "" || option.Hint == "") {
				t.Errorf("%s lacks a label or a hint", option.Name)
			}
		}
	}
}

func TestEveryPageIsInWordsForPeople(t *testing.T) {
	u := newUser(t, "").open()
	for range options.Pages {
		u.speaksPlainly()
		u.nextPage()
	}
}

func TestEveryHintIsShownWholeAndEveryPageFitsItsSheet(t *testing.T) {
	u := newUser(t, "").open()
	w := u.dialog.window
	for _, scale := range []int{1, 2} {
		w.Draw(display.Buffer{Frame: raycast.NewFrame(scale*size.X, scale*size.Y)})
		for range options.Pages {
			for _, widget := range w.Widgets() {
				text, ok := widget.(ui.Paragraph)
				if !ok {
					continue
				}
				whole := text
				whole.MostLines = 99
				if w.Bottom(whole) != w.Bottom(text) || w.Bottom(text) > sheetBounds.Max.Y {
					t.Errorf("%q does not fit at %dx", text.Text, scale)
				}
			}
			u.nextPage()
		}
	}
	if smallest := image.Rect(0, 0, 1024, 700); !size.In(smallest) {
		t.Errorf("the window is %v", size)
	}
}

func TestThePagesForTexturesAndPhotosHaveTheirChoosers(t *testing.T) {
	pageOf := map[string]options.Page{}
	newUser(t, "").open().eachControl(func(page options.Page, control ui.Control) { pageOf[control.ID] = page })
	if pageOf["wall"+browseID] != "Textures" || pageOf[photosName+addFolderID] != "Photos" {
		t.Errorf("the pages are %v", pageOf)
	}
}

func TestControlsThatDoNothingInTheChosenShowAreGreyed(t *testing.T) {
	u := newUser(t, "pictures = ['/']").open()
	u.click(photosName) // below the entry
	u.press(display.KeyUp)
	ids := func(disabled bool) string {
		var found []string
		u.eachControl(func(_ options.Page, control ui.Control) {
			if control.Disabled == disabled {
				found = append(found, control.ID)
			}
		})
		slices.Sort(found)
		return strings.Join(found, " ")
	}
	if greyed := ids(true); greyed != "color" {
		t.Errorf("in 3D these are greyed: %s", greyed)
	}
	u.pick("mode", "2D map")
	const want = "color fps fullscreen kernel maze mode monitors present scale seed show-fps size speed"
	if usable := ids(false); usable != want {
		t.Errorf("in 2D these are not greyed: %s", usable)
	}
}

func TestOnlyATabWithAWrongValueIsRed(t *testing.T) {
	u := newUser(t, "rats = -1\n").open()
	for _, tab := range u.find(tabsID).(ui.Tabs).Pages {
		if isRed := tab.Tone == ui.Alarm; isRed != (tab.Title == "Objects") {
			t.Errorf("%s is red: %v", tab.Title, isRed)
		}
	}
}

func TestAWrongValueIsNotGreyedOutOfReach(t *testing.T) {
	u := newUser(t, "color = 'blurple'\n").open()
	u.click(okID)
	u.isHeldAt("color")
	u.send(display.Typed{Text: "red"})
	u.click(okID)
	u.leaves("color = '#ff0000'\n")
}

func TestRollingComesBackAsItWasOrElseWithAFewSolids(t *testing.T) {
	for settings, counts := range map[string][]string{
		"polyhedra = 20":   {"None", "20"},
		"":                 {"None", "Automatic"},
		"polyhedra = 0":    {"Automatic", "None"},
		"pictures = ['/']": {"2", "None"},
	} {
		u := newUser(t, settings).open()
		for _, want := range counts {
			u.click(rollingOption.Name)
			if got := u.shown(polyhedraName); got != want {
				t.Errorf("from %q, the polyhedra are %s, not %s", settings, got, want)
			}
		}
	}
}
