package dialect_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
)

const marker = "// -----"

var chosenRelease = flag.Int("llvm", int(release.Default), "the release that mutants and fuzzed text are read in")

// casesOfRelease is casesIn for the dialects' files of that name, and those of the chosen release.
func casesOfRelease(t testing.TB, name string) []string {
	if !release.Release(*chosenRelease).IsSupported() {
		t.Fatalf("-llvm must be one of %v", release.All)
	}
	cases := casesIn(t, "*/testdata/"+name)
	if release.Release(*chosenRelease) != release.Default {
		cases = append(cases, casesIn(t, fmt.Sprintf("../release/llvm%d/*/testdata/%s", *chosenRelease, name))...)
	}
	return cases
}

// casesIn returns the cases of all files that match pattern.
func casesIn(t testing.TB, pattern string) (cases []string) {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s", pattern)
	}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, strings.Split(string(content), marker)...)
	}
	return cases
}

// validCases returns what mlir-opt printed for the dialects' valid cases.
func validCases(t testing.TB) []string { return casesIn(t, "*/testdata/*.generic.golden") }

func newContext() *ir.Context {
	c := core.NewContextOf(release.Release(*chosenRelease))
	c.AllowUnregistered = true
	c.SetMemoryLimit(256 << 20)
	return c
}

func parse(c *ir.Context, source string) (ir.Operation, error) {
	return text.Parse(c, source, text.ParseOptions{})
}

func show(op ir.Operation, generic bool) (string, error) {
	var options text.PrintOptions
	options.Generic = generic
	return text.Print(op, options)
}
