//go:build !windows

package desktop

import (
	"io"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// A day is a login whose times are in minutes from its start.
type day struct {
	start         time.Time
	input         []int // the last ends the login
	video, asleep [2]int
	crashes       bool
	longerFrom    int    // when the wait in the settings becomes 20 minutes, or 0
	unplugged     [2]int // the desktop then blanks after 4 minutes, and otherwise never

	after time.Duration
}

func (d *day) minute() float64 { return time.Since(d.start).Minutes() }

func (d *day) during(span [2]int) bool {
	return d.minute() >= float64(span[0]) && d.minute() < float64(span[1])
}

func (d *day) nextInput() int {
	return slices.IndexFunc(d.input, func(m int) bool { return float64(m) > d.minute() })
}

func (d *day) timeline() Timeline {
	if d.during(d.unplugged) {
		return Timeline{Hiding: Step{After: 4 * time.Minute}}
	}
	return Timeline{}
}

func (d *day) vetoed() bool { return d.during(d.video) }

func (d *day) wait() time.Duration {
	if d.longerFrom > 0 && d.minute() >= float64(d.longerFrom) {
		return 20 * time.Minute
	}
	return AutoWait
}

func (d *day) set(after time.Duration) error {
	d.after = after
	return nil
}

func (d *day) away(timeout time.Duration) (bool, error) {
	time.Sleep(timeout)
	next := d.nextInput()
	if next < 0 {
		return false, io.EOF
	}
	return d.minute()-float64(d.input[next-1]) >= d.after.Minutes(), nil
}

func TestTheSaverComesWhenTheUserHasBeenAwayAndNothingHoldsItBack(t *testing.T) {
	for name, c := range map[string]struct {
		day  day
		want []int
	}{
		"a busy user":         {day{input: []int{0, 4, 8, 12}}, nil},
		"two breaks":          {day{input: []int{0, 30, 33, 60}}, []int{5, 38}},
		"a film":              {day{input: []int{0, 120}, video: [2]int{1, 90}}, []int{95}},
		"monitors that sleep": {day{input: []int{0, 60, 70}, asleep: [2]int{2, 60}}, []int{65}},
		"a crash":             {day{input: []int{0, 17}, crashes: true}, []int{5, 10, 15}},
		"new settings":        {day{input: []int{0, 10, 60}, longerFrom: 11}, []int{5, 30}},
		"an hour on battery":  {day{input: []int{0, 20, 80, 99}, unplugged: [2]int{19, 79}}, []int{5, 22, 85}},
	} {
		synctest.Test(t, func(t *testing.T) {
			d := &c.day
			d.start = time.Now()
			var shown []int
			config := IdleConfig{
				Wait:   d.wait,
				Hidden: func() bool { return d.during(d.asleep) },
				Saver: func() {
					shown = append(shown, int(d.minute()+0.5))
					if !d.crashes {
						time.Sleep(time.Until(d.start.Add(time.Duration(d.input[d.nextInput()]) * time.Minute)))
					}
				},
			}
			err := watch(t.Context(), config, d, d)
			if err != nil || !slices.Equal(shown, c.want) {
				t.Errorf("%s: it came at %v, want %v: %v", name, shown, c.want, err)
			}
		})
	}
}
