package pass_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/text"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }

func TestPipelinePrinting(t *testing.T) {
	anchor, p, err := pass.ParseAnchored(" any ( cse{} ,\n func.func( x{ a=1 b={c,(d)} } , any(y) ) ) ")
	if want := "cse,func.func(x{a=1 b={c,(d)}},any(y))"; err != nil || anchor != "any" || p.String() != want || p.Foreign() != "x" {
		t.Errorf("got %q, %q, %v", anchor, p, err)
	}
}

// The messages are those of mlir-opt 22, as far as the blank line.
func TestPipelineErrors(t *testing.T) {
	for pipeline, want := range map[string]string{
		"cse":            "expected pass pipeline to be wrapped with the anchor operation type",
		"(cse)":          "expected pass pipeline to be wrapped with the anchor operation type",
		"any(cse{)":      ":1:4: error: missing closing '}' while processing pass options\ncse{\n   ^\n",
		"any(cse))":      ":1:4: error: encountered extra closing ')' creating unbalanced parentheses",
		"any(a(cse)":     ":1:6: error: encountered unbalanced parentheses while parsing pipeline",
		"any(a(cse)b)":   ":1:7: error: expected ',' after parsing pipeline",
		"any(cse,)":      ":1:5: error: '' does not refer to a registered pass or pass pipeline",
		"any(a(cse{k}))": "no such option k\n\nfailed to add `cse` with options `k`\nfailed to add `a` with options `` to inner pipeline",

		"any(canonicalise)":                            "'canonicalise' does not refer to a registered pass or pass pipeline; did you mean 'canonicalize'?",
		"any(a(ces))":                                  "did you mean 'cse'?",
		"any(canonicalize{max-iteration=1})":           "no such option max-iteration; did you mean 'max-iterations'?",
		"any(canonicalize{top-down=maybe})":            "'maybe' is invalid value for boolean argument",
		"any(inlin)":                                   "did you mean 'inline'?",
		"any(inline{default-pipeline=canonicalise})":   "did you mean 'canonicalize'?",
		"any(inline{op-pipelines=cse})":                "wrapped with the name of an operation",
		"any(inline{max-iterations=-1})":               "invalid for uint argument",
		"any(canonicalize{max-iterations})":            "'' value invalid for long argument",
		"any(canonicalize{region-simplify=agressive})": "did you mean 'aggressive'?",
		"any(a\x00)":                                   "unexpected null character",
		strings.Repeat("a(", 100000) + ")":             "nesting exceeds the limit",
	} {
		if _, _, err := pass.ParseAnchored(pipeline); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: want %q, got %.300v", pipeline, want, err)
		}
	}
}

func parse(t *testing.T, source string) ir.Operation {
	module, err := text.Parse(core.NewContext(), source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// Time in proportion to the square of these sizes would outlast any test run.
func TestLongInputs(t *testing.T) {
	const n = 30000
	var source strings.Builder
	source.WriteString("func.func @f(%m: memref<i32>, %c: i1, %x: i32) {\n")
	for i := range n {
		source.WriteString(ir.Sprintf("%%a%d = memref.load %%m[] : memref<i32>\n%%b%d = scf.if %%c -> i32 {\n", i, i))
		source.WriteString(ir.Sprintf("%%k = arith.constant %d : i32\nscf.yield %%k : i32 } else { scf.yield %%a%d : i32 }\n", i, i))
	}
	for i := range n {
		source.WriteString(ir.Sprintf("cf.br ^b%d\n^b%d: %%s%d = arith.addi %%x, %%x : i32\n", i, i, i))
		source.WriteString(ir.Sprintf("call @g%d(%%b%d, %%s%d) : (i32, i32) -> ()\n", i/2, i, i))
	}
	source.WriteString("return }\n")
	for i := range n {
		source.WriteString(ir.Sprintf("func.func private @g%d(i32, i32)\n", i))
	}
	p, _ := pass.Parse("cse,symbol-dce")
	got, err := p.Run(parse(t, source.String()), true)
	if want := (pass.Statistics{Merged: 3 * (n - 1), Dead: n / 2}); err != nil || got != want {
		t.Errorf("want %v, got %v, %v", want, got, err)
	}
}

func TestReadMessages(t *testing.T) {
	module := parse(t, `func.func private @f() loc(callsite("a b.py":1:2 at "c.py":3:4))`)
	diagnostics, rest := pass.ReadMessages(module, `a b.py:1:2: warning: first: error: x
source line
 ^
c.py:3:4: note: called from
a report
<unknown>:0: error: loc("name"): second
line
d.py:5:6: note: why
// -----// IR Dump
`)
	if len(diagnostics) != 2 || rest != "a report\n// -----// IR Dump\n" {
		t.Fatalf("got %v and %q", diagnostics, rest)
	}
	function := module.Region(0).Entry().First()
	if d := diagnostics[0]; d.Severity != ir.SeverityWarning || d.Message != "first: error: x" || d.Loc != function.Loc() || len(d.Notes) != 0 {
		t.Errorf("got %+v", *d)
	}
	if d := diagnostics[1]; d.Message != "second\nline" || d.Loc.String() != `loc("name")` || d.Notes[0].Error() != "d.py:5:6: note: why" {
		t.Errorf("got %+v", *d)
	}
}

// As in mlir-opt, one run does not erase what only a dead operation uses.
func TestDeadChainShrinksByOne(t *testing.T) {
	module := parse(t, "%0 = arith.constant 1 : i32\n%1 = arith.addi %0, %0 : i32")
	p, _ := pass.Parse("cse")
	if _, err := p.Run(module, true); err != nil || module.Region(0).Entry().Last().Name() != "arith.constant" {
		t.Errorf("the module ends in %q, %v", module.Region(0).Entry().Last().Name(), err)
	}
}

// omp.master is known to be no symbol table, and an unregistered operation may be one.
func TestSymbolsUsedInRegions(t *testing.T) {
	for name, dead := range map[string]int{"omp.master": 1, "my.region": 0} {
		c := core.NewContext()
		c.AllowUnregistered = true
		module, err := text.Parse(c, `func.func private @used()
			func.func private @unused()
			"`+name+`"() ({ "omp.terminator"() {callee = @used} : () -> () }) : () -> ()`, text.ParseOptions{})
		if err != nil {
			t.Fatal(err)
		}
		p, _ := pass.Parse("symbol-dce")
		if got, err := p.Run(module, true); got.Dead != dead || (err == nil) != (dead > 0) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
