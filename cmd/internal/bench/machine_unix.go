//go:build !windows

package bench

import (
	"os"
	"regexp"
	"syscall"
	"time"
)

// cpuTime is the processor time that all our threads have used.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// processor is its name, or "". An Arm has none, so the board's has to do.
func processor() string { return find("/proc/cpuinfo", `(?m)^(?:model name|Model)\s*: (.*)`) }

// system is the name of the OS, or "".
func system() string { return find("/etc/os-release", `(?m)^PRETTY_NAME="?([^"\n]*)`) }

func find(file, pattern string) string {
	text, _ := os.ReadFile(file)
	if match := regexp.MustCompile(pattern).FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return ""
}
