package options

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// examples are, for each kind of setting, ways to write a value and texts to give it instead. A space parts those of a list.
var examples = map[string]struct{ spellings, changes []string }{
	"speed":    {spellings: []string{"2", "0.5", "'3'"}, changes: []string{"1", "0.25"}},
	"map":      {spellings: []string{"true", "Yes", "'off'"}, changes: []string{"true", "false"}},
	"mode":     {spellings: []string{"2d", `"3d"`, "'''2d'''"}, changes: []string{"2d", "3d"}},
	"color":    {spellings: []string{"#f80", "'orange'"}, changes: []string{"rainbow", "#123456"}},
	"maze":     {spellings: []string{"20x10", "'auto'"}, changes: []string{"auto", "7x9"}},
	"rats":     {spellings: []string{"3", "auto"}, changes: []string{"auto", "0"}},
	"seed":     {spellings: []string{"18446744073709551615"}, changes: []string{"random", "9223372036854775808"}},
	"theme":    {spellings: []string{"1995", "'/a # b'"}, changes: []string{"", "1995", "garden"}},
	"show-fps": {spellings: []string{"false"}, changes: []string{"true"}},
	"wall": {
		spellings: []string{"'/x.png'", "\"\"\"/x\\\n   map=.png\"\"\""},
		changes:   []string{"", "fractal1", `/it's "a" #1\x.png`},
	},
	"pictures": {
		spellings: []string{"[]", "'/one'", "['/a]', \"/b = c\"]", "[\n  '/a', # kept 1\n\n  # kept 2\n  '/b',\n]"},
		changes:   []string{"", "/写真/ü", "/a,b /صور /c]"},
	},
}

var encodings = []encoding.Encoding{
	unicode.UTF8,
	unicode.UTF8BOM,
	unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM),
	unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM),
}

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "pick") }

// randomFile returns its text, and in order the lines that must outlast a change to some settings.
func randomFile(t *rapid.T, changing []string) (text string, kept []string) {
	add := func(lines string, stays bool) {
		text += lines + "\n"
		if stays {
			kept = append(kept, strings.Split(lines, "\n")...)
		}
	}
	names := rapid.Permutation(slices.Sorted(maps.Keys(examples))).Draw(t, "order")
	for i, name := range names[:rapid.IntRange(0, len(names)).Draw(t, "present")] {
		add(pick(t, "", "# speed = 9", "  # ünïcödé [x]", fmt.Sprintf("unknown%d = [1,\n 2]", i)), true)
		british := strings.NewReplacer("-", "_", "color", "colour").Replace(name)
		key := pick(t, name, strings.ToUpper(name), `"`+name+`"`, "\t"+british)
		value := pick(t, examples[name].spellings...)
		if isBare := !strings.ContainsAny(value[:1], `'"[`); isBare && key[0] == '"' { // bare words go only with bare keys
			key = name
		}
		add(key+pick(t, "=", " = ", "\t=  ")+value+pick(t, "", "  ", " # kept 3"), !slices.Contains(changing, name))
	}
	add(pick(t, "", "# about the table\n[other]\nspeed = 7", "# the end"), true)
	if rapid.Bool().Draw(t, "unended") && strings.Count(text, "\n") > 1 {
		text = strings.TrimSuffix(text, "\n")
	}
	return text, kept
}

func TestSavingAnyChangeGivesThoseValuesAndKeepsEveryOtherLine(t *testing.T) {
	name := home(t)
	settings := rapid.SampledFrom(slices.Sorted(maps.Keys(examples)))
	rapid.Check(t, func(t *rapid.T) {
		changing := rapid.SliceOfDistinct(settings, rapid.ID).Draw(t, "changing")
		text, kept := randomFile(t, changing)
		ending, code := pick(t, "\n", "\r\n"), pick(t, encodings...)
		encoded, _ := code.NewEncoder().String(strings.ReplaceAll(text, "\n", ending))
		if err := os.WriteFile(name, []byte(encoded), 0o644); err != nil {
			t.Fatal(err)
		}

		changeAndSave(t, changing)

		mark, _ := code.NewEncoder().String("")
		saved, _ := code.NewDecoder().String(content(t, name))
		keepsComments := strings.Count(saved, "# kept") == strings.Count(text, "# kept")
		keepsEndings := strings.Count(saved, ending) == strings.Count(saved, "\n")
		if !keepsComments || !keepsEndings || !strings.HasPrefix(content(t, name), mark) {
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

// changeAndSave requires the file then to open with just the values that the draft had.
func changeAndSave(t *rapid.T, changing []string) {
	d := draft(t)
	for _, name := range changing {
		if text := pick(t, examples[name].changes...); name == "pictures" {
			d.SetList(name, strings.Fields(text))
		} else {
			d.Set(name, text)
		}
	}
	want := maps.Clone(d.texts)
	if err := d.Save(nil); err != nil {
		t.Fatal(err)
	}
	if got := draft(t).texts; !maps.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("it opens as %q, not %q:\n%s", got, want, content(t, d.Path))
	}
}
