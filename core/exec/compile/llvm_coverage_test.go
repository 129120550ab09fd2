package compile

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/release"
)

const (
	// refusedOfLLVM has the starts of the names of the operations that a kernel cannot have.
	refusedOfLLVM = `blockaddress blocktag call_intrinsic dso_local_equivalent indirectbr inline_asm invoke landingpad resume va_arg mlir.none
		intr.coro. intr.eh. intr.experimental.constrained. intr.experimental.vp. intr.get.active.lane.mask intr.matrix. intr.threadlocal.
		intr.vacopy intr.vaend intr.vastart intr.vector.deinterleave2 intr.vector.interleave2 intr.vp. intr.vscale`

	// structureOfLLVM has those of the operations that stand in a module, or end a function.
	structureOfLLVM = "comdat func linker_options mlir.alias mlir.global mlir.ifunc module_flags return"
)

func TestEachOperationOfLLVMIsRunOrRefused(t *testing.T) {
	var dispatch string
	for _, file := range []string{"llvm.go", "llvm_accesses.go"} {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(source)) {
			if strings.HasPrefix(line, "\tcase ") {
				dispatch += line
			}
		}
	}
	for _, r := range []release.Release{release.LLVM22, release.LLVM23} {
		for _, name := range core.NewContextOf(r).Dialect("llvm").OpNames() {
			name = strings.TrimPrefix(name, "llvm.")
			runs := library.Has(llvmFormula(name)) || entryIn(llvmHints+llvmIdentities, name) != "" || strings.Contains(dispatch, `"`+name+`"`) ||
				strings.HasPrefix(name, "intr.vector.reduce.") && entryIn(llvmReductions, name[len("intr.vector.reduce."):]) != ""
			isListed := slices.ContainsFunc(strings.Fields(refusedOfLLVM+" "+structureOfLLVM), func(start string) bool { return strings.HasPrefix(name, start) })
			if runs == isListed {
				t.Errorf("llvm.%s runs: %v; it is listed as one that does not: %v", name, runs, isListed)
			}
		}
	}
	for _, line := range vendorFormulas {
		for entry := range strings.FieldsSeq(line.names) {
			if name := line.prefix + entry[strings.IndexByte(entry, '=')+1:]; !library.Has(name) {
				t.Errorf("the library lacks %s", name)
			}
		}
	}
}
