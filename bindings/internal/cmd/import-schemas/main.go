// Import-schemas regenerates the schemas under core/dialect from the TableGen
// files of LLVM 22. Run it from the root of the repository:
//
//	go run ./bindings/internal/cmd/import-schemas [-check] [-I dir] [dialect...]
//
// With -check it writes nothing, and fails if a schema is stale or left over.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/importer"
)

func main() {
	check := flag.Bool("check", false, "write nothing; fail if a schema is stale or left over")
	include := flag.String("I", "", "the `folder` of LLVM's .td files (default: ask llvm-config-22)")
	flag.Parse()
	if err := run(".", *include, *check, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run updates or checks the named dialects under root, or all of them.
func run(root, include string, check bool, names []string) (err error) {
	if _, err := os.Stat(filepath.Join(root, "core", "dialect")); err != nil {
		return fmt.Errorf("run import-schemas from the root of the repository: %w", err)
	}
	for _, name := range names {
		if !slices.ContainsFunc(importer.Dialects, func(d importer.Dialect) bool { return d.Name == name }) {
			return fmt.Errorf("unknown dialect %q", name)
		}
	}
	if include == "" {
		if include, err = importer.IncludeDir(); err != nil {
			return err
		}
	}
	var errs []error
	for _, d := range importer.Dialects {
		if len(names) > 0 && !slices.Contains(names, d.Name) {
			continue
		}
		text, err := d.Generate(include)
		if err == nil {
			err = update(filepath.Join(root, d.Path()), text, check)
		}
		errs = append(errs, err)
	}
	return errors.Join(append(errs, removeLeftovers(root, check))...)
}

func update(path, text string, check bool) error {
	if old, err := os.ReadFile(path); err == nil && string(old) == text {
		return nil
	}
	if check {
		return fmt.Errorf("%s is stale; run import-schemas", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

// removeLeftovers deletes generated schemas that belong to no dialect.
func removeLeftovers(root string, check bool) error {
	paths, err := filepath.Glob(filepath.Join(root, "core", "dialect", "*", "*.schema"))
	errs := []error{err}
	for _, path := range paths {
		if slices.ContainsFunc(importer.Dialects, func(d importer.Dialect) bool { return filepath.Join(root, d.Path()) == path }) {
			continue
		}
		text, err := os.ReadFile(path)
		switch {
		case err != nil || !strings.HasPrefix(string(text), importer.Header):
			errs = append(errs, err)
		case check:
			errs = append(errs, fmt.Errorf("%s is left over; run import-schemas", path))
		default:
			errs = append(errs, os.Remove(path))
		}
	}
	return errors.Join(errs...)
}
