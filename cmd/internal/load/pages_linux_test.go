package load

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"raymaze/assets"
)

// residentFileKiB is how much of the program and its libraries is in memory.
func residentFileKiB(t *testing.T) (size int) {
	t.Helper()
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		t.Fatal(err)
	}
	_, figure, _ := strings.Cut(string(status), "RssFile:")
	if _, err := fmt.Sscan(figure, &size); err != nil {
		t.Fatal(err)
	}
	return size
}

func TestTheBuiltInFilesLeaveMemoryOnceTheyAreDecoded(t *testing.T) {
	const leastKiB = 2048 // the files of these themes are twice that
	for _, theme := range assets.Themes {
		assets.Services{}.Load(assets.Choice{Theme: theme})
	}
	before := residentFileKiB(t)
	services.Load(assets.Choice{Theme: "1995"})
	if after := residentFileKiB(t); before-after < leastKiB {
		t.Errorf("%d KiB of files were resident, and now %d are", before, after)
	}
}
