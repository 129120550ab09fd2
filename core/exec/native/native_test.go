package native_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/native"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

func guardFirst(module ir.Operation) error {
	for op := range module.Region(0).Entry().Ops() {
		if op.Name() == "func.func" && !verify.HasNoBody(op) {
			return native.Guard(op)
		}
	}
	return nil
}

// What the steps' output computes is tested by running it, in python/tests/test_compile_*.py.
func TestStepsKeepIRValid(t *testing.T) {
	steps := []func(ir.Operation) error{
		check.Insert,
		guardFirst,
		func(module ir.Operation) error { native.Prepare(module); native.AddCopies(module); return nil },
		native.LowerForHost,
	}
	paths, _ := filepath.Glob("../../dialect/*/testdata/*.golden")
	whole := 0
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		// The second has loops whose results are affine symbols, as check.Insert describes.
		if strings.HasSuffix(path, ".generic.golden") || filepath.Base(path) == "roles.golden" {
			continue
		}
		c := core.NewContext()
		for source := range strings.SplitSeq(string(content), "// -----") {
			module, err := text.Parse(c, source, text.ParseOptions{}) // some need flags
			for i := 0; err == nil && i < len(steps); i++ {
				if err = steps[i](module); err != nil {
					break // a refusal
				}
				if err = verify.Operation(module); err != nil {
					t.Errorf("%s, after step %d: %v\n%s", path, i, err, source)
				}
			}
			if err == nil {
				whole++
			}
		}
	}
	if whole < 100 {
		t.Errorf("only %d modules went through all the steps", whole)
	}
}
