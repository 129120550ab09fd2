# reference: jaxlib
"""The hand-written parts of builtin, func, arith, llvm and extras.meta."""

import contextlib
from array import array

from jaxlib.mlir import ir
from jaxlib.mlir.dialects import arith, builtin, func, llvm, scf
from jaxlib.mlir.extras import meta
from jaxlib.mlir.extras import types as T

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


def fails(call):
    try:
        call()
    except (AssertionError, IndexError, ValueError) as error:
        print(type(error).__name__, error)


def constants():
    seven, half = arith.ConstantOp(T.i32(), 7), arith.ConstantOp(T.f32(), 0.5)
    print(seven.literal_value, half.literal_value, seven.type, half.value, arith.ConstantOp.create_index(3).type)
    lanes = arith.ConstantOp(T.vector(2, T.i32()), array("i", [1, -2]))
    fails(lambda: lanes.literal_value)
    arith.constant(T.vector(2, T.f64()), array("d", [1.5, 2.5]))
    arith.constant(T.i8(), ir.IntegerAttr.get(T.i8(), 9))
    arith.ConstantOp(ir.IntegerAttr.get(T.i16(), 4), None)
    print(llvm.mlir_constant(ir.FloatAttr.get(T.f16(), 2.0)).type)


def functions():
    outside = func.FuncOp("outside", ([T.i32()], [T.f32()]), visibility="private")
    print(outside.name, outside.type, outside.visibility, outside.is_external, outside.arg_attrs)
    fails(lambda: outside.entry_block)
    outside.arg_attrs = [ir.DictAttr.get({"my.tag": ir.UnitAttr.get()})]
    outside.result_attrs = ir.ArrayAttr.get([ir.DictAttr.get({"my.rank": ir.IntegerAttr.get(T.i8(), 1)})])
    print(outside.arg_attrs, outside.result_attrs)
    built = func.FuncOp("built", ir.FunctionType.get([T.i32()], []), body_builder=lambda op: func.return_([]))
    print(len(built.arguments), len(built.entry_block.operations))
    fails(built.add_entry_block)

    @func.func(T.i32(), T.f32())
    def swap(a, b):
        return b, a

    @func.FuncOp.from_py_func(T.i32(), results=[T.i32()], name="renamed")
    def same(a, func_op):
        print(func_op.name)
        func.return_([a])

    @func.func(T.i32())
    def caller(n):
        x = func.CallOp(outside, [n]).result
        func.CallOp([], "built", [n])
        func.CallOp([], ir.FlatSymbolRefAttr.get("built"), [same(n)])
        print(func.ConstantOp(built.type, "built").type, len(swap(n, x)))
        fails(lambda: func.CallOp(outside, (n,)))
        return func.CallOp(outside, [n])

    print(caller.__name__, caller.func_op.type)


def regions():
    @builtin.module
    def plain():
        constants()

    @builtin.module(sym_name="named", sym_visibility="private", attrs={"my.flag": ir.UnitAttr.get()})
    def named():
        functions()

    print(plain.name, named.attributes["sym_name"], len(builtin.ModuleOp().body.operations))
    run = meta.region_op(scf.ExecuteRegionOp, terminator=scf.YieldOp)

    @run([T.i32(), T.i32()])
    def pair():
        return arith.constant(T.i32(), 1), arith.constant(T.i32(), 2)

    @meta.region_op(lambda: scf.ExecuteRegionOp([]), terminator=scf.YieldOp)
    def nothing():
        pass

    loop, i32 = scf.WhileOp([T.i32()], [pair[0]]), T.i32()

    @meta.op_region_builder(loop, loop.before, lambda values: scf.condition(values[0], values[1:]))
    def _(n: i32):
        return [arith.cmpi(arith.CmpIPredicate.slt, n, pair[1]), n]

    @meta.op_region_builder(loop, loop.after, scf.yield_)
    def last(n: i32):
        return arith.addi(n, n)

    print(len(pair), nothing.name, last.type)


with ir.Context(), ir.Location.unknown():
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        regions()
    print(module.operation.verify(), module)

print(arith.IntegerType is ir.IntegerType, scf.InsertionPoint is ir.InsertionPoint, builtin.region_op is meta.region_op)
print(func.Module is ir.Module, llvm.Value is ir.Value, scf.constant is arith.constant, arith.IntEnum.__name__)
