// Manual writes the options in the man page, in docs/options.md and in the hosts'
// settings page from the option table. Its tests hold the desktop entries to that table too.
package main

//go:generate go run .

import (
	"fmt"
	"log"
	"os"
	"strings"

	"raymaze/cmd/internal/options"
)

// root is the top of the repository, from where go generate and go test run.
const root = "../../../../"

// A page is a file whose options are generated, between two marks. The rest is written by hand.
type page struct {
	name, begin, end string
	format           func([]options.Group) string
}

var pages = []page{
	{name: "packaging/raymaze.6", begin: `.\" options`, end: `.\" /options`, format: roff},
	{name: "docs/options.md", begin: "<!-- options -->", end: "<!-- /options -->", format: markdown},
	{name: "packaging/raymaze.xml", begin: "<!-- options -->", end: "<!-- /options -->", format: hostPage},
}

func main() {
	for _, p := range pages {
		_, current, err := p.texts()
		if err == nil {
			err = os.WriteFile(root+p.name, []byte(current), 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// texts returns what the page holds, and what it should.
func (p page) texts() (held, current string, err error) {
	text, err := os.ReadFile(root + p.name)
	if err != nil {
		return "", "", err
	}
	head, rest, _ := strings.Cut(string(text), p.begin)
	_, tail, found := strings.Cut(rest, p.end)
	if !found {
		return "", "", fmt.Errorf("%s needs the line %s, and after it %s", p.name, p.begin, p.end)
	}
	return string(text), head + p.begin + "\n" + p.format(options.Defaults().Table()) + p.end + tail, nil
}
