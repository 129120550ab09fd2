package dialect_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/internal/evaltest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
)

var (
	functions     = flag.Int("functions", 2000, "how many random functions of each kind are canonicalized")
	functionsSeed = flag.Uint64("functions-seed", 1, "which ones")
	functionsFile = flag.String("functions-file", "", "a prefix of files to write them to, for mlir-opt")
)

// firstUnsound canonicalizes random functions, and returns the first whose results change.
func firstUnsound(t *testing.T, config rewrite.Config, generate func(*evaltest.Generator) ir.Operation, types string, dialects ...string) error {
	c := newContext()
	g := &evaltest.Generator{Rand: rand.New(rand.NewPCG(*functionsSeed, 17)), Ops: evaltest.Ops(c, dialects...), Types: evaltest.Types(c, types)}
	var all []string
	compared := 0
	for range *functions {
		before := generate(g)
		after := before.Clone()
		config.Canonical, config.TopDown, config.Regions = true, g.IntN(4) > 0, rewrite.Simplification(g.IntN(3))
		err := ir.Catch(rewrite.Greedy(after, config).Run)
		if err == nil {
			err = verify.Operation(after)
		}
		if err == nil {
			var n int
			n, err = evaltest.Compare(g.Rand, before.Region(0).Entry().First(), after.Region(0).Entry().First(), 8)
			compared += n
		}
		if err != nil || *functionsFile != "" {
			old, _ := show(before, false)
			if all = append(all, old); err != nil {
				result, _ := show(after, false)
				return fmt.Errorf("%w\n%s\nbecame\n%s", err, old, result)
			}
		}
		c.Discard(ir.Scrap{Ops: []ir.Operation{before, after}})
	}
	if t.Logf("compared %d results", compared); compared < *functions {
		t.Errorf("only %d results could be compared", compared)
	}
	if *functionsFile != "" {
		return os.WriteFile(*functionsFile+t.Name()[strings.IndexByte(t.Name(), '/')+1:]+".mlir", []byte(strings.Join(all, "\n"+marker+"\n")), 0o644)
	}
	return nil
}

func straight(g *evaltest.Generator) ir.Operation  { return g.Straight(2 + g.IntN(5)) }
func branching(g *evaltest.Generator) ir.Operation { return g.Branching(2 + g.IntN(7)) }
func nested(g *evaltest.Generator) ir.Operation    { return g.Nested(1 + g.IntN(3)) }

func TestCanonicalizingKeepsResults(t *testing.T) {
	for _, kind := range []struct {
		name, types, dialects string
		generate              func(*evaltest.Generator) ir.Operation
	}{
		{"integers", "i1 i2 i8 i8 i16 i32 i64 i65 i128 index", "arith", straight},
		{"floats", "i8 i16 i32 i64 f16 bf16 f32 f32 f64 f64 f80 f128 tf32 f8E5M2 f8E4M3FN f8E4M3FNUZ f8E3M4 f6E2M3FN f4E2M1FN", "arith", straight},
		{"math", "i8 i32 f16 f32 f64", "math", straight},
		{"index", "index index index i1 i16 i32 i64 i128", "index", straight},
		{"complex", "f32 complex<f32> complex<f32> i64", "complex", straight},
		{"branches", "i2", "arith", branching},
		{"regions", "i4", "arith", nested},
	} {
		t.Run(kind.name, func(t *testing.T) {
			if err := firstUnsound(t, rewrite.DefaultConfig(), kind.generate, kind.types, strings.Fields(kind.dialects)...); err != nil {
				t.Error(err)
			}
		})
	}
}

// The first rule is LLVM 22's, and the second keeps flags too readily, as some of its rules do.
func TestUnsoundRulesAreFound(t *testing.T) {
	for name, apply := range map[string]func(*rewrite.Rewriter, ir.Operation) bool{
		"arith.index_cast": func(r *rewrite.Rewriter, op ir.Operation) bool {
			inner := op.Operand(0).Op()
			return inner.Name() == op.Name() && inner.Operand(0).Type() == op.Result(0).Type() && r.Replace(op, inner.Operand(0))
		},
		"arith.addi": func(r *rewrite.Rewriter, op ir.Operation) bool {
			inner := op.Operand(0).Op()
			if inner.Name() != op.Name() || !op.Operand(1).Op().Has("ConstantLike") || !inner.Operand(1).Op().Has("ConstantLike") {
				return false
			}
			return r.ReplaceWith(op, op.Name(), inner.Operand(0), r.Fold(op.Name(), inner.Operand(1), op.Operand(1)), op.Attrs())
		},
	} {
		config := rewrite.DefaultConfig()
		config.Patterns = []rewrite.Pattern{{Ops: name, Benefit: 9, Apply: apply}}
		only := func(g *evaltest.Generator) ir.Operation {
			g.Ops = []string{name}
			return straight(g)
		}
		if err := firstUnsound(t, config, only, "i8 index", "arith"); err == nil || !strings.Contains(err.Error(), "has become") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// needsDeadCode has the complaints of operations that are valid only while they hold something, even
// if that does nothing. As in mlir-opt, the pass then fails.
var needsDeadCode = []string{
	"failed to find enough loop-like operations inside container-like acc.loop",
	"op loop wrapper does not contain exactly one nested op",
	"'transform.structured.replace' op expected one operation in block",
}

// Whatever is valid must stay so, and must take no rule round in a cycle.
func TestCanonicalizingMutants(t *testing.T) {
	c, valid := newContext(), 0
	canonicalize := func(what, source string) {
		module, err := parse(c, source)
		if err != nil {
			return
		}
		valid++
		defer func() {
			if fault := recover(); fault != nil {
				t.Errorf("%s: panic: %v, from\n%s\n%s", what, fault, source, debug.Stack())
			}
		}()
		config := rewrite.DefaultConfig()
		config.Canonical, config.TopDown = true, true
		if err = ir.Catch(rewrite.Greedy(module, config).Run); err == nil {
			err = verify.Operation(module)
		}
		if err != nil && !slices.ContainsFunc(needsDeadCode, func(text string) bool { return strings.Contains(err.Error(), text) }) {
			t.Errorf("%s: %v, from\n%s", what, err, source)
		}
	}
	for _, source := range validCases(t) {
		canonicalize("a valid case", source)
	}
	for _, m := range makeMutants(t) {
		canonicalize(m.op+", "+m.change, m.text)
	}
	if t.Logf("%d were valid", valid); valid == 0 {
		t.Fail()
	}
}
