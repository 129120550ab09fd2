"""Print an NVVM kernel in which each warp replaces a row of 32 floats by its softmax.

It uses the arithmetic and the inferred result types of LLVM 23's nvvm.
"""

import math
from collections.abc import Callable

from mlirkit.llvm23 import ir
from mlirkit.llvm23.dialects import gpu, llvm, nvvm

WARP = 32
DYNAMIC_INDEX = -(2**31)  # marks the indices of getelementptr that are operands


def integer(value: int) -> ir.Value:
    i32 = ir.IntegerType.get_signless(32)
    return llvm.ConstantOp(i32, ir.IntegerAttr.get(i32, value)).result


def across_warp(x: ir.Value, combine: Callable[[ir.Value, ir.Value], ir.Value]) -> ir.Value:
    """Combine the values of all lanes, in five exchanges that leave the result in each."""
    all_lanes, last_lane = integer(-1), integer(WARP - 1)
    for distance in (16, 8, 4, 2, 1):
        x = combine(x, nvvm.shfl_sync(all_lanes, x, integer(distance), last_lane, nvvm.ShflKind.bfly))
    return x


def softmax(rows: ir.Value) -> None:
    f32, flags = ir.F32Type.get(), llvm.IntegerOverflowFlags.none
    start = llvm.mul(nvvm.read_ptx_sreg_ctaid_x(), nvvm.read_ptx_sreg_ntid_x(), flags)
    index = llvm.add(start, nvvm.read_ptx_sreg_tid_x(), flags)
    address = llvm.getelementptr(rows.type, rows, [index], [DYNAMIC_INDEX], f32, None)
    x = llvm.load(f32, address)

    # Taking away the maximum keeps the powers from overflowing.
    shifted = nvvm.subf(x, across_warp(x, llvm.intr_maxnum))
    log2_e = llvm.ConstantOp(f32, ir.FloatAttr.get(f32, math.log2(math.e))).result
    power = nvvm.ex2(llvm.fmul(shifted, log2_e), ftz=True)
    llvm.store(nvvm.divf(power, across_warp(power, nvvm.addf), rnd=nvvm.FPRoundingMode.RN), address)


def build() -> ir.Module:
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            target = ir.Attribute.parse('#nvvm.target<chip = "sm_90">')
            kernels = gpu.GPUModuleOp("kernels", targets=ir.ArrayAttr.get([target]))
        with ir.InsertionPoint(kernels.bodyRegion.blocks.append()):
            kernel = llvm.LLVMFuncOp("softmax", ir.TypeAttr.get(ir.Type.parse("!llvm.func<void (ptr<1>)>")))
        kernel.attributes["nvvm.kernel"] = ir.UnitAttr.get()
        entry = kernel.body.blocks.append(ir.Type.parse("!llvm.ptr<1>"))
        with ir.InsertionPoint(entry):
            softmax(entry.arguments[0])
            llvm.ReturnOp()
        module.operation.verify()
    return module


if __name__ == "__main__":
    print(build(), end="")
