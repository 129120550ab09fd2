// Gen-python regenerates the generated modules of the Python package. Run it
// from the root of the repository:
//
//	go run ./bindings/internal/cmd/gen-python [-check]
//
// With -check it writes nothing, and fails on a missing, stale or leftover file.
package main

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

	"github.com/mlirkit/mlirkit/bindings/internal/pygen"
)

func main() {
	check := flag.Bool("check", false, "write nothing, and fail on a missing, stale or leftover file")
	flag.Parse()
	log.SetFlags(0)
	files, err := pygen.Files(".")
	if err == nil {
		err = update(".", files, *check)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// update makes files the generated files below root. If check is set, it reports
// what it would have changed instead.
func update(root string, files map[string][]byte, check bool) error {
	existing, err := generatedFiles(root)
	if err != nil {
		return err
	}
	var faults []error
	for _, path := range slices.Sorted(maps.Keys(files)) {
		switch {
		case bytes.Equal(existing[path], files[path]):
		case check:
			faults = append(faults, fmt.Errorf("%s is missing or stale", path))
		default:
			faults = append(faults, os.WriteFile(filepath.Join(root, path), files[path], 0o666))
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

// generatedFiles reads the modules of the package that start with our header.
func generatedFiles(root string) (map[string][]byte, error) {
	tree, found := os.DirFS(root), map[string][]byte{}
	err := fs.WalkDir(tree, pygen.Package, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) != ".py" {
			return err
		}
		text, err := fs.ReadFile(tree, path)
		if bytes.HasPrefix(text, []byte(pygen.Header)) {
			found[path] = text
		}
		return err
	})
	return found, err
}
