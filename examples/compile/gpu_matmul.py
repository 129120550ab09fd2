"""Run a GPU's matrix product, with tiles in shared memory, in the simulator and beside NumPy."""

import numpy as np

from mlirkit import ir
from mlirkit.compile import to_kernel
from mlirkit.dialects import arith, gpu, memref, scf

TILE = 16


def multiply(a: ir.Value, b: ir.Value, c: ir.Value, a_tile: ir.Value, b_tile: ir.Value) -> None:
    x, y, column, row = gpu.thread_id("x"), gpu.thread_id("y"), gpu.global_id("x"), gpu.global_id("y")
    zero, one, tile = (arith.constant(ir.IndexType.get(), n) for n in (0, 1, TILE))
    tiles = scf.ForOp(zero, memref.dim(a, one), tile, [arith.constant(ir.F32Type.get(), 0.0)])
    with ir.InsertionPoint(tiles.body):
        start = tiles.induction_variable
        memref.store(memref.load(a, [row, arith.addi(start, x)]), a_tile, [y, x])
        memref.store(memref.load(b, [arith.addi(start, y), column]), b_tile, [y, x])
        gpu.barrier()  # until the tiles are whole
        terms = scf.ForOp(zero, tile, one, list(tiles.inner_iter_args))
        with ir.InsertionPoint(terms.body):
            k = terms.induction_variable
            product = arith.mulf(memref.load(a_tile, [y, k]), memref.load(b_tile, [k, x]))
            scf.yield_([arith.addf(terms.inner_iter_args[0], product)])
        gpu.barrier()  # until no thread needs them
        scf.yield_([terms.result])
    memref.store(tiles.result, c, [row, column])


def build() -> ir.Module:
    # With no location in scope, each operation gets its line here, and so would the report of a fault.
    with ir.Context():
        module, matrix = ir.Module.create(), ir.Type.parse("memref<?x?xf32>")
        tile = ir.Type.parse(f"memref<{TILE}x{TILE}xf32, #gpu.address_space<workgroup>>")
        kernels = gpu.GPUModuleOp("kernels", ip=ir.InsertionPoint(module.body))
        with ir.InsertionPoint(kernels.bodyRegion.blocks.append()):
            kernel = gpu.GPUFuncOp(ir.FunctionType.get([matrix] * 3, []), "matmul", kernel=True)
        with ir.InsertionPoint(kernel.add_entry_block()):
            a, b, c = kernel.entry_block.arguments
            multiply(a, b, c, kernel.add_workgroup_attribution(tile), kernel.add_workgroup_attribution(tile))
            gpu.return_([])
    return module


def main() -> None:
    random = np.random.default_rng(0)
    a, b = (random.integers(-4, 5, shape).astype(np.float32) for shape in ((32, 64), (64, 48)))
    c = np.empty((32, 48), np.float32)
    to_kernel(build())(a, b, c, grid=(48 // TILE, 32 // TILE), block=(TILE, TILE))
    print("mlirkit", c[-1, :12])
    print("NumPy  ", (a @ b)[-1, :12])


if __name__ == "__main__":
    main()
