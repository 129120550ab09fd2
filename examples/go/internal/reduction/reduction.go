// Package reduction builds the kernel of examples/reduction.py on any engine.
package reduction

import (
	"context"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/dialects/gpu"
	"github.com/mlirkit/mlirkit/bindings/dialects/memref"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// Text returns a module with a kernel that sums each block of 256 floats, and a
// host function that launches it.
func Text(ctx context.Context, engine mlir.Engine) (string, error) {
	c := mlir.NewContext(ctx, engine)
	defer c.Close()

	floats := c.MemRef(c.F32(), mlir.Dynamic)
	module, b := c.NewModule()
	module.SetAttr("gpu.container_module", c.UnitAttr())
	gpu.Module(b, "kernels", func(b mlir.Builder, _ []mlir.Value) {
		gpu.Func(b, "sum", c.Function([]mlir.Type{floats, floats}), kernel, gpu.FuncOptions{Kernel: true})
	})
	funcs.Func(b, "block_sums", c.Function([]mlir.Type{floats, c.Index()}, floats), host)
	if err := module.Verify(); err != nil {
		return "", err
	}
	return module.Text()
}

func kernel(b mlir.Builder, args []mlir.Value) {
	values, sums := args[0], args[1]
	block := gpu.BlockId(b, gpu.DimensionX)
	start := arith.MulI(b, block, gpu.BlockDim(b, gpu.DimensionX))
	i := arith.AddI(b, start, gpu.ThreadId(b, gpu.DimensionX))
	x := memref.Load(b, values, []mlir.Value{i})
	sum := gpu.AllReduce(b, x, gpu.AllReduceOptions{Op: gpu.AllReduceOperationAdd, Uniform: true})
	memref.Store(b, sum, sums, []mlir.Value{block})
	gpu.Return(b)
}

func host(b mlir.Builder, args []mlir.Value) {
	values, blocks := args[0], args[1]
	token := gpu.NewAsyncTokenType(b.Context())
	one, threads := arith.ConstantIndex(b, 1), arith.ConstantIndex(b, 256)
	start := gpu.Wait(b, gpu.WaitOptions{AsyncToken: token})
	sums, ready := gpu.Alloc(b, values.Type(), []mlir.Value{blocks},
		gpu.AllocOptions{AsyncToken: token, AsyncDependencies: []mlir.Value{start}})
	done := gpu.LaunchFunc(b, []string{"kernels", "sum"}, blocks, one, one, threads, one, one, []mlir.Value{values, sums},
		gpu.LaunchFuncOptions{AsyncToken: token, AsyncDependencies: []mlir.Value{ready}})
	gpu.Wait(b, gpu.WaitOptions{AsyncDependencies: []mlir.Value{done}})
	funcs.Return(b, sums)
}
