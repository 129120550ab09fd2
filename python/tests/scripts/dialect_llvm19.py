# reference: mlir19
"""The hand-written parts of affine, tensor and linalg, and the forms that builders had in LLVM 19."""

from mlir import ir
from mlir.dialects import affine, arith, bufferization, func, linalg, memref, nvgpu, scf, tensor
from mlir.extras import types as T


def fails(call):
    try:
        call()
    except ValueError as error:
        print(error)


def affine_loops(n, x):
    for _ in affine.for_(0, 8):
        affine.yield_([])
    for i, total in affine.for_(1, n, 2, [x]):
        print(i.type, total.type)
        affine.yield_([total])
    for _, carried in affine.for_(n, 9, iter_args=[x, n]):
        print(len(carried))
        affine.yield_(carried)
    twice = ir.AffineMap.get(0, 1, [ir.AffineSymbolExpr.get(0) * 2])
    loop = affine.AffineForOp(0, twice, iter_args=[x], upper_bound_operands=[n])
    print(loop.induction_variable.type, len(loop.inner_iter_args))
    affine.yield_([x], ip=ir.InsertionPoint(loop.body))
    fails(lambda: affine.AffineForOp(0, twice))
    fails(lambda: affine.AffineForOp(0.5, 1))
    fails(lambda: affine.AffineForOp(0, n, upper_bound_operands=[n]))
    fails(lambda: affine.AffineForOp(arith.MulUIExtendedOp(n, n), 1))


def tensors(n, x):
    index = T.index()

    @tensor.generate(T.tensor(ir.ShapedType.get_dynamic_size(), T.f32()), [n])
    def filled(i: index):
        return x

    print(filled.type, tensor.empty(filled.type, [n]).type, tensor.EmptyOp([3, n], T.i8()).result.type)


def structured(n, x):
    a, b, c = (tensor.EmptyOp(shape, T.f32()).result for shape in ([2, 3], [3, 2], [2, 2]))
    linalg.sub(c, c, outs=[linalg.fill(x, outs=[c])])
    linalg.transpose(a, outs=[b], permutation=[1, 0])
    linalg.broadcast(tensor.EmptyOp([3], T.f32()), outs=[a], dimensions=[0])
    linalg.copy(tensor.EmptyOp([2, 2], T.i8()), outs=[c], cast=linalg.TypeFn.cast_unsigned)
    linalg.fill_builtin_region(linalg.AddOp([c.type], [c, c], [c]).operation)
    same = ir.ArrayAttr.get([ir.AffineMapAttr.get(ir.AffineMap.get_identity(2))] * 2)
    parallel = ir.ArrayAttr.get([ir.Attribute.parse("#linalg.iterator_type<parallel>")] * 2)
    squared = linalg.generic([c.type], [c], [c], same, parallel)
    with ir.InsertionPoint(body := squared.owner.regions[0].blocks.append(T.f32(), T.f32())):
        linalg.yield_([arith.mulf(body.arguments[0], body.arguments[0])])


def flat_forms(n, x):
    branch = scf.IfOp(arith.constant(T.bool(), 1), hasElse=True)
    switch = scf.IndexSwitchOp([], n, ir.DenseI64ArrayAttr.get([4]), 1)
    for block in branch.then_block, branch.else_block, *(region.blocks.append() for region in switch.regions):
        scf.yield_([], ip=ir.InsertionPoint(block))
    grid = scf.ForallOp([], [], [], [], [0], [4], [1], [], ip=False)
    print(len(grid.region.blocks), grid.staticUpperBound)
    view = bufferization.to_tensor(memref.alloc(T.memref(2, 3, T.f32()), [], []), restrict=True)
    print(view.type)
    view.owner.erase()  # its syntax has changed
    barriers = nvgpu.mbarrier_create(
        ir.Type.parse("!nvgpu.mbarrier.group<memorySpace = #gpu.address_space<workgroup>>")
    )
    token = nvgpu.mbarrier_arrive(ir.Type.parse("!nvgpu.mbarrier.token"), barriers, n)
    nvgpu.mbarrier_test_wait(T.bool(), barriers, token, n)


with ir.Context(), ir.Location.unknown():
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        for build in affine_loops, tensors, structured, flat_forms:
            func.func(T.index(), T.f32())(build)
    print(module.operation.verify(), module)

print(affine.AffineMap is ir.AffineMap, linalg.ir is ir, tensor.RankedTensorType is ir.RankedTensorType)
