// Package filetest runs a folder of .mlir files through the driver.
//
// A file holds cases separated by "// -----". A first line "// flags: ..." adds
// flags of the driver; --allow-unregistered-dialect is not on by default.
//
//   - X.mlir holds valid cases. Their custom form must equal X.golden and their
//     generic form X.generic.golden, and both goldens must read back as they are.
//   - invalid*.mlir holds cases with expected-error annotations.
//   - differs*.mlir holds cases that mlir-opt treats differently, on purpose, and
//     is never shown to it. Cases with annotations must meet them. Each other
//     case must print as it is written, comment lines aside, also after a trip
//     through the generic form.
//   - canonicalize*.mlir is left to [Rewrites].
//
// The flag --llvm=23 makes mlir-opt-23 the reference, which is asked only where it
// is installed. A file with --llvm=12 has none, and is treated as differs*.mlir is.
//
// "go test -update" has mlir-opt-22 write the goldens. With
// MLIRKIT_REQUIRE_LLVM=1, mlir-opt-22 must agree with the goldens and with the
// annotations.
package filetest

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/driver"
)

const (
	llvm23Flag  = "--llvm=23"
	marker      = "// -----"
	genericFlag = "--mlir-print-op-generic"
	verifyFlag  = "--verify-diagnostics"
)

var update = flag.Bool("update", false, "have mlir-opt write the golden files")

// Run tests each .mlir file in dir. Call it from an external test package
// (package arith_test), since this package imports every dialect.
func Run(t *testing.T, dir string) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.mlir"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no .mlir files in %s", dir)
	}
	for _, path := range paths {
		if strings.HasPrefix(filepath.Base(path), rewritesPrefix) {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			f := open(t, path)
			switch name := filepath.Base(path); {
			case slices.Contains(f.flags, "--llvm=12"):
				f.checkDiffering()
			case strings.HasPrefix(name, "invalid"):
				f.checkInvalid()
			case strings.HasPrefix(name, "differs"):
				f.checkDiffering()
			default:
				f.checkValid()
			}
		})
	}
}

type file struct {
	t          *testing.T
	path, text string
	flags      []string
}

func open(t *testing.T, path string, flags ...string) *file {
	f := &file{t: t, path: path, text: read(t, path), flags: append(flags, "--split-input-file")}
	firstLine, _, _ := strings.Cut(f.text, "\n")
	if flags, ok := strings.CutPrefix(firstLine, "// flags:"); ok {
		f.flags = append(f.flags, strings.Fields(flags)...)
	}
	return f
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v (go test -update writes golden files)", err)
	}
	return string(data)
}

func (f *file) reference() string {
	if slices.Contains(f.flags, llvm23Flag) {
		return "mlir-opt-23"
	}
	return "mlir-opt-22"
}

func (f *file) consultsReference() bool {
	_, err := exec.LookPath(f.reference())
	return *update || os.Getenv("MLIRKIT_REQUIRE_LLVM") == "1" && (err == nil || !slices.Contains(f.flags, llvm23Flag))
}

// ours returns the driver's output. Files are given as standard input, so that
// printed locations do not depend on where they are.
func (f *file) ours(what, input string, flags ...string) string {
	options, err := driver.ParseFlags(slices.Concat(f.flags, flags))
	if err != nil {
		f.t.Fatal(err)
	}
	for i, file := range options.Schemas {
		options.Schemas[i].Text = read(f.t, file.Path)
	}
	result := driver.Run(options, input, core.NewContextOf)
	if result.ExitCode != 0 {
		f.t.Fatalf("reading %s:\n%s", what, result.Diagnostics)
	}
	return string(result.Output)
}

func (f *file) theirs(flags ...string) string {
	var diagnostics bytes.Buffer
	command := exec.Command(f.reference(), slices.DeleteFunc(slices.Concat(f.flags, flags), func(flag string) bool { return flag == llvm23Flag })...)
	command.Stdin, command.Stderr = strings.NewReader(f.text), &diagnostics
	output, err := command.Output()
	if err != nil {
		f.t.Fatalf("%s on %s: %v\n%s", f.reference(), f.path, err, &diagnostics)
	}
	return string(output)
}

// golden returns the recorded output of the reference for the given flags.
func (f *file) golden(suffix string, flags ...string) (path, text string) {
	path = strings.TrimSuffix(f.path, ".mlir") + suffix
	if *update {
		if err := os.WriteFile(path, []byte(f.theirs(flags...)), 0o644); err != nil {
			f.t.Fatal(err)
		}
	} else if f.consultsReference() {
		f.compare(path+" is stale", f.theirs(flags...), read(f.t, path))
	}
	return path, read(f.t, path)
}

func (f *file) checkValid() {
	customPath, custom := f.golden(".golden")
	genericPath, generic := f.golden(".generic.golden", genericFlag)
	f.compare("custom form", custom, f.ours(f.path, f.text))
	f.compare("generic form", generic, f.ours(f.path, f.text, genericFlag))
	if !f.t.Failed() {
		f.compare(customPath+" read back", custom, f.ours(customPath, custom))
		f.compare(genericPath+" read back", generic, f.ours(genericPath, generic, genericFlag))
	}
}

func (f *file) checkInvalid() {
	if !strings.Contains(f.text, "expected-") {
		f.t.Fatalf("%s has no annotation", f.path)
	}
	if f.consultsReference() {
		f.theirs(verifyFlag)
	}
	f.ours(f.path, f.text, verifyFlag)
}

func (f *file) checkDiffering() {
	f.ours(f.path, f.text, verifyFlag)
	for i, text := range strings.Split(f.text, marker) {
		if strings.Contains(text, "expected-error") {
			continue
		}
		what := fmt.Sprintf("case %d of %s", i+1, f.path)
		want := withoutComments(text)
		f.compare(what, want, withoutComments(f.ours(what, text)))
		generic := f.ours(what, text, genericFlag)
		f.compare(what+" through the generic form", want, withoutComments(f.ours(what, generic)))
	}
}

// withoutComments drops comment lines and blank lines.
func withoutComments(text string) string {
	var kept strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		if trimmed := strings.TrimSpace(line); trimmed != "" && !strings.HasPrefix(trimmed, "//") {
			kept.WriteString(line + "\n")
		}
	}
	return kept.String()
}

// compare reports the first lines in which two texts differ.
func (f *file) compare(what, want, got string) {
	if want == got {
		return
	}
	wantLines, gotLines := strings.Split(want, "\n"), strings.Split(got, "\n")
	limit := 10
	if len(wantLines) != len(gotLines) {
		f.t.Errorf("%s: want %d lines, got %d", what, len(wantLines), len(gotLines))
		limit = 1
	}
	for i := 0; i < min(len(wantLines), len(gotLines)) && limit > 0; i++ {
		if wantLines[i] != gotLines[i] {
			f.t.Errorf("%s, line %d:\nwant %s\ngot  %s", what, i+1, wantLines[i], gotLines[i])
			limit--
		}
	}
}
