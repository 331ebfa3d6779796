package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func script(name string) *exec.Cmd {
	cmd := exec.Command("scripts/" + name)
	cmd.Dir = root
	return cmd
}

func TestTheNoticesIncludeTheFontsAndEachModules(t *testing.T) {
	notices, err := script("notices").Output()
	for _, holder := range []string{"The Go Authors", "Bigelow & Holmes", "The XGB Authors"} {
		if !strings.Contains(string(notices), holder) {
			t.Errorf("%s is missing: %v", holder, err)
		}
	}
}

func TestMakeSaysWhenGoIsTooOldAndWhereToGetANewerOne(t *testing.T) {
	tools := t.TempDir()
	t.Setenv("PATH", tools+":"+os.Getenv("PATH"))
	versions := map[string]bool{"1.19.8": true, "1.9": true, "1.26.0": false, "1.26rc1": false, "1.100.2": false}
	for version, tooOld := range versions {
		if err := os.WriteFile(filepath.Join(tools, "go"), []byte("#!/bin/sh\necho go"+version), 0o755); err != nil {
			t.Fatal(err)
		}
		said, err := script("check-go").CombinedOutput()
		advises := strings.Contains(string(said), version) && strings.Contains(string(said), "go.dev/dl")
		if failed := err != nil; failed != tooOld || advises != tooOld {
			t.Errorf("with Go %s: %v: %s", version, err, said)
		}
	}
}
