//go:build unix

package picture

import (
	"context"
	"fmt"
	"os/exec"
	"syscall"
)

// maxMemory is the most that a decoder may allocate. With the show, it fits a machine of 1 GiB. Tests change it.
var maxMemory = 700 << 20

// capped returns a command that sets its own limits before it becomes the decoder. Its
// arguments are never part of the script. It offers itself to Linux's out-of-memory killer.
func capped(ctx context.Context, args []string) *exec.Cmd {
	script := fmt.Sprintf(`{ ulimit -c 0; ulimit -d %d; ulimit -t %.0f; echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec "$@"`,
		maxMemory>>10, 2*maxTime.Seconds()+1)
	cmd := exec.CommandContext(ctx, "/bin/sh", append([]string{"-c", script, "decoder"}, args...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that Ctrl+C is not taken for damage
	return cmd
}

func runCapped(cmd *exec.Cmd) error {
	const niceness = 10 // at 19, a show that fills its only core would starve it
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = syscall.Setpriority(syscall.PRIO_PGRP, cmd.Process.Pid, niceness) // it fails if the show is nicer still
	return cmd.Wait()
}
