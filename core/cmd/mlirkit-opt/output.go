package main

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// maxLinks bounds a chain of symbolic links, as kernels do.
const maxLinks = 40

// writeFile gives the file at path the content data, whole or not at all.
// Devices and pipes cannot be replaced, so they are written directly.
func writeFile(path string, data []byte) error {
	info, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	target, isStream := followLinks(path)
	if info != nil {
		// Opening also keeps a read-only file from being replaced.
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return err
		}
		if isStream || !info.Mode().IsRegular() {
			return writeAndClose(file, data)
		}
		file.Close()
	}

	dir, _ := filepath.Split(target)
	temporary, err := os.OpenFile(dir+".mlirkit-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if info != nil {
		temporary.Chmod(info.Mode().Perm()) // some file systems have no modes
	}
	if err = writeAndClose(temporary, data); err == nil {
		err = os.Rename(temporary.Name(), target)
	}
	if err != nil {
		os.Remove(temporary.Name())
	}
	return err
}

func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	return errors.Join(err, file.Close())
}

// followLinks returns the file that path leads to, which need not exist, and
// whether the way leads through an open descriptor, as that of /dev/stdout does.
func followLinks(path string) (target string, isStream bool) {
	for range maxLinks {
		if strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/") {
			return path, true
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(link) {
			link = dir + link
		}
		path = link
	}
	return path, false
}

// cause strips the operation and the path from an error of package os.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
