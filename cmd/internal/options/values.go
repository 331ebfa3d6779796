package options

import (
	"errors"
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"raymaze/cmd/internal/show/trail"
	"raymaze/raycast"

	"golang.org/x/image/colornames"
)

// errValue is all that a Value says of a text that it does not accept; Accepts says the rest.
var errValue = errors.New("not accepted")

// canonical is text as a word of the table would be spelled.
func canonical(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// either joins alternatives as a sentence would.
func either(words ...string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
	return words[0]
}

var decimalComma = regexp.MustCompile(`(^|=)\s*\d+,\d+\s*(#|$)`)

// typingSlip names what a keyboard or an editor may have done to a value, or to a line of the settings.
func typingSlip(text string) (cause, mend string) {
	switch {
	case strings.ContainsAny(text, "“”„‘’«»"):
		return "smart quotes", `type straight ones in their place: " or '`
	case strings.Contains(text, "\u00a0"):
		return "a no-break space", "type an ordinary space in its place"
	case decimalComma.MatchString(text):
		return "a decimal comma", "write a number with a point and no comma, as in 1.5"
	}
	return "", ""
}

var switchWords = map[string]bool{
	"true": true, "t": true, "on": true, "yes": true, "1": true,
	"false": false, "f": false, "off": false, "no": false, "0": false,
}

func isSwitchWord(text string) bool {
	_, ok := switchWords[canonical(text)]
	return ok
}

type toggle struct{ on *bool }

func (v toggle) Domain() Domain  { return Domain{Kind: KindSwitch} }
func (v toggle) Accepts() string { return "true or false" }
func (v toggle) String() string  { return strconv.FormatBool(*v.on) }
func (v toggle) Set(text string) error {
	on, ok := switchWords[canonical(text)]
	if !ok {
		return errValue
	}
	*v.on = on
	return nil
}

type number struct {
	x        *float64
	min, max float64
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func (v number) Domain() Domain  { return Domain{Kind: KindNumber, Min: v.min, Max: v.max} }
func (v number) Accepts() string { return "a number from " + decimal(v.min) + " to " + decimal(v.max) }
func (v number) String() string  { return decimal(*v.x) }
func (v number) Set(text string) error {
	x, err := strconv.ParseFloat(canonical(text), 64)
	if err != nil || math.IsNaN(x) || x < v.min || x > v.max {
		return errValue
	}
	*v.x = x
	return nil
}

type integer struct {
	n        *int
	min, max int
	auto     int // what "auto" is stored as, or never
}

const never = math.MinInt

func (v integer) Domain() Domain {
	d := Domain{Kind: KindInteger, Min: float64(v.min), Max: float64(v.max)}
	if v.auto != never {
		d.Words = []string{"auto"}
	}
	return d
}

func (v integer) Accepts() string {
	return either(append(v.Domain().Words, fmt.Sprintf("a whole number from %d to %d", v.min, v.max))...)
}

func (v integer) String() string {
	if *v.n == v.auto {
		return "auto"
	}
	return strconv.Itoa(*v.n)
}

func (v integer) Set(text string) error {
	if canonical(text) == "auto" && v.auto != never {
		*v.n = v.auto
		return nil
	}
	var x float64
	if (number{&x, float64(v.min), float64(v.max)}).Set(text) != nil || x != math.Trunc(x) {
		return errValue
	}
	*v.n = int(x)
	return nil
}

type choice[T comparable] struct {
	field  *T
	names  []string
	values []T
}

func kernelChoice(field *raycast.Kernel) choice[raycast.Kernel] {
	c := choice[raycast.Kernel]{field, []string{"auto"}, []raycast.Kernel{""}}
	for _, k := range raycast.Kernels() {
		c.names, c.values = append(c.names, string(k)), append(c.values, k)
	}
	return c
}

// oneOf names the values of an enumeration, in order from 0.
func oneOf[T ~int | ~uint8](field *T, names ...string) choice[T] {
	c := choice[T]{field: field, names: names}
	for i := range names {
		c.values = append(c.values, T(i))
	}
	return c
}

func (v choice[T]) Domain() Domain  { return Domain{Kind: KindChoice, Words: v.names} }
func (v choice[T]) Accepts() string { return either(v.names...) }
func (v choice[T]) String() string  { return v.names[slices.Index(v.values, *v.field)] }
func (v choice[T]) Set(text string) error {
	i := slices.Index(v.names, canonical(text))
	if i < 0 {
		return errValue
	}
	*v.field = v.values[i]
	return nil
}

type size struct {
	size                      *image.Point
	maxSide, minArea, maxArea int
}

var sizePattern = regexp.MustCompile(`^(\d{1,9}) *[x×] *(\d{1,9})$`)

func (v size) Domain() Domain {
	return Domain{Kind: KindSize, Min: 1, Max: float64(v.maxSide), Words: []string{"auto"}}
}

func (v size) Accepts() string {
	return fmt.Sprintf("auto or WIDTHxHEIGHT, up to %d a side and from %d to %d in all", v.maxSide, v.minArea, v.maxArea)
}

func (v size) String() string {
	if *v.size == (image.Point{}) {
		return "auto"
	}
	return fmt.Sprintf("%dx%d", v.size.X, v.size.Y)
}

func (v size) Set(text string) error {
	var p image.Point
	text = canonical(text)
	if text != "auto" {
		sides := sizePattern.FindStringSubmatch(text)
		if sides == nil || (integer{&p.X, 1, v.maxSide, never}).Set(sides[1]) != nil || (integer{&p.Y, 1, v.maxSide, never}).Set(sides[2]) != nil {
			return errValue
		}
		if area := p.X * p.Y; area < v.minArea || area > v.maxArea {
			return errValue
		}
	}
	*v.size = p
	return nil
}

// A Seed fixes all that is left to chance.
type Seed struct {
	Value  uint64
	Chosen bool // by the user
}

// Domain implements Value.
func (s *Seed) Domain() Domain { return Domain{Kind: KindSeed, Words: []string{"random"}} }

// Accepts implements Value.
func (s *Seed) Accepts() string { return "random or a whole number from 0 to 2^64-1" }

func (s *Seed) String() string {
	if !s.Chosen {
		return "random"
	}
	return strconv.FormatUint(s.Value, 10)
}

// Set implements Value.
func (s *Seed) Set(text string) error {
	if canonical(text) == "random" {
		*s = Defaults().Seed
		return nil
	}
	value, err := strconv.ParseUint(canonical(text), 10, 64)
	if err != nil {
		return errValue
	}
	*s = Seed{value, true}
	return nil
}

// A Color is that of the 2D path.
type Color trail.Colour

// Domain implements Value.
func (c *Color) Domain() Domain { return Domain{Kind: KindColour, Words: []string{"rainbow"}} }

// Accepts implements Value.
func (c *Color) Accepts() string { return "rainbow, #rrggbb, #rgb or a CSS colour name such as orange" }

func (c *Color) String() string {
	if c.Rainbow {
		return "rainbow"
	}
	return fmt.Sprintf("#%06x", c.RGB)
}

// Set implements Value.
func (c *Color) Set(text string) error {
	text = canonical(text)
	digits := strings.TrimPrefix(text, "#") // a shell takes a bare # for a comment
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if named, ok := colornames.Map[strings.ReplaceAll(text, " ", "")]; ok {
		*c = Color{RGB: uint32(named.R)<<16 | uint32(named.G)<<8 | uint32(named.B)}
	} else if rgb, err := strconv.ParseUint(digits, 16, 24); err == nil && len(digits) == 6 {
		*c = Color{RGB: uint32(rgb)}
	} else if text == "rainbow" {
		*c = Color{Rainbow: true}
	} else {
		return errValue
	}
	return nil
}

type windowID struct{ id *uint64 }

func (v windowID) Domain() Domain  { return Domain{Kind: KindWindowID} }
func (v windowID) Accepts() string { return "a window id in decimal, or in hex after 0x" }
func (v windowID) String() string  { return "" }
func (v windowID) Set(text string) error {
	digits, hex := strings.CutPrefix(canonical(text), "0x")
	base := 10
	if hex {
		base = 16
	}
	id, err := strconv.ParseUint(digits, base, 64)
	if err != nil || id == 0 {
		return errValue
	}
	*v.id = id
	return nil
}

// A job is an option that picks the Job, and may say more about it.
type job struct {
	field *Job
	job   Job
	arg   Value // nil for a switch
}

func (v job) String() string { return "" }

func (v job) Domain() Domain {
	if v.arg == nil {
		return Domain{Kind: KindJob}
	}
	return v.arg.Domain()
}

func (v job) Accepts() string {
	if v.arg == nil {
		return "no value"
	}
	return v.arg.Accepts()
}

func (v job) Set(text string) error {
	if text == "" || (v.arg == nil && !switchWords[canonical(text)]) || (v.arg != nil && v.arg.Set(text) != nil) {
		return errValue
	}
	*v.field = v.job
	return nil
}
