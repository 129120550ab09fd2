package printer_test

import (
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func TestToolkit(t *testing.T) {
	b := newBench(t)
	i1, i8 := b.Int(1), b.Int(8)
	function := b.Function(nil, nil)
	box := b.DefinedAttr("toy.box", b.I32(3).Node)
	entries := []ir.NamedAttr{b.Named("a", b.Unit()), b.Named("b c", b.Bool(true))}
	sum := b.Dim(0).Add(b.Symbol(0))

	_, body := b.nest(ir.Block{}, "x.outer")
	x, y := body.AddArg(i1, ir.Location{}), body.AddArg(i8, ir.Location{})
	op, inner := b.nest(body, "toy.custom")
	arg := inner.AddArg(i8, ir.Location{})
	b.add(inner, "toy.end", ir.State{})
	const end = "  \"toy.end\"() : () -> ()\n"

	type P = *printer.Printer
	for want, write := range map[string]func(P){
		"s:-1 2 true %arg0 i8 ^bb0": func(p P) { p.Print("s", ':', -1, ' ', uint64(2), " ", true, " ", x, " ", i8, " ", body) },
		`k.1 "1k" @"a b"`: func(p P) {
			p.KeywordOrString("k.1")
			p.Byte(' ')
			p.KeywordOrString("1k")
			p.Byte(' ')
			p.SymbolName("a b")
		},
		"2x?":                         func(p P) { p.Dimensions([]int64{2, ir.Dynamic}) },
		" -> (() -> ())":              func(p P) { p.ArrowTypes([]ir.Type{function}) },
		" -> i1":                      func(p P) { p.OptionalArrowTypes(nil); p.OptionalArrowTypes([]ir.Type{i1}) },
		"^bb0(%arg0, %arg1 : i1, i8)": func(p P) { p.SuccessorWithArgs(body, []ir.Value{x, y}) },
		"3":                           func(p P) { p.AttrWithoutType(b.I32(3)) },
		"<3 : i32>":                   func(p P) { p.Stripped(box.Node) },
		"#toy.box":                    func(p P) { p.Stripped(b.DefinedAttr("toy.box").Node) },
		"box<3 : i32>":                func(p P) { p.Unprefixed(box.Node) },
		"[1, -2]":                     func(p P) { p.Stripped(b.DenseI64Array([]int64{1, -2}).Node) },
		` {"b c" = true}`:             func(p P) { p.AttrDict(entries, "a"); p.AttrDict(entries, "a", "b c") },
		" attributes {a}":             func(p P) { p.AttrDictWithKeyword(entries, "b c") },
		"%arg0 + symbol(%arg1)":       func(p P) { p.AffineMapOfValues(b.AffineMap(1, 1, []ir.AffineExpr{sum}), []ir.Value{x, y}) },
		"%arg1 + symbol(%arg0)":       func(p P) { p.AffineExprOfValues(sum, []ir.Value{y}, []ir.Value{x}) },
		"\n  in\nout": func(p P) {
			p.Indent()
			p.Newline()
			p.Text("in")
			p.Dedent()
			p.Newline()
			p.Text("out")
		},
		"%arg2: i8 {a}":                     func(p P) { p.RegionArg(arg, entries[:1]) },
		"%arg2":                             func(p P) { p.RegionArgWithoutType(arg, nil) },
		"%arg1":                             func(p P) { p.ShadowRegionArgs(op.Region(0), []ir.Value{y}); p.Value(arg) },
		"{\n" + end + "} ":                  func(p P) { p.Region(op.Region(0), 0); p.Byte(' ') }, // no parser would supply it
		"{\n" + end + "}":                   func(p P) { p.Region(op.Region(0), printer.Terminators) },
		"{\n^bb0(%arg2: i8):\n" + end + "}": func(p P) { p.Region(op.Region(0), printer.EntryArgs) },
	} {
		b.custom = func(p P, _ ir.Operation) { write(p) }
		b.expect(op, printer.Options{}, "toy.custom"+want)
	}
}

func TestResultGroups(t *testing.T) {
	b := newBench(t)
	i1 := b.Int(1)
	b.custom = func(p *printer.Printer, op ir.Operation) { p.Print(" ", op.Results()) }
	b.results = func(names *printer.Namer, op ir.Operation) {
		names.Set(op.Result(2), "x")
		names.Set(op.Result(3), "x")
		names.Set(op.Result(5), "")
	}
	op := b.add(ir.Block{}, "toy.custom", ir.State{Types: []ir.Type{i1, i1, i1, i1, i1, i1}})
	b.expect(op, printer.Options{}, "%1:2, %x, %x_0:2, %0 = toy.custom %1#0, %1#1, %x, %x_0#0, %x_0#1, %0\n")
}

func TestAliasesOfDialects(t *testing.T) {
	b := newBench(t)
	inner := b.DefinedAttr("toy.v2")
	outer := b.DefinedAttr("toy.v2", inner.Node)
	runs := 0
	b.custom = func(p *printer.Printer, op ir.Operation) {
		runs++
		p.Byte(' ')
		p.Stripped(outer.Node)
		p.AttrDict(op.Attrs().Entries(), "hidden")
	}
	op := b.add(ir.Block{}, "toy.custom", ir.State{Attrs: []ir.NamedAttr{b.Named("hidden", b.IdentityMap(1).Attribute)}})
	b.expect(op, printer.Options{}, "#v2 = #toy.v2\n#v2_1 = #toy.v2<#v2>\ntoy.custom #v2_1\n")
	if runs != 1 {
		t.Errorf("the custom syntax ran %d times", runs)
	}
}

// The text of a node in a cycle depends on where the cycle was entered, so it
// must neither come from the cache nor be written before aliases are known.
func TestRecursiveTypes(t *testing.T) {
	b := newBench(t)
	left, right := b.record("l"), b.record("r")
	left.SetBody([]ir.Node{right.Node, b.IdentityMap(0).Node})
	right.SetBody([]ir.Node{left.Node})
	op := b.add(ir.Block{}, "x.op", ir.State{Types: []ir.Type{left, right, left}})
	const l, r = "!toy.record<l, record<r, record<l>>, #map>", "!toy.record<r, record<l, record<r>, #map>>"
	b.expect(op, printer.Options{}, "#map = affine_map<() -> ()>\n%0:3 = \"x.op\"() : () -> ("+l+", "+r+", "+l+")\n")
}
