package loader

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func reprint(c *ir.Context, source string, generic bool) (string, error) {
	op, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		return "", err
	}
	var options text.PrintOptions
	options.Generic = generic
	return text.Print(op, options)
}

func TestRoundTrip(t *testing.T) {
	c, want := core.NewContext(), read(t, "zoo.mlir")
	if _, gaps, err := Load(c, read(t, "zoo.schema")); err != nil || gaps != nil {
		t.Fatal(gaps, err)
	}
	generic, err := reprint(c, want, true)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := reprint(c, generic, false); err != nil || strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("got %v and\n%s", err, got)
	}
	if _, err := reprint(c, strings.ReplaceAll(want, "legs = 4", "legs = 9"), false); err == nil ||
		!strings.Contains(err.Error(), "must be an animal") {
		t.Errorf("nine legs gave %v", err)
	}
}

const header = "schema 1\ndialect t\n"

func TestFaults(t *testing.T) {
	for _, test := range []struct {
		entries string
		line    int
		want    string
	}{
		{"op t.a A\n  infers\n  format $x attr-dict", 5, "t.a: the operation has no part named 'x'"},
		{"constraint C\n  storage Type\n  type \"i\"", 5, "C: invalid literal i"},
		{"constraint C\nop t.a A\n  attr x C\n  attr y C default \"[\"", 6, "invalid literal ["},
		{"constraint C\nop t.a A\n  operand aB C\n  operand a_b C", 4, "would be named 'a_b'"},
		{"type t.a A\n  param x type\n  format `<` `>`", 5, "leaves out the parameter 'x'"},
		{"type t.a A\n  param x int 8 default \"unit\"", 4, "not of its kind"},
		{"attr t.a A\n  param x attr default \"#t.a<>\"", 4, "too deeply"},
		{"type t.a A\n  param a-b type", 4, "cannot have a parameter named"},
		{"op t.a A\n  format regions attr-dict", 4, "has no regions"},
		{"type t.a A\n  traits ShapedType", 4, "needs the parameters"},
		{"type t.a A\n  traits Verbatim", 4, "one parameter"},
		{"op t.a A\n  traits FunctionSyntax", 4, "is for a Symbol"},
	} {
		c := core.NewContext()
		_, _, err := Load(c, header+test.entries)
		if fault, ok := errors.AsType[*schema.Error](err); !ok || fault.Line != test.line || !strings.Contains(fault.Message, test.want) {
			t.Errorf("%s\ngot %v, want line %d: %s", test.entries, err, test.line, test.want)
		}
		if c.Dialect("t") != nil {
			t.Errorf("%s\nwas added all the same", test.entries)
		}
	}
	if _, _, err := Load(core.NewContext(), "schema 1\ndialect arith\n"); err == nil {
		t.Error("arith was replaced")
	}
}

func TestGaps(t *testing.T) {
	c := core.NewContext()
	_, gaps, err := Load(c, header+`
op t.a A
  result r C
  traits LinalgOp Odd
  hooks verify infer
  format custom<Fancy>(type($r)) attr-dict
type t.pair Pair
  param first type
  param second int 8
  hooks syntax
constraint C
  pred hook(t.pretty)
`)
	want := []string{
		"t.pair: nothing supplies the hook syntax", "C: nothing supplies hook(t.pretty)",
		"t.a: nothing supplies the hook verify", "t.a: nothing supplies the hook infer",
		"t.a: nothing supplies custom<Fancy>", "t: nothing supplies the trait Odd", "t.a: nothing supplies the trait LinalgOp",
	}
	if slices.Sort(gaps); err != nil || !slices.Equal(gaps, slices.Sorted(slices.Values(want))) {
		t.Errorf("got %v and %q", err, gaps)
	}
	const source = `%0 = "t.a"() : () -> !t.pair<i1, 2>`
	if got, err := reprint(c, source, false); err != nil || !strings.Contains(got, source) {
		t.Errorf("got %v and %s", err, got)
	}
}

func TestGapsDoNotDependOnEarlierDialects(t *testing.T) {
	c := core.NewContext()
	for _, name := range []string{"first", "second"} {
		_, gaps, err := Load(c, "schema 1\ndialect "+name+"\nop "+name+".a A\n  traits Odd\n")
		if err != nil || !slices.Equal(gaps, []string{name + ": nothing supplies the trait Odd"}) {
			t.Errorf("%s: got %v and %q", name, err, gaps)
		}
	}
}

func TestSpellings(t *testing.T) {
	c := core.NewContext()
	_, _, err := Load(c, header+`
op t.apply Apply
  operand callee Function
  operand args Any variadic parsed param(inputs, $callee)
  format $callee $args attr-dict qualified(type($callee))
type t.function Function
  param inputs type list
  param output type
  format `+"`<` `(` $inputs `)` ` ` $output `>`"+`
attr t.bits Bits
  param body string
  param type type
  traits TypedAttr Verbatim
attr t.null Null
  param type type
  traits TypedAttr
constraint Function
  storage t.function
constraint Any
`)
	if err != nil {
		t.Fatal(err)
	}
	const source = `func.func @f(%arg0: !t.function<(i1, f32) i8>, %arg1: i1, %arg2: f32) ` +
		`attributes {a = #t.bits<5> : i4, b = #t<bits[1]>, c = #t.null : i8} {
    t.apply %arg0 %arg1, %arg2 !t.function<(i1, f32) i8>
    return`
	if got, err := reprint(c, source+"}", false); err != nil || !strings.Contains(got, source) {
		t.Errorf("got %v and %s", err, got)
	}
}

func TestNamesSeenBefore(t *testing.T) {
	c := core.NewContext()
	c.AllowUnregistered = true
	const source = `%0 = "t.a"() : () -> i1`
	old, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := Load(c, header+"op t.a A\n  format attr-dict"); err != nil {
		t.Fatal(err)
	}
	if got, err := text.Print(old, text.PrintOptions{}); err != nil || !strings.Contains(got, source) {
		t.Errorf("the earlier operation gives %v and %s", err, got)
	}
	if _, err := reprint(c, source, false); err == nil || !strings.Contains(err.Error(), "requires zero results") {
		t.Errorf("a new operation gives %v", err)
	}
}

func TestConstraintsFollowTheBodyOfAType(t *testing.T) {
	c := core.NewContext()
	if _, _, err := Load(c, header+"op t.a A\n  result r Unsized\nconstraint Unsized \"unsized\"\n  pred not(hook(llvm.loadable))"); err != nil {
		t.Fatal(err)
	}
	module, err := text.Parse(c, `"t.a"() : () -> !llvm.struct<"s", opaque>`, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	named := llvm.NamedStruct(c, "later")
	module.Region(0).Entry().First().Result(0).SetType(named)
	if err := errors.Join(verify.Operation(module), llvm.SetFields(named, []ir.Type{c.Int(8)}, false)); err != nil {
		t.Fatal(err)
	}
	if err := verify.Operation(module); err == nil || !strings.Contains(err.Error(), "must be unsized") {
		t.Errorf("a struct with fields gives %v", err)
	}
}
