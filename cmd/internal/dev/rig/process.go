//go:build linux

package rig

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A Process is a program that runs in the background.
type Process struct {
	*os.Process
	cmd    *exec.Cmd
	stderr strings.Builder
	done   chan struct{}
}

// Start starts cmd, and keeps what it writes to standard error.
func Start(cmd *exec.Cmd) (*Process, error) {
	p := &Process{cmd: cmd, done: make(chan struct{})}
	cmd.Stderr = &p.stderr
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p.Process = cmd.Process
	go func() {
		_ = cmd.Wait() // Exited gives the status
		close(p.done)
	}()
	return p, nil
}

// Exited waits up to that long for the process to end. A status of -1 means that a signal killed it.
func (p *Process) Exited(within time.Duration) (status int, ended bool) {
	select {
	case <-p.done:
	case <-time.After(within):
	}
	select {
	case <-p.done:
		return p.cmd.ProcessState.ExitCode(), true
	default:
		return 0, false
	}
}

// Stop ends the process, politely at first.
func (p *Process) Stop() {
	_ = p.Signal(syscall.SIGTERM) // it may have ended already
	if _, ended := p.Exited(3 * time.Second); !ended {
		_ = p.Kill()
		<-p.done
	}
}

// Stderr stops the process, and returns what it wrote to standard error.
func (p *Process) Stderr() string {
	p.Stop()
	return p.stderr.String()
}

// Proc returns one of the process's files under /proc, or nothing once it has ended.
func (p *Process) Proc(name string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.Pid, name))
	return string(text)
}

// CPU is the processor time that all its threads have used, and those of its children that have ended.
func (p *Process) CPU() time.Duration {
	const tick = 10 * time.Millisecond
	stat := p.Proc("stat")
	const utime, cstime = 11, 14 // counted from the field after its name, with stime and cutime between
	ticks := 0
	for n := utime; n <= cstime; n++ {
		ticks += field(stat, ") ", n)
	}
	return time.Duration(ticks) * tick
}

// MiB returns a figure from its status: VmRSS for resident memory now, VmHWM for its peak.
func (p *Process) MiB(name string) float64 {
	return float64(field(p.Proc("status"), name+":", 0)) / 1024
}

// field returns the number that is the nth word after marker, or 0.
func field(text, marker string, n int) int {
	_, rest, _ := strings.Cut(text, marker)
	words := strings.Fields(rest)
	if n >= len(words) {
		return 0
	}
	value, _ := strconv.Atoi(words[n])
	return value
}
