package options

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func draft(t rapid.TB, args ...string) *Draft {
	d, err := Scan(append([]string{"--settings"}, args...)).Draft()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func content(t rapid.TB, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// saves requires the draft to be saved, and its file then to hold that.
func saves(t *testing.T, d *Draft, agreed *Question, want string) {
	t.Helper()
	if err := d.Save(agreed); err != nil {
		t.Fatal(err)
	}
	if got := content(t, d.Path); got != want {
		t.Errorf("the file holds\n%s\nnot\n%s", got, want)
	}
}

func add(d *Draft, path string) { d.SetList("pictures", append(d.List("pictures"), path)) }

func TestAChangeKeepsItsLinesSpellingAndComment(t *testing.T) {
	save(t, home(t), "  Colour\t=  #f80  # mine\n\n# a table\n[x]\n")
	d := draft(t, "--map")
	d.Set("color", "red")
	saves(t, d, nil, "  Colour\t=  '#ff0000'  # mine\n\nmap = true\n# a table\n[x]\n")
}

func TestSettingsFromTheFirstReleaseOpenWholeAndChangeByOneLine(t *testing.T) {
	name, old := home(t), content(t, "testdata/0.1.toml")
	save(t, name, old)
	d := draft(t)
	o, problems := d.Options()
	want := parse(t)
	isSame := maps.Equal(o.Changed(), want.Changed()) && slices.Equal(o.Art.Photos, want.Art.Photos)
	if d.Remarks != nil || problems != nil || !isSame {
		t.Errorf("it opens as %v, with %v and %v", o.Changed(), d.Remarks, problems)
	}
	d.Set("theme", "garden")
	saves(t, d, nil, strings.Replace(old, "theme = ''", "theme = 'garden'", 1))
}

func TestAddingAPathLeavesEveryOtherAsItWasWrittenValidOrNot(t *testing.T) {
	name := home(t)
	for _, entries := range []string{
		`'~/a', 'near'`,
		`'~/a', "D:\new", '~/b', '~/c'`,
		`"D:\tmp\new", '', '~/a', '$HOME/a', '~/a'`,
		`2019, 1.5, true, 2019-05-01, ['x', 'y'], '~/a'`,
		`{path = 'x'}`,
		`"a\u0001b", '~/a'`,
	} {
		save(t, name, "pictures = ["+entries+"]\n")
		d := draft(t)
		add(d, "/more")
		saves(t, d, nil, "pictures = ["+entries+", '/more']\n")
	}
}

func TestAListOnTheCommandLineTakesThePlaceOfTheFiles(t *testing.T) {
	save(t, home(t), "pictures = ['/a']\n")
	saves(t, draft(t, "--pictures", "/b", "/c"), nil, "pictures = ['/b', '/c']\n")
	saves(t, draft(t, "--pictures", ""), nil, "pictures = []\n")
}

func TestADraftCanBeSavedAgainWithoutAQuestion(t *testing.T) {
	home(t)
	d := draft(t, "--map")
	saves(t, d, nil, "map = true\n")
	d.Set("map", "false")
	saves(t, d, nil, "map = false\n")
}

func TestRemovingAPathRemovesOnlyThatOne(t *testing.T) {
	save(t, home(t), `pictures = ['~/a', "D:\new", '~/b', "E:\new"]`)
	d := draft(t)
	d.SetList("pictures", slices.Delete(d.List("pictures"), 1, 2))
	saves(t, d, nil, `pictures = ['~/a', '~/b', "E:\new"]`)
}

func TestAPathThatWasAddedElsewhereMeanwhileIsKept(t *testing.T) {
	name := home(t)
	save(t, name, "pictures = ['/a', '/b']\n")
	d := draft(t)
	d.SetList("pictures", []string{"/b", "/mine"})
	save(t, name, "pictures = ['/a', '/b', '~/theirs']\n")
	saves(t, d, asks(t, d, nil, "edited"), "pictures = ['/b', '/mine', '~/theirs']\n")
}

func TestANewFileKeepsEveryEntryThatCouldBeRead(t *testing.T) {
	name := home(t)
	save(t, name, `pictures = ['~/a', "D:\new"]`+"\nspeed = 2\n[light]\n")
	d := draft(t, "--light")
	if err := d.Save(asks(t, d, nil, "table")); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{`pictures = ['~/a', "D:\new"]`, "speed = 2", "light = true"} {
		if !strings.Contains(content(t, name), "\n"+line+"\n") {
			t.Errorf("%s is missing", line)
		}
	}
}

func TestTheCopyOfAPrivateFileIsPrivate(t *testing.T) {
	name := home(t)
	if err := os.WriteFile(name, []byte("speed = = 2"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := draft(t, "--light")
	if err := d.Save(asks(t, d, nil, "Line 1")); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{name, name + ".old"} {
		if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s is not private: %v", file, err)
		}
	}
}

func TestAListThatWouldMakeTheFileTooLargeToReadIsNotSaved(t *testing.T) {
	name := home(t)
	save(t, name, "map = true\n")
	d := draft(t)
	add(d, "/"+strings.Repeat("long", 300_000))
	if err := d.Save(nil); err == nil || content(t, name) != "map = true\n" {
		t.Errorf("got %v", err)
	}
}

func TestSavingGoesThroughALink(t *testing.T) {
	name, target := home(t), filepath.Join(t.TempDir(), "dotfile")
	save(t, target, "map = true\n")
	if err := os.Symlink(target, name); err != nil {
		t.Fatal(err)
	}
	saves(t, draft(t, "--light"), nil, "map = true\nlight = true\n")
	if content(t, target) != content(t, name) {
		t.Error("the link was replaced")
	}
}

func TestSavingMakesAFileThatHasBeenNamedEvenWithNothingInIt(t *testing.T) {
	usual := home(t)
	named := filepath.Join(t.TempDir(), "mine.toml")
	if err := errors.Join(draft(t).Save(nil), draft(t, "--config", named).Save(nil)); err != nil {
		t.Fatal(err)
	}
	parse(t, "--config", named)
	if _, err := os.Stat(usual); err == nil {
		t.Error("the usual file was made for nothing")
	}
}

func asks(t *testing.T, d *Draft, agreed *Question, about string) *Question {
	t.Helper()
	before := content(t, d.Path)
	question, ok := errors.AsType[*Question](d.Save(agreed))
	if !ok || !strings.Contains(question.Text, about) || content(t, d.Path) != before {
		t.Fatalf("the question is %v, and the file holds %q", question, content(t, d.Path))
	}
	return question
}

func TestAFileThatWasEditedMeanwhileIsAskedAboutAndKeepsTheEdit(t *testing.T) {
	name := home(t)
	d := draft(t, "--light")
	save(t, name, "map = true\n")
	question := asks(t, d, nil, "edited")
	save(t, name, "rats = 2\n")
	saves(t, d, asks(t, d, question, "edited"), "rats = 2\nlight = true\n")
}

func TestAFileThatDoesNotParseIsAskedAboutAndKept(t *testing.T) {
	name := home(t)
	save(t, name+".old", "older")
	for i, broken := range []string{"speed = = 2", "[light]\non = true"} {
		save(t, name, broken)
		d := draft(t, "--light")
		if err := d.Save(asks(t, d, nil, "config.toml.old")); err != nil || !parse(t).Light {
			t.Fatal(err)
		}
		if content(t, fmt.Sprint(name, ".old", i+2)) != broken || content(t, name+".old") != "older" {
			t.Error("an old file was lost")
		}
	}
}

func TestAValueThatCannotBeUsedIsNotSaved(t *testing.T) {
	name := home(t)
	save(t, name, "rats = 100\n")
	for setting, text := range map[string]string{"speed": "fast", "maze": "3x3", "wall": "/caf\xe9.png", "pictures": "/a\nb"} {
		d := draft(t)
		d.Set(setting, text)
		_, problems := d.Options()
		isBlamed := slices.ContainsFunc(problems, func(p Problem) bool { return p.Setting == setting && p.IsNew })
		if !isBlamed || d.Save(nil) == nil || content(t, name) != "rats = 100\n" {
			t.Errorf("%s = %q has the problems %v", setting, text, problems)
		}
	}
}
