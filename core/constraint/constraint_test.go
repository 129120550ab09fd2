package constraint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
)

const toySchema = `schema 1
dialect toy

constraint Any "anything"
constraint I1 "i1"
  type "i1"
constraint Odd "odd"
  pred hook(toy.unwritten)

type toy.box Box
  param shape int 64 list
  param elementType type
  param full bool
  traits ShapedType Boxed

type toy.cell Cell
  param content type
  format ` + "`<` $content `>`" + `

op toy.parts Parts
  operand one Any
  operand many Any variadic
  attr value Any optional
  result out Any

op toy.compare Compare
  operand lhs Any
  result flag I1
  result mask Any derived bool_like($lhs)
  infers

op toy.constant Constant
  attr value Any
  result out Any derived typeof($value)
  infers

op toy.second Second
  operand inputs Any variadic
  result out Any
  infers
  loose_inference
  hooks infer

op toy.lacking Lacking
  result out Any
  infers
  loose_inference
  hooks infer body
`

func newContext(t *testing.T) *ir.Context {
	d, err := schema.Load(toySchema)
	if err != nil {
		t.Fatal(err)
	}
	hooks := constraint.Hooks{
		Predicate: only[constraint.Predicate]("toy.is_pair", func(args []ir.Node) bool { return len(args[0].Refs()) == 2 }),
		Computation: only[constraint.Computation]("toy.wide", func(args []ir.Node) ir.Type {
			return args[0].Context().Int(int(args[0].AsAttr().Int()))
		}),
		Infer: only[constraint.Inference]("toy.second", func(s *ir.Signature) ([]ir.Type, error) {
			return []ir.Type{s.Operands[1]}, nil
		}),
		Compatible: only[constraint.Compatibility]("toy.second", func(a, b []ir.Type) bool { return len(a) == len(b) }),
	}
	return text.NewContext([]*ir.Dialect{{Dialect: d, Hooks: []any{hooks}}})
}

func only[T any](name string, hook T) func(string) T {
	return func(asked string) (none T) {
		if asked == name {
			return hook
		}
		return none
	}
}

func parseExpr(t *testing.T, source string) *schema.Expr {
	e, err := schema.ParseExpr(source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return e
}

// node reads a type, or an attribute if the text starts with @.
func node(c *ir.Context, source string) ir.Node {
	if source == "box" {
		return c.DefinedType("toy.box", c.I64Array([]int64{2, 3}).Node, c.Int(8).Node, c.Bool(true).Node).Node
	}
	if attr, ok := strings.CutPrefix(source, "@"); ok {
		return c.AttrLiteral(attr).Node
	}
	return c.TypeLiteral(source).Node
}

func TestSatisfies(t *testing.T) {
	c := newContext(t)
	for _, test := range []struct{ pred, accepts, refuses string }{
		{"and(integer, not(signed))", "ui8", "si8"},
		{"or(signless(1), unsigned(8))", "ui8", "i8"},
		{"elem(is(Float32Type))", "complex<f32>", "f32"},
		{"is(BFloat16Type)", "bf16", "f16"},
		{"is(FloatTF32Type)", "tf32", "f32"},
		{"is(Float8E4M3FNType)", "f8E4M3FN", "f8E4M3FNUZ"},
		{"is(FixedVectorType)", "vector<2xi1>", "vector<[2]xi1>"},
		{"is(ShapedType)", "box", "complex<f32>"},
		{"is(toy.box)", "box", "i1"},
		{"is(TypedAttr)", `@"text"`, "@unit"},
		{"is(DenseIntElementsAttr)", "@dense<1> : tensor<2xindex>", "@dense<1.0> : tensor<2xf32>"},
		{"is(DenseI32ArrayAttr)", "@array<i32>", "@array<i64>"},
		{"is(FlatSymbolRefAttr)", "@@a", "@@a::@b"},
		{"has(ValueSemantics)", "tensor<*xf32>", "memref<f32>"},
		{"has(Boxed)", "box", "i1"},
		{"ranked", "tensor<?xf32>", "tensor<*xf32>"},
		{"static", "box", "tensor<?xf32>"},
		{"strided", "memref<4xf32>", "memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>"},
		{"each(ge(self, 0))", "@array<i64: 0, 1>", "@array<i64: 0, -1>"},
		{"each(is(UnitAttr))", "@[]", "@unit"},
		{"present(inputs)", "(i1) -> ()", "() -> i1"},
		{"le(value, 0)", "@255 : i8", "@255 : ui8"},
		{"in(rank, 0, 2)", "tensor<f32>", "f32"},
		{"pow2(value)", "@64", "@0"},
		{"mask(value, 5)", "@4", "@2"},
		{"mask(value, 129)", "@-127 : i8", "@-127 : i16"},
		{"multiple(12, value)", "@4", "@0"},
		{"sorted", "@array<i32: 1, 1, 2>", "@array<i32: 2, 1>"},
		{"no_repeats", "@array<i32: 1, 2, 1>", "@array<i32: 1, 1>"},
		{"eq(shape, list(2, 3))", "box", "vector<2xi8>"},
		{"eq(tensor_shape, list())", "vector<2xi8>", "tensor<2xi8>"},
		{"eq(count, 6)", "vector<2x[3]xi8>", "tensor<6x?xi8>"},
		{"eq(bits, 64)", "vector<2xf32>", "index"},
		{"eq(item(shape, -1), 3)", "vector<2x3xi8>", "vector<i8>"},
		{"eq(param(full), 1)", "box", "i1"},
		{"eq(param(shape), shape)", "box", "vector<2x3xi8>"},
		{"with(value, is(IndexType))", "@index", "@1 : index"},
		{`eq(scalar, type("f32"))`, "f32", "complex<f32>"},
		{`eq(self, attr("1 : i8"))`, "@1 : i8", "@1"},
		{"eq(elements, elements)", "vector<1000000x1000000xi8>", "i8"},
		{"same_class(self, bool_like)", "vector<2xi8>", "f32"},
		{"eq(scalable, list(0, 1))", "vector<2x[3]xi8>", "vector<[2]x3xi8>"},
		{"eq(drop(shape, -1), list(2))", "box", "vector<i8>"},
		{"with(encoding, is(UnitAttr))", "tensor<2xi8, unit>", "tensor<2xi8>"},
		{"eq(div(mul(count, 3), 4), 1)", "vector<2xi8>", "vector<4611686018427387904xi8>"},
		{"hook(toy.is_pair)", "tuple<i1, i1>", "tuple<i1>"},
		{"hook(toy.is_pair, shape)", "box", "vector<2xi8>"},
	} {
		k := &schema.Constraint{Pred: parseExpr(t, test.pred)}
		if !constraint.Satisfies(c, k, node(c, test.accepts)) {
			t.Errorf("%s refuses %s", test.pred, test.accepts)
		}
		if constraint.Satisfies(c, k, node(c, test.refuses)) {
			t.Errorf("%s accepts %s", test.pred, test.refuses)
		}
	}
}

func signature(c *ir.Context, op string, operands ...string) *ir.Signature {
	s := &ir.Signature{Def: c.OpDef(op), Attrs: c.Dictionary(nil)}
	for _, operand := range operands {
		s.Operands = append(s.Operands, c.TypeLiteral(operand))
	}
	return s
}

func TestDerive(t *testing.T) {
	c := newContext(t)
	s := signature(c, "toy.parts", "vector<2x[4]xf32>", "vector<f32>", "(i1) -> (i8, i16)", "vector<2xi8>", "vector<99999999999xi8>")
	for expr, want := range map[string]string{
		"$one":                                 "vector<2x[4]xf32>",
		"bool_like($one)":                      "vector<2x[4]xi1>",
		"doubled($one)":                        "vector<2x[8]xf32>",
		"halved($one)":                         "vector<2x[2]xf32>",
		"doubled(item($many, 0))":              "vector<2xf32>",
		"halved(item($many, 0))":               "vector<f32>",
		"results(operand(2))":                  "i8, i16",
		"elements(operand(3))":                 "i8, i8",
		"hook(toy.wide, count($many))":         "i4",
		"elements(operand(4))":                 "",
		"element(operand(2))":                  "",
		"drop($one, 0)":                        "vector<[4]xf32>",
		"drop($one, 2)":                        "",
		"with_element($one, int_type(7))":      "vector<2x[4]xi7>",
		"with_element($one, operand(2))":       "",
		"int_type(count(operand(4)))":          "",
		"vector(element($one), 3, rank($one))": "vector<3x2xf32>",
		"vector(element($one), 0)":             "",
		"make(toy.cell, element($one))":        "!toy.cell<f32>",
		"make(toy.box, $one)":                  "",
		"operand(9)":                           "",
		"typeof($value)":                       "",
		"shape($one)":                          "",
		"$out":                                 "",
		"hook(toy.wide, value($value))":        "",
	} {
		if got := ir.Sprintf("%t", constraint.AppendDerived(nil, parseExpr(t, expr), s)); got != want {
			t.Errorf("%s = %q, want %q", expr, got, want)
		}
	}
}

func TestInfer(t *testing.T) {
	c := newContext(t)
	constant := signature(c, "toy.constant")
	constant.Attrs = constant.Attrs.With("value", c.I32(1))
	for _, test := range []struct {
		s    *ir.Signature
		want string // empty for a failure
	}{
		{signature(c, "toy.compare", "tensor<?xf32>"), "i1, tensor<?xi1>"},
		{signature(c, "toy.compare"), ""},
		{constant, "i32"},
		{signature(c, "toy.constant"), ""},
		{signature(c, "toy.second", "i1", "i8"), "i8"},
		{signature(c, "toy.second", "i1"), ""},
		{signature(c, "toy.lacking"), ""},
		{signature(c, "toy.parts", "i1"), ""},
		{signature(c, "other.op"), ""},
	} {
		types, err := constraint.Infer(test.s)
		if got := ir.Sprintf("%t", types); got != test.want || (err == constraint.ErrInference) != (test.want == "") {
			t.Errorf("%s of %v = %q, %v; want %q", test.s.Def.Name, test.s.Operands, got, err, test.want)
		}
	}
	for op, want := range map[string]bool{"toy.compare": false, "toy.constant": true, "toy.second": true} {
		if got := constraint.InferenceReadsAttrs(c.OpDef(op).Schema); got != want {
			t.Errorf("InferenceReadsAttrs(%s) = %v", op, got)
		}
	}
	i1, i8 := []ir.Type{c.Int(1)}, []ir.Type{c.Int(8)}
	if loose := c.OpDef("toy.second"); !constraint.Compatible(loose, i1, i8) || constraint.Compatible(loose, i1, nil) {
		t.Error("the hook does not decide which result types are compatible")
	}
	if constraint.Compatible(c.OpDef("toy.compare"), i1, i8) {
		t.Error("different types are compatible without a hook")
	}
}

func TestMissingHooks(t *testing.T) {
	c := newContext(t)
	want := []string{"Body toy.lacking", "Compatible toy.lacking", "Infer toy.lacking", "hook toy.unwritten"}
	if got := constraint.Missing(c, c.Dialect("toy")); !slices.Equal(got, want) {
		t.Errorf("Missing = %q, want %q", got, want)
	}
	for _, pred := range []string{"hook(toy.unwritten)", "not(hook(toy.unwritten))", "eq(self, hook(absent.type))"} {
		if !constraint.Satisfies(c, &schema.Constraint{Pred: parseExpr(t, pred)}, c.Index().Node) {
			t.Errorf("%s fails though its hook is missing", pred)
		}
	}
}
