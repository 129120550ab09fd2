package parser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// everythingOf returns all that a parse gives: the operations and their locations, or errors.
func everythingOf(t *testing.T, source string) string {
	c := core.NewContext()
	c.AllowUnregistered = true
	c.SetMemoryLimit(32 << 20)
	module, err := text.Parse(c, source, text.ParseOptions{SkipVerify: true})
	if err != nil {
		var all strings.Builder
		for d := ir.AsDiagnostic(err, ir.Location{}); d != nil; d = d.Next {
			fmt.Fprintln(&all, d.Error())
		}
		return all.String()
	}
	var options text.PrintOptions
	options.Generic, options.DebugInfo, options.LocalScope = true, true, true
	printed, err := text.Print(module, options)
	if err != nil {
		t.Fatal(err)
	}
	return printed
}

// Only a long source has its lines remembered, so a comment at the end turns that on.
func TestRepeatedLinesAreReadAsTheFirstIs(t *testing.T) {
	const add = "%r$ = arith.addi %a, %b : i32"
	for name, c := range map[string]struct{ often, then string }{
		"other names":          {add, "%x = arith.addi %r0, %r1 : i32\n%y = arith.addi %a, %a : i32"},
		"a later value":        {add, "%x = arith.addi %y, %b : i32\n%y = arith.addi %a, %b : i32"},
		"an unknown value":     {add, "%x = arith.addi %a, %nothing : i32"},
		"another type":         {add, "%x = arith.addi %a, %i : i32"},
		"a name given twice":   {add, "%r1 = arith.addi %a, %b : i32"},
		"too many results":     {add, "%x:2 = arith.addi %a, %b : i32"},
		"a bad name":           {add, "%x = arith.addi %a, % : i32"},
		"a bad token after":    {add, "%x = arith.addi %a, %b : i32\n% = foo"},
		"a location below":     {add, "%x = arith.addi %a, %b : i32\nloc(\"below\")"},
		"two on a line":        {add + " %s$ = arith.muli %b, %a : i32", ""},
		"a comment":            {add + " // %i loc(", ""},
		"locations":            {add + ` loc("f":$:1)`, `%x = arith.addi %b, %a : i32 loc(#late)`},
		"result numbers":       {"%r$ = arith.addi %pair#1, %pair#0 : i32", "%x = arith.addi %a#1, %b#0 : i32"},
		"one value twice":      {"%r$ = arith.subi %a, %a : i32", "%x = arith.subi %b, %a : i32"},
		"operands reordered":   {"vector.store %v, %m[%i, %j] : memref<?x?xi32>, vector<2xi32>", ""},
		"an affine map":        {"%r$ = affine.load %m[%i, %j] : memref<?x?xi32>", "%x = affine.load %m[%j, %j] : memref<?x?xi32>"},
		"a percent in a text":  {`"x.y"() {s = "%a"} : () -> ()`, `"x.y"() {s = "%b"} : () -> ()`},
		"properties":           {`"x.y"(%a) <{p = 1}> : (i32) -> ()`, ""},
		"an optional ending":   {"%r$ = arith.constant 1\n", "%x = arith.constant 1\n: i8"},
		"an optional operand":  {"\"x.y\"() ({\nfunc.return\n}) : () -> ()", "func.return\n%a : i32"},
		"a result that counts": {"%r$ = gpu.wait async", "gpu.wait async\n%x = gpu.wait async"},
		"the default dialect":  {"%r$ = call @f() : () -> i32", "builtin.module {\n%x = call @f() : () -> i32\n%y = arith.constant 0\n}"},
		"successors":           {"cf.br ^next\n^b$:", "^next:"},
	} {
		t.Run(name, func(t *testing.T) { checkRepeats(t, c.often, c.then) })
	}
}

// FuzzRepeats looks for lines that are read differently when they are remembered.
func FuzzRepeats(f *testing.F) {
	f.Add("%r$ = arith.addi %a, %b : i32", "%x = arith.addi %r0, %r1 : i32")
	f.Add("%r$ = affine.load %m[%i + 1, symbol(%j)] : memref<?x?xi32>", "%x = affine.load %m[%j + 1, symbol(%j)] : memref<?x?xi32>")
	f.Add(`%r$:2 = "x.y"(%pair#1, %v) {a = distinct[0]<>} : (i32, vector<2xi32>) -> (i1, i1) loc("f":$:1)`, "")
	f.Add("%r$ = vector.transfer_read %m[%i, %j], %a {in_bounds = [true]} : memref<?x?xi32>, vector<2xi32>", "")
	f.Fuzz(checkRepeats)
}

// checkRepeats reads a line six times, with a number for each $, and then another.
func checkRepeats(t *testing.T, often, then string) {
	source := "func.func @f(%a: i32, %b: i32, %i: index, %j: index, %m: memref<?x?xi32>, %v: vector<2xi32>) {\n" +
		"%pair:2 = \"x.pair\"() : () -> (i32, i32)\n"
	for i := range 6 {
		source += strings.ReplaceAll(often, "$", fmt.Sprint(i)) + "\n"
	}
	source += then + "\n%last = arith.constant 0\nreturn\n}\n#late = loc(\"late\")\n"
	if want, got := everythingOf(t, source+"//"), everythingOf(t, source+"//"+strings.Repeat(" ", 4096)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestOnlyARepeatableSyntaxIsSkipped(t *testing.T) {
	const lines = 500
	source := strings.Repeat("func.return\n", lines) + "// the end"
	for _, repeatable := range []bool{false, true} {
		calls := 0
		_, err := parser.File(core.NewContext(), toy(func(p *parser.Parser, _ *ir.State) {
			if calls++; repeatable {
				p.Repeatable()
			}
		}), source, parser.Options{})
		if err != nil || (calls < lines) != repeatable {
			t.Errorf("repeatable: %v, %d calls, error %v", repeatable, calls, err)
		}
	}
}
