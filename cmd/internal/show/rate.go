package show

import (
	"fmt"
	"time"
)

// readingTime is how long each reading stays.
const readingTime = time.Second / 2

// A rateMeter counts frames a second, and changes its reading seldom enough to be read.
type rateMeter struct {
	reading string // empty until two frames have been counted
	since   time.Time
	frames  int
}

func (m *rateMeter) count(now time.Time) {
	if m.since.IsZero() {
		m.since = now
		return
	}
	m.frames++
	counted := now.Sub(m.since)
	isFirstReading := m.reading == "" && counted > 0
	if isFirstReading || counted >= readingTime {
		*m = rateMeter{reading: fmt.Sprintf("%.0f fps", float64(m.frames)/counted.Seconds()), since: now}
	}
}
