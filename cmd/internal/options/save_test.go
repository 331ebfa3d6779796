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

	"golang.org/x/text/encoding/unicode"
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

// spellings are ways to write a value of each kind of setting, and changes are texts to give it instead.
var (
	spellings = map[string][]string{
		"speed": {"2", "0.5", "'3'"}, "map": {"true", "Yes", "'off'"}, "mode": {"2d", `"3d"`, "'''2d'''"}, "color": {"#f80", "'orange'"},
		"maze": {"20x10", "'auto'"}, "rats": {"3", "auto"}, "seed": {"18446744073709551615"}, "theme": {"1995", "'/a # b'"}, "show-fps": {"false"},
		"wall":     {"'/x.png'", "\"\"\"/x\\\n   map=.png\"\"\""},
		"pictures": {"[]", "'/one'", "['/a]', \"/b = c\"]", "[\n  '/a', # kept 1\n\n  # kept 2\n  '/b',\n]"},
	}
	changes = map[string][]string{
		"speed": {"1", "0.25"}, "map": {"true", "false"}, "mode": {"2d", "3d"}, "color": {"rainbow", "#123456"}, "maze": {"auto", "7x9"},
		"rats": {"auto", "0"}, "seed": {"random", "9223372036854775808"}, "theme": {"", "1995", "garden"}, "show-fps": {"true"},
		"wall":     {"", "fractal1", `/it's "a" #1\x.png`},
		"pictures": {"", "/写真/ü", "/a, b\n/صور\n/c]"},
	}
)

func TestSavingAnyChangeGivesThoseValuesAndKeepsEveryOtherLine(t *testing.T) {
	name, names := home(t), slices.Sorted(maps.Keys(spellings))
	rapid.Check(t, func(t *rapid.T) {
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "pick") }
		want := map[string]string{}
		for _, setting := range rapid.SliceOfDistinct(rapid.SampledFrom(names), rapid.ID).Draw(t, "changed") {
			want[setting] = pick(changes[setting]...)
		}
		var text string
		var kept []string // in order
		add := func(lines string, stays bool) {
			if text += lines + "\n"; stays {
				kept = append(kept, strings.Split(lines, "\n")...)
			}
		}
		present := rapid.Permutation(names).Draw(t, "order")[:rapid.IntRange(0, len(names)).Draw(t, "present")]
		for i, setting := range present {
			add(pick("", "# speed = 9", "  # ünïcödé [x]", fmt.Sprintf("unknown%d = [1,\n 2]", i)), true)
			key := pick(setting, strings.ToUpper(setting), `"`+setting+`"`, "\t"+strings.NewReplacer("-", "_", "color", "colour").Replace(setting))
			value := pick(spellings[setting]...)
			if key[0] == '"' && !strings.ContainsAny(value[:1], `'"[`) { // bare words go only with bare keys
				key = setting
			}
			_, changing := want[setting]
			add(key+pick("=", " = ", "\t=  ")+value+pick("", "  ", " # kept 3"), !changing)
		}
		add(pick("", "# about the table\n[other]\nspeed = 7", "# the end"), true)
		ending, encoding := pick("\n", "\r\n"), rapid.IntRange(0, 3).Draw(t, "encoding")
		codec := []interface {
			String(string) (string, error)
		}{unicode.UTF8.NewEncoder(), unicode.UTF8BOM.NewEncoder(), utf16LE.NewEncoder(), utf16BE.NewEncoder()}[encoding]
		if rapid.Bool().Draw(t, "unended") && strings.Count(text, "\n") > 1 {
			text = strings.TrimSuffix(text, "\n")
		}
		encoded, _ := codec.String(strings.ReplaceAll(text, "\n", ending))
		if err := os.WriteFile(name, []byte(encoded), 0o644); err != nil {
			t.Fatal(err)
		}

		d := draft(t)
		for setting, text := range want {
			d.Set(setting, text)
		}
		texts := maps.Clone(d.texts)
		if err := d.Save(nil); err != nil {
			t.Fatal(err)
		}
		if got := draft(t).texts; !maps.Equal(got, texts) {
			t.Fatalf("it opens as %v, not %v:\n%s", got, texts, content(t, name))
		}
		saved, _ := []interface {
			String(string) (string, error)
		}{unicode.UTF8.NewDecoder(), unicode.UTF8BOM.NewDecoder(), utf16LE.NewDecoder(), utf16BE.NewDecoder()}[encoding].String(content(t, name))
		mark, _ := codec.String("")
		if strings.Count(saved, "# kept") != strings.Count(text, "# kept") || strings.Count(saved, ending) != strings.Count(saved, "\n") || !strings.HasPrefix(content(t, name), mark) {
			t.Fatalf("%q became %q", text, saved)
		}
		lines := strings.Split(saved, ending)
		for _, line := range kept {
			i := slices.Index(lines, line)
			if i < 0 {
				t.Fatalf("%q lost the line %q:\n%s", text, line, saved)
			}
			lines = lines[i+1:]
		}
	})
}

var utf16LE, utf16BE = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM), unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM)

func TestAChangeKeepsItsLinesSpellingAndComment(t *testing.T) {
	name := home(t)
	save(t, name, "  Colour\t=  #f80  # mine\n\n# a table\n[x]\n")
	d := draft(t, "--map")
	d.Set("color", "red")
	if err := d.Save(nil); err != nil || content(t, name) != "  Colour\t=  '#ff0000'  # mine\n\nmap = true\n# a table\n[x]\n" {
		t.Errorf("%v: %q", err, content(t, name))
	}
}

func TestSettingsFromTheFirstReleaseOpenWholeAndChangeByOneLine(t *testing.T) {
	name, old := home(t), content(t, "testdata/0.1.toml")
	save(t, name, old)
	d := draft(t)
	o, problems := d.Options()
	if want := parse(t); d.Remarks != nil || len(problems) > 0 || !maps.Equal(o.Changed(), want.Changed()) || !slices.Equal(o.Art.Photos, want.Art.Photos) {
		t.Errorf("it opens as %v, with %v and %v", o.Changed(), d.Remarks, problems)
	}
	d.Set("theme", "garden")
	if err := d.Save(nil); err != nil || content(t, name) != strings.Replace(old, "theme = ''", "theme = 'garden'", 1) {
		t.Errorf("%v:\n%s", err, content(t, name))
	}
}

func TestAddingAPathLeavesTheOthersAsTheyWereWritten(t *testing.T) {
	name := home(t)
	save(t, name, "pictures = ['~/P', 'near']\n")
	d := draft(t)
	d.Set("pictures", d.Text("pictures")+PathSeparator+"/more")
	if err := d.Save(nil); err != nil || content(t, name) != "pictures = ['~/P', 'near', '/more']\n" {
		t.Errorf("%v: %q", err, content(t, name))
	}
}

func TestSavingGoesThroughALink(t *testing.T) {
	name, target := home(t), filepath.Join(t.TempDir(), "dotfile")
	save(t, target, "map = true\n")
	if err := errors.Join(os.Symlink(target, name), draft(t, "--light").Save(nil)); err != nil || content(t, target) != "map = true\nlight = true\n" {
		t.Errorf("%v: %q", err, content(t, target))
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
	if err := d.Save(asks(t, d, question, "edited")); err != nil || content(t, name) != "rats = 2\nlight = true\n" {
		t.Errorf("%v: %q", err, content(t, name))
	}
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
	for setting, text := range map[string]string{"speed": "fast", "maze": "3x3", "wall": "/caf\xe9.png"} {
		d := draft(t)
		d.Set(setting, text)
		if _, problems := d.Options(); problems[setting] == nil || d.Save(nil) == nil || content(t, name) != "rats = 100\n" {
			t.Errorf("%s = %q has the problems %v", setting, text, problems)
		}
	}
}
