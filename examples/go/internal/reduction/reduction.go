// Package reduction builds the kernel of examples/reduction.py on any engine.
package reduction

import (
	"context"

	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// Text returns a module with a kernel that sums each block of 256 floats, and a
// host function that launches it.
func Text(ctx context.Context, engine mlir.Engine) (string, error) {
	c, err := mlir.NewContext(ctx, engine)
	if err != nil {
		return "", err
	}
	defer c.Close()

	module, body := c.NewModule()
	module.SetAttribute("gpu.container_module", c.Attribute("unit"))
	kernel(c, body.Build("gpu.module", mlir.Args{"sym_name": "kernels"}).AddBlock(0))
	host(c, body)
	if err := module.Verify(); err != nil {
		return "", err
	}
	return module.Text()
}

func kernel(c *mlir.Context, kernels mlir.Block) {
	floats := c.Type("memref<?xf32>")
	f := kernels.Build("gpu.func", mlir.Args{"function_type": c.Type("(memref<?xf32>, memref<?xf32>) -> ()")})
	f.SetAttribute("sym_name", c.Attribute(`"sum"`))
	f.SetAttribute("gpu.kernel", c.Attribute("unit"))

	b := f.AddBlock(0, floats, floats)
	block := b.Build("gpu.block_id", mlir.Args{"dimension": "x"}).Result(0)
	size := b.Build("gpu.block_dim", mlir.Args{"dimension": "x"}).Result(0)
	start := b.Build("arith.muli", mlir.Args{"lhs": block, "rhs": size}).Result(0)
	thread := b.Build("gpu.thread_id", mlir.Args{"dimension": "x"}).Result(0)
	i := b.Build("arith.addi", mlir.Args{"lhs": start, "rhs": thread}).Result(0)
	x := b.Build("memref.load", mlir.Args{"memref": b.Arg(0), "indices": []mlir.Value{i}}).Result(0)
	sum := b.Build("gpu.all_reduce", mlir.Args{"value": x, "op": "add", "uniform": true}).Result(0)
	b.Build("memref.store", mlir.Args{"value": sum, "memref": b.Arg(1), "indices": []mlir.Value{block}})
	b.Build("gpu.return", nil)
}

func host(c *mlir.Context, body mlir.Block) {
	floats, token := c.Type("memref<?xf32>"), c.Type("!gpu.async.token")
	b := body.Build("func.func", mlir.Args{
		"sym_name":      "block_sums",
		"function_type": c.Type("(memref<?xf32>, index) -> memref<?xf32>"),
	}).AddBlock(0, floats, c.Type("index"))
	input, blocks := b.Arg(0), b.Arg(1)

	one := b.Build("arith.constant", mlir.Args{"value": c.Attribute("1 : index")}).Result(0)
	threads := b.Build("arith.constant", mlir.Args{"value": c.Attribute("256 : index")}).Result(0)
	start := b.Build("gpu.wait", mlir.Args{"async_token": token}).Result(0)
	alloc := b.Build("gpu.alloc", mlir.Args{
		"memref":             floats,
		"async_token":        token,
		"async_dependencies": []mlir.Value{start},
		"dynamic_sizes":      []mlir.Value{blocks},
	})
	sums := alloc.Result(0)
	done := b.Build("gpu.launch_func", mlir.Args{
		"async_token":        token,
		"async_dependencies": []mlir.Value{alloc.Result(1)},
		"kernel":             []string{"kernels", "sum"},
		"grid_size_x":        blocks, "grid_size_y": one, "grid_size_z": one,
		"block_size_x": threads, "block_size_y": one, "block_size_z": one,
		"kernel_operands": []mlir.Value{input, sums},
	}).Result(0)
	b.Build("gpu.wait", mlir.Args{"async_dependencies": []mlir.Value{done}})
	b.Build("func.return", mlir.Args{"operands_": []mlir.Value{sums}})
}
