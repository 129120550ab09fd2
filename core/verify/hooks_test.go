package verify_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }

func TestEveryTraitIsDecided(t *testing.T) {
	c := core.NewContext()
	for _, d := range c.Dialects() {
		for _, what := range verify.Missing(c, d) {
			if strings.HasPrefix(what, "unknown trait") {
				t.Errorf("%s: %s", d.Name(), what)
			}
		}
	}
}

func TestMissing(t *testing.T) {
	c := toyContext(t)
	want := []string{"Facts.CastCompatible toy.lacking", "Op toy.lacking", "Regions toy.lacking",
		"SymbolUses toy.lacking", "Trait LinalgOp", "unknown trait Unheard"}
	if got := verify.Missing(c, c.Dialect("toy")); !slices.Equal(got, want) {
		t.Errorf("Missing = %q, want %q", got, want)
	}
}

func TestTraitsAndHooks(t *testing.T) {
	c := toyContext(t)
	i8, i32, f32, vector := c.Int(8), c.Int(32), c.TypeLiteral("f32"), c.TypeLiteral("vector<2xi32>")
	value := func(t ir.Type) ir.Value { return create(c, "x.def", t).Result(0) }
	attr := func(name, text string) ir.NamedAttr { return c.Named(name, c.AttrLiteral(text)) }
	// carrying gives a block with one argument that yields values of the types.
	carrying := func(arg ir.Type, yielded ...ir.Type) []ir.Block {
		blocks := body(c)
		blocks[0].AddArg(arg, ir.Location{})
		var values []any
		for _, t := range yielded {
			def := create(c, "x.def", t)
			blocks[0].Append(def)
			values = append(values, def.Result(0))
		}
		blocks[0].Append(create(c, "toy.yield", values...))
		return blocks
	}
	function, name := attr("function_type", "(i1, i1) -> i1"), attr("sym_name", `"s"`)
	const edge = "along control flow edge from "

	for _, test := range []struct {
		op    string
		parts []any
		want  string // a leading space stands for "'name' op "
	}{
		{"toy.map", []any{value(vector), value(i32), vector}, ""},
		{"toy.map", []any{value(i32), vector}, " if a result is non-scalar, then at least one operand must be non-scalar"},
		{"toy.map", []any{value(vector), i32}, " if an operand is non-scalar, then there must be at least one non-scalar result"},
		{"toy.map", []any{value(vector), vector, i32}, " if an operand is non-scalar, then all results must be non-scalar"},
		{"toy.same", []any{i32}, " expected 1 or more operands, but found 0"},
		{"toy.same", []any{value(i32)}, " expected 1 or more results"},

		{"toy.split", []any{i8, i8, attr("resultSegmentSizes", "array<i32: 1, 0, 1>")}, ""},
		{"toy.split", []any{i8, attr("resultSegmentSizes", "[1, 0, 0]")}, " requires dense i32 array attribute 'resultSegmentSizes'"},
		{"toy.split", []any{i8, attr("resultSegmentSizes", "array<i32: 1>")}, " 'resultSegmentSizes' attribute for specifying result segments must have 3 elements, but got 1"},
		{"toy.split", []any{i8, attr("resultSegmentSizes", "array<i32: 0, 1, 0>")}, " result group starting at #0 requires 1 element, but found 0"},

		{"toy.cast", []any{value(i32), f32}, ""},
		{"toy.cast", []any{value(i32)}, " expected at least one result for cast operation"},
		{"toy.cast", []any{value(i32), i8}, " operand type 'i32' and result type 'i8' are cast incompatible"},
		{"toy.cast", []any{i8, i8}, " operand types [] and result types 'i8', 'i8' are cast incompatible"},
		{"toy.space_cast", nil, "memory space cast op must have valid source and target pointers"},
		{"toy.space_cast", []any{value(i32), f32}, "expected source and target types of the same kind"},
		{"toy.space_cast", []any{value(i32), i32, i32}, "memory space cast op must have exactly one result"},
		{"toy.dim", nil, "expected single op result"},
		{"toy.dim", []any{i32}, "expect index result type"},
		{"toy.guess", []any{i32}, " failed to infer returned types"},
		{"toy.guess", []any{value(i32), i32}, "too many clues"},

		{"toy.graph", []any{append(body(c), c.NewBlock())}, " expects graph region #0 to have 0 or 1 blocks"},
		{"toy.table", nil, " Operations with a 'SymbolTable' must have exactly one region"},
		{"toy.table", []any{[]ir.Block{}}, " Operations with a 'SymbolTable' must have exactly one block"},
		{"toy.symbol", nil, " requires string attribute 'sym_name'"},
		{"toy.symbol", []any{name, attr("sym_visibility", "unit")}, " requires visibility attribute 'sym_visibility' to be a string attribute, but got unit"},
		{"toy.symbol", []any{name, i32}, " symbols must not have results"},
		{"toy.func", []any{function}, " expects one region"},
		{"toy.func", []any{function, attr("arg_attrs", "[{}, unit]")}, " expects argument attribute dictionary to be a DictionaryAttr, but got `unit`"},
		{"toy.func", []any{function, attr("arg_attrs", "[{}, {toy.no}]")}, " refuses argument 1"},
		{"toy.func", []any{function, attr("res_attrs", "[{toy.no}]")}, " refuses result 0"},

		{"toy.call", []any{value(i8), i32, carrying(i8, i32)}, ""},
		{"toy.call", []any{i32, carrying(i8, i32)}, " " + edge + "parent to Region #0: region branch point has 0 operands, but region successor needs 1 inputs"},
		{"toy.call", []any{value(i8), i32, carrying(i8, f32)}, " " + edge + "Operation toy.yield to parent: successor operand type #0 'f32' should match successor input type #0 'i32'"},
		{"toy.loop", []any{value(i8), i8, carrying(i8, i8)}, ""},
		{"toy.loop", []any{value(i8), i8, []ir.Block{}}, " different number of inits and region iter_args: 1 != 0"},
		{"toy.loop", []any{value(i8), i8, carrying(i8, i8, i8)}, " different number of region iter_args and yielded values: 1 != 2"},
		{"toy.loop", []any{value(i8), carrying(i8, i8)}, " different number of loop results and region iter_args: 0 != 1"},
		{"toy.loop", []any{value(i32), i8, carrying(i8, i8)}, " 0-th init and 0-th region iter_arg have different type: 'i32' != 'i8'"},
		{"toy.loop", []any{value(i8), i8, carrying(i8, i32)}, " 0-th region iter_arg and 0-th yielded value have different type: 'i8' != 'i32'"},
		{"toy.loop", []any{value(i8), i32, carrying(i8, i8)}, " 0-th region iter_arg and 0-th loop result have different type: 'i8' != 'i32'"},

		{"toy.buggy", nil, "internal error while verifying 'toy.buggy': runtime error: index out of range [0] with length 0"},
	} {
		want := test.want
		if strings.HasPrefix(want, " ") {
			want = "'" + test.op + "' op" + want
		}
		expect(t, verify.Operation(create(c, test.op, test.parts...)), want)
	}
}

// What depends on an op's place is checked again, though its twin passed.
func TestRepeatedSignature(t *testing.T) {
	c := toyContext(t)
	twice := func(name string, parts ...any) error {
		return verify.Operation(create(c, "toy.scope", body(c, create(c, name, parts...), create(c, name, parts...))))
	}
	expect(t, twice("toy.positioned"), "'toy.positioned' op must come first")
	expect(t, twice("toy.map", c.Named("toy.first", c.Unit())), "'toy.map' op must come first")
	expect(t, twice("x.op"), "")
	c.AllowUnregistered = false
	if err := twice("x.op"); err == nil || !strings.Contains(err.Error(), "'x.op' op created with unregistered dialect") {
		t.Errorf("an unregistered op gives %v", err)
	}
}

func TestNode(t *testing.T) {
	c := toyContext(t)
	list := func(elements string, limit ir.Attribute) ir.Node {
		return c.DefinedType("toy.list", c.AttrLiteral(elements).Node, limit.Node).Node
	}
	expect(t, verify.Node(list("[i1, i8]", c.I64(2))), "")
	expect(t, verify.Node(list("[i1, i8]", c.I64(1))), "more than 1 elements")
	expect(t, verify.Node(list("[i1, f32]", c.I64(2))), "failed to verify 'elements': integer")
	expect(t, verify.Node(list("[]", c.Unit())), "failed to verify 'limit': it is not of the declared kind")
	expect(t, verify.Node(c.Complex(c.Index()).Node), "invalid element type for complex")
}

func TestFurtherErrors(t *testing.T) {
	c := toyContext(t)
	a := create(c, "x.def", c.Int(8)).Result(0)
	err := verify.Operation(create(c, "toy.copy", a, c.Int(32)))
	expect(t, err, "'toy.copy' op inferred type(s) 'i8' are incompatible with return type(s) of operation 'i32'")
	expect(t, err.(*ir.Diagnostic).Next, "'toy.copy' op failed to infer returned types")

	err = verify.Operation(create(c, "toy.pair", c.Int(8), c.Int(32)))
	expect(t, err, "not Twins")
	expect(t, err.(*ir.Diagnostic).Next, "'toy.pair' op failed to verify that the results are alike")
}
