"""Print a ROCDL kernel in which one wave of 64 lanes multiplies a 16x64 matrix by the transpose of another.

`mlir-opt-23 --gpu-module-to-binary=format=isa` compiles it for gfx942.
"""

from mlirkit.llvm23 import ir
from mlirkit.llvm23.dialects import gpu, llvm, rocdl

TILE, K = 16, 64
HALF, FLOAT = 2, 4  # bytes
RAW_BUFFER = 0x27000  # the descriptor's flags for plain 32-bit data


def integer(value: int, bits: int = 32) -> ir.Value:
    t = ir.IntegerType.get_signless(bits)
    return llvm.mlir_constant(t, ir.IntegerAttr.get(t, value))


def buffer(pointer: ir.Value, size: int) -> ir.Value:
    """Return a resource whose accesses are checked against size bytes."""
    return rocdl.make_buffer_rsrc(
        llvm.PointerType.get(8), pointer, integer(0, 16), integer(size, 64), integer(RAW_BUFFER)
    )


def multiply(a: ir.Value, b: ir.Value, c: ir.Value) -> None:
    halves, floats = ir.VectorType.get([4], ir.F16Type.get()), ir.VectorType.get([4], ir.F32Type.get())
    a, b, c = buffer(a, TILE * K * HALF), buffer(b, TILE * K * HALF), buffer(c, TILE * TILE * FLOAT)
    lane, tile = rocdl.workitem_id_x(ir.IntegerType.get_signless(32)), integer(TILE)
    row, quarter = llvm.urem(lane, tile), llvm.udiv(lane, tile)

    def offset(columns: int, size: int) -> ir.Value:
        """Return where this lane's four elements start in a row-major matrix."""
        return llvm.add(llvm.mul(row, integer(columns * size), 0), llvm.mul(quarter, integer(4 * size), 0), 0)

    streaming = rocdl.Gfx942CachePolicyAttr.get(rocdl.Gfx942CachePolicy.nt)
    source, total = offset(K, HALF), llvm.mlir_zero(floats)
    for k in range(0, K, TILE):
        step = integer(k * HALF)
        x, y = (rocdl.raw_ptr_buffer_load(halves, matrix, source, step, aux=streaming) for matrix in (a, b))
        # With the factors swapped, a lane's four results are neighbours in a row of C.
        total = rocdl.mfma_f32_16x16x16f16_(floats, y, x, total, 0, 0, rocdl.MFMAPermB.none)
        rocdl.sched_barrier(rocdl.SchedGroupMask.salu | rocdl.SchedGroupMask.vmem_read)
    rocdl.raw_ptr_buffer_store(total, c, offset(TILE, FLOAT), integer(0))


def build() -> ir.Module:
    with ir.Context(), ir.Location.unknown():
        module, pointers = ir.Module.create(), [llvm.PointerType.get(1)] * 3
        with ir.InsertionPoint(module.body):
            kernels = gpu.GPUModuleOp("kernels", targets=ir.ArrayAttr.get([rocdl.ROCDLTargetAttr.get(chip="gfx942")]))
        with ir.InsertionPoint(kernels.bodyRegion.blocks.append()):
            f = llvm.LLVMFuncOp(
                "matmul", ir.TypeAttr.get(llvm.LLVMFunctionType.get(ir.Type.parse("!llvm.void"), pointers, False))
            )
            f.attributes["rocdl.kernel"] = ir.UnitAttr.get()
        with ir.InsertionPoint(entry := f.body.blocks.append(*pointers)):
            multiply(*entry.arguments)
            llvm.ReturnOp()
        module.operation.verify()
    return module


if __name__ == "__main__":
    print(build(), end="")
