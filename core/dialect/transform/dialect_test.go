package transform_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }

// mlir-opt erases these, though the script then does something else.
func TestWhatActsOrMayFailIsKept(t *testing.T) {
	for _, body := range []string{
		`transform.match.operation_name %root ["func.func"] : !op`,
		`transform.debug.emit_remark_at %root, "seen" : !op`,
		`transform.verify %root : !op`,
		`%parent = transform.get_parent_op %root {op_name = "scf.for"} : (!op) -> !op`,
		`%cast = transform.cast %root : !op to !transform.op<"scf.for">`,
		`transform.foreach %root : !op { ^bb0(%each: !op): transform.match.operation_empty %each : !op }`,
		`%changed = transform.structured.generalize %root : (!op) -> !op`,
		`transform.tune.alternatives<"a"> { transform.apply_cse to %root : !op }`,
		`transform.foreach %root : !op { ^bb0(%each: !op): transform.print %each : !op }`,
		`transform.sequence %root : !op failures(propagate) { ^bb0(%all: !op): transform.print %all : !op }`,
	} {
		module := parse(t, "func.func @f(%root: !op) {\n"+body+"\nreturn }")
		if iface.IsDead(verify.LastOp(verify.LastOp(module.Region(0)).Region(0)).Prev()) {
			t.Errorf("%s is taken to be dead", body)
		}
	}
}

// Each of these would take very long if a check repeated its work for each use, or followed each path.
func TestLargeScripts(t *testing.T) {
	const n = 20_000
	var aliases, chain strings.Builder
	aliases.WriteString("#a0 = []\n")
	for i := range 60 {
		fmt.Fprintf(&aliases, "#a%d = [#a%d, #a%[2]d]\n", i+1, i)
	}
	parse(t, aliases.String()+`func.func @f(%a: !op) {
  %0 = transform.apply_registered_pass "p" with options = {x = #a60} to %a : (!op) -> !op
  return }`)

	const call = "transform.include @s%d failures(propagate) (%%a) : (!op) -> ()\n"
	for i := range n {
		fmt.Fprintf(&chain, "transform.named_sequence @s%d(%%a: !op {transform.readonly}) {\n"+call+call+"transform.yield }\n", i, i+1, i+1)
	}
	parse(t, fmt.Sprintf("module attributes {transform.with_named_sequence} {\n%stransform.named_sequence @s%d(!op {transform.readonly}) }", &chain, n))

	list := func(item string) string { return strings.Repeat(item+", ", n) + item }
	parse(t, fmt.Sprintf(`transform.sequence failures(propagate) { ^bb0(%%a: !op):
  %%0 = merge_handles %s : !op }`, list("%a")))
}

func parse(t *testing.T, source string) ir.Operation {
	module, err := text.Parse(text.NewContext(dialect.All()), "!op = !transform.any_op\n"+source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return module
}
