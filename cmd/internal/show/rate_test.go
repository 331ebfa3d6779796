package show

import (
	"testing"
	"time"
)

func TestTheMeterFollowsTheFrameRate(t *testing.T) {
	var m rateMeter
	now := time.Unix(0, 0)
	for rate, want := range map[time.Duration]string{50: "50 fps", 8: "8 fps"} {
		for range 2 * rate {
			now = now.Add(time.Second / rate)
			m.count(now)
		}
		if m.reading != want {
			t.Errorf("it reads %q, want %q", m.reading, want)
		}
	}
}
