package pygen

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/dialect"
)

const checkout = "../../.."

func TestCommittedFilesAreFresh(t *testing.T) {
	if err := Update(checkout, dialect.All(), true); err != nil {
		t.Error(err)
	}
}

func TestStaleAndLeftOverFiles(t *testing.T) {
	root := t.TempDir()
	write := func(path string, content []byte) {
		file := filepath.Join(root, path)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range []string{"bindings/wire/commands.go", "core/ir/node.go"} {
		source, err := os.ReadFile(filepath.Join(checkout, path))
		if err != nil {
			t.Fatal(err)
		}
		write(path, source)
	}
	write("python/mlirkit/_ir/protocol.py", []byte(header))
	write(dialectsDir+"/gone.py", []byte(header))
	write(dialectsDir+"/mine.py", []byte("# written by hand\n"))

	dialects := dialect.All()[:1]
	err := Update(root, dialects, true)
	if err == nil || !strings.Contains(err.Error(), "protocol.py") || !strings.Contains(err.Error(), "gone.py") ||
		strings.Contains(err.Error(), "mine.py") {
		t.Errorf("before updating: %v", err)
	}
	for _, check := range []bool{false, true} {
		if err := Update(root, dialects, check); err != nil {
			t.Error(err)
		}
	}
	if _, err := os.Stat(filepath.Join(root, dialectsDir, "mine.py")); err != nil {
		t.Error(err)
	}
}
