# reference: jaxlib
"""The hand-written parts of scf, memref and gpu, and the value casters that they apply."""

import contextlib

from jaxlib.mlir import ir
from jaxlib.mlir.dialects import arith, func, gpu, memref, scf
from jaxlib.mlir.extras import types as T

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


class Wrapped(ir.Value):
    pass


def show(*values):
    print(*(f"{type(value).__name__}:{value.type}" for value in values))


def fails(call):
    try:
        call()
    except (AssertionError, RuntimeError, ValueError) as error:
        print(type(error).__name__, error)


def loops(n, x, flag, whole):
    for i in scf.for_(n):
        show(i)
        scf.yield_([])
    for i, total, result in scf.for_(1, n, 2, [x]):
        show(i, total, result)
        scf.yield_([total])
    for _, carried, results in scf.for_(0, 4, iter_args=[x, n]):
        show(*carried, *results)
        scf.yield_(carried)
    fails(lambda: next(scf.for_(1.5, 2)))
    loop = scf.ForOp(n, n, n, [x])
    show(loop.induction_variable, *loop.inner_iter_args)
    scf.yield_([x], ip=ir.InsertionPoint(loop.body))

    grid = scf.ForallOp([0, n], [n, 8], [1, 2], [whole])
    show(*grid.induction_variables, *grid.inner_iter_args)
    print(grid.rank, grid.terminator() == grid.terminator(), len(grid.terminator().block.operations))
    fails(lambda: scf.ForallOp([0], [], []))


def branches(n, x, flag, whole):
    both, one = scf.IfOp(flag, [x.type], has_else=True), scf.IfOp(flag)
    for block, values in (both.then_block, [x]), (both.else_block, [x]), (one.then_block, []):
        scf.yield_(values, ip=ir.InsertionPoint(block))
    print(one.else_block)

    def case(op, position, number):
        scf.yield_([arith.constant(T.f32(), float(position + 10 * number))])

    show(scf.index_switch([T.f32()], n, [3, 5], case, lambda op: scf.yield_([x])))
    switch = scf.IndexSwitchOp([], n, [1])
    for block in switch.default_block, *switch.case_blocks:
        scf.yield_([], ip=ir.InsertionPoint(block))
    print(len(switch.case_regions), switch.case_region(0).blocks[0] == switch.case_block(0))
    print(len(switch.default_region.blocks))


def views(n, x, flag, whole):
    buffer, two = memref.alloc(T.memref(8, 8, T.f32()), [], []), arith.ConstantOp(T.index(), 2)
    show(memref.subview(buffer, [0, 0], [4, 8], [1, 1]))
    show(memref.subview(buffer, [two.result, 1], [two.result, 3], [2, 1]))
    show(memref.subview(buffer, [two, 1], [2, 3], [2, 1]))
    show(memref.subview(buffer, [n, 0], [2, 2], [1, 1]))
    given = ir.Type.parse("memref<?x2xf32, strided<[8, 1]>>")
    show(memref.subview(buffer, [0, 0], [n, 2], [1, 1], result_type=given))
    fails(lambda: memref.subview(buffer, [0, 0], [n, 2], [1, 1]))


def launches(n, x, flag, whole):
    @gpu.launch((1, n, 1), (32, 1, 1))
    def launched(*ids):
        show(ids[0], ids[11])
        gpu.printf("%f", x)

    token = gpu.wait()
    print(launched.name, token.type == gpu.gpu_async_token(), gpu.AsyncTokenType.get())
    show(gpu.launch_func(["kernels", "kernel"], (n, 1, 1), (2, 1, 1), [x], [gpu.wait([token])]))
    gpu.LaunchFuncOp(["kernels", "kernel"], (n, n, n), (n, n, n), [x])
    for op in gpu.LaunchOp((n, n, n), (1, 1, 1), [token]), gpu.launch_((n, n, n), (n, n, n)):
        gpu.terminator(ip=ir.InsertionPoint(op.body.blocks[0]))


def kernels():
    with ir.InsertionPoint(gpu.module("kernels").bodyRegion.blocks.append()):
        kernel = gpu.GPUFuncOp(ir.FunctionType.get([T.f32()], []), "kernel", kernel=True, known_block_size=[2, 1, 1])
        fails(lambda: kernel.entry_block)
        gpu.return_([], ip=ir.InsertionPoint(kernel.add_entry_block()))
        fails(kernel.add_entry_block)
        print(kernel.name, kernel.is_kernel, kernel.arguments, len(kernel.entry_block.arguments))
        gpu.GPUFuncOp(
            ir.FunctionType.get([], []), "idle", known_grid_size=[1, 2, 3], body_builder=lambda op: gpu.return_([])
        )
        bare = gpu.func(ir.TypeAttr.get(ir.FunctionType.get([], [])))
        bare.attributes["sym_name"] = ir.StringAttr.get("bare")
        gpu.return_([], ip=ir.InsertionPoint(bare.body.blocks.append()))


with ir.Context(), ir.Location.unknown():
    for kind in ir.IndexType, ir.F32Type, ir.MemRefType:
        ir.register_value_caster(kind.static_typeid)(Wrapped)
    module = ir.Module.create()
    module.operation.attributes["gpu.container_module"] = ir.UnitAttr.get()
    with ir.InsertionPoint(module.body):
        kernels()
        for build in loops, branches, views, launches:
            func.func(T.index(), T.f32(), T.bool(), T.tensor(4, T.f32()))(build)
    print(module.operation.verify(), module)

print(gpu.T is T, gpu.ConstantOp is arith.ConstantOp, memref.MemRefType is ir.MemRefType, memref.arith is arith)
