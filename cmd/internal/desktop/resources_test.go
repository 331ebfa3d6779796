//go:build !windows

package desktop

import (
	"strings"
	"testing"
)

const stock = resources("# caf\xe9\ntimeout:\t0:10:00\nmode:\t\trandom\nselected:\t1\n\n" +
	"programs:\t\t      \\\n\t\tmaze --root\t    \\n\\\n  GL: \t\tgears --root\t    \\n\n\npointerHysteresis:  10")

func (r resources) replace(old, with string) resources {
	return resources(strings.Replace(string(r), old, with, 1))
}

// picked is the program that mode "one" runs.
func (r resources) picked() string { return strings.Join(r.programs().command(r.selected()), " ") }

func TestEnablingInXScreenSaverChangesOnlyItsThreeSettings(t *testing.T) {
	const listed = "mode: one \r\nprograms: a \\n\\\r\n - GL: \"The Maze\" /bin/raymaze --map \\n\r\n"
	for before, want := range map[resources]resources{
		stock: stock.replace("random", "one").replace("selected:\t1", "selected:\t0").
			replace("\t\tmaze", "\t\t\t\traymaze --root \\n\\\n\t\tmaze"),
		listed: "selected:\t1\n" + listed,
		"":     "selected:\t0\nmode:\tone\nprograms:\t\\\n\t\t\t\traymaze --root \\n\n",
	} {
		if got := before.withRaymaze("raymaze"); got != want || got.withRaymaze("raymaze") != want {
			t.Errorf("%q became %q, and then %q", before, got, got.withRaymaze("raymaze"))
		}
	}
}

func TestOnlyAnEntryThatRunsRaymazeIsOurs(t *testing.T) {
	others := []string{"glslideshow -directory /home/me/raymaze", `"raymaze" gears`, "not-raymaze", "raymaze: gears"}
	for _, entry := range others {
		before := stock.replace("maze --root", entry)
		got := before.withRaymaze("/opt/rm-0.3")
		if got.picked() != "/opt/rm-0.3 --root" || got.withRaymaze("/opt/rm-0.3") != got {
			t.Errorf("beside %s, it picks %q", entry, got.picked())
		}
	}
}

func TestDisablingInXScreenSaverKeepsWhatTheUserHasChangedSince(t *testing.T) {
	enabled := stock.withRaymaze("raymaze")
	for now, want := range map[resources]resources{
		enabled.with("timeout", "0:03:00"): stock.with("timeout", "0:03:00"),
		enabled.withSelected(1):            stock.with("mode", "one").withSelected(0),
		enabled.with("mode", "blank"):      stock.with("mode", "blank"),
	} {
		if got := now.withoutRaymaze("raymaze", stock); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDisablingFindsTheEarlierSaverWhereverItIsNow(t *testing.T) {
	before := stock.with("mode", "one")
	enabled := before.withRaymaze("raymaze")
	above := enabled.replace("raymaze --root", "new \\n\\\n raymaze --root")
	for name, now := range map[string]resources{
		"one inserted below ours":        enabled.replace("\t\tmaze", "new \\n\\\n maze"),
		"one inserted above, by a tool":  above.withSelected(1),
		"one inserted above, by hand":    above,
		"one removed":                    enabled.replace("\t\tmaze --root\t    \\n\\\n", ""),
		"its options changed and folded": enabled.replace("gears --root", "gears \\\n\t--root --fps"),
	} {
		got := now.withoutRaymaze("raymaze", before)
		if !strings.HasPrefix(got.picked(), "gears") || got.get("mode") != "one" || strings.Contains(string(got), "raymaze") {
			t.Errorf("%s: it picks %q in %q", name, got.picked(), got)
		}
	}
	if got := enabled.replace("gears", "other").withoutRaymaze("raymaze", before); got.get("mode") != "random" {
		t.Errorf("with that saver gone, the file is %q", got)
	}
}
