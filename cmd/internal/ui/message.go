package ui

import "image"

// The IDs of a message's buttons.
const (
	AgreeID   = "agree"
	DismissID = "dismiss"
)

// A message leaves the other widgets in sight, but out of reach until it is answered.
type message struct {
	text        string
	agreement   string // on the button that agrees; with none, there is only OK
	then        func() // follows that button, or OK; may be nil
	focusBefore string
	bounds      image.Rectangle
}

// Ask shows a question with two buttons: one that says agreement and runs then, and Cancel.
func (w *Window) Ask(text, agreement string, then func()) {
	m := &message{text: text, agreement: agreement, then: then, focusBefore: w.focus}
	if w.message != nil {
		m.focusBefore = w.message.focusBefore
	}
	w.message = m
	w.Focus(DismissID)
}

// Tell shows a message, and when that has been read runs then, which may be nil.
func (w *Window) Tell(text string, then func()) { w.Ask(text, "", then) }

// HasMessage reports whether one is waiting for its answer.
func (w *Window) HasMessage() bool { return w.message != nil }

func (m *message) layOut(w *Window) {
	const width, margin = 500, 18
	const mostLines = 24
	text := Paragraph{Width: width - 2*margin, MostLines: mostLines, Text: m.text}
	height := w.Bottom(text) + 2*ControlHeight + 3*margin
	corner := w.config.Size.Sub(image.Pt(width, height)).Div(2)
	m.bounds = Rect(corner.X, corner.Y, width, height)
	text.At = corner.Add(image.Pt(margin, ControlHeight+margin))
	w.Add(m)
	w.Add(text)

	dismiss := func() {
		w.message = nil
		w.Focus(m.focusBefore)
	}
	agree := func() {
		dismiss()
		if m.then != nil {
			m.then()
		}
	}
	middle := Rect(corner.X+(width-ButtonWidth)/2, m.bounds.Max.Y-ControlHeight-12, ButtonWidth, ControlHeight)
	if m.agreement == "" {
		w.Add(Button{Control: Control{ID: DismissID, Bounds: middle}, Text: "OK", Role: Accept | Cancel, Do: agree})
		return
	}
	aside := image.Pt(ButtonWidth/2+4, 0)
	w.Add(Button{Control: Control{ID: AgreeID, Bounds: middle.Sub(aside)}, Text: m.agreement, Do: agree})
	w.Add(Button{Control: Control{ID: DismissID, Bounds: middle.Add(aside)}, Text: "Cancel", Role: Cancel, Do: dismiss})
}

func (m *message) draw(w *Window) {
	const barHeight = 20
	c := &w.canvas
	bar := m.bounds.Inset(len(softlyRaised) + 1)
	bar.Max.Y = bar.Min.Y + barHeight
	c.box(m.bounds, grey, softlyRaised)
	c.fill(bar, navy)
	c.write(bar.Add(image.Pt(4, 0)), w.config.Title, white)
}
