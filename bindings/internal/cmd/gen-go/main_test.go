package main

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/gogen"
)

func TestCommittedFilesAreFresh(t *testing.T) {
	const root = "../../../.."
	files, err := gogen.Files(root)
	if err != nil {
		t.Fatal(err)
	}
	if err := set.Update(root, files, true); err != nil {
		t.Fatalf("%v\nrun: go run ./bindings/internal/cmd/gen-go", err)
	}

	const changed, dropped = "bindings/dialects/gpu/ops_gen.go", "bindings/dialects/gpu/defs_gen.go"
	files[changed] = append(files[changed], '\n')
	delete(files, dropped)
	err = set.Update(root, files, true)
	for _, want := range []string{changed + " is missing or stale", dropped + " is left over"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
