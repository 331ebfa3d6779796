//go:build linux

package console

import (
	"image"
	"testing"
)

var scatteredDamage = []image.Rectangle{
	image.Rect(0, 0, 3, 2), image.Rect(12, 9, 16, 12), image.Rect(5, 5, 6, 6), image.Rect(13, 0, 16, 1), image.Rect(0, 10, 2, 12),
}

func TestEachFlipBufferGetsTheDamageThatItMissed(t *testing.T) {
	for name, card := range map[string]struct{ cannotFlip, hurried bool }{
		"a card that flips":              {},
		"a card that cannot":             {cannotFlip: true},
		"a benchmark that does not wait": {hurried: true},
	} {
		c := newTestConsole(t, newFakeKMS(small))
		c.kms.cannotFlip = card.cannotFlip
		s := c.cover(0)
		for i, damage := range scatteredDamage {
			if !c.kms.shows(firstConnector, c.paint(s, damage)) {
				t.Errorf("%s: frame %d is wrong on screen", name, i)
			}
			if !card.hurried || i%3 == 2 {
				c.pass(0)
			}
		}
	}
}

func TestAFrameIsDoneOnlyWhenItsFlipIs(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	s := c.cover(0)
	c.paint(s, corner)
	if events, _ := c.Wait(0); len(events) > 0 {
		t.Errorf("before the flip came %#v", events)
	}
	c.pass(0)
	if c.inFlight[s] {
		t.Error("after the flip, the display still waits")
	}
}

func TestAMonitorStaysLitWhenTheOneBeforeItIsUnplugged(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small, large))
	first, second := c.cover(0), c.cover(1)
	frame := c.paint(second, corner)
	delete(c.kms.plugged, firstConnector)
	c.hotPlug()
	if !c.kms.shows(secondConnector, frame) {
		t.Error("it lost its picture")
	}
	successor := c.cover(0) // as the display does, for a monitor that has moved
	first.Close()
	second.Close()
	c.checkShows(successor, secondConnector)
}
