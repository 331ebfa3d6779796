package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"raymaze/cmd/internal/options"
)

// This file runs the program again, for another job.

// trySaver runs the real saver with settings that have not been saved.
func trySaver(ctx context.Context, o *options.Options) error {
	text, err := o.Settings()
	if err != nil {
		return err
	}
	file, err := os.CreateTemp("", "raymaze-*.toml")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err == nil {
		_, err = runSelf(ctx, "--saver", "--config", file.Name())
	}
	return err
}

func configArguments(o *options.Options) []string {
	if o.Config == "" {
		return nil
	}
	return []string{"--config", o.Config}
}

// environment is as it was at the start. Opening SDL adds to it, and would send a saver on Wayland through Xwayland.
var environment = os.Environ()

// runSelf returns what the program printed, or as an error the last thing that it said.
func runSelf(ctx context.Context, args ...string) (string, error) {
	program, err := ownPath()
	if err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = environment
	printed, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok && len(failure.Stderr) > 0 {
		said := string(failure.Stderr)
		err = errors.New(strings.TrimSpace(strings.TrimPrefix(said[max(strings.LastIndex(said, "raymaze: "), 0):], "raymaze: ")))
	}
	return string(printed), err
}

// ownPath keeps the name that we were started by, as a link may outlive what it leads to.
func ownPath() (string, error) {
	found, err := exec.LookPath(os.Args[0])
	if err != nil {
		return os.Executable()
	}
	return filepath.Abs(found)
}
