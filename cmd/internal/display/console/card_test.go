//go:build linux

package console

import (
	"errors"
	"io"
	"io/fs"
	"testing"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

func TestACoverWaitsForTheNextCardAndCarriesOnThere(t *testing.T) {
	old := newFakeKMS(small)
	c := newTestConsole(t, old)
	s := c.cover(0)
	c.paint(s, corner) // its flip will never be reported

	old.removed = true
	c.pass(scanPeriod)
	c.checkHidden(s)
	if old.isOpen || old.buffers != 0 {
		t.Errorf("the old card is open: %v, with %d buffers", old.isOpen, old.buffers)
	}

	c.kms = newFakeKMS(small)
	c.refusal = fs.ErrPermission // until udev has seen to it
	c.hotPlug()
	c.checkHidden(s)
	c.refusal = nil
	c.pass(scanPeriod)
	c.checkShows(s, firstConnector)
	c.checkHeard()
}

func TestACardWithAnotherModeIsAChangeOfMonitors(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	old := c.cover(0)
	c.kms.removed = true
	c.kms = newFakeKMS(large)
	c.hotPlug()
	c.checkHeard(display.MonitorsChanged{})
	s := c.cover(0)
	old.Close()
	c.checkShows(s, firstConnector)
}

func TestAWindowMovesToWhicheverMonitorIsFirst(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small, large))
	s := c.openWindow()
	delete(c.kms.plugged, firstConnector)
	c.hotPlug()
	c.checkShows(s, secondConnector)

	delete(c.kms.plugged, secondConnector)
	c.hotPlug()
	c.checkHidden(s)

	c.kms.removed = true
	c.kms = newFakeKMS(small)
	c.hotPlug()
	c.checkShows(s, firstConnector)
}

func TestACardThatGoesBetweenTwoScansIsNoError(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small, small))
	first := c.cover(0)
	c.hotPlug() // the next frame sets the mode
	c.kms.removed = true
	c.paint(first, corner)
	second := c.cover(1)

	c.kms = newFakeKMS(small, small)
	c.pass(scanPeriod)
	c.checkShows(first, firstConnector)
	c.checkShows(second, secondConnector)
}

func TestFbdevGivesWayToADRMCardThatHasAMonitor(t *testing.T) {
	c := newTestConsole(t, nil)
	s := c.openWindow()
	c.kms = newFakeKMS()
	c.hotPlug()
	if c.Name() != "fbdev" || c.kms.isOpen {
		t.Fatalf("it draws through %s, and holds the card with no monitor: %v", c.Name(), c.kms.isOpen)
	}

	c.kms.plugged[firstConnector] = large
	c.refusal = fs.ErrPermission
	c.hotPlug()
	if c.Name() != "fbdev" || c.hidden[s] {
		t.Fatal("it left fbdev for a card that it could not open")
	}
	c.refusal = nil
	c.pass(scanPeriod)
	c.checkShows(s, firstConnector)
}

func TestACardWithNoMonitorIsKeptUntilAnotherHasOne(t *testing.T) {
	first := newFakeKMS(small)
	c := newTestConsole(t, first)
	s := c.openWindow()
	opened := c.card
	delete(first.plugged, firstConnector)
	c.hotPlug()
	if c.card != opened {
		t.Error("the card was closed")
	}

	c.kms = newFakeKMS(large)
	c.refusal = fs.ErrPermission
	c.hotPlug()
	probes := first.probes
	c.refusal = nil
	c.pass(scanPeriod)
	c.checkShows(s, firstConnector)
	if first.isOpen || first.probes != probes {
		t.Errorf("the first card is open: %v, and was probed %d more times", first.isOpen, first.probes-probes)
	}
}

func TestAHotPlugHasTheModeSetOnceMore(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	s := c.cover(0)
	c.checkShows(s, firstConnector)
	c.hotPlug()
	c.checkShows(s, firstConnector)
	if c.kms.modeSets != 2 {
		t.Errorf("it was set %d times", c.kms.modeSets)
	}
}

func TestAModeThatTheCardRefusesIsAnError(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	c.kms.master = false
	if _, err := c.Cover(c.Monitors()[0]); !errors.Is(err, unix.EACCES) || c.kms.buffers != 0 {
		t.Errorf("got %v, and %d buffers are left", err, c.kms.buffers)
	}
}

func TestConnectorsAreProbedAtTheStartAndOnceAfterEachHotPlug(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	checkProbes := func(rounds, monitors int) {
		t.Helper()
		for range 5 {
			c.pass(scanPeriod)
		}
		const connectors = 2
		if c.kms.probes != rounds*connectors || len(c.Monitors()) != monitors {
			t.Fatalf("%d probes found %v, want %d and %d monitors", c.kms.probes, c.Monitors(), rounds*connectors, monitors)
		}
	}
	checkProbes(1, 1)
	first := c.cover(0)

	c.kms.plugged[secondConnector] = large
	c.hotPlug()
	c.checkHeard(display.MonitorsChanged{})
	checkProbes(2, 2)
	c.checkShows(c.cover(1), secondConnector)
	c.checkShows(first, firstConnector)
}

func TestAMonitorThatIsSwappedInOneHotPlugGetsAModeThatItHas(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(large))
	s := c.openWindow()
	c.kms.plugged[firstConnector] = small
	c.hotPlug()
	c.checkShows(s, firstConnector)
	if got := c.kms.currentMode(c.kms.connector(firstConnector).crtc); got != small || s.RefreshRate() != 60 {
		t.Errorf("the mode is %+v, at %v Hz", got, s.RefreshRate())
	}
}

func TestTheModeIsTheTextConsolesOrElseTheUsersOrElseTheBest(t *testing.T) {
	chosen := drmMode{width: 20, height: 14, kind: drmUserDefined}
	for name, c := range map[string]struct {
		lesser     []drmMode
		text, want drmMode
	}{
		"there is text":          {lesser: []drmMode{small, chosen}, text: small, want: small},
		"there is no text yet":   {lesser: []drmMode{small, chosen}, want: chosen},
		"the user has no choice": {lesser: []drmMode{small}, want: large},
	} {
		kms := newFakeKMS(large)
		kms.lesserModes = c.lesser
		kms.lit[11] = litCRTC{connector: firstConnector, mode: c.text}
		if got := newTestConsole(t, kms).Monitors()[0].Bounds.Size(); got != c.want.size() {
			t.Errorf("%s: got %v, want %v", name, got, c.want.size())
		}
	}
}

func TestNoCardIsTouchedWhileAnotherVTHasTheScreen(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	s := c.cover(0)
	c.switchVT(true)
	c.checkHidden(s)
	if c.kms.master {
		t.Error("the other VT cannot have the card")
	}

	c.kms.removed = true
	c.kms = newFakeKMS(small)
	c.hotPlug()
	c.pass(scanPeriod)
	if c.kms.isOpen {
		t.Error("the new card was taken from the other VT")
	}
	c.switchVT(false)
	c.checkShows(s, firstConnector)
}

func TestTheCardThatIsPickedIsTheFirstWithAMonitor(t *testing.T) {
	for name, c := range map[string]struct {
		paths   []string
		want    string
		wantErr error
	}{
		"a Raspberry Pi":             {paths: []string{"render", "monitor"}, want: "monitor"},
		"two cards":                  {paths: []string{"empty", "refused", "monitor"}, want: "monitor"},
		"no monitor yet":             {paths: []string{"empty", "empty too"}, want: "empty"},
		"one that may have it":       {paths: []string{"empty", "refused"}, wantErr: fs.ErrPermission},
		"a saver on one of them":     {paths: []string{"empty", "taken", "monitor"}, wantErr: display.ErrSaverRunning},
		"none that drives a monitor": {paths: []string{"render"}, wantErr: errNoDRM},
	} {
		refusals := map[string]error{"render": errNoDRM, "refused": fs.ErrPermission, "taken": display.ErrSaverRunning}
		cards := map[string]*fakeKMS{"monitor": newFakeKMS(small), "empty": newFakeKMS(), "empty too": newFakeKMS()}
		_, err := pickDRM(c.paths, func(path string) (card, error) {
			if refusals[path] != nil {
				return nil, refusals[path]
			}
			cards[path].isOpen = true
			return newDRM(cards[path], path)
		})
		if !errors.Is(err, c.wantErr) {
			t.Errorf("%s: got %v, want %v", name, err, c.wantErr)
		}
		for path, kms := range cards {
			if kms.isOpen != (path == c.want) {
				t.Errorf("%s: %q is open: %v", name, path, kms.isOpen)
			}
		}
	}
}

// A oneUevent is a socket that has one message, or one error, and is then closed.
type oneUevent struct {
	text string
	err  error
	read bool
}

func (u *oneUevent) Read(buffer []byte) (int, error) {
	if u.read {
		return 0, io.EOF
	}
	u.read = true
	return copy(buffer, u.text), u.err
}

func TestOnlyUeventsOfGraphicsCardsAreHotPlugs(t *testing.T) {
	for socket, want := range map[*oneUevent]bool{
		{text: "change@/drm/card1\x00ACTION=change\x00SUBSYSTEM=drm\x00HOTPLUG=1\x00"}:    true,
		{text: "add@/drm/card1\x00ACTION=add\x00SUBSYSTEM=drm\x00"}:                       true,
		{text: "add@/drm_dp_aux0\x00ACTION=add\x00SUBSYSTEM=drm_dp_aux_dev\x00"}:          false,
		{text: "change@/BAT0\x00ACTION=change\x00SUBSYSTEM=power_supply\x00SEQNUM=7\x00"}: false,
		{err: unix.ENOBUFS}: true,
	} {
		got := false
		readHotPlugs(socket, func() { got = true })
		if got != want {
			t.Errorf("%q, %v: a hot-plug: %v", socket.text, socket.err, got)
		}
	}
}
