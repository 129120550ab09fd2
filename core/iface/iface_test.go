package iface_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// marked returns the operations that have the attribute "want", in a function with some arguments.
func marked(t *testing.T, body string) (ops []ir.Operation) {
	c := core.NewContext()
	c.AllowUnregistered = true
	module, err := text.Parse(c, "func.func private @g(i8)\nllvm.func @h(i8)\n"+
		"func.func @f(%x: i8, %w: i128, %c: i1, %n: index, %m: memref<4xf32>, %t: tensor<4xf32>, %p: !llvm.ptr, %g: (i8) -> ()) {\n"+body+"\nreturn }", text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for op := range module.PreOrder() {
		if op.HasAttr("want") {
			ops = append(ops, op)
		}
	}
	if len(ops) != strings.Count(body, "want") {
		t.Fatalf("found %d marks", len(ops))
	}
	return ops
}

func check(t *testing.T, body string, describe func(ir.Operation) string) {
	t.Helper()
	for _, op := range marked(t, body) {
		if got, want := strings.TrimSpace(describe(op)), op.Attr("want").Str(); got != want {
			t.Errorf("%s at %v: got %q, want %q", op.Name(), op.Loc(), got, want)
		}
	}
}

func TestEffectsAndSpeculation(t *testing.T) {
	check(t, `%one = arith.constant 1 : index
		%two = arith.constant 2 : i8
		%minus = arith.constant -1 : i8
		%low = arith.constant 18446744073709551615 : i128
		%size = gpu.block_dim x
		arith.divsi %x, %two {want = "dead pure"} : i8
		arith.divsi %x, %minus {want = "dead"} : i8
		arith.divui %x, %minus {want = "dead pure"} : i8
		arith.divsi %w, %low {want = "dead pure"} : i128
		arith.divui %x, %x {want = "dead"} : i8
		arith.divsi %n, %size {want = "dead pure"} : index
		memref.load %m[%n] {want = "read dead"} : memref<4xf32>
		memref.alloc() {want = "alloc dead"} : memref<f32>
		memref.dealloc %m {want = "free"} : memref<4xf32>
		cf.assert %c, "" {want = "write"}
		llvm.load %p {want = "read dead"} : !llvm.ptr -> i8
		llvm.load volatile %p {want = "read write"} : !llvm.ptr -> i8
		linalg.copy {want = "read write"} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
		linalg.copy {want = "dead pure"} ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
		scf.for %i = %n to %n step %one { } {want = "dead pure"}
		scf.for %i = %n to %n step %n { } {want = "dead"}
		scf.if %c { memref.dealloc %m : memref<4xf32> } {want = ""}
		"t.unknown"() {want = "read write alloc free"} : () -> ()`, func(op ir.Operation) (words string) {
		for i, word := range []string{"read ", "write ", "alloc ", "free "} {
			if iface.OwnEffects(op)>>i&1 != 0 {
				words += word
			}
		}
		return words + map[bool]string{true: "dead "}[iface.IsDead(op)] + map[bool]string{true: "pure"}[iface.IsPure(op)]
	})
}

func TestConstantsAreExact(t *testing.T) {
	check(t, `arith.constant {want = "-5 true"} -5 : i128
		arith.constant {want = "0 false"} 18446744073709551616 : i128
		index.constant {want = "7 true"} 7
		shape.const_size 3 {want = "3 true"}
		arith.constant {want = "0 false"} 1.0 : f32
		arith.addi %x, %x {want = "0 false"} : i8`, func(op ir.Operation) string { return fmt.Sprint(iface.ConstantInt(op.Result(0))) })
}

func TestCalls(t *testing.T) {
	check(t, `call @g(%x) {want = "@g <<NULL>> [i8]"} : (i8) -> ()
		func.call_indirect %g(%x) {want = "<<NULL>> (i8) -> () [i8]"} : (i8) -> ()
		llvm.call @h(%x) ["bundle"(%c : i1)] {want = "@h <<NULL>> [i8]"} : (i8) -> ()
		llvm.call %p(%x) {want = "<<NULL>> !llvm.ptr [i8]"} : !llvm.ptr, (i8) -> ()`, func(op ir.Operation) string {
		symbol, function, arguments := iface.Call(op)
		return fmt.Sprint(symbol, function.Type(), arguments.Types())
	})
}

// Each case has its edges, and then where it goes if its first operand is 0 and if it is 1.
func TestControlFlow(t *testing.T) {
	check(t, `scf.if %c { } {want = "-1>0 -1>-1 0>-1 / -1 0"}
		scf.index_switch %n {want = "-1>0 -1>1 0>-1 1>-1 / 0 1"} case 1 { scf.yield } default { }
		scf.while : () -> () { scf.condition(%c) {want = "/ -1 1"} } do { scf.yield } attributes {want = "-1>0 0>-1 0>1 1>0 /"}
		affine.for %i = 0 to 1 { } {want = "-1>0 0>-1 /"}
		affine.if affine_set<(d) : (d >= 0)>(%n) { } {want = "-1>0 -1>-1 0>-1 /"}
		cf.cond_br %c, ^a, ^b {want = "/ 1 0"}
	^a: cf.switch %x : i8, [default: ^a, 5: ^a, 1: ^b] {want = "/ 0 2"}
	^b:`, func(op ir.Operation) (words string) {
		edges, _ := iface.AppendEdges(nil, op)
		for _, e := range edges {
			words += fmt.Sprintf("%d>%d ", e.From, e.To)
		}
		words += "/"
		for n := int64(0); n < 2 && op.NumOperands() > 0; n++ {
			if target, ok := iface.Chosen(op, op.Context().Integer(op.Operand(0).Type(), n)); ok {
				words += fmt.Sprint(" ", target)
			}
		}
		return words
	})
}
