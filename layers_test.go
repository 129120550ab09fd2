package mlirkit_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// layers lists folders, each with what is below it. A package imports only from its own line and those before.
var layers = [][]string{
	{"core/internal/grow", "core/number", "core/schema", "core/ir", "core/affine"},
	{"core/iface"},
	{"core/constraint", "core/verify", "core/text", "core/build", "core/query", "core/loader", "core/graph", "core/bytecode"},
	{"core/eval"},
	{"core/rewrite"},
	{"core/shaped"},
	{"core/dialect"},
	{"core/release", "core/upgrade", "core"},
	{"core/pass", "core/driver", "core/cmd", "core/internal"},
	{"core/exec"},
	{"core/protocol"},
	{"wasm"},
	{"bindings"},
	{"examples"},
}

// layerOf returns the line that has a package, or a folder around it other than core.
func layerOf(t *testing.T, pkg string) int {
	for dir := pkg; dir != "." && (dir != "core" || pkg == dir); dir = path.Dir(dir) {
		for i, line := range layers {
			for _, folder := range line {
				if folder == dir {
					return i
				}
			}
		}
	}
	t.Fatalf("%s is in no layer", pkg)
	return 0
}

func TestImportsPointOneWay(t *testing.T) {
	imports := 0
	for _, root := range []string{"core", "wasm", "bindings", "examples"} {
		err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				if other, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/mlirkit/mlirkit/"); ours {
					if imports++; layerOf(t, other) > layerOf(t, filepath.ToSlash(filepath.Dir(name))) {
						t.Errorf("%s imports %s, which is in a later layer", name, other)
					}
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if imports == 0 {
		t.Fatal("no import was seen")
	}
}
