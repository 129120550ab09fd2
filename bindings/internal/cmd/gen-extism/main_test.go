package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommittedFileIsFresh(t *testing.T) {
	if err := update("../../../..", true); err != nil {
		t.Fatalf("%v\nrun: go run ./bindings/internal/cmd/gen-extism", err)
	}
}

func TestCheckFindsAStaleFile(t *testing.T) {
	root := t.TempDir()
	if err := os.MkdirAll(filepath.Join(root, set.Folder), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(root, output), []byte(header), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := update(root, true); err == nil || !strings.Contains(err.Error(), "stale") {
		t.Errorf("got %v, want an error about a stale file", err)
	}
}

func TestClashingNamesAreRefused(t *testing.T) {
	for _, names := range [][]string{{"a.b_c", "a.b.c"}, {"new_module", "new.module"}} {
		if addExports(map[string]bool{}, names) == nil {
			t.Errorf("%q were accepted", names)
		}
	}
}
