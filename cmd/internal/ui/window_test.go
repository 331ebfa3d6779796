package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"raymaze/cmd/internal/display"
)

func TestTabGoesRoundTheControlsThatAreNotGreyed(t *testing.T) {
	s := newSample(t)
	s.greyed = true
	s.Refresh()
	var order []string
	for range 8 {
		s.press(keyTab)
		order = append(order, s.Focused())
	}
	s.hold(display.Key{Symbol: keyTab, Shift: true})
	if got := strings.Join(append(order, s.Focused()), " "); got != "count flavour list other ok cancel tabs name tabs" {
		t.Errorf("the order is %s", got)
	}
}

func TestAGreyedControlTakesNeitherClicksNorKeys(t *testing.T) {
	s := newSample(t)
	s.click(s.middleOf("box"))
	s.greyed = true
	s.Refresh()
	for _, input := range []func(){func() { s.click(s.middleOf("box")) }, func() { s.press(keySpace) }} {
		input()
		if !s.ticked {
			t.Fatal("it has changed")
		}
	}
}

func TestACheckboxLooksDifferentInEachState(t *testing.T) {
	s := newSample(t)
	has := func(colour uint32) bool {
		s.Refresh()
		buffer := newBuffer(sampleSize)
		s.Draw(buffer)
		bounds := s.control("box").Base().Bounds
		return slices.Contains(buffer.Row(middle(bounds).Y)[bounds.Min.X+2:bounds.Min.X+11], colour)
	}
	if has(black) || !has(white) {
		t.Error("a clear one is not white")
	}
	s.ticked = true
	if !has(black) {
		t.Error("there is no tick")
	}
	s.greyed = true
	if has(black) || has(white) || !has(darkGrey) {
		t.Error("it is not greyed")
	}
}

func TestReturnAndEscPressTheirButtonsButNotWhileHeld(t *testing.T) {
	s := newSample(t)
	s.hold(display.Key{Symbol: keyReturn, Repeat: true})
	s.hold(display.Key{Symbol: display.KeyEscape, Repeat: true})
	s.press(keyReturn, display.KeyEscape)
	s.Focus("other")
	s.press(keyReturn, keySpace)
	if s.pressedButtons != "ok"+"cancel"+"other"+"other" {
		t.Errorf("it has pressed %q", s.pressedButtons)
	}
}

func TestAButtonActsOnlyIfThePointerIsLetGoWhereItWentDown(t *testing.T) {
	s := newSample(t)
	s.drag(s.middleOf("ok"), s.middleOf("cancel"))
	s.click(s.middleOf("other"))
	if s.pressedButtons != "other" {
		t.Errorf("it has pressed %q", s.pressedButtons)
	}
}

func TestPagesAreTurnedByKeysAndByThePointer(t *testing.T) {
	s := newSample(t)
	var pages []int
	for _, turn := range []func(){
		func() { s.hold(display.Key{Symbol: keyTab, Control: true, Shift: true}) },
		func() { s.press(display.KeyRight) },
		func() { s.click(middle(s.control("tabs").(Tabs).places(&s.canvas)[1])) },
	} {
		turn()
		pages = append(pages, s.page)
	}
	if !slices.Equal(pages, []int{2, 0, 1}) {
		t.Errorf("the pages were %v", pages)
	}
}

func TestAQuestionKeepsAllElseOutOfReachAndReturnDoesNotAgree(t *testing.T) {
	s := newSample(t)
	box, agreed := s.middleOf("box"), 0
	ask := func() {
		s.Ask("Sure?", "Yes", func() { agreed++ })
		s.Refresh()
	}
	ask()
	s.click(box)
	s.hold(display.Key{Symbol: keyTab, Control: true})
	s.press(display.KeyEscape)
	ask()
	s.press(keyReturn)
	if agreed != 0 || s.ticked || s.page != 0 || s.pressedButtons != "" {
		t.Errorf("something got through: %+v", s)
	}
	ask()
	s.click(s.middleOf(AgreeID))
	if agreed != 1 || s.HasMessage() || s.Focused() != "name" {
		t.Errorf("agreed %d times, and %s has the focus", agreed, s.Focused())
	}
}

func TestOnlyTheAnimationIsDrawnAgainUntilSomethingChanges(t *testing.T) {
	s, buffer := newSample(t), newBuffer(sampleSize)
	s.Draw(buffer)
	buffer.Age = 1
	if damage := s.Draw(buffer); damage != Rect(300, 150, 1, 1) || buffer.Row(150)[300] != 2 {
		t.Errorf("the damage is %v", damage)
	}
	other := newBuffer(sampleSize)
	other.Age = 2
	s.Draw(other)
	if other.Row(399)[599] != grey {
		t.Error("a buffer that had missed a frame was not filled")
	}
	s.Tell("It lies over the animation.", nil)
	s.Refresh()
	first, second := s.Draw(buffer), s.Draw(buffer)
	if first != buffer.Bounds() || !second.Empty() {
		t.Errorf("under a message, the damage is %v and then %v", first, second)
	}
}

func TestAtTwiceTheSizeEdgesAreCrispAndClicksLand(t *testing.T) {
	s, buffer := newSample(t), newBuffer(sampleSize.Mul(2).Add(image.Pt(100, 0)))
	s.Draw(buffer)
	ok := s.control("ok").Base().Bounds
	at := image.Pt(ok.Min.X, middle(ok).Y).Mul(2).Add(image.Pt(50, 0))
	if got := buffer.Row(at.Y)[at.X-1 : at.X+5]; !slices.Equal(got, []uint32{grey, black, black, white, white, lightGrey}) {
		t.Errorf("the edge is %x", got)
	}
	s.Handle(display.Pointer{At: at, Button: display.LeftButton, Down: true})
	s.Handle(display.Pointer{At: at, Button: display.LeftButton})
	if s.pressedButtons != "ok" {
		t.Errorf("it has pressed %q", s.pressedButtons)
	}
}

func TestAWindowOfAnySizeIsFilled(t *testing.T) {
	s := withList(t, "a", "b", "c", "d", "e")
	s.Tell("Hello", nil)
	for _, size := range []image.Point{{X: 1, Y: 1}, {X: 3, Y: 900}, {X: 900, Y: 3}, {X: 61, Y: 41}} {
		if buffer := newBuffer(size); s.Draw(buffer) != buffer.Bounds() {
			t.Errorf("not at %v", size)
		}
	}
}

func TestTextWrapsAtSpacesAndALongOneKeepsItsStartAndItsEnd(t *testing.T) {
	c := newCanvas(sampleSize, sampleSize)
	width := c.width("one two")
	for text, want := range map[string]string{
		"one two one\n\ntwo":              "one two|one||two",
		"one two two one one two ill one": "one two|two one|one two|ill one",
		"a\nb\nc\nd\ne\nf":                "a|b…|e|f",
	} {
		if got := strings.Join(c.wrap(text, width, 4), "|"); got != want {
			t.Errorf("%q wraps as %q", text, got)
		}
	}
	word := strings.Repeat("é", 20)
	if lines := c.wrap(word, width, 9); strings.Join(lines, "") != word || c.width(lines[0]) > width {
		t.Errorf("a long word wraps as %q", lines)
	}
}
