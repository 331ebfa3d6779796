package ui

import (
	"image"
	"testing"

	"raymaze/cmd/internal/display"
	"raymaze/raycast"
)

// A sample is a window with one of each control, and the state that they edit.
type sample struct {
	*Window
	t         *testing.T
	clipboard string

	page            int
	name, count     string
	flavour         string
	ticked, greyed  bool
	entries         []string
	list            ListState
	pressedButtons  string
	animationFrames int
}

var sampleSize = image.Pt(600, 400)

func newSample(t *testing.T) *sample {
	s := &sample{t: t, count: "auto", flavour: "a"}
	s.Window = NewWindow(Config{Size: sampleSize, LayOut: s.layOut, Clipboard: func() string { return s.clipboard }})
	s.Focus("name")
	s.Refresh()
	return s
}

func (s *sample) layOut() {
	y := 0
	row := func(id string, height int) Control {
		y += height + 2
		return Control{ID: id, Bounds: Rect(10, y-height, 200, height)}
	}
	setter := func(value *string) func(string, bool) { return func(text string, _ bool) { *value = text } }
	button := func(id string, role Role) Button {
		return Button{Control: row(id, ControlHeight), Role: role, Do: func() { s.pressedButtons += id }}
	}
	pages := []Tab{{Title: "One"}, {Title: "Two"}, {Title: "Three"}}
	s.Add(Tabs{Control: row("tabs", ControlHeight), Pages: pages, Current: s.page, Turn: func(page int) { s.page = page }})
	s.Add(Field{Control: row("name", ControlHeight), Value: s.name, Set: setter(&s.name)})
	counts := []Item{{Value: "auto", Caption: "Automatic"}, {Value: "0", Caption: "None"}, {Value: "4", Caption: "4"}}
	s.Add(Field{Control: row("count", ControlHeight), Value: s.count, Items: counts, Set: setter(&s.count)})
	flavours := []Item{{Value: "a", Caption: "Apple"}, {Value: "b", Caption: "Berry"}, {Value: "c", Caption: "Cherry"}}
	s.Add(Field{Control: row("flavour", ControlHeight), Value: s.flavour, Items: flavours, Fixed: true, Set: setter(&s.flavour)})
	box := Checkbox{Control: row("box", ControlHeight), On: s.ticked, Set: func(on bool) { s.ticked = on }}
	box.Disabled = s.greyed
	s.Add(box)
	s.Add(List{
		Control: row("list", ListHeight(4)), Entries: s.entries, State: &s.list,
		IsWrong: func(string) bool { return false },
		Set:     func(entries []string, _ bool) { s.entries = entries },
	})
	s.Add(button("other", 0))
	s.Add(button("ok", Accept))
	s.Add(button("cancel", Cancel))
	s.Add(Animation{Bounds: Rect(300, 150, 100, 100), Draw: func(frame raycast.Frame, _ bool) image.Rectangle {
		s.animationFrames++
		frame.Row(0)[0] = uint32(s.animationFrames)
		return Rect(0, 0, 1, 1)
	}})
}

func (s *sample) press(names ...display.KeyName) {
	for _, name := range names {
		s.hold(display.Key{Symbol: name})
	}
}

func (s *sample) hold(key display.Key) {
	key.Down = true
	s.Handle(key)
}

func (s *sample) typeIn(text string) {
	for _, r := range text {
		s.Handle(display.Typed{Text: string(r)})
	}
}

func (s *sample) paste(text string) {
	s.clipboard = text
	s.hold(display.Key{Symbol: 'v', Control: true})
}

func (s *sample) control(id string) Interactive {
	for _, control := range s.controls() {
		if control.Base().ID == id {
			return control
		}
	}
	s.t.Fatalf("there is no %s within reach", id)
	return nil
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (s *sample) middleOf(id string) image.Point { return middle(s.control(id).Base().Bounds) }

func (s *sample) drag(from, to image.Point) {
	s.Handle(display.Pointer{At: s.canvas.at(from), Button: display.LeftButton, Down: true})
	s.Handle(display.Pointer{At: s.canvas.at(to), Button: display.LeftButton})
}

func (s *sample) click(at image.Point) { s.drag(at, at) }

func newBuffer(size image.Point) display.Buffer {
	return display.Buffer{Frame: raycast.NewFrame(size.X, size.Y), Size: size}
}
