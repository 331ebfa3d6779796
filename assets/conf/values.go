package conf

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// ErrValue is all that a Value says of a text that it does not accept; Accepts says the rest.
var ErrValue = errors.New("not accepted")

// Canonical is text as the words of a Domain are spelled.
func Canonical(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// Either joins alternatives as a sentence would.
func Either(words ...string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
	return words[0]
}

var switchWords = map[string]bool{
	"true": true, "t": true, "on": true, "yes": true, "1": true,
	"false": false, "f": false, "off": false, "no": false, "0": false,
}

// IsSwitchWord reports whether text is a way of saying true or false.
func IsSwitchWord(text string) bool {
	_, ok := switchWords[Canonical(text)]
	return ok
}

// Switch is true or false.
func Switch(on *bool) Value { return toggle{on: on} }

type toggle struct{ on *bool }

func (v toggle) Domain() Domain  { return Domain{Kind: KindSwitch} }
func (v toggle) Accepts() string { return "true or false" }
func (v toggle) String() string  { return strconv.FormatBool(*v.on) }
func (v toggle) Set(text string) error {
	on, ok := switchWords[Canonical(text)]
	if !ok {
		return ErrValue
	}
	*v.on = on
	return nil
}

// Number is from low to high.
func Number(x *float64, low, high float64) Value { return number{x: x, min: low, max: high} }

type number struct {
	x        *float64
	min, max float64
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func (v number) Domain() Domain  { return Domain{Kind: KindNumber, Min: v.min, Max: v.max} }
func (v number) Accepts() string { return "a number from " + decimal(v.min) + " to " + decimal(v.max) }
func (v number) String() string  { return decimal(*v.x) }
func (v number) Set(text string) error {
	x, err := strconv.ParseFloat(Canonical(text), 64)
	if err != nil || math.IsNaN(x) || x < v.min || x > v.max {
		return ErrValue
	}
	*v.x = x
	return nil
}

// Integer is from low to high.
func Integer(n *int, low, high int) Value { return integer{n: n, min: low, max: high, auto: never} }

// IntegerOrAuto also takes the word auto, which it stores as that number.
func IntegerOrAuto(n *int, low, high, auto int) Value {
	return integer{n: n, min: low, max: high, auto: auto}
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
	return Either(append(v.Domain().Words, fmt.Sprintf("a whole number from %d to %d", v.min, v.max))...)
}

func (v integer) String() string {
	if *v.n == v.auto {
		return "auto"
	}
	return strconv.Itoa(*v.n)
}

func (v integer) Set(text string) error {
	if Canonical(text) == "auto" && v.auto != never {
		*v.n = v.auto
		return nil
	}
	var x float64
	err := Number(&x, float64(v.min), float64(v.max)).Set(text) // 2.0 is a whole number too
	if err != nil || x != math.Trunc(x) {
		return ErrValue
	}
	*v.n = int(x)
	return nil
}

// Choice takes one of the names, and stores the value that goes with it.
func Choice[T comparable](field *T, names []string, values []T) Value {
	return choice[T]{field: field, names: names, values: values}
}

type choice[T comparable] struct {
	field  *T
	names  []string
	values []T
}

// OneOf names the values of an enumeration, in order from 0.
func OneOf[T ~int | ~uint8](field *T, names ...string) Value {
	c := choice[T]{field: field, names: names}
	for i := range names {
		c.values = append(c.values, T(i))
	}
	return c
}

func (v choice[T]) Domain() Domain  { return Domain{Kind: KindChoice, Words: v.names} }
func (v choice[T]) Accepts() string { return Either(v.names...) }
func (v choice[T]) String() string  { return v.names[slices.Index(v.values, *v.field)] }
func (v choice[T]) Set(text string) error {
	i := slices.Index(v.names, Canonical(text))
	if i < 0 {
		return ErrValue
	}
	*v.field = v.values[i]
	return nil
}

// Colour is stored as 0xRRGGBB.
func Colour(rgb *uint32) Value { return colour{rgb: rgb} }

type colour struct{ rgb *uint32 }

func (v colour) Domain() Domain  { return Domain{Kind: KindColour} }
func (v colour) Accepts() string { return "#rrggbb, #rgb or a CSS colour name such as orange" }
func (v colour) String() string  { return fmt.Sprintf("#%06x", *v.rgb) }
func (v colour) Set(text string) error {
	text = Canonical(text)
	if named, ok := colornames.Map[strings.ReplaceAll(text, " ", "")]; ok {
		*v.rgb = uint32(named.R)<<16 | uint32(named.G)<<8 | uint32(named.B)
		return nil
	}
	digits := strings.TrimPrefix(text, "#") // a shell takes a bare # for a comment
	if len(digits) == len("rgb") {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != len("rrggbb") {
		return ErrValue
	}
	*v.rgb = uint32(rgb)
	return nil
}
