"""A user's script. test_typing.py runs `main` and has mypy check all of it.

Each `type: ignore` names an error that mypy must find on its line.
"""

from __future__ import annotations

from array import array

import numpy as np
from typing_extensions import assert_type

from mlirkit import ir
from mlirkit.dialects import arith, func, gpu, linalg, math, memref, rocdl, scf, tensor
from mlirkit.llvm12.dialects import std
from mlirkit.llvm23 import ir as ir23
from mlirkit.llvm23.dialects import xegpu


def nodes() -> None:
    i32 = ir.IntegerType.get_signless(32)
    parsed = assert_type(ir.Type.parse("memref<2xi32>"), ir.Type)
    assert_type(ir.ShapedType(parsed).element_type, ir.Type)
    assert_type(ir.MemRefType(parsed).memory_space, ir.Attribute | None)
    assert_type(ir.FunctionType.get([i32], []).inputs, list[ir.Type])
    assert_type(assert_type(ir.Attribute.parse("1"), ir.Attribute).type, ir.Type)
    assert_type(ir.AffineDimExpr.get(0) * 2 + 1, ir.AffineExpr)
    assert_type(ir.AffineMap.get_identity(1).results[0], ir.AffineExpr)
    assert_type(ir.InsertionPoint.current, ir.InsertionPoint)

    numbers: list[ir.IntegerAttr] = [ir.IntegerAttr.get(i32, n) for n in range(2)]
    dense = assert_type(ir.DenseElementsAttr.get(numbers), ir.DenseElementsAttr)
    assert dense == ir.DenseElementsAttr.get(attrs=numbers, type=dense.type)
    assert dense == ir.DenseElementsAttr.get(np.arange(2, dtype=np.int32))
    assert dense == ir.DenseElementsAttr.get(array("i", [0, 1]), signless=True)
    assert_type(ir.ArrayAttr.get(numbers)[0], ir.Attribute)
    named = ir.DictAttr.get({"a": numbers[0]})
    assert_type(named["a"], ir.Attribute)
    assert_type(named[0], ir.NamedAttribute)
    assert_type(rocdl.ROCDLTargetAttr.get(3, flags={"a": ir.UnitAttr.get()}).flags, ir.DictAttr | None)


def graph(f: func.FuncOp) -> None:
    argument = assert_type(f.entry_block.arguments[0], ir.BlockArgument)
    assert_type(argument.type, ir.Type)
    assert_type(argument.owner, ir.Block)
    assert_type(ir.Value(argument).owner, ir.OpView | ir.Block)
    assert_type(f.operation.opview, ir.OpView)
    assert_type(f.opview, func.FuncOp)
    assert_type(f.operation.name, str)
    assert_type(f.name, ir.StringAttr)
    assert_type(f.attributes["sym_name"], ir.Attribute)
    assert_type(f.attributes.get("absent"), ir.Attribute | None)
    assert_type(f.attributes[0], ir.NamedAttribute)
    assert_type(f.get_asm(enable_debug_info=True), str)
    assert_type(f.get_asm(binary=True), bytes)


def twice(x: ir.Operand) -> ir.OpResult:
    return arith.addf(x, x, fastmath=arith.FastMathFlags.nnan | arith.FastMathFlags.ninf)


def builders(x: ir.Value) -> None:
    for dimension in gpu.Dimension:
        gpu.thread_id(dimension)
        gpu.thread_id(str(dimension), upper_bound=64)
    gpu.thread_id(0)
    assert_type(list(arith.FastMathFlags.fast), list[arith.FastMathFlags])
    gpu.thread_id(ir.Attribute.parse("#gpu<dim y>"))
    thread = gpu.ThreadIdOp(gpu.DimensionAttr.get("z"), upper_bound=ir.IntegerAttr.get(ir.IndexType.get(), 8))
    assert_type(thread.dimension, gpu.DimensionAttr)
    assert_type(thread.dimension.value, gpu.Dimension)
    assert_type(thread.upper_bound, ir.IntegerAttr | None)
    thread.upper_bound = None
    assert_type(gpu.AllReduceOp(twice(x), op="add", uniform=True).uniform, bool)
    assert_type(math.SqrtOp(x, fastmath=math.FastMathFlags.afn).fastmath, arith.FastMathFlagsAttr)

    buffer, token = ir.MemRefType.get([4], x.type), gpu.AsyncTokenType.get()
    assert_type(memref.AllocOp(buffer, [], [], alignment=16).memref, ir.OpResult)
    assert_type(gpu.alloc(buffer, None, [], [], []), ir.OpResult)
    _, ready = assert_type(gpu.alloc(buffer, token, [gpu.wait()], [], []), ir.OpResultList)
    gpu.wait(None, [ready])

    for i in scf.for_(4):
        assert_type(i, ir.BlockArgument)
        scf.yield_([])
    for i, carried, _ in scf.for_(0, 4, iter_args=[x]):
        assert_type(i, ir.BlockArgument)
        scf.yield_([carried])

    image, window, out = (tensor.empty(shape, x.type) for shape in ([1, 5, 1], [3, 1, 1], [1, 2, 1]))
    linalg.conv_1d_nwc_wcf(image, window, outs=[out], strides=[2], dilations=np.array([1]))


def main() -> None:
    with ir.Context(), ir.Location.unknown(), ir.InsertionPoint(ir.Module.create().body):
        f = func.FuncOp("f", ([ir.F32Type.get()], []))
        with ir.InsertionPoint(f.add_entry_block()):
            nodes()
            graph(f)
            builders(f.arguments[0])
            func.return_([])
        f.verify()


def other_releases(x: ir23.Operand, compare: std.CmpIOp, load: xegpu.LoadNdOp) -> None:
    assert_type(compare.predicate, ir.IntegerAttr)
    assert_type(load.transpose, ir.DenseI64ArrayAttr | None)
    std.CmpIOp(compare.result_.type, std.CmpIPredicate.slt, x, x)


def mistakes(x: ir.Value, buffer: ir.MemRefType, thread: gpu.ThreadIdOp) -> None:
    gpu.thread_id(gpu.ShuffleMode.XOR)  # type: ignore[arg-type]
    gpu.thread_id(3)  # type: ignore[arg-type]
    gpu.DimensionAttr.get(gpu.ShuffleMode.XOR)  # type: ignore[arg-type]
    arith.addf(x, x, fastmath=arith.IntegerOverflowFlags.nsw)  # type: ignore[arg-type]
    arith.cmpi(arith.CmpFPredicate.OLT, x, x)  # type: ignore[arg-type]
    arith.addf(x, 1.0)  # type: ignore[arg-type]
    arith.constant(x.type, "1")  # type: ignore[arg-type]
    memref.alloc(buffer, [], [], alignment="16")  # type: ignore[arg-type]
    memref.alloc(buffer, [], [], alignment=ir.StringAttr.get("16"))  # type: ignore[arg-type]
    linalg.conv_1d_nwc_wcf(x, x, outs=[x], strides=2)  # type: ignore[arg-type]
    ir.DenseElementsAttr.get([1, 2])  # type: ignore[type-var]
    ir.DenseI32ArrayAttr.get([1.5])  # type: ignore[list-item]
    thread.dimension = gpu.Dimension.x  # type: ignore[assignment]
    print(thread.upper_bound.value)  # type: ignore[union-attr]
    print(x.type.shape)  # type: ignore[attr-defined]
