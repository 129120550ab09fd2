//go:build unix

package sandbox

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// isPrivate reports whether no other user can enter a folder, or put another in its place.
func isPrivate(folder string) bool {
	info, err := os.Lstat(folder)
	if err != nil || !info.IsDir() || info.Mode().Perm()&0o077 != 0 || owner(info) != os.Geteuid() {
		return false
	}
	parent, err := os.Stat(filepath.Dir(folder))
	return err == nil && (owner(parent) == os.Geteuid() || owner(parent) == 0) &&
		(parent.Mode().Perm()&0o022 == 0 || parent.Mode()&fs.ModeSticky != 0)
}

func owner(info fs.FileInfo) int { return int(info.Sys().(*syscall.Stat_t).Uid) }
