package settings

import (
	"image"
	"strings"

	"raymaze/cmd/internal/display"
)

// A widget is something in the window. One with no id is only drawn. Any of its other functions may be nil.
type widget struct {
	id     string
	bounds image.Rectangle
	draw   func()

	activate func()                 // by a click or Space
	click    func(at image.Point)   // in place of that, as the button goes down
	key      func(display.Key) bool // reports whether it has used the key
	typed    func(string)

	isButton    bool // Return activates it too
	pointerOnly bool // Tab passes it by
}

const controlHeight = 23

func rect(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

func (w *window) add(item widget) { w.widgets = append(w.widgets, item) }

func (w *window) decorate(draw func()) { w.add(widget{draw: draw}) }

func (w *window) label(r image.Rectangle, text string) {
	w.decorate(func() { w.canvas.write(r, text, black) })
}

// paragraph returns where it ends.
func (w *window) paragraph(at image.Point, width, mostLines int, text string, colour uint32) (bottom int) {
	lines := w.canvas.wrap(text, width, mostLines)
	w.decorate(func() {
		for i, line := range lines {
			w.canvas.write(rect(at.X, at.Y+i*lineHeight, width+fontSize, lineHeight), line, colour)
		}
	})
	return at.Y + len(lines)*lineHeight
}

func sentence(text string) string {
	if first := text[0]; first >= 'a' && first <= 'z' {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

// button is outlined while Return would press it.
func (w *window) button(id string, r image.Rectangle, text string, activate func()) {
	w.add(widget{id: id, bounds: r, activate: activate, isButton: true, draw: func() {
		c, face := &w.canvas, r
		c.fill(r, grey)
		switch {
		case w.pressed == id:
			c.edge(r, pushed)
			face = r.Add(image.Pt(1, 1))
		case w.focus == id || (id == okID && !w.find(w.focus).isButton):
			c.edge(r, append(outline[:1:1], raised...))
		default:
			c.edge(r, raised)
		}
		if c.writeCentred(face, text, black); w.focus == id {
			c.dotted(r.Inset(4))
		}
	}})
}

func (w *window) checkbox(id string, at image.Point, text string, on bool, set func(bool)) {
	square, caption := rect(at.X, at.Y+5, 13, 13), rect(at.X+18, at.Y+3, w.canvas.width(text)+6, 18)
	w.add(widget{id: id, bounds: square.Union(caption), activate: func() { set(!on) }, draw: func() {
		c := &w.canvas
		if c.box(square, white, sunken); on {
			c.glyph(square, tick)
		}
		if c.writeCentred(caption, text, black); w.focus == id {
			c.dotted(caption)
		}
	}})
}

func (w *window) group(r image.Rectangle, title string) {
	w.decorate(func() {
		c, gap := &w.canvas, rect(r.Min.X+8, r.Min.Y-lineHeight/2, w.canvas.width(title)+6, lineHeight)
		c.edge(r, etched)
		c.fill(gap, grey)
		c.writeCentred(gap, title, black)
	})
}

const tabsID = "tabs"

// tabs stand on the top edge of sheet. One with a setting that is wrong is red.
func (w *window) tabs(sheet image.Rectangle) {
	var bounds []image.Rectangle
	for x, i := sheet.Min.X+2, 0; i < len(w.pages); i++ {
		bounds = append(bounds, rect(x, sheet.Min.Y-21, w.canvas.width(w.pages[i].title)+24, 21))
		x = bounds[i].Max.X
	}
	drawTab := func(i int, r image.Rectangle) {
		c, colour := &w.canvas, uint32(black)
		if w.pages[i].firstOf(w.problems) != "" {
			colour = maroon
		}
		p := c.pixels(r)
		c.paint(p, grey)
		c.edgePixels(image.Rectangle{p.Min, p.Max.Add(image.Pt(0, 2*c.line))}, raised)
		c.paint(image.Rect(p.Min.X+c.line, p.Max.Y, p.Max.X-2*c.line, p.Max.Y+2*c.line), grey)
		c.writeCentred(r, w.pages[i].title, colour)
	}
	w.add(widget{
		id: tabsID, bounds: bounds[0].Union(bounds[len(bounds)-1]),
		draw: func() {
			for i, r := range bounds {
				drawTab(i, r)
			}
			front := bounds[w.page].Inset(-2)
			front.Max.Y = sheet.Min.Y
			w.canvas.box(sheet, grey, raised)
			if drawTab(w.page, front); w.focus == tabsID {
				w.canvas.dotted(image.Rect(front.Min.X+5, front.Min.Y+3, front.Max.X-5, front.Max.Y-1))
			}
		},
		click: func(at image.Point) {
			for i, r := range bounds {
				if at.In(r) {
					w.turnTo(i)
				}
			}
		},
		key: func(key display.Key) bool {
			step := map[display.KeyName]int{display.KeyLeft: -1, display.KeyRight: 1}[keyOf(key)]
			w.turnTo(w.page + step)
			return step != 0
		},
	})
}

func (w *window) turnTo(page int) {
	w.page = (page + len(w.pages)) % len(w.pages)
	w.focusOn(tabsID)
}

// A message takes the place of the sheet until it is answered.
type message struct {
	text    string
	yes     string // the button that agrees; with none, there is only OK
	then    func() // on that button, or on OK; may be nil
	focused string // before it came
}

func (w *window) ask(text, yes string, then func()) {
	w.message = &message{text, yes, then, w.focus}
	w.focusOn("dismiss")
}

func (w *window) tell(text string, then func()) { w.ask(text, "", then) }

func (w *window) answer(yes bool) {
	m := w.message
	w.message = nil
	if w.focusOn(m.focused); m.then != nil && (yes || m.yes == "") {
		m.then()
	}
}

// layOutMessage leaves the other widgets in sight, but out of reach.
func (w *window) layOutMessage() {
	const width, margin, mostLines = 500, 18, 24
	for i := range w.widgets {
		w.widgets[i].id = ""
	}
	height := len(w.canvas.wrap(w.message.text, width-2*margin, mostLines))*lineHeight + 2*controlHeight + 3*margin
	r := rect(sheetBounds.Min.X+(sheetBounds.Dx()-width)/2, (size.Y-height)/2, width, height)
	w.decorate(func() {
		bar := rect(r.Min.X+3, r.Min.Y+3, width-6, 20)
		w.canvas.box(r, grey, bevel{{lightGrey, black}, {white, darkGrey}})
		w.canvas.fill(bar, navy)
		w.canvas.write(bar.Add(image.Pt(4, 0)), Title, white)
	})
	w.paragraph(r.Min.Add(image.Pt(margin, controlHeight+margin)), width-2*margin, mostLines, w.message.text, black)
	button := rect(r.Min.X+(width-buttonWidth)/2, r.Max.Y-controlHeight-12, buttonWidth, controlHeight)
	if w.message.yes == "" {
		w.button("dismiss", button, "OK", func() { w.answer(true) })
		return
	}
	w.button("agree", button.Sub(image.Pt(buttonWidth/2+4, 0)), w.message.yes, func() { w.answer(true) })
	w.button("dismiss", button.Add(image.Pt(buttonWidth/2+4, 0)), "Cancel", func() { w.answer(false) })
}
