package printer_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// The expected names are those that upstream's Python bindings give for the
// same IR, with builtin.module in place of toy.scope.
func TestPartsOfATree(t *testing.T) {
	b := newBench(t)
	i1 := b.Int(1)
	_, top := b.nest(ir.Block{}, "toy.scope")
	first, firstBody := b.nest(top, "x.first", i1)
	a := b.add(firstBody, "x.a", ir.State{Types: []ir.Type{i1}})
	_, inner := b.nest(top, "toy.scope")
	second, body := b.nest(inner, "x.second", i1)
	arg := body.AddArg(b.Int(8), ir.Location{})
	pair := b.add(body, "x.b", ir.State{
		Operands: []ir.Value{arg},
		Types:    []ir.Type{i1, i1},
		Attrs:    []ir.NamedAttr{b.Named("m", b.IdentityMap(1).Attribute)},
	})
	_, thirdBody := b.nest(top, "x.third", i1)
	b.add(thirdBody, "x.d", ir.State{Operands: first.Results(), Types: []ir.Type{i1}})

	var plain printer.Options
	local, generic := printer.Options{LocalScope: true}, printer.Options{Generic: true}
	const rest = `:2 = "x.b"(%arg0) {m = affine_map<(d0) -> (d0)>} : (i8) -> (i1, i1)`
	b.expect(a, plain, `%2 = "x.a"() : () -> i1`)
	b.expect(a, generic, `%5 = "x.a"() : () -> i1`)
	b.expect(pair, plain, "%3"+rest)
	b.expect(pair, local, "%1"+rest)
	b.expect(pair, generic, "%4"+rest)
	b.expect(second, plain, "%2 = \"x.second\"() ({\n^bb0(%arg0: i8):\n  %3"+rest+"\n}) : () -> i1")
	b.same(b.text(printer.AppendBlock(nil, body, &b.toy, plain)), "^bb0(%arg0: i8):\n  %3"+rest+"\n")
	b.same(b.text(printer.AppendValue(nil, pair.Result(1), &b.toy, plain)), "%3"+rest)
	b.same(b.text(printer.AppendValue(nil, arg, &b.toy, plain)), "<block argument> of type 'i8' at index: 0")
	b.same(b.text(printer.AppendValueName(nil, arg, &b.toy, plain)), "%arg0")
	b.same(b.text(printer.AppendValueName(nil, pair.Result(1), &b.toy, plain)), "%3#1")
	b.same(b.text(printer.AppendValueName(nil, pair.Result(1), &b.toy, local)), "%1#1")
}

func TestHalfBuiltIR(t *testing.T) {
	b := newBench(t)
	var plain printer.Options
	i1, stray := b.Int(1), b.NewBlock()
	strayArg := stray.AddArg(i1, ir.Location{})
	op := b.add(ir.Block{}, "x.lone", ir.State{
		Operands:   []ir.Value{strayArg, b.NewPlaceholder(i1)},
		Successors: []ir.Block{stray},
	})
	b.expect(op, plain, "\"x.lone\"(<<UNKNOWN SSA VALUE>>, <<UNKNOWN SSA VALUE>>)[INVALIDBLOCK] : (i1, i1) -> ()\n")
	b.same(b.text(printer.AppendBlock(nil, stray, &b.toy, plain)), "<<UNLINKED BLOCK>>\n")
	b.same(b.text(printer.AppendValueName(nil, strayArg, &b.toy, plain)), "<<UNKNOWN SSA VALUE>>")
	b.same(b.text(printer.AppendValue(nil, op.Operand(1), &b.toy, plain)), "<<UNKNOWN SSA VALUE>>")
	b.same(b.text(printer.AppendValue(nil, ir.Value{}, &b.toy, plain)), "<<NULL VALUE>>")

	owner, target := b.nest(ir.Block{}, "x.owner")
	b.add(ir.Block{}, "x.jump", ir.State{Successors: []ir.Block{target}})
	b.expect(owner, plain, "\"x.owner\"() ({\n^bb0:  // pred: INVALIDBLOCK\n}) : () -> ()\n")

	if _, err := printer.AppendOp(nil, ir.Operation{}, &b.toy, plain); err != ir.ErrStale {
		t.Errorf("printing a nil operation gave %v", err)
	}
}

// The expected text is mlir-opt's for the same locations. It cannot be read
// back, so it is not in a golden file.
func TestUnreadableForms(t *testing.T) {
	b := newBench(t)
	position := ir.FilePosition(b.Str("f"), 1, 2)
	name := b.NameLocation("n", ir.Location{})
	op, _ := b.nest(ir.Block{}, "x.op")
	op.SetLoc(b.Fused([]ir.Location{b.CallSite(name, position), b.CallSite(position, ir.Location{})}, b.I64(1)))
	b.expect(op, printer.Options{DebugInfo: true, PrettyDebugInfo: true, LocalScope: true, SkipRegions: true},
		"\"x.op\"() ({...}) : () -> () <1 : i64>[\"n\" at f:1:2, f:1:2\n at [unknown]]")

	blob := b.NewResource("blob")
	b.SetResource(blob, 1, []byte{7})
	b.expect(b.holding(b.DenseResource(b.Tensor(nil, b.Int(8), ir.Attribute{}), blob)),
		printer.Options{ElideResources: printer.Above(0)},
		"\"x.op\"() {a = dense_resource<blob> : tensor<i8>} : () -> ()\n\n{-#\n\n#-}\n")
}

// A pretty location is spelled out in place, before the deferred alias of a
// type in it is defined, and again after that.
func TestTypeAliasIsUsedOnlyAfterItsDefinition(t *testing.T) {
	b := newBench(t)
	op := b.add(ir.Block{}, "x.op", ir.State{})
	op.SetLoc(b.Fused(nil, b.TypeAttr(b.Tuple(slices.Repeat([]ir.Type{b.Int(1)}, 17)))))
	long := "tuple<" + strings.Repeat("i1, ", 16) + "i1>"
	b.expect(op, printer.Options{DebugInfo: true, PrettyDebugInfo: true},
		"\"x.op\"() : () -> () <"+long+">[#loc]\n!tuple = "+long+"\n#loc = [unknown]\n#loc1 = <!tuple>[#loc]\n")
}
