package linalg_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

func TestEveryHookIsThere(t *testing.T) {
	c := core.NewContext()
	d := c.Dialect("linalg")
	if missing := append(constraint.Missing(c, d), verify.Missing(c, d)...); len(missing) > 0 {
		t.Errorf("missing hooks: %v", missing)
	}
}

// spell lists the operations of a body with their attributes, operands and types.
func spell(body ir.Region) []string {
	values := body.Entry().Args()
	lines := []string{ir.Sprintf("%v", body.Entry().ArgTypes())}
	for op := range body.Entry().Ops() {
		line := ir.Sprintf("%s %v %v", op.Name(), op.Attrs(), op.ResultTypes())
		for _, v := range op.Operands() {
			line += ir.Sprintf(" %d", slices.Index(values, v))
		}
		values, lines = append(values, op.Results()...), append(lines, line)
	}
	return lines
}

// The goldens hold the bodies that mlir-opt gives the named operations.
func TestBuiltBodiesAreThoseOfMLIR(t *testing.T) {
	c, seen := core.NewContext(), map[string]bool{}
	for _, source := range goldenCases(t) {
		module, err := text.Parse(c, source, text.ParseOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for op := range module.PreOrder() {
			build := constraint.BodyOf(op.Def())
			if build == nil {
				continue
			}
			var s ir.Signature
			op.Describe(&s)
			body, err := build(&s, op.Loc())
			if err != nil {
				t.Fatal(err)
			}
			if got, want := spell(body), spell(op.Region(0)); !slices.Equal(got, want) {
				t.Errorf("%s:\ngot  %q\nwant %q", op.Name(), got, want)
			}
			if loc := body.Entry().Last().Loc(); loc != op.Loc() {
				t.Errorf("%s: the body is at %v, not at %v", op.Name(), loc, op.Loc())
			}
			seen[op.Name()] = true
		}
	}
	if want := 88; len(seen) != want {
		t.Errorf("built the bodies of %d operations, want %d", len(seen), want)
	}
}

func goldenCases(t *testing.T) (cases []string) {
	for _, name := range []string{"named", "bodies", "ops"} {
		golden, err := os.ReadFile("testdata/" + name + ".generic.golden")
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, strings.Split(string(golden), "// -----")...)
	}
	return cases
}

func TestRefusedBodiesLeaveNothing(t *testing.T) {
	for _, test := range []struct{ op, attrs, operands, want string }{
		{"matmul", "{}", "()", "expected 3 operands, but found 0"},
		{"fill", "{}", "(f32, f32, memref<f32>)", "expected 2 operands, but found 3"},
		{"elementwise", "{}", "(f32, memref<f32>)", "requires attribute 'kind'"},
		{"elementwise", "{kind = 3}", "(f32, memref<f32>)", "requires attribute 'kind'"},
		{"elementwise", "{kind = #linalg.elementwise_kind<select>}", "(f32, memref<f32>)", "expected 4 operands"},
		{"exp", "{}", "(tensor<i32>, tensor<i32>)", "exp needs a floating-point type, got 'i32'"},
		{"add", "{}", "(index, index, tensor<index>)", "got 'index' and 'index'"},
		{"max", "{}", "(complex<f32>, complex<f32>, tensor<complex<f32>>)", "max_signed on 'complex<f32>'"},
		{"powf", "{}", "(i8, i8, tensor<i8>)", "powf on 'i8'"},
		{"copy", "{cast = 1}", "(i32, tensor<index>)", "could not cast operand of type 'i32' to 'index'"},
		{"copy", "{}", "(f16, tensor<bf16>)", "could not cast operand of type 'f16' to 'bf16'"},
		{"copy", "{}", "(f32, tensor<complex<i32>>)", "could not cast"},
		{"dot", "{}", "(tensor<2xi8>, tensor<*xi8>, tensor<i32>)", "could not cast"},
		{"quantized_matmul", "{}", "(i8, i8, i8, i8, tensor<i1>)", "sub with bools"},
		{"fill_rng_2d", "{}", "(f64, f64, f32, tensor<2x2xf32>)", "got 'i32' and 'f32'"},
	} {
		c := core.NewContext()
		s := ir.Signature{
			Def:      c.OpDef("linalg." + test.op),
			Attrs:    c.AttrLiteral(test.attrs),
			Operands: c.TypeLiteral(test.operands + " -> ()").Inputs(),
		}
		build := func() {
			body, err := constraint.BodyOf(s.Def)(&s, ir.Location{})
			if !body.IsNil() || err == nil || !strings.Contains(err.Error(), test.want) {
				t.Fatalf("%s%s: got error %v, want %q", test.op, test.operands, err, test.want)
			}
		}
		build()
		used := c.MemoryUsed()
		for range 5000 {
			build()
		}
		if c.MemoryUsed() != used {
			t.Errorf("%s%s: memory grew from %d to %d bytes", test.op, test.operands, used, c.MemoryUsed())
		}
	}
}

// mlir-opt gives this operation a signed body, and prints text that has an
// unsigned one when it is read again.
func TestCastAmongPropertiesShapesTheBody(t *testing.T) {
	module, err := text.Parse(core.NewContext(), `func.func @f(%a: memref<4xi8>, %b: memref<4xi32>) {
		linalg.copy <{cast = #linalg.type_fn<cast_unsigned>}> ins(%a : memref<4xi8>) outs(%b : memref<4xi32>)
		return
	}`, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	first := func(op ir.Operation) ir.Operation { return op.Region(0).Entry().First() }
	if got := first(first(first(module))).Name(); got != "arith.extui" {
		t.Errorf("the body starts with %s, want arith.extui", got)
	}
}
