package load

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// releaseProgramPages takes the program's constants and code out of its resident memory. Much of them is read only
// once: the built-in art, and what starts the program. The pages are its file's, so one that is needed again comes back.
func releaseProgramPages() {
	const path = "/proc/self/maps"
	constant := uintptr(unsafe.Pointer(unsafe.StringData(path)))
	code, _, _, _ := runtime.Caller(0)

	mappings, _ := os.ReadFile(path) // without /proc, the pages stay
	for line := range strings.Lines(string(mappings)) {
		var start, end uintptr
		var access string
		if _, err := fmt.Sscanf(line, "%x-%x %s", &start, &end, &access); err != nil {
			continue
		}
		holds := func(address uintptr) bool { return start <= address && address < end }
		writable := strings.Contains(access, "w") // what had been written would be lost
		if (holds(constant) || holds(code)) && !writable {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, end-start, unix.MADV_DONTNEED)
		}
	}
}
