package ui

import (
	"image"
	"math"
	"sort"
	"strings"
	"unicode/utf8"
)

const fontSize = 13

// A Tone is what a text is there for, which gives it its colour.
type Tone int

// The tones.
const (
	Plain  Tone = iota
	Quiet       // help
	Alarm       // something is wrong
	Greyed      // it belongs to a control that is disabled
)

func (t Tone) colour() uint32 {
	switch t {
	case Quiet:
		return charcoal
	case Alarm:
		return maroon
	case Greyed:
		return darkGrey
	}
	return black
}

func toneOf(c Control) Tone {
	if c.Disabled {
		return Greyed
	}
	return Plain
}

// escapes show the characters that have no shape as a program would write them.
var escapes = strings.NewReplacer("\b", `\b`, "\t", `\t`, "\n", `\n`, "\f", `\f`, "\r", `\r`, "\x1b", `\e`)

func (c *canvas) width(line string) int {
	return int(math.Ceil(float64(c.face.Width(escapes.Replace(line))) / c.scale))
}

// head returns the longest start of a line that is no wider than room.
func (c *canvas) head(line string, room int) string {
	var ends []int
	for end := 0; end < len(line) && len(ends) < room; { // no more characters than units need be tried
		_, size := utf8.DecodeRuneInString(line[end:])
		end += size
		ends = append(ends, end)
	}
	fitting := sort.Search(len(ends), func(i int) bool { return c.width(line[:ends[i]]) > room })
	if fitting == 0 {
		return ""
	}
	return line[:ends[fitting-1]]
}

// tail returns the longest end of a line that is no wider than room.
func (c *canvas) tail(line string, room int) string {
	var starts []int
	for start := len(line); start > 0 && len(starts) < room; {
		_, size := utf8.DecodeLastRuneInString(line[:start])
		start -= size
		starts = append(starts, start)
	}
	fitting := sort.Search(len(starts), func(i int) bool { return c.width(line[starts[i]:]) > room })
	if fitting == 0 {
		return ""
	}
	return line[starts[fitting-1]:]
}

// write sets a line from the left of r, half way down, and cuts it off at the right.
func (c *canvas) write(r image.Rectangle, line string, colour uint32) {
	const halfCapital = 0.36 * fontSize
	if len(line) > r.Dx() { // it may be a whole book, pasted
		line = c.head(line, r.Dx())
	}
	clip := c.pixels(r)
	baseline := (clip.Min.Y+clip.Max.Y)/2 + int(math.Round(halfCapital*c.scale))
	c.face.Draw(c.Frame, clip, image.Pt(clip.Min.X, baseline), escapes.Replace(line), colour)
}

func (c *canvas) writeCentred(r image.Rectangle, line string, colour uint32) {
	r.Min.X += max(r.Dx()-c.width(line), 0) / 2
	c.write(r, line, colour)
}

// wrap breaks text at spaces, or anywhere in a word that is too long. If that takes
// more than so many lines it leaves out the middle, as a message ends with its remedy.
func (c *canvas) wrap(text string, width, mostLines int) (lines []string) {
	for rest := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		for {
			line := c.firstLine(rest, width)
			lines = append(lines, line)
			rest = strings.TrimPrefix(rest[len(line):], " ")
			if rest == "" {
				break
			}
		}
	}
	if len(lines) <= mostLines {
		return lines
	}
	fromStart := mostLines / 2
	fromEnd := mostLines - fromStart
	lines[fromStart-1] += "…"
	return append(lines[:fromStart], lines[len(lines)-fromEnd:]...)
}

// firstLine has at least one character, if text has.
func (c *canvas) firstLine(text string, width int) string {
	line := c.head(text, width)
	if line == text {
		return line
	}
	if space := strings.LastIndexByte(text[:len(line)+1], ' '); space > 0 {
		return text[:space]
	}
	_, first := utf8.DecodeRuneInString(text)
	return text[:max(len(line), first)]
}
