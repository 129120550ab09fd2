package pass_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/internal/tensortest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

const fuse = "linalg-fuse-elementwise-ops"

var (
	tensorFunctions = flag.Int("tensor-functions", 400, "how many random functions of tensors to rewrite and run")
	tensorFile      = flag.String("tensor-functions-file", "", "where to save them")
)

func TestLinalgPasses(t *testing.T) {
	filetest.Variants(t, "testdata/linalg/named.mlir", "--linalg-generalize-named-ops", "--convert-linalg-to-loops")
	filetest.Variants(t, "testdata/linalg/elementwise.mlir", "--convert-elementwise-to-linalg")
	filetest.Variants(t, "testdata/linalg/fusion.mlir", "--"+fuse)
}

func parseFile(t *testing.T, path string) ir.Operation {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(source))
}

// rewritten returns what a pipeline makes of a copy of module, which must be valid.
func rewritten(module ir.Operation, pipeline string) (result ir.Operation, err error) {
	p, err := pass.Parse(pipeline)
	if result = module.Clone(); err != nil {
		return result, err
	}
	return result, ir.Catch(func() error {
		if _, err := p.Run(result, true); err != nil {
			return err
		}
		return verify.Operation(result)
	})
}

func printed(op ir.Operation) string {
	s, _ := text.Print(op, text.PrintOptions{})
	return s
}

func TestEachFusionPatternApplies(t *testing.T) {
	module, applied := parseFile(t, "testdata/linalg/fusion.mlir"), map[string]bool{}
	config := rewrite.DefaultConfig()
	config.Patterns, config.TopDown = linalg.FusionPatterns(module.Context()), true
	config.Trace = func(name string) { applied[name] = true }
	if err := rewrite.Greedy(module, config).Run(); err != nil {
		t.Fatal(err)
	}
	for _, d := range module.Context().Dialects() {
		for _, name := range rewrite.Names(module.Context(), d) {
			applied[name] = true // in the tests of its dialect
		}
	}
	for _, p := range config.Patterns {
		if !applied[p.Name] {
			t.Errorf("%s applies nowhere", p.Name)
		}
	}
}

func TestUnsoundFusionsAreLeftOut(t *testing.T) {
	module := parseFile(t, "testdata/linalg/fusion_differs.mlir")
	if result, err := rewritten(module, fuse); err != nil || printed(result) != printed(module) {
		t.Errorf("%v: got\n%s", err, printed(result))
	}
}

func TestTensorFunctionsKeepTheirResults(t *testing.T) {
	var sources []string
	changed := 0
	for seed := range *tensorFunctions {
		source, arguments := tensortest.Random(rand.New(rand.NewPCG(uint64(seed), 3)))
		sources = append(sources, source)
		module := parse(t, source)
		want := tensortest.Call(module.Region(0).Entry().First(), arguments)
		for _, pipeline := range []string{"canonicalize", fuse, "linalg-generalize-named-ops," + fuse + ",canonicalize"} {
			result, err := rewritten(module, pipeline)
			if err == nil {
				err = differs(result, arguments, want)
			}
			if err != nil {
				t.Fatalf("seed %d, %s: %v\n%s\nbecame\n%s", seed, pipeline, err, printed(module), printed(result))
			} else if printed(result) != printed(module) {
				changed++
			}
		}
	}
	if changed < *tensorFunctions {
		t.Errorf("only %d runs changed anything", changed)
	}
	if *tensorFile != "" {
		if err := os.WriteFile(*tensorFile, []byte(strings.Join(sources, "// -----\n")), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func differs(module ir.Operation, arguments, want []tensortest.Tensor) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
	}()
	if got := tensortest.Call(module.Region(0).Entry().First(), arguments); fmt.Sprint(got) != fmt.Sprint(want) {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

func TestLongChainsAreFusedInPieces(t *testing.T) {
	source := "func.func @f(%v0: tensor<4xf32>) -> tensor<4xf32> {\n"
	for i := range 1100 {
		source += fmt.Sprintf("%%v%d = math.sin %%v%d : tensor<4xf32>\n", i+1, i)
	}
	result, err := rewritten(parse(t, source+"return %v1100 : tensor<4xf32> }"), "convert-elementwise-to-linalg,"+fuse)
	if got := printed(result); err != nil || strings.Count(got, "linalg.generic") != 3 || strings.Count(got, "math.sin") != 1100 {
		t.Errorf("%v: got %d pieces", err, strings.Count(got, "linalg.generic"))
	}
}

func TestLoopsKeepToTheNestingLimit(t *testing.T) {
	for rank, fits := range map[int]bool{ir.MaxNesting - 2: true, ir.MaxNesting - 1: false, 100 * ir.MaxNesting: false} {
		buffer := "memref<" + strings.Repeat("1x", rank) + "i8>"
		module := parse(t, "func.func @f(%x: i8, %m: "+buffer+") { linalg.fill ins(%x : i8) outs(%m : "+buffer+") return }")
		if _, err := rewritten(module, "convert-linalg-to-loops"); (err == nil) != fits || err != nil && !strings.Contains(err.Error(), string(ir.ErrNesting)) {
			t.Errorf("rank %d: %v", rank, err)
		}
	}
}

// As in mlir-opt 22, a cast does not change how a tensor is stored, nor does a tensor.empty stand for a sparse one.
func TestSparseTensorsKeepTheirStorage(t *testing.T) {
	const sparse = "tensor<3xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>"
	for _, c := range []struct{ pipeline, op, unwanted string }{
		{"canonicalize", "linalg.broadcast ins(%a : tensor<3xf32>) outs(%b : " + sparse + ") dimensions = []", "tensor.cast"},
		{"linalg-generalize-named-ops," + fuse, "linalg.exp ins(%a : tensor<3xf32>) outs(%b : " + sparse + ") -> " + sparse, "tensor.empty"},
	} {
		context := core.NewContext()
		context.AllowUnregistered = true
		module, err := text.Parse(context, "func.func @f(%a: tensor<3xf32>, %b: "+sparse+") -> "+sparse+" { %0 = "+c.op+" return %0 : "+sparse+" }", text.ParseOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if result, err := rewritten(module, c.pipeline); err != nil || strings.Contains(printed(result), c.unwanted) {
			t.Errorf("%s: %v, got\n%s", c.pipeline, err, printed(result))
		}
	}
}
