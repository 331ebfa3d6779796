package picture

import (
	"testing"
	"time"
)

func DoWithoutVips(t *testing.T) { set(t, &usesVips, false) }

func LimitTime(t *testing.T, limit time.Duration) { set(t, &maxTime, limit) }

func LimitMemory(t *testing.T, bytes int) { set(t, &maxMemory, bytes) }

// set changes a variable for the length of a test.
func set[T any](t *testing.T, variable *T, value T) {
	old := *variable
	*variable = value
	t.Cleanup(func() { *variable = old })
}
