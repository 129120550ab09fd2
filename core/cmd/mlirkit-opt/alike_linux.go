package main

import (
	"io/fs"
	"maps"
	"os"
	"strings"
	"syscall"
)

// makeAlike gives draft the mode of target, which old describes. It reports whether they
// then have one owner, mode and set of extended attributes, and target has no other name.
func makeAlike(draft *os.File, target string, old fs.FileInfo) bool {
	if draft.Chmod(old.Mode()) != nil {
		return false
	}
	info, err := draft.Stat()
	if err != nil {
		return false
	}
	is, was := info.Sys().(*syscall.Stat_t), old.Sys().(*syscall.Stat_t)
	ours, ok := attributes(draft.Name())
	theirs, alsoOK := attributes(target)
	return was.Nlink == 1 && is.Uid == was.Uid && is.Gid == was.Gid && is.Mode == was.Mode &&
		ok && alsoOK && maps.Equal(ours, theirs)
}

// attributes returns a file's extended attributes, which hold its access list too.
func attributes(path string) (values map[string]string, ok bool) {
	buffer := make([]byte, 1<<16) // the most that Linux allows of either
	size, err := syscall.Listxattr(path, buffer)
	if err != nil {
		return nil, false
	}
	values = map[string]string{}
	for name := range strings.FieldsFuncSeq(string(buffer[:size]), func(r rune) bool { return r == 0 }) {
		if size, err = syscall.Getxattr(path, name, buffer); err != nil {
			return nil, false
		}
		values[name] = string(buffer[:size])
	}
	return values, true
}
