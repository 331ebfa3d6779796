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
	total   int
	visible bool
	line    string // as last printed
}

const barWidth = 40

func newProgress(total int) *progress {
	return &progress{total: total, visible: term.IsTerminal(int(os.Stderr.Fd()))}
}

func (p *progress) show(done int) {
	if !p.visible {
		return
	}
	percent := 100 * done / p.total
	bar := strings.Repeat("#", barWidth*percent/100)
	line := fmt.Sprintf("Recording [%-*s] %3d%%", barWidth, bar, percent)
	if line != p.line {
		p.line = line
		fmt.Fprint(os.Stderr, "\r", line)
	}
}

func (p *progress) clear() {
	if p.line != "" {
		fmt.Fprint(os.Stderr, "\r", strings.Repeat(" ", len(p.line)), "\r")
	}
}
