//go:build !linux

package load

// releaseProgramPages leaves it to the system, which trims the pages that a program no longer reads.
func releaseProgramPages() {}
