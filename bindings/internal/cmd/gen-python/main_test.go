package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/pygen"
)

func TestCommittedFilesAreCurrent(t *testing.T) {
	const root = "../../../.."
	files, err := pygen.Files(root)
	if err == nil {
		err = update(root, files, true)
	}
	if err != nil {
		t.Fatalf("%v\nrun: go run ./bindings/internal/cmd/gen-python", err)
	}
}

func TestCheckFindsWhatUpdateMends(t *testing.T) {
	root := t.TempDir()
	dir := filepath.Join(root, pygen.Package)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"current.py": pygen.Header, "stale.py": pygen.Header + "x = 1\n", "old.py": pygen.Header, "written.py": "x = 1\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	files := map[string][]byte{}
	for _, name := range []string{"current.py", "stale.py", "new.py"} {
		files[pygen.Package+"/"+name] = []byte(pygen.Header)
	}

	const want = "new.py is missing or stale\nstale.py is missing or stale\nold.py is left over"
	for range 2 { // checking changes nothing
		err := update(root, files, true)
		if err == nil || strings.ReplaceAll(err.Error(), pygen.Package+"/", "") != want {
			t.Fatalf("got %v, want %s", err, want)
		}
	}
	if err := update(root, files, false); err != nil {
		t.Fatal(err)
	}
	if err := update(root, files, true); err != nil {
		t.Errorf("after updating: %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "written.py")); err != nil {
		t.Errorf("a hand-written file is gone: %v", err)
	}
}
