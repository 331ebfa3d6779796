//go:build !windows

package desktop

import (
	"path/filepath"
	"testing"
)

func TestARollbackPutsEveryFileBackAsItWas(t *testing.T) {
	made := filepath.Join(newHome(t), "made")
	changed, removed := put(t, "changed", "first"), put(t, "removed", "kept")
	var j journal
	for _, step := range [][2]string{{changed, "second"}, {changed, "third"}, {made, ""}} {
		_, err := j.write(step[0], step[1])
		must(t, err)
	}
	_, err := j.remove(removed)
	must(t, err)

	must(t, j.rollBack())
	if content("changed") != "first" || content("removed") != "kept" || exists(made) {
		t.Errorf("the files hold %q and %q, and the new one is there: %v", content("changed"), content("removed"), exists(made))
	}
}
