package settings

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"time"

	"raymaze/cmd/internal/desktop"
)

// A saverChoice is whether raymaze is to be the user's saver.
type saverChoice struct {
	desktop.Standing
	offered bool
	wanted  bool
	minutes *string // as typed; nil until it is
}

func (w *window) inspect() {
	w.inBackground(func() func() {
		standing, offered := w.Inspect()
		return func() { w.saver = saverChoice{Standing: standing, offered: offered, wanted: standing.Enabled} }
	})
}

func minutes(d time.Duration) string {
	return strconv.FormatFloat(math.Round(d.Minutes()*100)/100, 'f', -1, 64)
}

func (w *window) layOutSaver(r image.Rectangle) {
	s := &w.saver
	if !s.offered {
		return
	}
	w.group(r, "Screensaver")
	at, width := r.Min.Add(image.Pt(14, 14)), r.Dx()-28
	w.checkbox("enable", at, "Use as my screensaver", s.wanted, w.wantSaver)
	at.Y += controlHeight + 6
	if s.Host != "" {
		w.paragraph(at, width, 3, fmt.Sprintf("%s starts it, after %s minutes. That wait is in its own settings.", s.Host, minutes(s.HostWait)), faint)
		return
	}

	after := w.waitTime()
	text := minutes(after)
	if s.minutes != nil {
		text = *s.minutes
	}
	w.label(rect(at.X, at.Y, 40, controlHeight), "Wait:")
	w.field(rect(at.X+40, at.Y, 70, controlHeight), field{id: wait, text: text, items: strings.Fields("1 2 3 4 5 10 15 30 60"), set: w.setMinutes})
	w.label(rect(at.X+118, at.Y, 80, controlHeight), "minutes")
	at.Y += controlHeight + 6
	switch {
	case after == 0:
		at.Y = w.paragraph(at, width, 2, "This takes a number of minutes, from 0.1 to 1440.", maroon)
	case s.hidden(after):
		at.Y = w.paragraph(at, width, 3, fmt.Sprintf("%s after %s minutes, so wait less than that to see the maze.", strings.TrimSuffix(sentence(s.Blanking), "."), minutes(s.BlankingAfter)), faint)
	default:
		at.Y = w.paragraph(at, width, 2, "The maze comes when you have been away this long. It does not lock the screen.", faint)
	}
	if s.Options != "" {
		w.paragraph(at.Add(image.Pt(0, 4)), width, 3, "It was enabled with options that win over these: "+s.Options, faint)
	}
}

// waitTime is 0 while the draft's is not valid.
func (w *window) waitTime() time.Duration {
	if w.problems[wait] != nil {
		return 0
	}
	seconds, _ := strconv.ParseFloat(w.Draft.Text(wait), 64) // it has been checked
	return time.Duration(seconds) * time.Second
}

// hidden reports whether the desktop would hide a saver that waits that long.
func (s *saverChoice) hidden(after time.Duration) bool {
	return s.Blanking != "" && s.BlankingAfter < after+desktop.SeenFor
}

// wantSaver shortens a wait that the desktop would cut short, as GNOME's does the default.
func (w *window) wantSaver(on bool) {
	s := &w.saver
	if s.wanted = on; on && s.hidden(w.waitTime()) {
		w.setMinutes(minutes(max((s.BlankingAfter-desktop.SeenFor).Truncate(time.Minute), s.BlankingAfter/2)), false)
	}
}

func (w *window) setMinutes(text string, _ bool) {
	w.saver.minutes = new(text)
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err == nil {
		text = strconv.FormatFloat(math.Round(n*60), 'f', 0, 64)
	}
	w.set(wait, text, false)
}

// applySaverChoice comes last, and closes the window once the user has read how it went.
func (w *window) applySaverChoice() {
	s := &w.saver
	if s.wanted == s.Enabled {
		w.closed = true
		return
	}
	wanted := s.wanted
	w.whileBusy(func() (func(), error) {
		report, err := w.Enable(wanted)
		return func() { w.tell(report, func() { w.closed = true }) }, err
	})
}
