package sdl

import (
	"reflect"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

func TestAKeyHasItsSymbolItsPlaceAndItsModifiers(t *testing.T) {
	for name, c := range map[string]struct {
		keysym sdl.Keysym
		want   display.Key
	}{
		"AZERTY's Q": {sdl.Keysym{Sym: 'q', Scancode: sdl.SCANCODE_A}, display.Key{Symbol: 'q', Position: 'a'}},
		"F2":         {sdl.Keysym{Sym: sdl.K_F2, Scancode: sdl.SCANCODE_F2}, display.Key{Symbol: display.KeyF2}},
		"Alt":        {sdl.Keysym{Sym: '\t', Mod: sdl.KMOD_LALT}, display.Key{Symbol: '\t', Shortcut: true}},
		"Control":    {sdl.Keysym{Sym: 'v', Mod: sdl.KMOD_LCTRL}, display.Key{Symbol: 'v', Control: true}},
		"AltGr":      {sdl.Keysym{Sym: 'v', Mod: sdl.KMOD_LCTRL | sdl.KMOD_RALT}, display.Key{Symbol: 'v'}},
	} {
		c.want.Code = int(c.keysym.Scancode)
		c.want.Down = true
		if got := keyOf(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, Keysym: c.keysym}); got != c.want {
			t.Errorf("%s is %+v, want %+v", name, got, c.want)
		}
	}
}

func TestFilesThatAreDroppedTogetherComeAsOneEvent(t *testing.T) {
	b := &backend{}
	for _, drop := range [][]string{{"a", "b"}, nil, {"c"}} {
		for _, file := range drop {
			b.translate(&sdl.DropEvent{Type: sdl.DROPFILE, File: file})
		}
		b.translate(&sdl.DropEvent{Type: sdl.DROPCOMPLETE})
	}
	want := []display.Event{display.Dropped{Paths: []string{"a", "b"}}, display.Dropped{Paths: []string{"c"}}}
	if !reflect.DeepEqual(b.events, want) {
		t.Errorf("the events are %v", b.events)
	}
}
