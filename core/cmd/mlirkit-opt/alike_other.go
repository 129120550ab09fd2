//go:build !linux

package main

import (
	"io/fs"
	"os"
)

// makeAlike reports false: only Linux shows a file's access list to package syscall.
func makeAlike(*os.File, string, fs.FileInfo) bool { return false }
