package query_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/text"
)

const names = `simplify compose shift_dims shift_symbols replace replace_inputs compress_symbols minor_identity
	permutation submap is_permutation is_projected_permutation layout strides spans
	memref.subview_type linalg.contraction_dims_of_maps`

// TestAnyArguments shows that a query answers or refuses, and never panics.
func TestAnyArguments(t *testing.T) {
	c, random := core.NewContext(), rand.New(rand.NewPCG(1, 0))
	nodes := []ir.Node{
		c.Dim(0).Node, c.Symbol(1).Add(c.Dim(2)).Node, c.Unit().Node, c.Index().Node, c.IdentityMap(1).Node,
		c.AttrLiteral("affine_map<(i, j)[s] -> (j + s)>").Node, c.AttrLiteral("affine_set<(i) : (i >= 0)>").Node,
		c.TypeLiteral("memref<f32>").Node, c.TypeLiteral("memref<?xf32, strided<[3]>>").Node,
	}
	ints := []int64{0, 0, 0, 1, 1, 1, 2, -1, 1<<20 + 1, math.MaxInt64, math.MinInt64}
	for name := range strings.FieldsSeq(names) {
		answered := 0
		for range 10_000 {
			args := query.Args{Context: c, Text: "%0 = x"}
			for range random.IntN(4) {
				args.Nodes = append(args.Nodes, nodes[random.IntN(len(nodes))])
			}
			for range random.IntN(7) {
				args.Ints = append(args.Ints, ints[random.IntN(len(ints))])
			}
			if _, err := query.Run(name, &args); err == nil {
				answered++
			}
		}
		if answered == 0 {
			t.Errorf("%s never answered", name)
		}
	}
}

func TestUnknownQuery(t *testing.T) {
	for _, name := range []string{"", "other", "arith.other", "linalg.other", "other.other"} {
		_, err := query.Run(name, &query.Args{Context: core.NewContext()})
		if err == nil || !strings.Contains(err.Error(), "no query '"+name+"'") {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestIsKernel(t *testing.T) {
	c := core.NewContext()
	module, err := text.Parse(c, `
		func.func private @a() attributes {gpu.kernel}
		llvm.func @b() attributes {nvvm.kernel}
		llvm.func @c() attributes {rocdl.kernel}
		gpu.module @m attributes {gpu.kernel} {
			gpu.func @d() kernel { gpu.return }
			gpu.func @e() { gpu.return }
		}`, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	kernels := ""
	for op := range module.PreOrder() {
		if answer, err := query.Run("is_kernel", &query.Args{Context: c, Op: op}); err != nil {
			t.Fatal(err)
		} else if answer.Ints[0] == 1 {
			kernels += op.SymbolName().Str()
		}
	}
	if kernels != "abcd" {
		t.Errorf("the kernels are %q", kernels)
	}
}
