package dialect_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

func eachRelease(t *testing.T, test func(*testing.T, release.Release)) {
	for _, r := range release.All {
		t.Run(fmt.Sprint("llvm", r), func(t *testing.T) { test(t, r) })
	}
}

// eachOp visits the operations of the dialects that r defines.
func eachOp(r release.Release, visit func(op *schema.Op)) {
	for _, d := range r.Dialects() {
		if r == release.Default || r.Differs(d.Name()) {
			for _, name := range d.OpNames() {
				visit(d.Op(name))
			}
		}
	}
}

// ownCases returns the cases that were written for a release other than the default.
func ownCases(t *testing.T, r release.Release) []string {
	if r == release.Default {
		return nil
	}
	return casesIn(t, fmt.Sprintf("../release/llvm%d/*/testdata/*.mlir", r))
}

func contextWith(dialects []*ir.Dialect) *ir.Context {
	c := text.NewContext(dialects)
	c.AllowUnregistered = true
	return c
}

// TestHooks checks that Go code exists wherever upstream writes C++ by hand.
func TestHooks(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release.Release) {
		c := contextWith(r.Dialects())
		for _, d := range c.Dialects() {
			if err := d.Check(); err != nil {
				t.Fatalf("%s: %v", d.Name(), err)
			}
			if missing := slices.Concat(text.Missing(c, d), constraint.Missing(c, d), verify.Missing(c, d)); len(missing) > 0 {
				t.Errorf("%s lacks %s", d.Name(), strings.Join(missing, ", "))
			}
		}
	})
}

// TestEveryOpHasAValidCase relies on each dialect's own test, which compares both
// forms of those cases with mlir-opt's. Other releases may count those of LLVM 22's
// cases that they accept.
func TestEveryOpHasAValidCase(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release.Release) {
		seen := map[string]bool{}
		for _, source := range append(validCases(t), ownCases(t, r)...) {
			module, err := parse(contextWith(r.Dialects()), source)
			if err != nil && r == release.Default {
				t.Fatal(err)
			} else if err != nil {
				continue
			}
			for op := range module.PreOrder() {
				seen[op.Name()] = true
			}
		}
		eachOp(r, func(op *schema.Op) {
			if !seen[op.Name] {
				t.Errorf("%s has no valid case", op.Name)
			}
		})
	})
}

// blaming returns a release's dialects with verifier hooks that note in failed
// the operations that they refuse.
func blaming(r release.Release, failed map[string]bool) []*ir.Dialect {
	var dialects []*ir.Dialect
	for _, d := range r.Dialects() {
		hooks := ir.HooksOf[verify.Hooks](d)
		hooks.Op, hooks.Regions = noting(hooks.Op, failed), noting(hooks.Regions, failed)
		hooks.WithMemo, hooks.WithSymbols = notingWith(hooks.WithMemo, failed), notingWith(hooks.WithSymbols, failed)
		hooks.Facts = notingCasts(hooks.Facts, failed)
		dialects = append(dialects, &ir.Dialect{Dialect: d.Dialect, Hooks: append([]any{hooks}, d.AllHooks()...)})
	}
	return dialects
}

func noting(hooks func(string) verify.Check, failed map[string]bool) func(string) verify.Check {
	return func(name string) verify.Check {
		if hooks == nil || hooks(name) == nil {
			return nil
		}
		return func(op ir.Operation) error {
			err := hooks(name)(op)
			failed[name] = failed[name] || err != nil
			return err
		}
	}
}

func notingWith[C ~func(ir.Operation, T) error, T any](hooks func(string) C, failed map[string]bool) func(string) C {
	return func(name string) C {
		if hooks == nil || hooks(name) == nil {
			return nil
		}
		return func(op ir.Operation, shared T) error {
			err := hooks(name)(op, shared)
			failed[name] = failed[name] || err != nil
			return err
		}
	}
}

// notingCasts is for arith's extensions and truncations. As upstream, the check of
// CastOpInterface applies their verifiers' one rule before the verifiers run.
func notingCasts(hooks func(string) verify.Facts, failed map[string]bool) func(string) verify.Facts {
	if hooks == nil {
		return nil
	}
	return func(name string) verify.Facts {
		facts := hooks(name)
		if compatible := facts.CastCompatible; compatible != nil && strings.HasPrefix(name, "arith.") {
			facts.CastCompatible = func(from, to ir.Type) bool {
				ok := compatible(from, to)
				failed[name] = failed[name] || !ok
				return ok
			}
		}
		return facts
	}
}

// TestEveryVerifierHasAFailingCase counts only cases that the operation's own
// hook refuses, not those that its schema does.
func TestEveryVerifierHasAFailingCase(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release.Release) {
		failed := map[string]bool{}
		dialects := blaming(r, failed)
		for _, source := range slices.Concat(casesIn(t, "*/testdata/invalid*.mlir"), casesIn(t, "*/testdata/differs*.mlir"), ownCases(t, r)) {
			_, _ = parse(contextWith(dialects), source) // the dialect's own test checks the error
		}
		eachOp(r, func(op *schema.Op) {
			if op.Hooks&(schema.HookVerify|schema.HookVerifyRegions) != 0 && !failed[op.Name] {
				t.Errorf("no case fails the verifier of %s", op.Name)
			}
		})
	})
}
