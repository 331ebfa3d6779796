package conf_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"raymaze/assets/conf"
)

func read(t *testing.T, text string) conf.File {
	t.Helper()
	file, err := conf.Read("f.toml", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// list is a Value that takes any text but "bad".
type list []string

func (l *list) String() string      { return strings.Join(*l, " ") }
func (l *list) Domain() conf.Domain { return conf.Domain{Kind: conf.KindPaths} }
func (l *list) Accepts() string     { return "a path" }
func (l *list) Set(text string) error {
	if text == "bad" {
		return conf.ErrValue
	}
	*l = append(*l, text)
	return nil
}

// endless is a file with no end, which counts what is read of it.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	const enough = 8 << 20
	if e.read > enough {
		return 0, io.EOF
	}
	e.read += len(p)
	return copy(p, strings.Repeat("#", len(p))), nil
}

func TestAFileOverOneMebibyteIsRefusedWithoutBeingReadWhole(t *testing.T) {
	const limit = 1 << 20
	read(t, strings.Repeat("#", limit))
	if _, err := conf.Read("f.toml", strings.NewReader(strings.Repeat("#", limit+1))); err == nil {
		t.Error("a byte too many was taken")
	}
	var file endless
	_, err := conf.Read("f.toml", &file)
	if err == nil || !strings.Contains(err.Error(), "f.toml is over 1 MiB") || file.read > 2*limit {
		t.Errorf("read %d bytes, and got %v", file.read, err)
	}
}

func TestValuesReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		value    conf.Value
		accepted map[string]string // to how it is written back
		refused  []string
	}{
		{
			value:    conf.Switch(new(bool)),
			accepted: map[string]string{"  Yes": "true", "ON": "true", "1": "true", "off": "false", "No": "false"},
			refused:  []string{"", "maybe", "2"},
		},
		{
			value:    conf.Number(new(float64), 0.5, 10),
			accepted: map[string]string{"0.50": "0.5", "1e1": "10", "\t2": "2"},
			refused:  []string{"0.49", "10.1", "nan", "inf", "1,5", ""},
		},
		{
			value:    conf.Integer(new(int), 1, 9),
			accepted: map[string]string{"1": "1", "9.0": "9"},
			refused:  []string{"0", "10", "2.5", "auto"},
		},
		{
			value:    conf.IntegerOrAuto(new(int), 1, 9, 0),
			accepted: map[string]string{"Auto": "auto", "3": "3"},
			refused:  []string{"0"},
		},
		{
			value:    conf.OneOf(new(int), "near", "far"),
			accepted: map[string]string{"FAR": "far", "near": "near"},
			refused:  []string{"1", "nea"},
		},
		{
			value:    conf.Colour(new(uint32)),
			accepted: map[string]string{"#F80": "#ff8800", "123456": "#123456", "Light Blue": "#add8e6", "red": "#ff0000"},
			refused:  []string{"#12345", "#1234567", "#+12345", "blurple"},
		},
	} {
		for typed, want := range c.accepted {
			if err := c.value.Set(typed); err != nil || c.value.String() != want {
				t.Errorf("%q gives %v, not %s: %v", typed, c.value, want, err)
			}
		}
		before := c.value.String()
		for _, typed := range c.refused {
			if c.value.Set(typed) == nil || c.value.String() != before {
				t.Errorf("%q was taken as %v", typed, c.value)
			}
		}
	}
}

func TestARefusalNamesTheSlipOrElseWhatIsTaken(t *testing.T) {
	for typed, want := range map[string]string{
		"1,5": "decimal comma", "“1”": "smart quotes", "1\u00a0000": "no-break space", "much": "a number from 0 to 5",
	} {
		err := conf.Set(conf.Number(new(float64), 0, 5), "depth", typed)
		if err == nil || !strings.HasPrefix(err.Error(), "depth cannot be") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}

func TestAWrongItemOfAListCostsNoOther(t *testing.T) {
	for _, wrong := range []string{"'bad'", "['x']", "{x = 1}", "'unwanted'"} {
		var got list
		problems := read(t, "all = ['A', "+wrong+", '', 'B']").Each(func(e conf.Entry) error {
			return e.Set(&got, func(text string) (string, error) {
				if text == "unwanted" {
					return "", errors.New(text)
				}
				return strings.ToLower(text), nil
			})
		})
		if len(problems) != 1 || !slices.Equal(got, list{"a", "b"}) {
			t.Errorf("with %s the list is %q, and the problems are %v", wrong, got, problems)
		}
	}
}

func TestEachProblemHasItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"dpeth = 1":         `did you mean "depth"? the manual lists`,
		"zzz = 1":           `"zzz"; the manual lists`,
		"depth = [1]":       "one value",
		"depth = = 1":       "name = value",
		`depth = "C:\Me"`:   "single quotes",
		"depth = '\xfc'":    "UTF-8",
		"'ink_color' = 'b'": "also set on line 2, as Ink-Colour",
	} {
		problems := read(t, "# mine\nInk-Colour = #f80\n"+line).Each(func(e conf.Entry) error {
			switch e.Name {
			case "depth":
				return e.Set(conf.Integer(new(int), 0, 9), nil)
			case "ink-color":
				return e.Set(conf.Colour(new(uint32)), nil)
			}
			return e.Unknown([]string{"depth", "ink-color"}, "the manual")
		})
		got := fmt.Sprint(problems)
		if len(problems) != 1 || !strings.HasPrefix(got, "[f.toml:3: ") || !strings.Contains(got, want) {
			t.Errorf("%s gives %s", line, got)
		}
	}
}

func TestAnEditChangesOnlyItsOwnValue(t *testing.T) {
	for before, want := range map[string]string{
		"":                                      "my-key = 7\n",
		"a = word":                              "a = word\nmy-key = 7\n",
		"a = 1\r\nb = 2":                        "a = 1\r\nb = 2\r\nmy-key = 7\r\n",
		"  My_Key\t=  word  # why\n\nb = 2\n":   "  My_Key\t=  7  # why\n\nb = 2\n",
		"my-key = [\n 1, # one\n 2,\n] # end\n": "# one\nmy-key = 7 # end\n",
		"a = 1\n# of t\n[t]\nmy-key = 1\n":      "a = 1\nmy-key = 7\n# of t\n[t]\nmy-key = 1\n",
		"# of a\n\n[t]\n":                       "# of a\n\nmy-key = 7\n[t]\n",
	} {
		file, err := read(t, before).With("my-key", 7)
		if got, _ := file.Bytes(); err != nil || string(got) != want {
			t.Errorf("%q became %q: %v", before, got, err)
		}
	}
}

func TestAFileThatIsNotTOMLOrHasTheNameAsATableIsNotEdited(t *testing.T) {
	for _, text := range []string{"a = = 1", "[key]\na = 1", "key.a = 1"} {
		if _, err := read(t, text).With("key", 7); err == nil {
			t.Errorf("%q was edited", text)
		}
	}
}

func TestAnEditKeepsTheEncoding(t *testing.T) {
	for _, code := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		before, _ := code.NewEncoder().String("a = 'é'\n")
		want, _ := code.NewEncoder().String("a = 'é'\nb = 'ü'\n")
		file, err := read(t, before).With("b", "ü")
		if got, _ := file.Bytes(); err != nil || string(got) != want {
			t.Errorf("%q became %q: %v", before, got, err)
		}
	}
}

func TestOnlyANameThatIsCloseIsSuggested(t *testing.T) {
	names := []string{"seed", "speed", "fullscreen", "at"}
	for typed, want := range map[string]string{"sped": "speed", "FULL": "fullscreen", "ful": "", "it": "", "spxxxd": ""} {
		if got := conf.Nearest(typed, names); got != want {
			t.Errorf("%s gives %q, not %q", typed, got, want)
		}
	}
}
