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

// limitScript sets limits, offers itself to Linux's out-of-memory killer, and then becomes the decoder.
const limitScript = `{ ulimit -c 0; ulimit -d %d; ulimit -t %.0f; echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null; exec "$@"`

// watchdogScript waits for its input to close, as it does however this process ends. Then it kills its whole group.
const watchdogScript = `trap '' HUP; read -r _; [ -z "$1" ] || command -p rm -rf -- "$1"; kill -s KILL 0`

// capped returns a command that runs under the limits. Its arguments are never part of the script.
func capped(ctx context.Context, args []string) *exec.Cmd {
	script := fmt.Sprintf(limitScript, maxMemory>>10, 2*maxTime.Seconds()+1)
	return exec.CommandContext(ctx, "/bin/sh", append([]string{"-c", script, "decoder"}, args...)...)
}

// runCapped runs cmd in a watchdog's process group, where neither it nor
// its children can outlive this process, and Ctrl+C does not reach them.
func runCapped(cmd *exec.Cmd, scratch string) error {
	const niceness = 10 // at 19, a show that fills its only core would starve it
	watchdog := exec.Command("/bin/sh", "-c", watchdogScript, "watchdog", scratch)
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := watchdog.StdinPipe()
	if err != nil {
		return err
	}
	if err := watchdog.Start(); err != nil {
		return err
	}
	defer func() {
		_ = lifeline.Close()
		_ = watchdog.Wait() // it kills itself too
	}()

	group := watchdog.Process.Pid
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	cmd.Cancel = func() error { return syscall.Kill(-group, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = syscall.Setpriority(syscall.PRIO_PGRP, group, niceness) // it fails if the show is nicer still
	return cmd.Wait()
}

// wasKilledOrMissing reports whether something other than the file ended a decoder.
func wasKilledOrMissing(exit *exec.ExitError) bool {
	const cannotRun, notFound = 126, 127 // as the shell and the dynamic linker report them
	const signalBase = 128
	status := exit.Sys().(syscall.WaitStatus)
	signal := status.Signal()
	if status.Exited() {
		signal = syscall.Signal(status.ExitStatus() - signalBase) // of a wrapper script's child
	}
	switch signal {
	case syscall.SIGKILL, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT:
		return true
	}
	return exit.ExitCode() == cannotRun || exit.ExitCode() == notFound
}
