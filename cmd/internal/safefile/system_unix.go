//go:build !windows

package safefile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

func isDiskFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

// keepOwner gives draft the owner of old, and its group if we may.
func keepOwner(draft *os.File, old fs.FileInfo) error {
	want := old.Sys().(*syscall.Stat_t)
	_ = draft.Chown(int(want.Uid), int(want.Gid)) // some file systems have one owner for all, and refuse
	now, err := draft.Stat()
	if err != nil {
		return err
	}
	if now.Sys().(*syscall.Stat_t).Uid != want.Uid {
		return errors.New("it is another user's, and would become yours; remove it, or name another file")
	}
	return nil
}
