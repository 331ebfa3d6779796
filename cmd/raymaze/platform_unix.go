//go:build !windows

package main

import (
	"errors"
	"os"

	"raymaze/cmd/internal/options"
)

func parseArguments() (*options.Options, []error) { return options.Parse(os.Args[1:]) }

// editSettings is a job that only Windows asks for.
func editSettings() error { return errors.ErrUnsupported }
