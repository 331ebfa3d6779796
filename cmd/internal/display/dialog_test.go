package display

import (
	"image"
	"reflect"
	"testing"
	"time"
)

// A fakeForm changes in every frame, unless it is still. Esc closes it.
type fakeForm struct {
	still   bool
	closed  bool
	events  []Event
	updates int
}

func (f *fakeForm) Handle(event Event) {
	f.events = append(f.events, event)
	f.closed = f.closed || event == Event(press(KeyEscape))
}

func (f *fakeForm) Update(time.Time) bool {
	f.updates++
	return !f.closed
}

func (f *fakeForm) Draw(buffer Buffer, _ time.Time) image.Rectangle {
	if f.still && buffer.Age > 0 {
		return image.Rectangle{}
	}
	return buffer.Bounds()
}

// runDialog shows form for up to a second, and reports whether it has stayed.
func (f *fake) runDialog(form Form, eventsFor func(Dialog) []Event) (stayed bool) {
	ctx := f.limit(time.Second)
	f.must(f.display.RunDialog(ctx, "title", image.Pt(40, 30), func(d Dialog) Form {
		f.events = eventsFor(d)
		return form
	}))
	return ctx.Err() != nil
}

func sending(events ...Event) func(Dialog) []Event { return func(Dialog) []Event { return events } }

func TestADialogGetsInputAndIsPresentedOnlyWhenItHasChanged(t *testing.T) {
	input := []Event{press('q'), Typed{Text: "q"}, Dropped{Paths: []string{"a"}}}
	for still, want := range map[bool]int{false: 60, true: 1} {
		f := newFake(t, defaults)
		form := &fakeForm{still: still}
		if !f.runDialog(form, sending(input...)) || !reflect.DeepEqual(form.events, input) {
			t.Errorf("it left, or the form got %v", form.events)
		}
		if s := f.surfaces[0]; !near(s.presented, want) || !s.closed {
			t.Errorf("%d frames were presented, want %d; closed is %v", s.presented, want, s.closed)
		}
	}
}

func TestAHiddenDialogIsUpdatedButNotDrawn(t *testing.T) {
	f := newFake(t, defaults)
	form := &fakeForm{}
	f.runDialog(form, func(d Dialog) []Event { return []Event{Visibility{Surface: d}} })
	if f.surfaces[0].presented > 0 || form.updates < 4 || form.events != nil {
		t.Errorf("%d frames, %d updates and the events %v", f.surfaces[0].presented, form.updates, form.events)
	}
}

func TestTheFormOrTheUserCanCloseADialog(t *testing.T) {
	for _, event := range []Event{press(KeyEscape), Closed{}} {
		if newFake(t, defaults).runDialog(&fakeForm{}, sending(event)) {
			t.Errorf("it stayed through %+v", event)
		}
	}
}
