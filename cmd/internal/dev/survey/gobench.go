//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// What cannot be seen from outside comes from Go benchmarks. They measure the source, not the build that was named.

const tourPackage = "raymaze/cmd/internal/show/tour"

// moments times the frames that cost most.
func (survey) moments() {
	results := goBenchmark(tourPackage, "Moments", "-benchtime=500x", "-count=3")
	results.print("Milliseconds a frame at 1080p on one thread; the median of three runs.", "ns/op", 1e-6)
}

// photoCoverage says how much of the time photos are seen.
func (survey) photoCoverage() {
	results := goBenchmark(tourPackage, "PhotoCoverage", "-benchtime=1x")
	results.print("The percentage of frames in which photos cover a fifth of the screen or more.", "%covered", 1)
	results.print("Seconds until the first photo is in view.", "s-to-first-photo", 1)
}

// benchResults are those of sub-benchmarks that are named COLUMN/ROW.
type benchResults struct {
	columns, rows []string // in the order in which they ran
	values        map[benchCell][]float64
}

type benchCell struct{ column, row, unit string }

func goBenchmark(pkg, name string, flags ...string) benchResults {
	args := append([]string{"test", pkg, "-run=^$", "-bench=^Benchmark" + name + "$", "-cpu=1"}, flags...)
	printed, err := exec.Command("go", args...).CombinedOutput()
	if err != nil {
		check(fmt.Errorf("the benchmark %s: %w\n%s", name, err, printed))
	}
	return parseBenchmark(string(printed))
}

// With -cpu=1, go test adds no number to a name.
var (
	resultLine = regexp.MustCompile(`(?m)^Benchmark\w+/([^/\s]+)/(\S+)\s+\d+\s(.*)$`)
	metric     = regexp.MustCompile(`([\d.]+) (\S+)`)
)

func parseBenchmark(printed string) benchResults {
	r := benchResults{values: map[benchCell][]float64{}}
	for _, line := range resultLine.FindAllStringSubmatch(printed, -1) {
		cell := benchCell{column: line[1], row: line[2]}
		if !slices.Contains(r.columns, cell.column) {
			r.columns = append(r.columns, cell.column)
		}
		if !slices.Contains(r.rows, cell.row) {
			r.rows = append(r.rows, cell.row)
		}
		for _, m := range metric.FindAllStringSubmatch(line[3], -1) {
			cell.unit = m[2]
			r.values[cell] = append(r.values[cell], must(strconv.ParseFloat(m[1], 64)))
		}
	}
	return r
}

// print makes a table of the medians of one metric, times scale.
func (r benchResults) print(title, unit string, scale float64) {
	heading(title, append([]string{"Case"}, r.columns...)...)
	found := false
	for _, name := range r.rows {
		cells := []any{strings.ReplaceAll(name, "-", " ")}
		for _, column := range r.columns {
			values := r.values[benchCell{column: column, row: name, unit: unit}]
			if len(values) == 0 {
				cells = append(cells, "")
				continue
			}
			slices.Sort(values)
			cells = append(cells, scale*values[len(values)/2])
			found = true
		}
		row(cells...)
	}
	if !found {
		check(fmt.Errorf("the benchmark reported no %s", unit))
	}
}
