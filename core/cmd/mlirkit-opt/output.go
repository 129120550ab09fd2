package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
)

// maxLinks bounds a chain of symbolic links, as kernels do.
const maxLinks = 40

// writeFile gives the file at path the content data, whole or not at all, and changes
// nothing else about it. Devices and pipes are written directly.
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

	if replaced, err := replace(target, data, info); replaced || err != nil {
		return err
	}
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return overwrite(file, data)
}

// replace renames a draft to target, which not even a kill can leave half done. It does
// nothing if a new file cannot stand for the old one, which is nil if there is none.
func replace(target string, data []byte, old fs.FileInfo) (replaced bool, err error) {
	// The folder may be read-only, or the old file a mount point.
	unlessOld := func(err error) error {
		if old != nil {
			return nil
		}
		return err
	}
	dir, _ := filepath.Split(target)
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600
	}
	draft, err := os.OpenFile(dir+".mlirkit-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return false, unlessOld(err)
	}
	defer os.Remove(draft.Name())
	if old != nil && !makeAlike(draft, target, old) {
		return false, draft.Close()
	}
	if err := writeAndClose(draft, data); err != nil {
		return false, err
	}
	err = os.Rename(draft.Name(), target)
	return err == nil, unlessOld(err)
}

// overwrite writes in place, and puts the old content back on failure. If that fails too, or
// after a kill, a copy of it lies beside the file, if the folder takes one.
func overwrite(file *os.File, data []byte) error {
	old, err := os.ReadFile(file.Name())
	if err != nil {
		return err
	}
	held := make(chan os.Signal, 1) // the program is about to end anyway
	signal.Notify(held, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(held)
	var damage error
	dir, name := filepath.Split(file.Name())
	if spare, err := os.CreateTemp(cmp.Or(dir, "."), name+".old-*"); err == nil {
		defer func() {
			if damage == nil {
				os.Remove(spare.Name())
			}
		}()
		if _, err := spare.Write(old); errors.Join(err, spare.Sync(), spare.Close()) != nil {
			os.Remove(spare.Name()) // a part of it would only take room
		}
	}

	writeAt := func(offset int, part []byte) error {
		_, err := file.WriteAt(part, int64(offset))
		return cmp.Or(err, file.Sync()) // some file systems find out only now that they are full
	}
	// The file grows first, so that a full disk shows before anything is overwritten.
	shared := min(len(old), len(data))
	if err = writeAt(shared, data[shared:]); err == nil {
		err = writeAt(0, data[:shared])
	}
	if err == nil {
		err = file.Truncate(int64(len(data)))
	}
	if err != nil {
		damage = errors.Join(file.Truncate(int64(len(old))), writeAt(0, old))
	}
	return errors.Join(err, damage)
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
