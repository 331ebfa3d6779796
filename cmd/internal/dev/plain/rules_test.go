package main

import (
	"strings"
	"testing"
)

func TestCleverLinesAreReportedAndPlainOnesAreNot(t *testing.T) {
	for code, want := range map[string]string{
		"if c.box(); on {}":                   "changes state",
		"if x = f(); x > 0 {}":                "changes state",
		"switch x++; {}":                      "changes state",
		"a, b, c = 1, 2, 3":                   "three or more",
		"const a, b, c = 1, 2, 3":             "three or more",
		"_ = cmp.Or(a(), b())":                "every call",
		`_ = map[bool]string{true: "on"}[on]`: "indexed once",

		"if x := f(); x > 0 {}":              "",
		"a, b = b, a":                        "",
		"a, b, c := f()":                     "",
		`_ = cmp.Or(os.Getenv("A"), "b")`:    "",
		"_ = cmp.Or(a-b, cmp.Compare(c, d))": "",
	} {
		findings, err := check("f.go", "package p\nfunc f() {\n"+code+"\n}")
		got := strings.Join(findings, "\n")
		if err != nil || (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q: %v", code, got, want, err)
		}
	}
}
