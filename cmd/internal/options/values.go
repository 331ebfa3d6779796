package options

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"strconv"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/show/trail"
	"raymaze/raycast"
)

func kernelChoice(field *raycast.Kernel) conf.Value {
	names := []string{"auto"}
	values := []raycast.Kernel{""}
	for _, kernel := range raycast.Kernels() {
		names = append(names, string(kernel))
		values = append(values, kernel)
	}
	return conf.Choice(field, names, values)
}

// A size is zero for automatic.
type size struct {
	size                      *image.Point
	maxSide, minArea, maxArea int
}

var sizePattern = regexp.MustCompile(`^(\d{1,9}) *[x×] *(\d{1,9})$`)

func (v size) Domain() conf.Domain {
	return conf.Domain{Kind: conf.KindSize, Min: 1, Max: float64(v.maxSide), Words: []string{"auto"}}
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
	if conf.Canonical(text) == "auto" {
		*v.size = image.Point{}
		return nil
	}
	p, ok := parseSize(text)
	if !ok || v.isTooSmall(p) || v.isTooLarge(p) {
		return conf.ErrValue
	}
	*v.size = p
	return nil
}

func parseSize(text string) (p image.Point, ok bool) {
	sides := sizePattern.FindStringSubmatch(conf.Canonical(text))
	if sides == nil {
		return p, false
	}
	p.X, _ = strconv.Atoi(sides[1]) // nine digits always fit
	p.Y, _ = strconv.Atoi(sides[2])
	return p, true
}

func (v size) isTooSmall(p image.Point) bool { return int64(p.X)*int64(p.Y) < int64(v.minArea) }

func (v size) isTooLarge(p image.Point) bool { return max(p.X, p.Y) > v.maxSide || p.X*p.Y > v.maxArea }

// askFor is Option.askFor.
func (v size) askFor(refused string) string {
	p, ok := parseSize(refused)
	switch {
	case !ok:
		return "type two numbers with an x between them, such as 40x30"
	case v.isTooSmall(p):
		return "that is too small"
	case max(p.X, p.Y) > v.maxSide:
		return fmt.Sprintf("neither side can be over %d", v.maxSide)
	}
	return "that is too large"
}

// A Seed fixes all that is left to chance.
type Seed struct {
	Value  uint64
	Chosen bool // by the user
}

func randomSeed() Seed { return Seed{Value: rand.Uint64()} }

// Domain implements Value.
func (s *Seed) Domain() conf.Domain {
	return conf.Domain{Kind: conf.KindOther, Words: []string{"random"}}
}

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
	if conf.Canonical(text) == "random" {
		*s = randomSeed()
		return nil
	}
	value, err := strconv.ParseUint(conf.Canonical(text), 10, 64)
	if err != nil {
		return conf.ErrValue
	}
	*s = Seed{Value: value, Chosen: true}
	return nil
}

// A Color is that of the 2D path.
type Color trail.Colour

// Domain implements Value.
func (c *Color) Domain() conf.Domain {
	return conf.Domain{Kind: conf.KindColour, Words: []string{"rainbow"}}
}

// Accepts implements Value.
func (c *Color) Accepts() string { return "rainbow, " + conf.Colour(nil).Accepts() }

func (c *Color) String() string {
	if c.Rainbow {
		return "rainbow"
	}
	return conf.Colour(&c.RGB).String()
}

// Set implements Value.
func (c *Color) Set(text string) error {
	if conf.Canonical(text) == "rainbow" {
		*c = Color{Rainbow: true}
		return nil
	}
	var rgb uint32
	if err := conf.Colour(&rgb).Set(text); err != nil {
		return err
	}
	*c = Color{RGB: rgb}
	return nil
}
