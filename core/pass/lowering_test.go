package pass_test

import (
	"math"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/internal/evaltest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// lowerBody returns a function of an index with that body, after lowering it to branches.
func lowerBody(t *testing.T, body string) (ir.Operation, error) {
	module, err := text.Parse(core.NewContext(), "func.func @f(%x: index) -> index {\n"+body+"\n}", text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	p, _ := pass.Parse("lower-affine,convert-scf-to-cf,reconcile-unrealized-casts")
	if _, err = p.Run(module, true); err == nil {
		err = verify.Operation(module)
	}
	return module.Region(0).Entry().First(), err
}

// mlir-opt gets each of these wrong.
func TestLoweringKeepsResults(t *testing.T) {
	const x = 1<<32 + 1
	for body, want := range map[string]int64{
		`%c0 = arith.constant 0 : index
		 %0 = scf.index_switch %x -> index case 1 { scf.yield %c0 : index } default { scf.yield %x : index }
		 return %0 : index`: x,
		`%from = arith.constant 0 : i8  %to = arith.constant 127 : i8  %by = arith.constant 100 : i8
		 %0 = scf.for %i = %from to %to step %by iter_args(%a = %x) -> index : i8 {
		   %b = arith.addi %a, %x : index  scf.yield %b : index }
		 return %0 : index`: 3 * x,
		`%to = arith.index_cast %x : index to i33  %from = arith.constant 4294967295 : i33
		 %0 = scf.for unsigned %i = %from to %to step %to iter_args(%a = %x) -> index : i33 {
		   %b = arith.addi %a, %x : index  scf.yield %b : index }
		 return %0 : index`: 2 * x,
		`%to = arith.constant 9223372036854775807 : index  %by = arith.muli %x, %x : index  %from = arith.subi %to, %x : index
		 %0 = scf.for %i = %from to %to step %by iter_args(%a = %x) -> index {
		   %b = arith.addi %a, %x : index  scf.yield %b : index }
		 return %0 : index`: 2 * x,
		`%0 = affine.for %i = 9223372036854775800 to 9223372036854775807 step 5 iter_args(%a = %x) -> index { affine.yield %i : index }
		 return %0 : index`: 9223372036854775805,
		`%k = arith.index_cast %x : index to i64
		 %0 = affine.parallel () = () to () reduce ("addi") -> i64 { affine.yield %k : i64 }
		 %1 = arith.index_cast %0 : i64 to index
		 return %1 : index`: x,
		`return %x : index
		 ^unreachable:
		 %0 = affine.apply affine_map<(d0) -> (d0)>(%1)
		 %1 = affine.apply affine_map<(d0) -> (d0)>(%0)
		 return %1 : index`: x,
	} {
		function, err := lowerBody(t, body)
		if err != nil {
			t.Fatalf("%v, from\n%s", err, body)
		}
		results, outcome := evaltest.Call(function, []eval.Scalar{{Bits: number.IntegerOf(64, x)}})
		if outcome != eval.Defined || !results[0].Bits.Is(want) {
			t.Errorf("got %v with outcome %v, want %d, from\n%s", results, outcome, want, body)
		}
	}
}

// mlir-opt negates the dividend, and so gets the sign wrong for the least index.
func TestLoweringRoundsUpAnyQuotient(t *testing.T) {
	for _, c := range []struct {
		dividend string
		x, want  int64
	}{
		{"d0", math.MinInt64, -1 << 61},
		{"d0", -7, -1},
		{"d0", 0, 0},
		{"d0", math.MaxInt64, 1 << 61},
		{"d0 + 1", math.MinInt64, -1<<61 + 1},
		{"d0 - 1", math.MinInt64 + 1, -1 << 61},
		{"-d0 - 1", math.MaxInt64, -1 << 61},
		{"d0 * 2 + d0 mod 3 - 2", -1<<62 + 1, -1 << 61},
		{"(d0 floordiv 2) * 2", math.MinInt64 + 1, -1 << 61},
		{"(d0 mod 5) * -2305843009213693952", 4, -1 << 61},
	} {
		function, err := lowerBody(t, "%0 = affine.apply affine_map<(d0) -> ("+c.dividend+")>(%x)\n"+
			"%1 = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%0)\nreturn %1 : index")
		if err != nil {
			t.Fatal(err)
		}
		results, outcome := evaltest.Call(function, []eval.Scalar{{Bits: number.IntegerOf(64, c.x)}})
		if outcome != eval.Defined || !results[0].Bits.Is(c.want) {
			t.Errorf("%s at %d: got %v with outcome %v, want %d", c.dividend, c.x, results, outcome, c.want)
		}
	}
}

func TestLoweringRefuses(t *testing.T) {
	for body, want := range map[string]string{
		`affine.for %i = 0 to affine_map<()[s0] -> (s0 mod 0)>()[%x] {}`:                                        "modulo by non-positive value",
		`%0 = affine.parallel (%i) = (0) to (2) reduce ("assign") -> index { affine.yield %x : index }`:         "no reduction 'assign' of 'index'",
		`%t = tensor.empty() : tensor<f32>  %0 = scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<f32> {}`: "failed to legalize",
		`memref.alloca_scope { scf.execute_region { scf.yield } }`:                                              "block",
	} {
		if _, err := lowerBody(t, body+"\nreturn %x : index"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, from\n%s", err, want, body)
		}
	}
}
