// Package generated keeps a generator's files in the checkout up to date.
package generated

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// A Set is the files below a folder that have an extension and start with a header.
type Set struct {
	Folder, Extension, Header string

	// Files returns what the set should be, by paths below root, the top of the checkout.
	Files func(root string) (map[string][]byte, error)
}

// Main is the whole of a generator's command, which runs at the top of the checkout.
func (s Set) Main() {
	check := flag.Bool("check", false, "write nothing, and fail on a missing, stale or leftover file")
	flag.Parse()
	log.SetFlags(0)
	if err := s.Update(".", *check); err != nil {
		log.Fatal(err)
	}
}

// Update makes the set below root what it should be. If check is set, it reports what
// it would have changed instead.
func (s Set) Update(root string, check bool) error {
	files, err := s.Files(root)
	if err != nil {
		return err
	}
	existing, err := s.read(root)
	if err != nil {
		return err
	}
	var faults []error
	for _, path := range slices.Sorted(maps.Keys(files)) {
		switch file := filepath.Join(root, path); {
		case bytes.Equal(existing[path], files[path]):
		case check:
			faults = append(faults, fmt.Errorf("%s is missing or stale", path))
		default:
			faults = append(faults, os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, files[path], 0o666))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(existing)) {
		switch {
		case files[path] != nil:
		case check:
			faults = append(faults, fmt.Errorf("%s is left over", path))
		default:
			faults = append(faults, os.Remove(filepath.Join(root, path)))
		}
	}
	return errors.Join(faults...)
}

func (s Set) read(root string) (map[string][]byte, error) {
	tree, found := os.DirFS(root), map[string][]byte{}
	err := fs.WalkDir(tree, s.Folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != s.Extension {
			return err
		}
		text, err := fs.ReadFile(tree, path)
		if bytes.HasPrefix(text, []byte(s.Header)) {
			found[path] = text
		}
		return err
	})
	return found, err
}
