package schema

import (
	_ "embed"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
)

//go:embed testdata/toy.schema
var toy string

func mustLoad(t *testing.T, text string) *Dialect {
	t.Helper()
	d, err := Load(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func check(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestOp(t *testing.T) {
	for _, text := range []string{toy, strings.ReplaceAll(toy, "\n", "\r\n")} {
		d := mustLoad(t, text)
		c := d.Constraint
		source, index := &Expr{Op: ExprPart, Text: "source"}, &Expr{Op: ExprTypeLiteral, Text: "index"}
		op := d.Op("toy.pick")
		check(t, op, &Op{
			Name: "toy.pick", Class: "PickOp",
			Operands: []Value{
				{Name: "source", Constraint: c("Vector")},
				{Name: "cases", Arity: Nested, Constraint: c("Index"), SizesAttr: "sizes", Parsed: index},
			},
			Results: []Value{
				{Constraint: c("Any"), Derived: &Expr{Op: ExprElement, Args: []*Expr{source}}},
				{Name: "count", Constraint: c("Index"), Derived: index},
			},
			Attrs: []Attr{
				{Name: "mode", Constraint: c("ModeAttr"), Optional: true, Default: "#toy.mode<fast>"},
				{Name: "sizes", Constraint: c("Any")},
				{Name: "wrap", Constraint: c("Any"), Native: true, Default: "0 : i32", Keyword: "wrap", Alternative: "toy.mode"},
			},
			Regions:    []Region{{Name: "body", Constraint: c("OneBlock")}, {Name: "rest", Variadic: true}},
			Successors: []Successor{{Name: "next"}},
			Args:       []Arg{{false, 0}, {true, 0}, {false, 1}, {true, 1}, {true, 2}},
			Traits: []Trait{
				{Name: "HasParent", Args: []string{"func.func", "toy.pick"}},
				{Name: "Terminator"},
				{
					Name: "AllTypesMatch", Args: []string{"source", "count"}, Summary: "same type",
					Rule: &Expr{Op: ExprEq, Args: []*Expr{source, {Op: ExprPart, Text: "count"}}},
				},
			},
			Effects: []Effect{{"read", "source"}, {"alloc", ""}},
			Infers:  true, LooseInference: true, NamesResults: true,
			Format: "$source `#` attr-dict", DefaultDialect: "toy", Hooks: HookVerify | HookBody,
		})
		check(t, []bool{op.Has("Terminator"), op.Has("Symbol"), op.Trait("HasParent") == &op.Traits[0]}, []bool{true, false, true})
	}
}

func TestDefs(t *testing.T) {
	d := mustLoad(t, toy)
	check(t, d.Type("toy.box"), &Def{
		Name: "toy.box", Class: "BoxType", Title: "BoxType", IsType: true,
		Params: []Param{
			{Name: "shape", Kind: ParamInt, Bits: 64, List: true},
			{Name: "element", Kind: ParamType, Storage: "VectorType", Pred: d.Constraint("Vector")},
			{Name: "tag", Kind: ParamInt, Bits: 8, Unsigned: true, Optional: true, Default: "0", Custom: "Tag", Summary: "uint8_t"},
		},
		Traits: []Trait{{Name: "ShapedType"}}, Hooks: HookSyntax | HookVerify,
	})
	check(t, d.Attr("toy.mode"), &Def{
		Name: "toy.mode", Class: "ModeAttr", Title: "Toy_ModeAttr", Builder: "Toy_ModeAttr", Format: "`<` $value `>`",
		Params: []Param{{Name: "value", Kind: ParamEnum, Enum: d.Enum("Mode"), Bare: true}},
	})
	check(t, d.Constraint("ModeAttr"), &Constraint{
		Name: "ModeAttr", Summary: `a "mode"`, Storage: "toy.mode", Enum: d.Enum("Mode"), Builder: "Toy_ModeAttr",
	})
	check(t, fmt.Sprint(d.OpNames(), d.TypeNames(), d.AttrNames(), d.EnumNames(), d.AllEnumNames(), d.ConstraintNames()),
		"[toy.pick] [toy.box] [toy.mode] [Mode] [Axis Mode] [Any Index ModeAttr OneBlock Vector]")
}

func TestEnumText(t *testing.T) {
	d := mustLoad(t, toy)
	mode, axis := d.Enum("Mode"), d.Enum("Axis")
	ungrouped := *mode
	ungrouped.PrintGroups = false
	for _, test := range []struct {
		enum  *Enum
		value uint64
		text  string
	}{
		{axis, 1, "y"}, {mode, 0, "none"}, {mode, 5, "nnan, exact"}, {mode, 3, "fast"},
		{mode, 7, "fast, exact"}, {&ungrouped, 3, "nnan, ninf, fast"},
	} {
		text, formatted := test.enum.Format(test.value)
		value, parsed := test.enum.Parse(test.text)
		check(t, []any{text, value, formatted, parsed}, []any{test.text, test.value, true, true})
	}
	for _, enum := range []*Enum{mode, axis} {
		if text, ok := enum.Format(8); ok {
			t.Errorf("%s formats 8 as %q", enum.Name, text)
		}
		for _, text := range []string{"", "NoNaN", "x, y", "none, nnan", "nnan,"} {
			if value, ok := enum.Parse(text); ok {
				t.Errorf("%s parses %q as %d", enum.Name, text, value)
			}
		}
	}
}

func TestOpenDecodesEachEntryOnceAndAlone(t *testing.T) {
	d := Open("toy", toy+"op toy.broken BrokenOp\n  nonsense\n")
	var ops [8]*Op
	var group sync.WaitGroup
	for i := range ops {
		group.Go(func() { ops[i] = d.Op("toy.pick") })
	}
	group.Wait()
	for _, op := range ops {
		if op == nil || op != ops[0] || op.Operands[0].Constraint != d.Constraint("Vector") {
			t.Fatalf("ops are not shared: %v", ops)
		}
	}
	if d.Op("toy.broken") != nil || d.Op("toy.absent") != nil || d.Attr("toy.box") != nil {
		t.Error("found an entry that is faulty or absent")
	}
}

const head = "schema 1\ndialect t\nconstraint C\n"

var faults = []struct{ text, want string }{
	{"", "line 1: expected 'schema 1' on the first line"},
	{"schema 2", "line 1: unsupported schema version 2"},
	{"schema 1\nop t.a A", "line 2: expected 'dialect' and a name after the version"},
	{head + "thing x", "line 4: expected an entry (enum, constraint, type, attr, op), found 'thing'"},
	{head + "op u.a A", "line 4: expected a name that starts with 't.', found 'u.a'"},
	{head + "op t.a", "line 4: expected a class name, found the end of the line"},
	{head + "constraint C", "line 4: constraint 'C' is defined twice"},
	{head + "op t.a A\n\n  colour red", "line 6: unknown field 'colour' of an op"},
	{head + "op t.a A\n  operand x D", "line 5: undefined constraint 'D'"},
	{head + "op t.a A\n  operand x C often", "line 5: expected the end of the line, found 'often'"},
	{head + "op t.a A\n  operand x C\n  result x C", "line 6: 'x' is declared twice"},
	{head + "op t.a A\n  result x C derived $y", "line 5: 'y' is not an operand, result or attribute of t.a"},
	{head + "op t.a A\n  effect alloc _", "line 4: an effect on '_' needs t.a to have exactly one result"},
	{head + "op t.a A\n  result x C\n  infers", "line 4: t.a infers its result types, but 'x' has no derived or fixed type"},
	{head + "op t.a A\n  operand x C nested n", "line 4: 'n' is not an attribute of t.a"},
	{head + "op t.a A\n  operand x C optional\n  operand y C variadic", "line 4: t.a has several groups of variable length"},
	{head + "op t.a A\n  region x variadic\n  region y", "line 6: only the last region can be variadic"},
	{head + "op t.a A\n  traits HasParent", "line 5: 'HasParent' needs the name of an op"},
	{head + "op t.a A\n  attr x C default \"1", "line 5: expected a quoted string"},
	{head + "  pred not", "line 4: too few arguments for 'not'"},
	{head + "  pred ranked(1)", "line 4: too many arguments for 'ranked'"},
	{head + "  pred and(ranked static)", "line 4: expected ',' or ')', found 'static'"},
	{head + "  pred round", "line 4: unknown function 'round'"},
	{head + "  pred present($x)", "line 4: a constraint cannot name the parts of an op"},
	{head + "  pred " + strings.Repeat("not(", 100000), "line 4: expression is nested too deeply"},
	{head + "enum E\n  width 2\n  case a 4", "line 4: a case of E does not fit in 2 bits"},
	{head + "enum E\n  case a -1", "line 5: expected an unsigned integer, found '-1'"},
	{head + "type t.a A\n  param x int 65", "line 5: expected a width from 1 to 64, found 65"},
	{head + "type t.a A\n  hooks infer", "line 5: a type or an attribute has no hooks but syntax and verify"},
}

func TestLoadReportsFaults(t *testing.T) {
	for _, test := range faults {
		if _, err := Load(test.text); err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestEveryFunctionRoundTrips(t *testing.T) {
	samples := map[rune]string{'x': "$a", 'n': "3", 'w': "b.c", 's': `"i32"`}
	for op, signature := range signatures {
		var args []string
		for _, kind := range strings.TrimRight(signature.args, "?*") {
			args = append(args, samples[kind])
		}
		text := signature.name
		switch {
		case ExprOp(op) == ExprInt:
			text = "-1"
		case ExprOp(op) == ExprPart:
			text = "$a"
		case args != nil:
			text += "(" + strings.Join(args, ", ") + ")"
		}
		if e, err := ParseExpr(text); err != nil || e.Op != ExprOp(op) || e.String() != text {
			t.Errorf("function %d: %q gave %v, %v", op, text, e, err)
		}
	}
}

// FuzzLoad checks that any text gives either a positioned error or a dialect
// whose every listed entry is there.
func FuzzLoad(f *testing.F) {
	f.Add(toy)
	for _, test := range faults {
		f.Add(test.text[:min(len(test.text), 500)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Load(text)
		if err != nil {
			if line := err.(*Error).Line; line < 1 || line > strings.Count(text, "\n")+1 {
				t.Fatalf("the error is outside the text: %v", err)
			}
			return
		}
		for _, name := range d.OpNames() {
			if d.Op(name) == nil {
				t.Fatalf("%s is listed but absent", name)
			}
		}
	})
}

func ExampleLoad() {
	d, err := Load(`schema 1
dialect toy

op toy.negate NegateOp
  operand input Float
  result output Float derived $input
  infers

constraint Float "floating-point"
  pred is(FloatType)
`)
	if err != nil {
		panic(err)
	}
	result := d.Op("toy.negate").Results[0]
	fmt.Println(result.Constraint.Pred, result.Derived)
	// Output: is(FloatType) $input
}
