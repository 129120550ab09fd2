"""Print the XeGPU code with which one subgroup computes an 8x16 tile of C += A * B.

A is rounded to 8-bit floats as it is loaded. B is stored in them, and each run of 32 along K has a scale.
"""

from mlirkit.llvm23 import ir
from mlirkit.llvm23.dialects import arith, func, scf, xegpu

M, N, K = 128, 256, 512
TILE_M, TILE_N, TILE_K = 8, 16, 32


def blocks_of(matrix: ir.Value, rows: int, columns: int) -> ir.Value:
    element = ir.MemRefType(matrix.type).element_type
    return xegpu.create_nd_tdesc(xegpu.TensorDescType.get([rows, columns], element), matrix, [], [])


def at(*offsets: ir.Value) -> tuple[list[ir.Value], list[int]]:
    """Return the operands and the static list for offsets that are all dynamic."""
    return list(offsets), [ir.ShapedType.get_dynamic_size()] * len(offsets)


def load(blocks: ir.Value, row: ir.Value, column: ir.Value) -> ir.Value:
    block = xegpu.TensorDescType(blocks.type)
    value = ir.VectorType.get(block.shape, block.element_type)
    return xegpu.load_nd(value, blocks, *at(row, column), l1_hint=xegpu.CachePolicy.CACHED)


def tile(a: ir.Value, b: ir.Value, scales: ir.Value, c: ir.Value, row: ir.Value, column: ir.Value) -> None:
    a, b = blocks_of(a, TILE_M, TILE_K), blocks_of(b, TILE_K, TILE_N)
    scales, c = blocks_of(scales, 1, TILE_N), blocks_of(c, TILE_M, TILE_N)
    start, end, step = (arith.constant(ir.IndexType.get(), n) for n in (0, K, TILE_K))
    loop = scf.ForOp(start, end, step, [load(c, row, column)])
    with ir.InsertionPoint(loop.body):
        k, (total,) = loop.induction_variable, loop.inner_iter_args
        xegpu.prefetch_nd(a, *at(row, arith.addi(k, step)), l2_hint=xegpu.CachePolicy.CACHED)
        rounded = xegpu.truncf(ir.VectorType.get([TILE_M, TILE_K], ir.Float8E5M2Type.get()), load(a, row, k))
        scale = load(scales, arith.divui(k, step), column)
        scf.yield_([xegpu.dpas_mx(total.type, rounded, load(b, k, column), acc=total, scale_b=scale)])
    xegpu.store_nd(loop.results[0], c, *at(row, column), l1_hint=xegpu.CachePolicy.WRITE_BACK)


def build() -> ir.Module:
    with ir.Context(), ir.Location.unknown():
        matrices = [
            ir.MemRefType.get([M, K], ir.F16Type.get()),
            ir.MemRefType.get([K, N], ir.Float8E5M2Type.get()),
            ir.MemRefType.get([K // TILE_K, N], ir.Float8E8M0FNUType.get()),
            ir.MemRefType.get([M, N], ir.F32Type.get()),
        ]
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            f = func.FuncOp("gemm_tile", ([*matrices, ir.IndexType.get(), ir.IndexType.get()], []))
        with ir.InsertionPoint(f.add_entry_block()):
            tile(*f.arguments)
            func.return_([])
        module.operation.verify()
    return module


if __name__ == "__main__":
    print(build(), end="")
