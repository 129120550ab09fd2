package dialect_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
)

// Attr and Param give nil for a misspelt name, which then reads as zero.
func TestNamesInCodeAreDeclared(t *testing.T) {
	declared := map[string]bool{}
	for name := range strings.FieldsSeq(discardable) {
		declared[name] = true
	}
	for _, r := range release.All {
		for _, d := range r.Dialects() {
			for _, name := range d.OpNames() {
				for _, a := range d.Op(name).Attrs {
					declared[a.Name] = true
				}
			}
			for _, name := range d.TypeNames() {
				for _, p := range d.Type(name).Params {
					declared[p.Name] = true
				}
			}
			for _, name := range d.AttrNames() {
				for _, p := range d.Attr(name).Params {
					declared[p.Name] = true
				}
			}
		}
	}
	access, found := regexp.MustCompile(`\.(?:Attr|HasAttr|AttrOrDefault|Inherent|IntAttr|Param|AttrParam)\("([\w]+)"\)`), 0
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range access.FindAllStringSubmatch(string(source), -1) {
			if found++; !declared[match[1]] {
				t.Errorf("%s reads %q, which no schema declares", path, match[1])
			}
		}
		return err
	})
	if err != nil || found < 300 {
		t.Errorf("found %d names, %v", found, err)
	}
}

// discardable has the names that LLVM 12 gave to attributes of operations that now have others,
// and one by which Intel's kernels say that each thread is a subgroup.
const discardable = "VectorComputeFunctionINTEL lower_bound masked"

func TestExactAccessorsRefuse(t *testing.T) {
	module, err := parse(newContext(), "%0 = arith.constant 18446744073709551616 : i128")
	if err != nil {
		t.Fatal(err)
	}
	op := module.Region(0).Entry().First()
	for want, read := range map[string]func(){
		"has no attribute named 'vlaue'": func() { op.Inherent("vlaue") },
		"is no integer of 64 bits":       func() { op.IntAttr("value") },
		"expected a number":              func() { op.Attrs().Number() },
	} {
		if err := ir.Catch(func() error { read(); return nil }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
