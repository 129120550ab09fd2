package dialect_test

import (
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"github.com/mlirkit/mlirkit/core/internal/evaltest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
)

func runVerified(module ir.Operation, pipeline string) error {
	return ir.Catch(func() error {
		p, err := pass.Parse(pipeline)
		if err == nil {
			_, err = p.Run(module, true)
		}
		if err == nil {
			err = verify.Operation(module)
		}
		return err
	})
}

func TestOptimizingMutants(t *testing.T) {
	c, valid, sources := newContext(), 0, validCases(t)
	for _, m := range makeMutants(t) {
		sources = append(sources, m.text)
	}
	for _, source := range sources {
		if module, err := parse(c, source); err == nil {
			valid++
			err := runVerified(module, "loop-invariant-code-motion,sccp,inline{default-pipeline=},gpu-kernel-outlining")
			if err != nil {
				t.Errorf("%v, from\n%s", err, source)
			}
		}
	}
	if t.Logf("%d were valid", valid); valid == 0 {
		t.Fail()
	}
}

// A lowering may refuse IR that has no meaning, but must not panic.
func TestLoweringMutants(t *testing.T) {
	c, lowered := newContext(), 0
	lower := func(module ir.Operation, pipeline, source string) {
		defer func() {
			if fault := recover(); fault != nil {
				t.Errorf("%s: panic: %v, from\n%s\n%s", pipeline, fault, source, debug.Stack())
			}
		}()
		if runVerified(module, pipeline) == nil {
			lowered++
		}
		c.Discard(ir.Scrap{Ops: []ir.Operation{module}})
	}
	for _, m := range makeMutants(t) {
		if module, err := parse(c, m.text); err == nil {
			lower(module.Clone(), "convert-elementwise-to-linalg,linalg-generalize-named-ops,linalg-fuse-elementwise-ops", m.text)
			lower(module, "convert-linalg-to-loops,lower-affine,convert-scf-to-cf,reconcile-unrealized-casts", m.text)
		}
	}
	if t.Logf("%d were lowered", lowered); lowered == 0 {
		t.Fail()
	}
}

// A function that only calls a random one must come to have its results.
func TestInliningAndPropagatingKeepResults(t *testing.T) {
	c, compared := newContext(), 0
	g := &evaltest.Generator{Rand: rand.New(rand.NewPCG(*functionsSeed, 5)), Ops: evaltest.Ops(c, "arith"), Types: evaltest.Types(c, "i2")}
	nested := &evaltest.Generator{Rand: g.Rand, Ops: g.Ops, Types: evaltest.Types(c, "i8")}
	for i := range *functions / 2 {
		before := branching(g)
		if i%2 == 0 {
			before = nested.Nested(2)
		}
		after, r := before.Clone(), rewrite.New(c)
		callee := after.Region(0).Entry().First()
		inputs, results := verify.FunctionType(callee)
		r.After(callee)
		caller := r.Build("func.func", "sym_name", "caller", "function_type", callee.Attr("function_type"))
		arguments := r.NewBlock(caller.Region(0), ir.Block{}, inputs...).Args()
		r.Build("func.return", r.Build("func.call", "callee", c.SymbolRef(callee.SymbolName().Str()), arguments, results).Results())
		between := "loop-invariant-code-motion"
		for op := range callee.PreOrder() {
			if op.NumRegions() > 0 && op != callee && op.Parent() != callee {
				between = "" // it could hoist a branch on poison, which the evaluator takes to be undefined
			}
		}
		err := runVerified(after, "sccp,inline{default-pipeline="+between+"},sccp")
		if err == nil {
			var n int
			n, err = evaltest.Compare(g.Rand, before.Region(0).Entry().First(), caller, 8)
			compared += n
		}
		if err != nil {
			old, _ := show(before, false)
			result, _ := show(after, false)
			t.Fatalf("%v\n%s\nbecame\n%s", err, old, result)
		}
		c.Discard(ir.Scrap{Ops: []ir.Operation{before, after}})
	}
	if t.Logf("compared %d results", compared); compared < *functions/2 {
		t.Errorf("only %d results could be compared", compared)
	}
}
