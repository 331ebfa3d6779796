//go:build !unix

package kernel_test

import "pgregory.net/rapid"

func fenced(_ *rapid.T, n int, _ bool) []uint32 { return make([]uint32, n) }
