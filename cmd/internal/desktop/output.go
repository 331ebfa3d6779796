//go:build !windows

package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// output runs one of the desktop's tools, and returns what it printed.
func output(name string, args ...string) (string, error) {
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	printed, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		said, _, _ := strings.Cut(string(failure.Stderr), "\n")
		if said == "" {
			said = err.Error()
		}
		err = fmt.Errorf("%s: %s", name, said)
	}
	return strings.TrimSpace(string(printed)), err
}
