package settings

import (
	"context"
	"errors"
	"os"
	"testing"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
)

func TestOKSavesOneSettingOfEachKindAndKeepsTheRest(t *testing.T) {
	u := newUser(t, "# mine\nSpeed = 2 # quick\nrats = 1\n").open()
	wall := u.write("it's #1.png", "")
	u.pick("theme", "Gallery")
	u.typeIn("wall", wall)
	u.typeIn("speed", "0.75")
	u.click("map")
	u.typeIn("seed", "95")
	u.typeIn("maze", "9 x 7")
	u.pick("turns", "Stop and turn")
	u.pick("rats", "None")
	u.pick("mode", "2D map")
	u.pick("color", "Orange")
	u.click(okID)
	u.leaves("# mine\nSpeed = 0.75 # quick\nrats = 0\ncolor = '#ffa500'\nmap = true\nmaze = '9x7'\nmode = '2d'\n" +
		"seed = 95\ntheme = 'gallery'\nturns = 'pivot'\nwall = \"" + wall + "\"\n")
	if got := u.open().shown("color"); got != "Orange" {
		t.Errorf("the colour opens as %s", got)
	}
}

func TestDefaultsAreSavedByOKAndNotByCancel(t *testing.T) {
	const before = "rats = 4\ntheme = 'garden'\n"
	u := newUser(t, before).open()
	u.click(defaultsID)
	u.press(display.KeyEscape)
	u.leaves(before)
	u.open().click(defaultsID)
	u.click(okID)
	u.leaves("rats = 'auto'\ntheme = ''\n")
}

func TestOKTurnsToAValueThatCannotBeUsedAndSaysWhy(t *testing.T) {
	for _, c := range []struct{ id, text, why string }{
		{id: "speed", text: "1,5", why: "decimal comma"},
		{id: "speed", text: "fast", why: "Type a number from 0.01 to 100."},
		{id: "wall-repeat", text: "2.5", why: "Type a whole number from 1 to 32."},
		{id: "maze", text: "big", why: "two numbers"},
		{id: "maze", text: "1x1", why: "too small"},
		{id: "maze", text: "9x9999", why: "over 2000"},
		{id: "size", text: "9999x9999", why: "too large"},
		{id: "seed", text: "-1", why: "whole number"},
		{id: "rats", text: "999", why: "for a larger maze size."},
		{id: "wall", text: "/no/such.png", why: "This cannot be found."},
		{id: photosName, text: "/no/such", why: "“such” cannot be found."},
		{id: waitName, text: "soon", why: "number of minutes"},
	} {
		u := newUser(t, "map = true\n").open()
		u.typeIn(c.id, c.text)
		u.nextPage()
		u.click(okID)
		u.isHeldAt(c.id)
		u.reads(c.why)
		u.speaksPlainly()
		u.holds("map = true\n")
	}
}

func TestAWrongValueInTheFileMustBeMendedButAMissingPathNeedNot(t *testing.T) {
	u := newUser(t, "speed = 'fast'\nwall = '/away/wall.png'\n").open()
	u.click(okID)
	u.isHeldAt("speed")
	u.send(display.Typed{Text: "2"})
	u.click(okID)
	u.leaves("speed = 2.0\nwall = '/away/wall.png'\n")
}

func TestAFileThatWasEditedMeanwhileIsSavedIntoOnlyAfterAsking(t *testing.T) {
	u := newUser(t, "map = true\n").open()
	u.write("config.toml", "rats = 2\n")
	u.click("light")
	u.click(okID)
	u.reads("edited elsewhere")
	u.speaksPlainly()
	u.click(ui.DismissID)
	u.holds("rats = 2\n")
	u.click(okID)
	u.click(ui.AgreeID)
	u.leaves("rats = 2\nlight = true\n")
}

func TestWhatIsWrongWithTheFileIsToldByItsLine(t *testing.T) {
	u := newUser(t, "map = true\nsped = 2\nsaver = true\n").open()
	u.reads(`Line 2: there is no setting "sped"; did you mean "speed"?`)
	u.reads(`Line 3: there is no setting "saver".`)
	u.speaksPlainly()

	u = newUser(t, "speed = = 2").open()
	u.click(ui.DismissID)
	u.click("map")
	u.click(okID)
	u.reads("as config.toml.old.")
	u.speaksPlainly()
}

func TestTheWindowStaysOpenIfItCannotSave(t *testing.T) {
	u := newUser(t, "map = true\n").open()
	if err := os.Chmod(u.file, 0o444); err != nil {
		t.Fatal(err)
	}
	u.click("light")
	u.click(okID)
	u.reads("read-only")
	u.click(ui.DismissID)
	u.isHeldAt(okID)
}

func TestPreviewRunsTheSaverWithWhatIsNotSavedAndTheWindowTakesNoInputMeanwhile(t *testing.T) {
	u := newUser(t, "")
	ending := make(chan struct{})
	u.config.RunSaver = func(_ context.Context, o *options.Options) error {
		<-ending
		return errors.New("it showed " + o.Art.Theme)
	}
	u.open().pick("theme", "Garden")
	u.focus(previewID)
	u.dialog.Handle(display.Key{Symbol: ' ', Down: true})
	u.dialog.Handle(display.Key{Symbol: display.KeyEscape, Down: true})
	close(ending)
	u.settle()
	u.isHeldAt(ui.DismissID)
	u.reads("It showed garden.")
	u.holds("")
}
