package scf_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// canonicalize returns how many operations of each name are left, and how often one with regions
// was visited in vain or any was moved.
func canonicalize(t *testing.T, source string) (left map[string]int, work int) {
	t.Helper()
	c := core.NewContext()
	c.AllowUnregistered = true
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	config := rewrite.DefaultConfig()
	config.Canonical, config.TopDown, config.Regions = true, true, rewrite.Normal
	config.Patterns = []rewrite.Pattern{{Ops: "RegionBranchOpInterface", Apply: func(*rewrite.Rewriter, ir.Operation) bool {
		work++
		return false
	}}}
	config.Listener = func(event rewrite.Event, _ ir.Operation) {
		if event == rewrite.Moved {
			work++
		}
	}
	if err = ir.Catch(rewrite.Greedy(module, config).Run); err == nil {
		err = verify.Operation(module)
	}
	if err != nil {
		t.Fatal(err)
	}
	left = map[string]int{}
	for op := range module.PreOrder() {
		left[op.Name()]++
	}
	return left, work
}

// repeat gives each copy its number in the place of $.
func repeat(n int, part, separator string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = strings.ReplaceAll(part, "$", fmt.Sprint(i))
	}
	return strings.Join(parts, separator)
}

func TestLargeOperationsTakeLittleWork(t *testing.T) {
	const n = 1000
	use := "\n\"work.use\"(%c) : (i1) -> ()\n"
	for _, c := range []struct {
		name, body, op string
		left, work     int
	}{
		{"wide loop", fmt.Sprintf("%%r:%d = scf.for %%i = %%zero to %%x step %%x iter_args(%s) -> (%s) {\n%s\n%s scf.yield %s : %[3]s }",
			n, repeat(n, "%a$ = %x", ","), repeat(n, "index", ","), repeat(n, "%b$ = arith.addi %a$, %zero : index", "\n"),
			use, repeat(n, "%b$", ",")), "arith.addi", 0, n / 10},
		{"common condition", "scf.if %c {" + repeat(n, `%b$ = arith.addi %x, %zero : index "work.use"(%b$) : (index) -> ()`, "\n") + "}" +
			repeat(n, use, ""), "arith.addi", 0, n / 10},
		{"row of ifs", repeat(n, "scf.if %c {"+use+"}", "\n"), "scf.if", 1, 5 * n},
		{"row of regions", repeat(n, "scf.execute_region { cf.cond_br %c, ^a, ^b ^a:"+use+"scf.yield ^b: scf.yield }", "\n"),
			"scf.execute_region", 0, 30 * n},
	} {
		left, work := canonicalize(t, "func.func @f(%c: i1, %x: index) { %zero = arith.constant 0 : index\n"+c.body+"\nreturn }")
		if left[c.op] != c.left || work > c.work {
			t.Errorf("%s: %d of %s are left, after %d steps", c.name, left[c.op], c.op, work)
		}
	}
}

// In a graph region an operation may give its own result, and then nothing can take its place.
func TestOwnResults(t *testing.T) {
	for name, source := range map[string]string{
		"scf.if":             "%r = scf.if %true -> index { scf.yield %r : index } else { scf.yield %r : index }",
		"scf.execute_region": "%r = scf.execute_region -> index { scf.yield %r : index }",
		"scf.for":            "%r = scf.for %i = %n to %n step %n iter_args(%a = %r) -> index { scf.yield %a : index }",
	} {
		left, _ := canonicalize(t, "%true = arith.constant true %n = arith.constant 1 : index\n"+source+` "work.use"(%r) : (index) -> ()`)
		if left[name] != 1 {
			t.Errorf("%d of %s are left", left[name], name)
		}
	}
}

// The verifiers let these pass, as upstream's do, but they have no meaning to keep.
func TestIrregularOperationsStay(t *testing.T) {
	const work = `"work.use"(%i) : (index) -> ()`
	for _, c := range []struct{ op, source string }{
		{"scf.parallel", `"scf.parallel"(%zero, %zero, %one, %one) <{operandSegmentSizes = array<i32: 2, 1, 1, 0>}> ({
			^bb0(%i: index): ` + work + ` scf.reduce }) : (index, index, index, index) -> ()`},
		{"scf.parallel", `%r = "scf.parallel"(%zero, %one, %one, %true) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
			^bb0(%i: index): ` + work + ` scf.reduce(%i : index) { ^bb0(%a: index, %b: index): scf.reduce.return %a : index }
			}) : (index, index, index, i1) -> index "work.use"(%r) : (index) -> ()`},
		{"scf.index_switch", `"scf.index_switch"(%one) <{cases = array<i64>}> ({ ^bb0(%i: index): ` + work + ` scf.yield }) : (index) -> ()`},
	} {
		const constants = "%true = arith.constant true %zero = arith.constant 0 : index %one = arith.constant 1 : index\n"
		if left, _ := canonicalize(t, constants+c.source); left[c.op] != 1 {
			t.Errorf("%d are left of %s", left[c.op], c.source)
		}
	}
}
