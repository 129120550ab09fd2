package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/importer"
)

func TestSchemasAreFresh(t *testing.T) {
	if _, err := exec.LookPath(importer.TableGen); err != nil {
		if os.Getenv("MLIRKIT_REQUIRE_LLVM") == "1" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	if err := run("../../../..", "", true, nil); err != nil {
		t.Error(err)
	}
}

func TestStaleAndLeftoverFiles(t *testing.T) {
	root := t.TempDir()
	generated := filepath.Join(root, "core/dialect/old/old.schema")
	written := filepath.Join(root, "core/dialect/mine/mine.schema")
	for path, text := range map[string]string{generated: importer.Header, written: "schema 1\n"} {
		if err := update(path, text, true); err == nil || !strings.Contains(err.Error(), "stale") {
			t.Errorf("checking a missing file gave %v", err)
		}
		if err := update(path, text, false); err != nil {
			t.Fatal(err)
		}
		if err := update(path, text, true); err != nil {
			t.Error(err)
		}
	}
	if err := removeLeftovers(root, true); err == nil || !strings.Contains(err.Error(), "old.schema is left over") {
		t.Errorf("checking gave %v", err)
	}
	if err := removeLeftovers(root, false); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(generated); err == nil {
		t.Error("the generated file was kept")
	}
	if _, err := os.Stat(written); err != nil {
		t.Errorf("the hand-written file was removed: %v", err)
	}
	if err := run(root, "", true, []string{"nope"}); err == nil {
		t.Error("an unknown dialect was accepted")
	}
}
