//go:build linux

package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"

	"raymaze/cmd/internal/self"
)

// GuardHelper is the name of the helper process for which main must call RunGuard.
const GuardHelper = "console-guard"

// A guard is a second process, which gives the terminal its text and keyboard back when we end, even by SIGKILL.
type guard struct {
	process *exec.Cmd
	pipe    io.Closer // to its standard input, which closes when we end
}

func startGuard(terminal *os.File, keyboardMode int) (*guard, error) {
	process := self.Helper(context.Background(), GuardHelper, strconv.Itoa(keyboardMode))
	// It goes by another name and has its own process group, so that what kills raymaze spares it.
	process.Path = "/proc/self/exe"
	process.Args[0] = GuardHelper
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process.ExtraFiles = []*os.File{terminal}
	pipe, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	return &guard{process: process, pipe: pipe}, nil
}

// restore has the guard do its work now, and waits for that.
func (g *guard) restore() {
	_ = g.pipe.Close()
	_ = g.process.Wait() // there is no other way to try
}

// RunGuard is the whole of the guard's process.
func RunGuard() error {
	if len(os.Args) != 2 {
		return errors.New("the console's guard takes the keyboard's mode, and nothing else")
	}
	keyboardMode, err := strconv.Atoi(os.Args[1])
	if err != nil {
		return fmt.Errorf("the console's guard takes the keyboard's mode: %w", err)
	}
	signal.Ignore(syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGTTOU)
	_, _ = io.Copy(io.Discard, os.Stdin) // until the other end closes

	const firstExtraFile = 3
	terminal := os.NewFile(firstExtraFile, "terminal")
	return errors.Join(
		ioctlValue(terminal, kdSetMode, kdText),
		ioctlValue(terminal, kdSetKeyboard, keyboardMode),
		ioctl(terminal, vtSetMode, &vtMode{}))
}

// Guard does not return in the guard's process.
func Guard() {
	if self.HelperName() == GuardHelper {
		_ = RunGuard()
		os.Exit(0)
	}
}
