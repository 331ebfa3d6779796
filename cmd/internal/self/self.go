// Package self runs this program again.
package self

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

var environment = os.Environ()

// Environment is as it was at the start. Opening SDL adds to it, and would send a saver on Wayland through Xwayland.
func Environment() []string { return slices.Clone(environment) }

// Path returns the path that the program was started by. That may be a link, which is kept: an upgrade
// may point it elsewhere, and remove what it led to. The first call settles the answer.
func Path() (string, error) { return findOnce() }

var findOnce = sync.OnceValues(func() (string, error) {
	running, err := os.Executable()
	if err != nil {
		return "", err
	}
	named, err := exec.LookPath(os.Args[0])
	if err != nil || !sameFile(named, running) {
		return running, nil
	}
	return filepath.Abs(named)
})

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// Command returns one that runs the program with those arguments. If the program cannot be found, starting it fails.
func Command(ctx context.Context, args ...string) *exec.Cmd {
	path, err := Path()
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Env = Environment()
	if err != nil {
		cmd.Err = err
	}
	return cmd
}

const helperVariable = "RAYMAZE_HELPER"

// Helper returns a command that runs the program as the helper of that name, which is no job of the user's.
func Helper(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := Command(ctx, args...)
	cmd.Env = append(cmd.Env, helperVariable+"="+name)
	return cmd
}

// HelperName says which helper this process is, or "" if it is none.
func HelperName() string { return os.Getenv(helperVariable) }

// Run runs the program, and waits for it. If that fails, the error is the last thing that it said.
func Run(ctx context.Context, args ...string) error {
	const prefix = "raymaze: "
	_, err := Command(ctx, args...).Output()
	failure, ok := errors.AsType[*exec.ExitError](err)
	if !ok || len(failure.Stderr) == 0 {
		return err
	}
	messages := strings.Split(string(failure.Stderr), prefix)
	return errors.New(strings.TrimSpace(messages[len(messages)-1]))
}
