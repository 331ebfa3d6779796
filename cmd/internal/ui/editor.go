package ui

import (
	"image"
	"strings"
	"unicode/utf8"

	"raymaze/cmd/internal/display"
)

// An editor is one line of text that is being worked on.
type editor struct {
	before, after string // the caret
	selected      bool   // all of it is, or none
}

func (e *editor) text() string { return e.before + e.after }

func (e *editor) insert(text string) {
	if e.selected {
		*e = editor{}
	}
	e.before += text
}

// moveTo puts the caret after so many bytes.
func (e *editor) moveTo(offset int) {
	text := e.text()
	*e = editor{before: text[:offset], after: text[offset:]}
}

// takeKey reports whether the key is one that edits, or moves the caret.
func (e *editor) takeKey(key display.Key) bool {
	_, previous := utf8.DecodeLastRuneInString(e.before)
	_, next := utf8.DecodeRuneInString(e.after)
	switch name := nameOf(key); {
	case name == 'a' && key.Control:
		*e = editor{before: e.text(), selected: true}
	case e.selected && (name == keyBackspace || name == display.KeyDelete):
		*e = editor{}
	case name == keyBackspace:
		e.before = e.before[:len(e.before)-previous]
	case name == display.KeyDelete:
		e.after = e.after[next:]
	case name == display.KeyHome, name == display.KeyLeft && e.selected:
		e.moveTo(0)
	case name == display.KeyEnd:
		e.moveTo(len(e.text()))
	case name == display.KeyLeft:
		e.moveTo(len(e.before) - previous)
	case name == display.KeyRight:
		e.moveTo(len(e.before) + next)
	default:
		return false
	}
	return true
}

// textMargin lies between the edge of a line's box and its text.
const textMargin = 2

// shownBefore returns as much of the text before the caret as a box has room for.
func (e *editor) shownBefore(c *canvas, box image.Rectangle) string {
	return c.tail(e.before, box.Dx()-3*textMargin)
}

// click puts the caret at the nearest place between two characters.
func (e *editor) click(c *canvas, box image.Rectangle, x int) {
	const halfCharacter = fontSize / 4
	start := len(e.before) - len(e.shownBefore(c, box))
	passed := c.head(e.text()[start:], x-box.Min.X-textMargin+halfCharacter)
	e.moveTo(start + len(passed))
}

// draw shows blank in place of an empty text.
func (e *editor) draw(c *canvas, box image.Rectangle, blank string, tone Tone) {
	before := e.shownBefore(c, box)
	line, colour := before+e.after, tone.colour()
	if line == "" {
		line, colour = blank, darkGrey
	}
	left := box.Min.X + textMargin
	if e.selected {
		c.fill(Rect(box.Min.X, box.Min.Y, c.width(line)+2*textMargin, box.Dy()).Intersect(box), navy)
		colour = white
	} else {
		c.fill(Rect(left+c.width(before), box.Min.Y+1, 1, box.Dy()-2), black)
	}
	box.Min.X = left
	c.write(box, line, colour)
}

// drawResting draws a text that does not have the focus. Of a long one it shows the end, which tells most of a path.
func drawResting(c *canvas, box image.Rectangle, text string, colour uint32) {
	const ellipsis = "…"
	box.Min.X += textMargin
	if room := box.Dx() - textMargin; c.tail(text, room) != text {
		text = ellipsis + c.tail(text, room-c.width(ellipsis))
	}
	c.write(box, text, colour)
}

func isPaste(key display.Key) bool {
	name := nameOf(key)
	return (name == 'v' && key.Control) || (name == display.KeyInsert && key.Shift)
}

// pastedLines takes off what a file manager puts round a path: line ends, and on Windows quotes.
func pastedLines(text string) []string {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	for i, line := range lines {
		if len(line) > 2 && strings.HasPrefix(line, `"`) && strings.HasSuffix(line, `"`) {
			lines[i] = line[1 : len(line)-1]
		}
	}
	return lines
}
