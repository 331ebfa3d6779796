//go:build linux

// Survey measures a build of raymaze from outside, on a private X server, and
// prints the tables of docs/performance.md. Run it on an idle machine.
//
//	survey [-only versus|paced|kernels|features|range] RAYMAZE
//	survey -soak 20m RAYMAZE
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
)

// A survey is one run of the measurements.
type survey struct {
	raymaze string
	scratch string // a folder
}

func main() {
	log.SetFlags(0)
	soak := flag.Duration("soak", 0, "watch memory for this long, instead of measuring speed")
	only := flag.String("only", "", "print just this table")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: survey [-only TABLE | -soak DURATION] RAYMAZE")
	}
	s := survey{flag.Arg(0), must(os.MkdirTemp("", "survey"))}
	defer func() { _ = os.RemoveAll(s.scratch) }()
	if *soak > 0 {
		s.soak(*soak)
		return
	}
	for _, table := range []struct {
		name  string
		print func()
	}{{"versus", s.versus}, {"paced", s.paced}, {"kernels", s.kernels}, {"features", s.features}, {"range", s.extremes}} {
		if *only == "" || *only == table.name {
			table.print()
		}
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal("survey: ", err)
	}
}

// heading starts a Markdown table.
func heading(title string, columns ...string) {
	fmt.Printf("\n%s\n\n| %s |\n|%s\n", title, strings.Join(columns, " | "), strings.Repeat(" --- |", len(columns)))
}

// row prints one row of it, with numbers to three figures.
func row(cells ...any) {
	for _, cell := range cells {
		if x, ok := cell.(float64); ok && x < 100 {
			cell = fmt.Sprintf("%.3g", x)
		} else if ok {
			cell = fmt.Sprintf("%.0f", x)
		}
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}
