package compile_test

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	run "github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
)

// refusedOfAMD has patterns for the operations that are never run.
const refusedOfAMD = `rocdl.sin rocdl.cos rocdl.exp rocdl.cvt.scale* rocdl.cvt.sr.* rocdl.raw.buffer.*
	rocdl.smfmac.* rocdl.swmmac.* rocdl.mfma.scale.* rocdl.wmma.scale* rocdl.wmma.*x4.* rocdl.wmma.*x32.*f16 rocdl.wmma.*x64.* rocdl.wmma.*x128.*
	rocdl.ds.* rocdl.global.load.tr* rocdl.tensor.* rocdl.*.async.*.lds.b*
	rocdl.s.barrier.init rocdl.s.barrier.join rocdl.s.barrier.leave rocdl.s.barrier.signal.* rocdl.s.get.* rocdl.s.wakeup.barrier
	amdgpu.make_* amdgpu.tensor_* amdgpu.transpose_load amdgpu.*scaled* amdgpu.sparse_mfma amdgpu.packed_stoch_round_fp8`

// alone returns an operation in the generic form, with operands of its own.
func alone(op ir.Operation, n int) string {
	var text string
	var names, inputs, results []string
	for i, t := range op.OperandTypes() {
		names, inputs = append(names, fmt.Sprintf("%%p%d_%d", n, i)), append(inputs, t.String())
		text += fmt.Sprintf("%s = ub.poison : %s ", names[i], t)
	}
	for _, t := range op.ResultTypes() {
		results = append(results, t.String())
	}
	text += fmt.Sprintf("%q(%s)", op.Name(), strings.Join(names, ", "))
	if attributes := op.Attrs(); !attributes.IsNil() {
		text += " " + attributes.String()
	}
	return text + fmt.Sprintf(" : (%s) -> (%s)\n", strings.Join(inputs, ", "), strings.Join(results, ", "))
}

// The dialects' own tests have each operation, and many with types that no instruction takes.
func TestEachOperationOfAMDIsCompiledOrRefused(t *testing.T) {
	seen, isLoaded := map[string]bool{}, map[string]bool{}
	for _, r := range []struct {
		release.Release
		files string
	}{
		{release.LLVM22, "dialect/rocdl/testdata/ops dialect/rocdl/testdata/matrix dialect/amdgpu/testdata/ops"},
		{release.LLVM23, "release/llvm23/rocdl/testdata/ops release/llvm23/rocdl/testdata/matrix"},
	} {
		c, accepted, count := core.NewContextOf(r.Release), map[bool]string{}, 0
		compiled := func(isWave32 bool, body string) (compile.Program, error) {
			chip := map[bool]string{false: "gfx942", true: "gfx1200"}[isWave32]
			module := parse(t, c, `gpu.module @m [#rocdl.target<chip = "`+chip+`">] { gpu.func @k() kernel {`+body+"gpu.return } }")
			return compile.Function(module.Region(0).Entry().Last().Region(0).Entry().Last(), compile.Options{})
		}
		for file := range strings.FieldsSeq(r.files) {
			source, err := os.ReadFile("../../" + file + ".mlir")
			if err != nil {
				t.Fatal(err)
			}
			for part := range strings.SplitSeq(string(source), "// -----") {
				for op := range parse(t, c, part).PreOrder() {
					name := op.Name()
					if !strings.HasPrefix(name, "rocdl.") && !strings.HasPrefix(name, "amdgpu.") {
						continue
					}
					if count++; seen[name] && strings.HasPrefix(name, "rocdl.") && count%3 != 0 { // a sample of the rest is enough
						continue
					}
					isWave32, text := strings.Contains(name, "wmma"), alone(op, count)
					_, err := compiled(isWave32, text)
					isListed := slices.ContainsFunc(strings.Fields(refusedOfAMD), func(pattern string) bool {
						matches, _ := path.Match(pattern, name)
						return matches
					})
					if seen[name] = true; err == nil && !isLoaded[name] && !strings.Contains(name, "mfma") { // which TestEachMFMA runs
						accepted[isWave32], isLoaded[name] = accepted[isWave32]+text, true
					}
					if isListed && err == nil || !isListed && err != nil && strings.HasSuffix(err.Error(), "op cannot be simulated") {
						t.Errorf("%s gives %v", text, err)
					}
				}
			}
		}
		for isWave32, body := range accepted {
			program, err := compiled(isWave32, body)
			if err != nil {
				t.Fatal(err)
			}
			f, err := run.Load(t.Context(), program.Wasm, run.Options{})
			if err != nil {
				t.Fatal(err)
			}
			f.Close()
		}
		for _, name := range append(c.Dialect("rocdl").OpNames(), c.Dialect("amdgpu").OpNames()...) {
			if !seen[name] {
				t.Errorf("%s of LLVM %d was not tried", name, r.Release)
			}
		}
	}
}
