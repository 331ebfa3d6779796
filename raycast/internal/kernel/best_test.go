package kernel

import "testing"

func TestTheBestSetIsTheWidestThatRunsAtFullClock(t *testing.T) {
	defer func(sets []*Set) { Sets = sets }(Sets)
	Sets = []*Set{{Name: "a", Supported: true}, {Name: "b", Supported: true}, {Name: "c", Supported: true, slowsClock: true}, {Name: "d"}}
	if got := Best().Name; got != "b" {
		t.Errorf("it is %s", got)
	}
}
