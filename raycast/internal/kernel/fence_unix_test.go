//go:build unix

package kernel_test

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
	"pgregory.net/rapid"
)

// fenced returns n pixels that end, or else start, at a page that may not be touched.
func fenced(t *rapid.T, n int, atEnd bool) []uint32 {
	page := os.Getpagesize()
	size := (4*n/page + 1) * page
	memory, err := unix.Mmap(-1, 0, size+2*page, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err == nil {
		t.Cleanup(func() { _ = unix.Munmap(memory) })
		err = unix.Mprotect(memory[page:][:size], unix.PROT_READ|unix.PROT_WRITE)
	}
	if err != nil {
		t.Fatal(err)
	}
	pixels := unsafe.Slice((*uint32)(unsafe.Pointer(&memory[page])), size/4)
	if atEnd {
		return pixels[len(pixels)-n:]
	}
	return pixels[:n:n]
}
