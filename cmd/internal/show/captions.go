package show

import (
	"fmt"
	"image"
	"time"

	"raymaze/cmd/internal/overlay"
	"raymaze/raycast"
)

// keysOf returns what F1 shows. Tabs separate the columns.
func keysOf(flat bool) string {
	keys := "P\tPause\nN\tNew maze\n+  -\tFaster, slower\nF11\tFullscreen\nF1\tThis list\nEsc, Q\tQuit"
	if flat {
		return keys
	}
	return "Arrows, WASD\tWalk the maze yourself\nM, Tab\tOverhead map\nSpace\tLight\n" + keys
}

// captions are the texts over the picture: the frame rate, the keys, and the speed when it changes.
type captions struct {
	showRate, showHelp bool
	keys               string
	labels             [3]overlay.Label

	// In a benchmark the show's time is not the viewer's, and the rate goes by this clock.
	stopwatch time.Time

	rate    string
	frames  int
	counted time.Duration

	notice     string
	noticeLeft time.Duration
}

func (c *captions) advance(d time.Duration) {
	c.noticeLeft = max(c.noticeLeft-d, 0)
	if !c.stopwatch.IsZero() {
		d = time.Since(c.stopwatch)
		c.stopwatch = c.stopwatch.Add(d)
	}
	c.frames++
	c.counted += d
	if c.showRate && c.counted > 0 && (c.rate == "" || c.counted >= time.Second/2) {
		c.rate = fmt.Sprintf("%.0f fps", float64(c.frames)/c.counted.Seconds())
		c.frames, c.counted = 0, 0
	}
}

func (c *captions) announceSpeed(speed float64) {
	c.notice, c.noticeLeft = fmt.Sprintf("Speed %.3g", speed), time.Second
}

// update sets the labels for a frame of that size, and returns the part that they have left or entered.
func (c *captions) update(size image.Point) image.Rectangle {
	when := func(shown bool, text string) string {
		if shown {
			return text
		}
		return ""
	}
	return c.labels[0].Set(c.rate, overlay.TopRight, size).
		Union(c.labels[1].Set(when(c.noticeLeft > 0, c.notice), overlay.Bottom, size)).
		Union(c.labels[2].Set(when(c.showHelp, c.keys), overlay.Centre, size))
}

// draw restores the labels where the show has drawn over them.
func (c *captions) draw(frame raycast.Frame, changed image.Rectangle) {
	for i := range c.labels {
		c.labels[i].Draw(frame, changed)
	}
}
