package bytecode_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/release"
)

func TestTheListFor23FollowsTheSchemas(t *testing.T) {
	old, next := core.NewContext(), core.NewContextOf(release.LLVM23)
	var wrong []string
	for _, d := range next.Dialects() {
		for _, name := range d.OpNames() {
			if bytecode.SameLayout(old.OpDef(name), next.OpDef(name)) == bytecode.AreUnlike(name, 23, 22) {
				wrong = append(wrong, name)
			}
		}
	}
	if len(wrong) > 0 {
		t.Errorf("add to unlikeIn23, or remove from it: %v", wrong)
	}
}

// LLVM 21 has the two layouts of this operation the other way round.
func TestPropertiesOfAnotherRelease(t *testing.T) {
	const source = `func.func @f(%v: vector<32x64xf16>) {
  %0 = "xegpu.convert_layout"(%v) <{input_layout = #xegpu.layout<inst_data = [8, 16]>,
    target_layout = #xegpu.layout<inst_data = [16, 16]>}> : (vector<32x64xf16>) -> vector<32x64xf16>
  return
}`
	as21 := strings.NewReplacer("mlirkit for MLIR22", "MLIR21.1.8        ").Replace // of the same length
	const want = "LLVM 21 stores the properties of 'xegpu.convert_layout' otherwise than LLVM 22"
	if result := drive(t, as21(ours(t, source, emit))); result.ExitCode == 0 || !strings.Contains(string(result.Diagnostics), want) {
		t.Errorf("got %s%s", result.Output, result.Diagnostics)
	}
	same(t, "version 4", ours(t, source), ours(t, as21(ours(t, source, emit, "--emit-bytecode-version=4"))))
	const unchanged = "func.func private @f()"
	same(t, "an operation that is alike", ours(t, unchanged), ours(t, as21(ours(t, unchanged, emit))))
}
