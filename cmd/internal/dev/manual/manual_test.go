package main

import "testing"

func TestTheCommittedPagesAreCurrent(t *testing.T) {
	for _, p := range pages {
		if held, current, err := p.texts(); err != nil {
			t.Error(err)
		} else if held != current {
			t.Errorf("%s is out of date; run go generate ./cmd/internal/dev/manual", p.name)
		}
	}
}
