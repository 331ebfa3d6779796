//go:build !amd64

package kernel

// AVX2 returns nil: only amd64 processors have it.
func AVX2() Set { return nil }
