package rewrite_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

func TestBuild(t *testing.T) {
	const start = "func.func @f(%m: memref<?xf32>, %c: i1) {"
	module := parse(t, start+"return }")
	c, end := module.Context(), find(module, "func.return")
	m, r := end.Block().Arg(0), rewrite.New(c)
	r.Before(end)
	n := r.Fold("arith.addi", r.Index(2), r.Index(3))
	fresh := r.Value("memref.alloc", m.Type(), n, ir.Value{}, "alignment", 64)
	r.Build("linalg.copy", m, fresh, []ir.Type{})
	r.Build("memref.prefetch", m, []ir.Value{n}, "isWrite", true, "localityHint", 2, "isDataCache", true)
	less := r.Value("arith.cmpi", "predicate", "ult", n, n)
	branch := r.Build("scf.if", less, []ir.Type{})
	r.NewBlock(branch.Region(0), ir.Block{})
	r.Build("scf.yield")
	expect(t, module, start+`
		%0 = arith.constant 2 : index
		%1 = arith.constant 3 : index
		%n = arith.constant 5 : index
		%a = memref.alloc(%n) {alignment = 64} : memref<?xf32>
		linalg.copy ins(%m : memref<?xf32>) outs(%a : memref<?xf32>)
		memref.prefetch %m[%n], write, locality<2>, data : memref<?xf32>
		%l = arith.cmpi ult, %n, %n : index
		scf.if %l {}
		return }`)
}

func TestMisuseIsRefused(t *testing.T) {
	module := parse(t, sum)
	add, r := find(module, "arith.addi"), rewrite.New(module.Context())
	r.Before(add)
	for want, misuse := range map[string]func(){
		"no operation named 'arith.addd'":   func() { r.Build("arith.addd") },
		"no attribute named 'predicat'":     func() { r.Build("arith.cmpi", "predicat", "eq") },
		"'predicate' of 'arith.cmpi' must":  func() { r.Build("arith.cmpi", "predicate", "same") },
		"part 0 of a new 'arith.addi'":      func() { r.Build("arith.addi", 1.5) },
		"without result types":              func() { r.Build("arith.extui", add.Operand(0)) },
		"still used by 'func.return'":       func() { r.Erase(add) },
		"the 1 results of 'arith.addi' by ": func() { r.Replace(add) },
		"that is erased with it":            func() { r.Replace(add, add.Result(0)) },
		"a value for each argument":         func() { r.Inline(add.Block()) },
	} {
		err := ir.Catch(func() error { misuse(); return nil })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
		expect(t, module, sum)
	}
}

func TestARefusedReplacementLeavesTheUses(t *testing.T) {
	const source = `func.func @f(%a: i8) -> i8 {
		%r = scf.execute_region -> i8 {
			%0 = arith.addi %a, %a : i8
			scf.yield %0 : i8 }
		return %r : i8 }`
	module := parse(t, source)
	region, r := find(module, "scf.execute_region"), rewrite.New(module.Context())
	find(module, "scf.yield").Clone() // which uses %0 from outside
	err := ir.Catch(func() error { r.Replace(region, region.Block().Arg(0)); return nil })
	if err == nil || !strings.Contains(err.Error(), "still used by 'scf.yield'") {
		t.Errorf("got %v", err)
	}
	expect(t, module, source)
}

// This inlines a call by hand.
func TestSplitCloneAndMerge(t *testing.T) {
	const callee = `func.func @g(%a: i8, %c: i1) -> i8 {
		cf.br ^second
	^third(%r: i8):
		%1 = arith.muli %0, %r : i8
		return %1 : i8
	^second:
		%0 = arith.addi %a, %a : i8
		cf.br ^third(%a : i8) }`
	module := parse(t, callee+"func.func @f(%x: i8, %c: i1) -> i8 { %0 = call @g(%x, %c) : (i8, i1) -> i8\n return %0 : i8 }")
	call, body := find(module, "func.call"), iface.Body(find(module, "func.func"))
	r, created := rewrite.New(module.Context()), 0
	r.Listener = func(event rewrite.Event, _ ir.Operation) {
		if event == rewrite.Created {
			created++
		}
	}
	head, m := call.Block(), rewrite.Mapping{}
	tail := r.Split(call.Next())
	m.Add(body.Entry().Args(), call.Operands())
	entry := r.CloneBlocks(body, head.Region(), tail, m)
	exit := entry.Next().Last()
	r.Before(exit)
	again := r.Clone(exit.Prev(), rewrite.Mapping{exit.Prev().Operand(0): exit.Operand(0)})
	r.ReplaceWith(exit, "cf.br", tail, again.Results())
	r.Replace(call, tail.AddArg(call.Result(0).Type(), ir.Location{}))
	r.AtEnd(head)
	r.Inline(entry)
	expect(t, module, callee+`func.func @f(%x: i8, %c: i1) -> i8 {
		cf.br ^second
	^third(%r: i8):
		%1 = arith.muli %0, %r : i8
		%2 = arith.muli %1, %r : i8
		cf.br ^tail(%2 : i8)
	^second:
		%0 = arith.addi %x, %x : i8
		cf.br ^third(%x : i8)
	^tail(%result: i8):
		return %result : i8 }`)
	if created != 7 {
		t.Errorf("%d operations were announced", created)
	}
}
