//go:build !linux

package picture

import "os"

func namelessFile() (*os.File, error) {
	temporary, err := os.CreateTemp("", "raymaze-")
	if err != nil {
		return nil, err
	}
	return temporary, os.Remove(temporary.Name())
}
