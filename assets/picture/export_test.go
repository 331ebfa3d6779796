package picture

import "testing"

func UsesVips() bool { return usesVips }

func DoWithoutVips(t *testing.T) { set(t, &usesVips, false) }

// set changes a variable for the length of a test.
func set[T any](t *testing.T, variable *T, value T) {
	old := *variable
	*variable = value
	t.Cleanup(func() { *variable = old })
}
