package picture_test

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"testing"

	"raymaze/assets/picture"
)

// With one of these in its environment, the test program is a decoder's helper, or loads the file that is named.
const serveVariable, loadVariable = "PICTURE_TEST_SERVE", "PICTURE_TEST_LOAD"

var decoder = picture.Decoder{Helper: func(ctx context.Context, args ...string) *exec.Cmd {
	program, err := os.Executable()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), serveVariable+"=1")
	cmd.Err = err
	return cmd
}}

func TestMain(m *testing.M) {
	var err error
	switch {
	case os.Getenv(serveVariable) != "":
		err = picture.Serve()
	case os.Getenv(loadVariable) != "":
		_, err = decoder.Load(context.Background(), os.Getenv(loadVariable), image.Pt(8, 8))
	default:
		os.Exit(m.Run())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}
