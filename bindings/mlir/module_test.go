package mlir_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/mlirkit/mlirkit"

// runGo runs the go command, and returns its output.
func runGo(t *testing.T, folder string, args ...string) string {
	t.Helper()
	var errors strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Stderr, cmd.Env = folder, &errors, append(os.Environ(), "GOWORK=off", "CGO_ENABLED=0")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args, err, &errors)
	}
	return string(out)
}

func TestEachEngineLinksOnlyItsOwn(t *testing.T) {
	for program, want := range map[string]string{"native": "[true false false]", "wazero": "[false true true]"} {
		packages := runGo(t, "../..", "list", "-deps", "./examples/go/"+program)
		has := func(path string) bool { return strings.Contains(packages, path) }
		equal(t, []bool{has(module + "/core/ir"), has("tetratelabs/wazero"), has(module + "/wasm")}, want)
	}
}

// TestProgramInTheDocs follows docs/go.md as a user would, in a module outside the checkout. It
// then builds the program for the other engine too.
func TestProgramInTheDocs(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```go\n(package main.*?)```.*?```mlir\n(.*?)```.*?```sh\n(.*?)```").FindStringSubmatch(readFile(t, root+"/docs/go.md"))
	if blocks == nil {
		t.Fatal("docs/go.md has no program followed by its output and by commands")
	}
	folder := t.TempDir()
	write := func(text string) {
		if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write(blocks[1])
	var output string
	for line := range strings.Lines(blocks[3]) {
		command, _, _ := strings.Cut(line, "#")
		args := strings.Fields(command)[1:]
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "../mlirkit", root)
		}
		output = runGo(t, folder, args...)
	}
	equal(t, output, blocks[2])

	// Passes, patterns and the compiler are linked only for their packages, which the example has.
	for program, want := range map[string]string{folder: "false", root + "/examples/go/model": "true"} {
		binary := filepath.Join(t.TempDir(), "program")
		runGo(t, program, "build", "-o", binary, ".")
		code := readFile(t, binary)
		for _, name := range []string{"/core/exec/", "/core/pass.Parse", "/core/rewrite.makePlan", "/core/dialect/cf.mergeOnlySuccessor"} {
			equal(t, strings.Contains(code, module+name), want)
		}
	}

	write(strings.ReplaceAll(blocks[1], "native", "sandbox"))
	runGo(t, folder, "mod", "tidy")
	runGo(t, folder, "build", "-o", os.DevNull, ".")
}

func TestEachPublicPackageHasAnExample(t *testing.T) {
	runnable := regexp.MustCompile(`(?ms)^func Example\w*\(\).*// Output:`)
	for folder := range strings.Lines(runGo(t, "../..", "list", "-f", "{{if .GoFiles}}{{.Dir}}{{end}}", "./bindings/...", "./wasm")) {
		tests, _ := filepath.Glob(filepath.Join(strings.TrimSpace(folder), "*_test.go"))
		if !strings.Contains(filepath.ToSlash(folder), "bindings/internal/") &&
			!slices.ContainsFunc(tests, func(path string) bool { return runnable.MatchString(readFile(t, path)) }) {
			t.Errorf("no Example with output in %s", folder)
		}
	}
}
