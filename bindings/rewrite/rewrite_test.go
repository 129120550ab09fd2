package rewrite_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/bindings/rewrite"
)

const source = `func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  %1 = arith.addi %0, %x : i32
  return %1 : i32
}`

func ExampleGreedy() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()
	module, _ := c.Parse("in.mlir", source)

	double := rewrite.Pattern{Op: "arith.addi", Apply: func(r rewrite.Rewriter, add mlir.Op) bool {
		x := add.Operand(0)
		if x != add.Operand(1) {
			return false
		}
		r.Replace(add, arith.ShLI(r.Builder, x, arith.ConstantInt(r.Builder, x.Type(), 1)))
		return true
	}}
	if err := rewrite.Greedy(module, []rewrite.Pattern{double}, rewrite.Options{}); err == nil {
		fmt.Print(module)
	}
	// Output:
	// module {
	//   func.func @f(%arg0: i32) -> i32 {
	//     %c1_i32 = arith.constant 1 : i32
	//     %0 = arith.shli %arg0, %c1_i32 : i32
	//     return %0 : i32
	//   }
	// }
}

func turn(from, to string) rewrite.Pattern {
	return rewrite.Pattern{Name: from + " to " + to, Op: from, Apply: func(r rewrite.Rewriter, op mlir.Op) bool {
		made := r.Builder.Create(to, mlir.State{Operands: op.Operands(), Results: []mlir.Type{op.Result(0).Type()}})
		r.Replace(op, made.Result(0))
		return true
	}}
}

func each(t *testing.T, test func(t *testing.T, module mlir.Op)) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		module, err := enginetest.Open(t, engine).Parse("in.mlir", source)
		if err != nil {
			t.Fatal(err)
		}
		test(t, module)
	})
}

func TestWalkNeitherFoldsNorComesBack(t *testing.T) {
	each(t, func(t *testing.T, module mlir.Op) {
		err := rewrite.Walk(module, []rewrite.Pattern{turn("arith.addi", "arith.muli"), turn("arith.muli", "arith.subi")})
		if got := module.String(); err != nil || strings.Count(got, "arith.muli") != 2 {
			t.Errorf("got %v\n%s", err, got)
		}
	})
}

func TestTheGreaterBenefitWins(t *testing.T) {
	each(t, func(t *testing.T, module mlir.Op) {
		better := turn("arith.addi", "arith.divsi")
		better.Benefit = 1
		err := rewrite.Greedy(module, []rewrite.Pattern{turn("arith.addi", "arith.muli"), better}, rewrite.Options{NoFolding: true})
		if got := module.String(); err != nil || strings.Count(got, "arith.divsi") != 2 {
			t.Errorf("got %v\n%s", err, got)
		}
	})
}

func TestACycleIsNamed(t *testing.T) {
	each(t, func(t *testing.T, module mlir.Op) {
		patterns := []rewrite.Pattern{turn("arith.addi", "arith.muli"), turn("arith.muli", "arith.addi")}
		adjacent, _ := module.Context().Parse("in.mlir", strings.Replace(source, "%x, %zero", "%x, %x", 1))
		if err := rewrite.Greedy(adjacent, patterns, rewrite.Options{}); err == nil || !strings.Contains(err.Error(), "in a cycle: arith.") {
			t.Errorf("within an iteration, got %v", err)
		}
		err := rewrite.Greedy(module, patterns, rewrite.Options{})
		if !errors.Is(err, rewrite.ErrNotConverged) || !strings.HasSuffix(err.Error(), "arith.addi to arith.muli, arith.muli to arith.addi") {
			t.Errorf("got %v", err)
		}
		if err := module.Verify(); err != nil {
			t.Error(err)
		}
	})
}

func TestErasingWhatIsUsedFailsTheContext(t *testing.T) {
	each(t, func(t *testing.T, module mlir.Op) {
		erase := rewrite.Pattern{Op: "arith.addi", Apply: func(r rewrite.Rewriter, op mlir.Op) bool {
			r.Erase(op)
			return true
		}}
		if err := rewrite.Walk(module, []rewrite.Pattern{erase}); err == nil || !strings.Contains(err.Error(), "still used") {
			t.Errorf("got %v", err)
		}
	})
}

func TestAPanicLeavesTheContextUsable(t *testing.T) {
	each(t, func(t *testing.T, module mlir.Op) {
		defer func() {
			if recover() == nil || rewrite.Greedy(module, nil, rewrite.Options{}) != nil || strings.Contains(module.String(), "constant") {
				t.Errorf("got\n%s", module)
			}
		}()
		_ = rewrite.Greedy(module, []rewrite.Pattern{{Apply: func(rewrite.Rewriter, mlir.Op) bool { panic("in a pattern") }}}, rewrite.Options{})
	})
}
