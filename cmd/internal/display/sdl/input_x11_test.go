//go:build !windows

package sdl

import (
	"image"
	"reflect"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"raymaze/cmd/internal/display"
)

const codeReturn, codeVolumeUp = 36, 123

// A fakeServer has events that have come, and others that come with its next reply.
type fakeServer struct {
	come, onTheWay []xgb.Event
	down           []xproto.Keycode
}

func (s *fakeServer) Events() []xgb.Event {
	events := s.come
	s.come = nil
	return events
}

func (s *fakeServer) KeysDown() []xproto.Keycode {
	s.come = append(s.come, s.onTheWay...)
	s.onTheWay = nil
	return s.down
}

func (*fakeServer) Keysym(code xproto.Keycode) uint32 {
	const xf86AudioRaiseVolume = 0x1008ff13
	if code == codeVolumeUp {
		return xf86AudioRaiseVolume
	}
	return 0
}

func requireEvents(t *testing.T, in *takenInput, want ...display.Event) {
	t.Helper()
	if got := in.translate(in.readEvents()); !reflect.DeepEqual(got, want) {
		t.Errorf("the events are %+v, want %+v", got, want)
	}
}

func TestAKeyIsUpOnlyWhenTheKeymapSaysSo(t *testing.T) {
	press, release := xproto.KeyPressEvent{Detail: codeReturn}, xproto.KeyReleaseEvent{Detail: codeReturn}
	server := &fakeServer{}
	in := newTakenInput(server)

	server.come = []xgb.Event{press}
	server.down = []xproto.Keycode{codeReturn}
	requireEvents(t, in, display.Key{Code: codeReturn, Down: true})

	server.come = []xgb.Event{release, press} // which is how it repeats
	requireEvents(t, in, display.Key{Code: codeReturn, Down: true, Repeat: true})
	requireEvents(t, in)

	server.down = nil // under a grab, no release would come
	requireEvents(t, in, display.Key{Code: codeReturn})
}

func TestAKeyThatWasHeldFromTheStartOnlyRepeats(t *testing.T) {
	server := &fakeServer{down: []xproto.Keycode{codeReturn}}
	in := newTakenInput(server)
	server.come = []xgb.Event{xproto.KeyPressEvent{Detail: codeReturn}}
	requireEvents(t, in, display.Key{Code: codeReturn, Down: true, Repeat: true})
}

func TestAGrabNamesItsKeyEvenIfThatIsUpAgain(t *testing.T) {
	keys := make([]byte, 31) // from the code 8 on
	keys[codeVolumeUp/8-1] = 1 << (codeVolumeUp % 8)
	server := &fakeServer{}
	in := newTakenInput(server)
	server.come = []xgb.Event{xproto.FocusOutEvent{Mode: xproto.NotifyModeGrab}}
	server.onTheWay = []xgb.Event{xproto.KeymapNotifyEvent{Keys: keys}}
	requireEvents(t, in, display.Grabbed{Held: []display.Key{{Code: codeVolumeUp, Symbol: display.KeyMedia, Down: true}}})
}

func TestThePointerAndTheFocusAreReported(t *testing.T) {
	for _, c := range []struct {
		event xgb.Event
		want  display.Event
	}{
		{xproto.FocusOutEvent{Mode: xproto.NotifyModeNormal}, display.FocusLeft{}},
		{xproto.LeaveNotifyEvent{Mode: xproto.NotifyModeGrab}, display.Grabbed{}},
		{xproto.ButtonPressEvent{}, display.Click{}},
		{xproto.MotionNotifyEvent{RootX: 700, RootY: 9, EventX: 60}, display.Motion{At: image.Pt(700, 9)}},
	} {
		requireEvents(t, newTakenInput(&fakeServer{come: []xgb.Event{c.event}}), c.want)
	}
}
