package kernel

import "testing"

func TestTheBestSetIsTheWidestThatRunsAtFullClock(t *testing.T) {
	defer func(sets []*Set) { Sets = sets }(Sets)
	Sets = []*Set{
		{Name: "narrow", Supported: true},
		{Name: "wide", Supported: true},
		{Name: "throttled", Supported: true, slowsClock: true},
		{Name: "unsupported"},
	}
	if got := Best().Name; got != "wide" {
		t.Errorf("it is %s", got)
	}
}
