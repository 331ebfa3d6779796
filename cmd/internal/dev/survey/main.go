//go:build linux

// Survey measures a build of raymaze from outside, on a private X server, and prints the tables of
// docs/performance.md and docs/pictures.md. Run it on an idle machine, in the project's folder.
//
//	survey [-only versus|paced|ways|waiting|kernels|moments|features|range|photos] RAYMAZE
//	survey -soak 20m RAYMAZE
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

// A survey is one run of the measurements.
type survey struct {
	raymaze string
	scratch string // a folder
}

type table struct {
	name  string
	print func(survey)
}

var tables = []table{
	{name: "versus", print: survey.versus},
	{name: "paced", print: survey.paced},
	{name: "ways", print: survey.ways},
	{name: "waiting", print: survey.waiting},
	{name: "kernels", print: survey.kernels},
	{name: "moments", print: survey.moments},
	{name: "features", print: survey.features},
	{name: "range", print: survey.extremes},
	{name: "photos", print: survey.photoCoverage},
}

func main() {
	log.SetFlags(0)
	soak := flag.Duration("soak", 0, "watch memory for this long, instead of measuring speed")
	only := flag.String("only", "", "print just this table")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: survey [-only TABLE | -soak DURATION] RAYMAZE")
	}
	chosen := chooseTables(*only)
	s := survey{raymaze: flag.Arg(0), scratch: must(os.MkdirTemp("", "survey"))}
	defer func() { _ = os.RemoveAll(s.scratch) }()
	if *soak > 0 {
		s.soak(*soak)
		return
	}
	for _, t := range chosen {
		t.print(s)
	}
}

func chooseTables(only string) []table {
	if only == "" {
		return tables
	}
	var names []string
	for _, t := range tables {
		names = append(names, t.name)
	}
	i := slices.Index(names, only)
	if i < 0 {
		log.Fatalf("survey: there is no table %q; name one of %s", only, strings.Join(names, ", "))
	}
	return tables[i : i+1]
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
	fmt.Printf("\n%s\n\n", title)
	fmt.Printf("| %s |\n", strings.Join(columns, " | "))
	fmt.Printf("|%s\n", strings.Repeat(" --- |", len(columns)))
}

// row prints one row of it.
func row(cells ...any) {
	for _, cell := range cells {
		if x, ok := cell.(float64); ok {
			cell = threeFigures(x)
		}
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

// threeFigures gives a large number whole, and not with an exponent.
func threeFigures(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

func code(text string) string { return "`" + text + "`" }
