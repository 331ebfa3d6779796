package options

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/show/trail"
	"raymaze/raycast"
)

func kernelChoice(field *raycast.Kernel) conf.Value {
	names, values := []string{"auto"}, []raycast.Kernel{""}
	for _, k := range raycast.Kernels() {
		names, values = append(names, string(k)), append(values, k)
	}
	return conf.Choice(field, names, values)
}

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
	var p image.Point
	text = conf.Canonical(text)
	if text != "auto" {
		sides := sizePattern.FindStringSubmatch(text)
		if sides == nil || conf.Integer(&p.X, 1, v.maxSide).Set(sides[1]) != nil || conf.Integer(&p.Y, 1, v.maxSide).Set(sides[2]) != nil {
			return conf.ErrValue
		}
		if area := p.X * p.Y; area < v.minArea || area > v.maxArea {
			return conf.ErrValue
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
func (s *Seed) Domain() conf.Domain {
	return conf.Domain{Kind: conf.KindSeed, Words: []string{"random"}}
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
		*s = Defaults().Seed
		return nil
	}
	value, err := strconv.ParseUint(conf.Canonical(text), 10, 64)
	if err != nil {
		return conf.ErrValue
	}
	*s = Seed{value, true}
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
func (c *Color) Set(text string) (err error) {
	chosen := Color{Rainbow: conf.Canonical(text) == "rainbow"}
	if !chosen.Rainbow {
		err = conf.Colour(&chosen.RGB).Set(text)
	}
	if err == nil {
		*c = chosen
	}
	return err
}

type windowID struct{ id *uint64 }

func (v windowID) Domain() conf.Domain { return conf.Domain{Kind: conf.KindWindowID} }
func (v windowID) Accepts() string     { return "a window id in decimal, or in hex after 0x" }
func (v windowID) String() string      { return "" }
func (v windowID) Set(text string) error {
	digits, hex := strings.CutPrefix(conf.Canonical(text), "0x")
	base := 10
	if hex {
		base = 16
	}
	id, err := strconv.ParseUint(digits, base, 64)
	if err != nil || id == 0 {
		return conf.ErrValue
	}
	*v.id = id
	return nil
}

// A job is an option that picks the Job, and may say more about it.
type job struct {
	field *Job
	job   Job
	arg   conf.Value // nil for a switch
}

func (v job) String() string { return "" }

func (v job) Domain() conf.Domain {
	if v.arg == nil {
		return conf.Domain{Kind: conf.KindJob}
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
	value, on := v.arg, true
	if value == nil {
		value = conf.Switch(&on)
	}
	if text == "" || value.Set(text) != nil || !on {
		return conf.ErrValue
	}
	*v.field = v.job
	return nil
}
