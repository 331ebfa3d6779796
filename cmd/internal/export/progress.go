package export

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"
)

// A progress is a bar on the terminal, if there is one. The usual library for
// this links a web server, which would add megabytes to every saver's memory.
type progress struct {
	total, percent int
	visible        bool
}

const barWidth = 40

func newProgress(total int) *progress {
	return &progress{total: total, percent: -1, visible: term.IsTerminal(int(os.Stderr.Fd()))}
}

func (p *progress) show(done int) {
	if percent := 100 * done / p.total; p.visible && percent != p.percent {
		p.percent = percent
		fmt.Fprintf(os.Stderr, "\rRecording [%-*s] %3d%%", barWidth, strings.Repeat("#", barWidth*percent/100), percent)
	}
}

func (p *progress) clear() {
	if p.visible {
		fmt.Fprintf(os.Stderr, "\r%*s\r", barWidth+20, "")
	}
}
