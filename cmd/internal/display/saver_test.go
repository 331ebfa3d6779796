package display

import (
	"image"
	"testing"
	"time"
)

func moves(xs ...int) (events []Event) {
	for _, x := range xs {
		events = append(events, Motion{image.Pt(x, 5)})
	}
	return events
}

func TestTheSaverLeavesOnlyOnRealInput(t *testing.T) {
	for name, c := range map[string]struct {
		events []Event
		stays  bool
	}{
		"a key":                 {[]Event{press('x')}, false},
		"a click":               {[]Event{Click{}}, false},
		"a slow move":           {moves(0, 4, 8, 12), false},
		"jitter":                {moves(0, 9, -9, 9, -9), true},
		"the key that began it": {[]Event{Key{Down: true, Repeat: true}, Key{}}, true},
	} {
		f := newFake(t, defaults).saver()
		f.run(time.Second)
		if f.run(time.Second, c.events...) != c.stays {
			t.Errorf("%s: staying is not %v", name, c.stays)
		}
	}
}
