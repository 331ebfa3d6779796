//go:build linux

package console

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"

	"raymaze/cmd/internal/self"
)

// GuardHelper is the name of the helper process for which main must call RunGuard.
const GuardHelper = "console-guard"

// A guard is a second process, which wakes the monitor and gives the terminal its text and keyboard
// back when we end, even by SIGKILL.
type guard struct {
	process *exec.Cmd
	pipe    io.Closer // to its standard input, which closes when we end
}

// startGuard passes on the terminal, if there is one, as a file, and its keyboard's mode as an argument.
func startGuard(t *terminal) (*guard, error) {
	process := self.Helper(context.Background(), GuardHelper)
	// It goes by another name and has its own process group, so that what kills raymaze spares it.
	process.Path = "/proc/self/exe"
	process.Args = []string{GuardHelper}
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if t != nil {
		process.Args = append(process.Args, fmt.Sprint(t.keyboardMode))
		process.ExtraFiles = []*os.File{t.file}
	}
	pipe, err := process.StdinPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start the process that restores the console: %w", err)
	}
	return &guard{process: process, pipe: pipe}, nil
}

// restore has the guard, if there is one, do its work now, and waits for that.
func (g *guard) restore() {
	if g != nil {
		_ = g.pipe.Close()
		_ = g.process.Wait() // there is no other way to try
	}
}

// RunGuard is the whole of the guard's process.
func RunGuard() error {
	signal.Ignore(syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGTTOU)
	_, _ = io.Copy(io.Discard, os.Stdin) // until the other end closes
	defer wakeFramebuffer()
	if len(os.Args) < 2 {
		return nil
	}
	const firstExtraFile = 3
	t := &terminal{file: os.NewFile(firstExtraFile, "terminal")}
	if _, err := fmt.Sscan(os.Args[1], &t.keyboardMode); err != nil {
		return fmt.Errorf("the console's guard takes the keyboard's mode: %w", err)
	}
	return t.giveBack()
}

// wakeFramebuffer is needed as fbdev stays blanked when it is closed. A DRM card goes back to the text by itself.
func wakeFramebuffer() {
	file, err := os.OpenFile(framebufferPath, os.O_RDWR, 0)
	if err != nil {
		return // then it was not we who blanked it
	}
	_ = ioctlValue(file, fbBlank, fbUnblank) // not every screen can be blanked
	_ = file.Close()
}
