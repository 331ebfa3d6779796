package main

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
)

// A usageError is a wrong option or setting, as against a failure while running.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// exit reports err, and ends with the status that goes with it.
func exit(err error) {
	if err == nil {
		os.Exit(0)
	}
	fmt.Fprintln(os.Stderr, "raymaze:", err)
	if errors.As(err, &usageError{}) || errors.As(err, &options.Blamed{}) || errors.As(err, &export.NameError{}) {
		os.Exit(2)
	}
	os.Exit(1)
}

var warned sync.Map

// warn gives each warning once.
func warn(err error) {
	if _, again := warned.LoadOrStore(err.Error(), true); !again {
		fmt.Fprintln(os.Stderr, "raymaze: warning:", err)
	}
}
