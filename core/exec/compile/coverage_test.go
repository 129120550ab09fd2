package compile_test

import (
	"os"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/internal/evaltest"
)

const dialects = "affine arith bufferization builtin cf complex func index linalg math memref ml_program scf tensor ub vector"

// againstNumPy lists the operations that LLVM's passes alone do not run, or that end the program.
const againstNumPy = `linalg.pack linalg.unpack linalg.softmax linalg.winograd_filter_transform linalg.winograd_input_transform
	linalg.winograd_output_transform tensor.gather tensor.scatter tensor.bitcast vector.scan bufferization.dealloc_tensor
	ml_program.global ml_program.global_load ml_program.global_load_const ml_program.global_store ub.unreachable`

// refused has, by the reason, operations and a use of each.
var refused = map[string]map[string]string{
	"cannot be checked at run time": { // a DMA engine is hardware
		"memref.dma_start": "memref.dma_start %m[%i], %n[%i], %i, %tag[%i] : !m, !m, memref<1xi32>",
		"memref.dma_wait":  "memref.dma_wait %tag[%i], %i : memref<1xi32>",
		"affine.dma_start": "affine.dma_start %m[0], %n[0], %tag[0], %i : !m, !m, memref<1xi32>",
		"affine.dma_wait":  "affine.dma_wait %tag[0], %i : memref<1xi32>",
	},
	"only vectors of fixed size": {
		"vector.scalable.insert":  "%s = ub.poison : vector<[4]xi8> %r = vector.scalable.insert %s, %s[0] : vector<[4]xi8> into vector<[4]xi8>",
		"vector.scalable.extract": "%s = ub.poison : vector<[4]xi8> %r = vector.scalable.extract %s[0] : vector<4xi8> from vector<[4]xi8>",
	},
	"'vector.vscale' op cannot be compiled": {"vector.vscale": "%r = vector.vscale"},
	"needs the type !ml_program.token": { // it orders the operations of a graph, and those have no order of their own
		"ml_program.token":              "%t = ml_program.token",
		"ml_program.global_load_graph":  "%v, %t = ml_program.global_load_graph @g ordering(() -> !ml_program.token) : i32",
		"ml_program.global_store_graph": "%v = ub.poison : i32 %t = ml_program.global_store_graph @g = %v ordering(() -> !ml_program.token) : i32",
	},
}

// unreachable lists the operations that no func.func can hold or call.
const unreachable = "ml_program.func ml_program.return ml_program.subgraph ml_program.output"

func TestEachOperationIsRunOrRefused(t *testing.T) {
	c, covered := core.NewContext(), map[string]bool{}
	for _, name := range append(evaltest.Ops(c, "arith", "math", "index", "complex"), strings.Fields(unreachable)...) {
		covered[name] = true
	}
	for _, source := range programs(t) {
		for op := range parse(t, c, source).PreOrder() {
			covered[op.Name()] = true
		}
	}
	python, err := os.ReadFile("../../../python/tests/test_sandbox_operations.py")
	for name := range strings.FieldsSeq(againstNumPy) {
		if covered[name] = true; !strings.Contains(string(python), name+" ") {
			t.Errorf("Python's test lacks %s (%v)", name, err)
		}
	}
	for reason, uses := range refused {
		for name, use := range uses {
			module := parse(t, c, `!m = memref<8xf32> ml_program.global private mutable @g(0 : i32) : i32
				func.func @f(%m: !m, %n: !m, %tag: memref<1xi32>, %i: index) {
				`+use+"\nreturn }")
			_, err := compile.Function(module.Region(0).Entry().Last(), compile.Options{})
			if covered[name] = true; err == nil || !strings.Contains(err.Error(), reason) || !strings.Contains(err.Error(), ":3:") {
				t.Errorf("%s gives %v, want %q on line 3", name, err, reason)
			}
		}
	}
	for dialect := range strings.FieldsSeq(dialects) {
		for _, name := range c.Dialect(dialect).OpNames() {
			if !covered[name] {
				t.Errorf("%s is neither run against a reference nor refused", name)
			}
		}
	}
}
