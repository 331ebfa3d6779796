package options

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"raymaze/assets"
	"raymaze/assets/conf"
)

// home gives the test an empty home folder, and returns where its settings file would be.
func home(t testing.TB) string {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv(hostVariable, "")
	name, err := UserSettings()
	if err != nil || os.MkdirAll(filepath.Dir(name), 0o755) != nil {
		t.Fatal("cannot make", name)
	}
	return name
}

func save(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, args ...string) *Options {
	t.Helper()
	o, problems := Parse(args)
	if problems != nil {
		t.Fatal(problems)
	}
	o.sources = nil // so that options compare by their values
	return o
}

func TestFlagsOverrideTheFileAndTheFileTheDefaults(t *testing.T) {
	save(t, home(t), "speed = 2\nmap = true\nlight = true\npictures = ['/a', '/b']\n")
	o := parse(t, "-speed", "3", "--map=false", "--pictures", "/c", "--pictures=/d")
	if o.Speed != 3 || o.Map || !o.Light || fmt.Sprint(o.Art.Photos) != "[/c /d]" {
		t.Errorf("got %+v", o)
	}
}

func TestTheBenchmarkReadsOnlyAFileThatIsNamed(t *testing.T) {
	name := home(t)
	save(t, name, "light = true")
	if parse(t, "--benchmark").Light || !parse(t, "--benchmark", "--config", name).Light {
		t.Error("the wrong run read the file")
	}
}

func TestTheFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	name, clean := home(t), "seed = 95\nspeed = 2\nrats = 3\nwall = 'mür.png'\n"
	save(t, name, clean)
	want := parse(t)
	notepad := "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(notepad)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{
		notepad,
		string(wide),
		"seed = 95.0\nspeed = 2.0\nrats = 3.0\nwall = \"mür.png\"",
		"seed='95'\nspeed='2'\nrats='3'\nwall='./mür.png'",
	} {
		save(t, name, text)
		if !reflect.DeepEqual(parse(t), want) {
			t.Errorf("%q reads as %+v", text, parse(t))
		}
	}
}

func TestPathsInTheFileStartFromItOrFromHome(t *testing.T) {
	name := home(t)
	save(t, name, "wall = 'art/wall.png'\nfloor = 'Fractal2'\npictures = '~/Pictures'")
	want := assets.Choice{
		Wall:   filepath.Join(filepath.Dir(name), "art", "wall.png"),
		Floor:  "fractal2",
		Photos: []string{filepath.Join(os.Getenv("HOME"), "Pictures")},
	}
	if got := parse(t).Art; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAWrongEntryOfAListCostsTheSaverNoOther(t *testing.T) {
	save(t, home(t), `pictures = ['/a', "D:\new", '', ['/x'], '/b']`)
	o, problems := Parse([]string{"--saver"})
	if len(problems) != 1 || !slices.Equal(o.Art.Photos, []string{"/a", "/b"}) {
		t.Errorf("got %q, and %v", o.Art.Photos, problems)
	}
}

func TestXfcesWordForNoFileLeavesTheSettingsAsTheyAre(t *testing.T) {
	save(t, home(t), "wall = 'wood'\npictures = ['/a']")
	if got := parse(t, "--root", "--wall", "None", "--pictures", "None").Art; got.Wall != "wood" || len(got.Photos) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestANamedFileMustExistUnlessTheJobMakesIt(t *testing.T) {
	missing := home(t)
	for job, want := range map[string]int{"--enable": 0, "--settings": 0, "--saver": 1, "--idle": 1} {
		if _, problems := Parse([]string{job, "--config", missing}); len(problems) != want {
			t.Errorf("%s gives %v", job, problems)
		}
	}
}

func TestAHugeSettingsFileIsRefused(t *testing.T) {
	save(t, home(t), strings.Repeat("# a comment\n", 100_000))
	if _, problems := Parse(nil); len(problems) != 1 || !strings.Contains(problems[0].Error(), "1 MiB") {
		t.Errorf("got %v", problems)
	}
}

func TestAWrongSettingIsReportedWithItsLineAndItsMend(t *testing.T) {
	name := home(t)
	for line, want := range map[string]string{
		"shwo-fps = true":            `"show-fps"`,
		"filter = 'smoth'":           "smooth or nearest",
		"rats = 2.5":                 "whole number",
		"speed = nan":                "0.01 to 100",
		"speed = [1, 2]":             "one value",
		"speed = 1,5":                "decimal comma",
		"mode = “2d”":                "smart quotes",
		"wall = /my/wall.png":        "quotes",
		"mode = 4d":                  "3d or 2d",
		"map = true":                 "once",
		"speed =\u00a02":             "no-break",
		"rats = 999":                 "room",
		"photos = 'a'":               `"pictures"?`,
		"[raymaze]":                  "no setting",
		"screenshot = 'x.png'":       "command line",
		`pictures = "C:\Users\Me"`:   "single quotes",
		`pictures = ["D:\temp\new"]`: "single quotes",
		"wall = 'm\xfcr.png'":        "UTF-8",
	} {
		save(t, name, "# mine\nmap = true\n"+line+"\n")
		_, problems := Parse(nil)
		got := fmt.Sprint(problems)
		if len(problems) != 1 || !strings.HasPrefix(got, "["+name+":3: ") || !strings.Contains(got, want) {
			t.Errorf("%s: got %v, want line 3 and %q", line, problems, want)
		}
	}
}

func TestPrintedSettingsReadBackAsTheyWere(t *testing.T) {
	name := home(t)
	for _, args := range [][]string{
		{"--seed", "7"},
		{
			"--seed", "18446744073709551615", "--mode", "2d", "--maze", "30x20", "--speed", "0.25", "--color", "teal",
			"--rats", "0", "--light", "--kernel", "go", "--fps", "0", "--idle-after", "90", "--theme", "1995",
			"--wall", "fractal1", "--floor", "/it's \"here\"\\#.png", "--pictures", "/a", "--pictures", "/b c",
		},
	} {
		save(t, name, "")
		want := parse(t, args...)
		text, err := want.Settings()
		save(t, name, text)
		if err != nil || !reflect.DeepEqual(parse(t), want) {
			t.Errorf("%v read back as %+v from\n%s", args, parse(t), text)
		}
	}
}

// Settings that users have stored must open in every later release. Add files here; never change one.
func TestStoredSettingsStillOpen(t *testing.T) {
	home(t)
	o := parse(t, "--config", "testdata/0.1.toml")
	numbersAreRight := o.Maze == image.Pt(20, 10) && o.Speed == 1.5 && o.Color.RGB == 0xffa500
	if !numbersAreRight || o.Art.Floor != "fractal2" || len(o.Art.Photos) != 2 || o.Text("monitors") != "primary" {
		t.Errorf("got %+v", o)
	}
}

func TestTheTableDescribesWhatEachSettingTakes(t *testing.T) {
	decimal := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	for _, group := range Defaults().Table() {
		for _, option := range group.Options {
			d := option.Value.Domain()
			good := slices.Concat(d.Words, option.Presets)
			var bad []string
			switch d.Kind {
			case conf.KindInteger, conf.KindNumber:
				good, bad = append(good, decimal(d.Min), decimal(d.Max)), []string{decimal(d.Min - 1), decimal(d.Max + 1)}
			case conf.KindSize:
				good, bad = append(good, decimal(d.Max)+"x1"), []string{decimal(d.Max+1) + "x1"}
			}
			for _, text := range append(bad, good...) {
				if err := option.Set(text); (err == nil) != slices.Contains(good, text) {
					t.Errorf("%s takes %+v, but %q gives %v", option.Name, d, text, err)
				}
			}
		}
	}
}

func TestValuesCanBeValidatedWithoutParsing(t *testing.T) {
	o := Defaults()
	o.Maze = image.Pt(2, 2)
	o.Counts.Rats, o.Counts.Panels = 3, 11
	problems := o.Validate()
	if len(problems) != 2 || !strings.HasPrefix(problems[0].Error(), "a 2x2 maze") || o.Validate() != nil {
		t.Errorf("got %v, and then %v", problems, o.Validate())
	}
}

func TestAVideoStartsAtTheBeginningAndAScreenshotOnceTheWallsAreUp(t *testing.T) {
	home(t)
	for args, want := range map[string]float64{"--record a.mp4": 0, "--record a.mp4 --at 3": 3, "--screenshot a.png": 1.5} {
		if got := parse(t, strings.Fields(args)...).At; got != want {
			t.Errorf("%s starts at %v", args, got)
		}
	}
}

func TestWindowsArgumentsPickTheJob(t *testing.T) {
	home(t)
	for args, want := range map[string]Options{
		"": {Job: Settings}, "/c": {Job: Settings}, "/C:1234": {Job: Settings}, "/s": {Job: Saver}, "-S": {Job: Saver},
		"/p 1234": {Job: Embed, WindowID: 1234}, "-P:1234": {Job: Embed, WindowID: 1234}, "--version": {Job: Version},
	} {
		translated := FromScr(strings.Fields(args))
		if got, problems := Parse(translated); problems != nil || got.Job != want.Job || got.WindowID != want.WindowID {
			t.Errorf("%q gives job %d in window %d: %v", args, got.Job, got.WindowID, problems)
		}
	}
}
