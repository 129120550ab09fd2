package importer

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/schema"
)

const root = "../../.."

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestCommittedSchemasLoad(t *testing.T) {
	ops := 0
	for _, d := range Dialects {
		loaded, err := schema.Load(read(t, d.Path()))
		if err != nil || loaded.Name() != d.Name {
			t.Fatalf("%s: %v", d.Path(), err)
		}
		ops += len(loaded.OpNames())
	}
	if len(Dialects) != 25 || ops != 1390 {
		t.Errorf("got %d ops in %d dialects, want 1390 in 25", ops, len(Dialects))
	}
}

func TestHooksAreDocumented(t *testing.T) {
	reference, hook := read(t, "docs/schema.md"), regexp.MustCompile(`\bhook\(([\w.]+)`)
	for _, d := range Dialects {
		for _, m := range hook.FindAllStringSubmatch(read(t, d.Path()), -1) {
			if !strings.Contains(reference, "`"+m[1]+"`") {
				t.Errorf("docs/schema.md does not list the hook %s", m[1])
			}
		}
	}
}

func TestDocumentedExampleLoads(t *testing.T) {
	if _, err := schema.Load(strings.Split(read(t, "docs/schema.md"), "```")[1]); err != nil {
		t.Error(err)
	}
}
