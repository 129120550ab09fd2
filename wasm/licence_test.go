package wasm_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func goSays(t *testing.T, args ...string) string {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(output))
}

// NOTICE and the wheel's licence expression must name all code that is linked in.
func TestTheModuleHoldsOnlyOurCodeAndGos(t *testing.T) {
	modules := slices.Compact(strings.Fields(goSays(t, "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", "./guest")))
	if !slices.Equal(modules, []string{"github.com/mlirkit/mlirkit"}) {
		t.Errorf("the module holds code of %q", modules)
	}
	theirs, err := os.ReadFile(filepath.Join(goSays(t, "env", "GOROOT"), "LICENSE"))
	if err != nil {
		t.Skip("this Go keeps its licence elsewhere")
	}
	if ours, err := os.ReadFile("../LICENSE-GO"); err != nil || !bytes.Equal(ours, theirs) {
		t.Errorf("LICENSE-GO is not Go's licence: %v", err)
	}
}
