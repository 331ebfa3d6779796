package ui

import (
	"image"
	"slices"

	"raymaze/cmd/internal/display"
)

// A List is lines of text, each of which is edited where it stands. After them comes an empty row, to add one in.
type List struct {
	Control
	Entries []string
	Blank   string // shown in the empty row
	State   *ListState
	IsWrong func(entry string) bool
	Set     func(entries []string, typed bool)
}

// A ListState lasts from one layout to the next.
type ListState struct {
	Current int // the row that is worked on; past the entries, it is the empty one
	top     int // the first that is in sight
}

// ListHeight is that of a list which shows so many rows.
func ListHeight(rows int) int { return rows*rowHeight + 2*len(sunken) }

func (l List) inside() image.Rectangle { return l.Bounds.Inset(len(sunken)) }

func (l List) rows() int { return len(l.Entries) + 1 }

func (l List) rowsInSight() int { return l.inside().Dy() / rowHeight }

func (l List) current() int { return min(l.State.Current, len(l.Entries)) }

// top scrolls as little as brings the current row into sight.
func (l List) top() int {
	top := min(l.State.top, l.current(), l.rows()-l.rowsInSight())
	return max(top, l.current()-l.rowsInSight()+1, 0)
}

func (l List) entry(row int) string {
	if row == len(l.Entries) {
		return ""
	}
	return l.Entries[row]
}

// scrollBar is empty while all the rows are in sight.
func (l List) scrollBar() image.Rectangle {
	if l.rows() <= l.rowsInSight() {
		return image.Rectangle{}
	}
	bar := l.inside()
	bar.Min.X = bar.Max.X - arrowWidth
	return bar
}

// track is the scroll bar between its arrows.
func (l List) track() image.Rectangle {
	bar := l.scrollBar()
	return image.Rect(bar.Min.X, bar.Min.Y+arrowWidth, bar.Max.X, bar.Max.Y-arrowWidth)
}

func (l List) rowBox(row int) image.Rectangle {
	inside := l.inside()
	return Rect(inside.Min.X+1, inside.Min.Y+(row-l.top())*rowHeight, inside.Dx()-l.scrollBar().Dx()-2, rowHeight)
}

// editor returns the window's, for a list that has the focus. An entry starts unselected, so a stray key loses none.
func (l List) editor(w *Window) *editor {
	if w.editor == nil {
		w.editor = &editor{before: l.entry(l.current())}
	}
	return w.editor
}

func (l List) draw(w *Window) {
	c := &w.canvas
	c.well(l.Bounds, l.Disabled)
	for row := l.top(); row < min(l.top()+l.rowsInSight(), l.rows()); row++ {
		l.drawRow(w, row)
	}
	if !l.scrollBar().Empty() {
		l.drawScrollBar(c)
	}
}

func (l List) drawRow(w *Window, row int) {
	c := &w.canvas
	box, entry := l.rowBox(row), l.entry(row)
	tone := toneOf(l.Control)
	if l.IsWrong(entry) {
		tone = Alarm
	}
	isCurrent := row == l.current() && !l.Disabled
	if isCurrent && entry != "" {
		c.fill(box, lightGrey)
	}
	switch {
	case isCurrent && w.hasFocus(l.Control):
		l.editor(w).draw(c, box, l.Blank, tone)
	case row == len(l.Entries):
		drawResting(c, box, l.Blank, darkGrey)
	default:
		drawResting(c, box, entry, tone.colour())
	}
}

func (l List) drawScrollBar(c *canvas) {
	bar, track := l.scrollBar(), l.track()
	c.fill(track, lightGrey)
	c.arrowButton(Rect(bar.Min.X, bar.Min.Y, arrowWidth, arrowWidth), upArrow, l.Disabled)
	c.arrowButton(Rect(bar.Min.X, track.Max.Y, arrowWidth, arrowWidth), downArrow, l.Disabled)
	length := max(track.Dy()*l.rowsInSight()/l.rows(), arrowWidth)
	offset := (track.Dy() - length) * l.top() / (l.rows() - l.rowsInSight())
	c.box(Rect(track.Min.X, track.Min.Y+offset, arrowWidth, length), grey, softlyRaised)
}

func (l List) click(w *Window, at image.Point) {
	track := l.track()
	switch {
	case !at.In(l.scrollBar()):
		l.clickRow(w, at)
	case at.Y < track.Min.Y:
		l.moveTo(w, l.top()-1)
	case at.Y >= track.Max.Y:
		l.moveTo(w, l.top()+l.rowsInSight())
	default:
		l.moveTo(w, (at.Y-track.Min.Y)*l.rows()/track.Dy())
	}
}

func (l List) clickRow(w *Window, at image.Point) {
	inSight := min((at.Y-l.inside().Min.Y)/rowHeight, l.rowsInSight()-1)
	row := min(l.top()+inSight, len(l.Entries))
	if row == l.current() {
		l.editor(w).click(&w.canvas, l.rowBox(row), at.X)
	} else {
		l.moveTo(w, row)
	}
}

// moveTo makes another row the current one. The one that it leaves goes, if it has been emptied.
func (l List) moveTo(w *Window, row int) {
	left := l.current()
	row = min(max(row, 0), len(l.Entries))
	if row == left {
		return
	}
	l.State.top = l.top()
	if left < len(l.Entries) && l.Entries[left] == "" {
		l.Set(slices.Delete(slices.Clone(l.Entries), left, left+1), false)
		if row > left {
			row--
		}
	}
	l.State.Current = row
	w.editor = nil
}

func (l List) takeKey(w *Window, key display.Key) bool {
	switch name := nameOf(key); {
	case name == display.KeyUp:
		l.moveTo(w, l.current()-1)
	case name == display.KeyDown:
		l.moveTo(w, l.current()+1)
	case name == keyReturn && key.Shift:
		l.moveTo(w, len(l.Entries))
	case isPaste(key):
		l.paste(w, pastedLines(w.config.Clipboard()))
	case l.editor(w).takeKey(key):
		l.setTyped(w)
	default:
		return false
	}
	return true
}

// paste types one line, but adds several as entries of their own.
func (l List) paste(w *Window, lines []string) {
	if len(lines) == 1 {
		l.takeText(w, lines[0])
		return
	}
	entries := slices.Concat(l.Entries, lines)
	l.State.Current = len(entries)
	w.editor = nil
	l.Set(entries, false)
}

func (l List) takeText(w *Window, text string) {
	l.editor(w).insert(text)
	l.setTyped(w)
}

func (l List) setTyped(w *Window) {
	row, text := l.current(), w.editor.text()
	if text == l.entry(row) {
		return
	}
	entries := slices.Clone(l.Entries)
	if row == len(entries) {
		entries = append(entries, "")
	}
	entries[row] = text
	l.State.Current = row
	l.Set(entries, true)
}
