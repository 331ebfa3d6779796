//go:build !windows

package xdg

import (
	"fmt"
	"os"
	"slices"
	"testing"
)

func TestOnlyAnAbsolutePathOverridesTheUsualFolder(t *testing.T) {
	t.Setenv("HOME", "/home/jo")
	t.Setenv("XDG_CACHE_HOME", "")
	for variable, c := range map[string]struct {
		find  func() (string, error)
		usual string
	}{
		"XDG_CONFIG_HOME": {ConfigHome, "/home/jo/.config"},
		"XDG_STATE_HOME":  {StateHome, "/home/jo/.local/state"},
		"XDG_RUNTIME_DIR": {RuntimeDir, "/home/jo/.cache"},
	} {
		for value, want := range map[string]string{"": c.usual, "relative": c.usual, "/elsewhere": "/elsewhere"} {
			t.Setenv(variable, value)
			if got, err := c.find(); got != want || err != nil {
				t.Errorf("%s=%s gives %q: %v", variable, value, got, err)
			}
		}
	}
}

func TestAShellWithNoRuntimeFolderLooksWhereLoginsHaveTheirs(t *testing.T) {
	t.Setenv("XDG_RUNTIME_DIR", "")
	if got := RuntimeDirs(); !slices.Contains(got, fmt.Sprintf("/run/user/%d", os.Getuid())) {
		t.Errorf("it looks in %v", got)
	}
}
