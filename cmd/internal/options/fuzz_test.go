package options

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"raymaze/assets/conf"
)

// fuzzValue requires that a text is either refused, leaving the value as it was,
// or gives a valid value that survives being printed and read again.
func fuzzValue[T comparable](f *testing.F, bind func(*T) conf.Value, valid func(T) bool, format func(T) string, seeds []string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var value, again T
		if bind(&value).Set(text) != nil {
			if value != again {
				t.Fatalf("%q was refused, but left %v", text, value)
			}
		} else if !valid(value) || bind(&again).Set(format(value)) != nil || again != value {
			t.Fatalf("%q gives %v, which reads back as %v", text, value, again)
		}
	})
}

func FuzzSize(f *testing.F) {
	bind := func(p *image.Point) conf.Value {
		return size{size: p, maxSide: MaxFrameSide, minArea: 1, maxArea: MaxPixels}
	}
	valid := func(p image.Point) bool {
		return p == image.Point{} || (min(p.X, p.Y) >= 1 && max(p.X, p.Y) <= MaxFrameSide && p.X*p.Y <= MaxPixels)
	}
	format := func(p image.Point) string { return bind(&p).String() }
	fuzzValue(f, bind, valid, format, []string{"1920x1080", "12 × 12", "auto", "0x10", "99999999999x1", "-1x-1"})
}

func FuzzColor(f *testing.F) {
	bind := func(c *Color) conf.Value { return c }
	valid := func(c Color) bool { return c.RGB < 1<<24 }
	format := func(c Color) string { return c.String() }
	fuzzValue(f, bind, valid, format, []string{"rainbow", "#FF8000", "Light Blue", "#+12345", "#12345", "ff_000"})
}

func FuzzWindowID(f *testing.F) {
	bind := func(id *uint64) conf.Value { return windowID{id: id} }
	valid := func(id uint64) bool { return id != 0 }
	format := func(id uint64) string { return fmt.Sprint(id) }
	fuzzValue(f, bind, valid, format, []string{"0x60000E", "6291470", " 0X1 ", "0", "-1", "0x", "010"})
}

func FuzzWindowsArguments(f *testing.F) {
	home(f)
	for _, seed := range []string{"/s", "/p\n1234", "/P:12", "/p", "/c:", "/s\n---\n-=\n--\nx", "-h\n--map=maybe", "/s\n--a\rb"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, lines string) {
		if strings.Contains(lines, "config") {
			t.Skip("this would read a file of the fuzzer's choosing")
		}
		args := FromScr(strings.Split(lines, "\n"))
		o, problems := Parse(args)
		for _, problem := range problems {
			if strings.ContainsAny(problem.Error(), "\r\n") {
				t.Fatalf("%q is not one line", problem)
			}
		}
		if previews := strings.HasPrefix(strings.ToLower(lines), "/p:"); previews && o.Job == Embed && o.WindowID == 0 {
			t.Fatal("a preview has no window")
		}
	})
}
