//go:build !windows

package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const stock = "# caf\xe9\ntimeout:\t0:10:00\nmode:\t\trandom\nselected:\t1\n\nprograms:\t\t      \\\n\t\tmaze --root\t    \\n\\\n  GL: \t\tgears --root\t    \\n\n\npointerHysteresis:  10"

func TestEnablingInXScreenSaverChangesOnlyItsThreeSettings(t *testing.T) {
	for before, want := range map[resources]resources{
		stock: "# caf\xe9\ntimeout:\t0:10:00\nmode:\t\tone\nselected:\t0\n\nprograms:\t\t      \\\n\t\t\t\traymaze --root \\n\\\n\t\tmaze --root\t    \\n\\\n  GL: \t\tgears --root\t    \\n\n\npointerHysteresis:  10",
		"mode: one \r\nprograms: a \\n\\\r\n - /bin/raymaze --map \\n\r\n": "selected:\t1\nmode: one \r\nprograms: a \\n\\\r\n - /bin/raymaze --map \\n\r\n",
		"": "selected:\t0\nmode:\tone\nprograms:\t\\\n\t\t\t\traymaze --root \\n\n",
	} {
		if got := before.withRaymaze("raymaze"); got != want || got.withRaymaze("raymaze") != want {
			t.Errorf("%q became %q, and then %q", before, got, got.withRaymaze("raymaze"))
		}
	}
}

func TestDisablingInXScreenSaverKeepsWhatTheUserHasChangedSince(t *testing.T) {
	enabled := resources(stock).withRaymaze("raymaze")
	for now, want := range map[resources]resources{
		enabled.with("timeout", "0:03:00"): resources(stock).with("timeout", "0:03:00"),
		enabled.with("selected", "2"):      resources(stock).with("mode", "one"),
	} {
		if got := now.withoutRaymaze(stock); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnyTextStaysOneWordInAShell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching("[a '\"$`\\\\;*\n~#é]{0,6}"), 1, 3).Draw(t, "words")
		printed, err := exec.Command("sh", "-c", `printf '%s\0' `+quoteAll(words, quoteForShell)).Output()
		if got := strings.Split(string(printed), "\x00"); err != nil || !slices.Equal(got[:len(got)-1], words) {
			t.Fatalf("the shell read %q: %v", got, err)
		}
	})
}

func TestKDEsLockAndSleepAreReadFromItsFiles(t *testing.T) {
	dir := t.TempDir()
	if got := kdeBlankings(dir); got[0].after != 5*time.Minute || got[1].after != 0 {
		t.Errorf("by default: %+v", got)
	}
	for name, text := range map[string]string{
		"kscreenlockerrc": "[Daemon]\nAutolock=false\n", "powerdevilrc": "[AC][Display]\nDim=1\nTurnOffDisplayIdleTimeoutSec=90\n\n[Battery][Display]\nTurnOffDisplayIdleTimeoutSec=9\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got := kdeBlankings(dir); len(got) != 1 || got[0].after != 90*time.Second {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyATimeoutThatHidesTheScreenCounts(t *testing.T) {
	for rules, want := range map[string]string{
		"swayidle\x00timeout\x0060\x00notify-send\x00timeout\x00200\x00swaylock -f\x00":                                                     "200",
		"timeout 100 'swaymsg output * dpms off'\n":                                                                                         "100",
		"listener {\n timeout = 150 # dim\n on-timeout = light -S 1\n}\nlistener {\n timeout = 300\n on-timeout = loginctl lock-session\n}": "300",
	} {
		if got := hidingTimeout.FindAllStringSubmatch(rules, -1); len(got) != 1 || got[0][1] != want {
			t.Errorf("%q gives %q", rules, got)
		}
	}
}
