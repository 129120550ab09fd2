package mlir_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const module = "github.com/mlirkit/mlirkit"

// runGo runs the go command without the network, and returns its output.
func runGo(t *testing.T, folder string, args ...string) string {
	t.Helper()
	var errors strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Stderr, cmd.Env = folder, &errors, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "CGO_ENABLED=0")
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

// TestProgramInTheDocs runs the program of docs/go.md as a module of its own, outside
// the checkout, and builds it for the other engine too.
func TestProgramInTheDocs(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```go\n(package main.*?)```.*?```mlir\n(.*?)```").FindStringSubmatch(readFile(t, root+"/docs/go.md"))
	if blocks == nil {
		t.Fatal("docs/go.md has no program followed by its output")
	}
	folder := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	_, requirements, _ := strings.Cut(readFile(t, root+"/go.mod"), "\n")
	write("go.mod", fmt.Sprintf("module example.com/user\n%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n", requirements, module, root))
	write("go.sum", readFile(t, root+"/go.sum"))
	write("main.go", blocks[1])
	equal(t, runGo(t, folder, "run", "."), blocks[2])
	write("main.go", strings.ReplaceAll(blocks[1], "native", "sandbox"))
	runGo(t, folder, "build", "-o", os.DevNull, ".")
}
