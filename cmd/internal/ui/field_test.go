package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"raymaze/cmd/internal/display"
)

func TestEditingGoesByCharactersAndNotByBytes(t *testing.T) {
	const left, right = display.KeyLeft, display.KeyRight
	for want, keys := range map[string][]display.KeyName{
		"a写|":  {keyBackspace},
		"a|":   {keyBackspace, keyBackspace},
		"a|é":  {left, keyBackspace},
		"a写|é": {display.KeyHome, right, right},
		"|a写é": {left, left, left, left, keyBackspace},
		"|é":   {display.KeyHome, display.KeyDelete, display.KeyDelete},
		"a写é|": {display.KeyHome, display.KeyEnd, right, display.KeyDelete},
	} {
		s := newSample(t)
		s.typeIn("a写é")
		s.press(keys...)
		s.typeIn("|")
		if s.name != want {
			t.Errorf("the text is %q, not %q", s.name, want)
		}
	}
}

func TestTypingReplacesATextThatIsSelected(t *testing.T) {
	s := newSample(t)
	s.name = "old"
	s.Refresh()
	s.typeIn("new")
	s.hold(display.Key{Symbol: 'ф', Position: 'a', Control: true})
	s.typeIn("er")
	if s.name != "er" {
		t.Errorf("the text is %q", s.name)
	}
}

func TestAClickPutsTheCaretBetweenTheNearestCharacters(t *testing.T) {
	s := newSample(t)
	s.typeIn("éééé")
	box := s.control("name").(Field).textBox()
	s.click(image.Pt(box.Min.X+textMargin+s.canvas.width("éé")-1, middle(box).Y))
	s.typeIn("|")
	if s.name != "éé|éé" {
		t.Errorf("the text is %q", s.name)
	}
}

func TestAFieldPastesOnePathWithoutItsQuotesAndNothingOverNothing(t *testing.T) {
	s := newSample(t)
	s.paste("\"C:\\my art\"\r\nmore\r\n")
	s.Focus("name")
	s.paste("")
	if s.name != `C:\my art` {
		t.Errorf("the text is %q", s.name)
	}
}

func TestAValueShowsAsItsCaptionExceptWhileItIsTyped(t *testing.T) {
	s := newSample(t)
	s.Focus("count")
	for typed, want := range map[string]string{"0.5": "0.5", "none": "0", "Automatic": "auto"} {
		s.Focus("count")
		s.typeIn(typed)
		if s.count != want {
			t.Errorf("%s gives %q", typed, s.count)
		}
	}
	s.count = "0"
	s.Refresh()
	if got := s.control("count").(Field).Text(); got != "None" {
		t.Errorf("it shows %q", got)
	}
}

func TestAMenuIsWorkedByKeys(t *testing.T) {
	s := newSample(t)
	s.Focus("flavour")
	for _, step := range []struct {
		keys []display.KeyName
		want string
	}{
		{keys: []display.KeyName{display.KeyUp, display.KeyDown}, want: "b"},
		{keys: []display.KeyName{keySpace, display.KeyDown, display.KeyEscape}, want: "b"},
		{keys: []display.KeyName{keySpace, display.KeyDown, display.KeyDown, keyReturn}, want: "c"},
		{keys: []display.KeyName{display.KeyDown, keyBackspace}, want: "c"},
	} {
		s.press(step.keys...)
		s.typeIn("x")
		if s.flavour != step.want || s.pressedButtons != "" {
			t.Fatalf("after %v it holds %q, and has pressed %q", step.keys, s.flavour, s.pressedButtons)
		}
	}
}

func TestAMenuIsWorkedByThePointerAndClosedByAClickElsewhere(t *testing.T) {
	s := newSample(t)
	arrow := middle(s.control("count").(Field).arrow())
	s.click(arrow)
	s.click(s.menu.bounds.Min.Add(image.Pt(5, 2*rowHeight+5)))
	s.click(arrow)
	s.click(s.middleOf("ok"))
	if s.count != "4" || s.menu != nil || s.pressedButtons != "" {
		t.Errorf("it holds %q, and has pressed %q", s.count, s.pressedButtons)
	}
}

func TestAMenuWithNoRoomBelowOpensUpwards(t *testing.T) {
	field := Field{Control: Control{Bounds: Rect(0, 370, 99, ControlHeight)}, Items: make([]Item, 5)}
	if got := newMenu(field, sampleSize).bounds; got.Max.Y != 370 {
		t.Errorf("it lies in %v", got)
	}
}

func withList(t *testing.T, entries ...string) *sample {
	s := newSample(t)
	s.entries = entries
	s.list.Current = len(entries)
	s.Focus("list")
	s.Refresh()
	return s
}

func (s *sample) lists(want ...string) {
	s.t.Helper()
	if !slices.Equal(s.entries, want) {
		s.t.Errorf("the list is %q, not %q", s.entries, want)
	}
}

func TestTypingAndPastingAddToAListAndReplaceNothing(t *testing.T) {
	s := withList(t, "one", "t\nwo")
	s.typeIn("three")
	s.hold(display.Key{Symbol: keyReturn, Shift: true})
	s.paste("four\n")
	s.paste("five\r\nsix\r\n")
	s.typeIn("seven")
	s.press(display.KeyUp, display.KeyUp)
	s.typeIn("!")
	s.lists("one", "t\nwo", "three", "four", "five!", "six", "seven")
}

func TestAnEntryThatHasBeenEmptiedGoesWhenItIsLeft(t *testing.T) {
	s := withList(t, "a", "b", "c")
	s.press(display.KeyUp, display.KeyUp, keyBackspace, display.KeyDown)
	s.typeIn("!")
	s.lists("a", "c!")
}

func TestALongListScrollsToTheRowThatIsWorkedOn(t *testing.T) {
	var entries []string
	for i := range 10_000 {
		entries = append(entries, fmt.Sprint(i))
	}
	s := withList(t, entries...)
	list := s.control("list").(List)
	bar, firstRow := list.scrollBar(), list.inside().Min.Add(image.Pt(5, 5))
	for _, step := range []struct {
		at   image.Point
		want int
	}{
		{at: firstRow, want: 9997},
		{at: bar.Min.Add(image.Pt(5, 5)), want: 9996},
		{at: middle(bar), want: 5000},
		{at: bar.Max.Sub(image.Pt(5, 5)), want: 5004},
		{at: firstRow, want: 5001},
	} {
		s.click(step.at)
		if s.list.Current != step.want {
			t.Fatalf("the row is %d, not %d", s.list.Current, step.want)
		}
	}
}

func TestAPastedBookIsKeptWholeAndOnlyWhatFitsIsDrawn(t *testing.T) {
	s := newSample(t)
	book := strings.Repeat("lorem ipsum ", 100_000)
	s.paste(book)
	s.press(display.KeyHome)
	buffer := newBuffer(sampleSize)
	s.Draw(buffer)
	outside := s.control("name").Base().Bounds.Add(image.Pt(200, 0))
	if row := buffer.Row(middle(outside).Y)[outside.Min.X:]; s.name != book || slices.Min(row) != grey {
		t.Error("the text was cut, or drawn past its field")
	}
}
