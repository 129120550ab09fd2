# reference: mlir22
from mlir import ir
from mlir.dialects import gpu as gpu_dialect
from mlir.dialects import scf, transform
from mlir.dialects.bufferization import LayoutMapOption
from mlir.dialects.transform import (
    bufferization,
    debug,
    gpu,
    loop,
    memref,
    pdl,
    structured,
    tensor,
    tune,
    vector,
    xegpu,
)


def script(build):
    """Print what build adds to a named sequence, given a handle of each kind."""
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.parse("module attributes {transform.with_named_sequence} {}")
        types = [transform.any_op_t(), transform.AnyValueType.get(), transform.ParamType.get(ir.Type.parse("i64"))]
        with ir.InsertionPoint(module.body):
            sequence = transform.named_sequence(build.__name__, types, [], sym_visibility="private")
        with ir.InsertionPoint(sequence.body):
            build(sequence.bodyTarget, *sequence.bodyExtraArgs)
            transform.yield_()
        module.operation.verify()
        print(module)


def of(name, handle):
    return transform.cast(transform.OperationType.get(name), handle)


@script
def types(op, value, n):
    named = transform.OperationType.get("scf.for")
    print(op.type, value.type, n.type.type, named.operation_name, transform.AnyParamType.get())
    print([type(t).__name__ for t in (op.type, value.type, n.type, ir.Type.parse(str(named)))], repr(named))


@script
def control(op, value, n):
    nested = transform.SequenceOp(transform.FailurePropagationMode.Suppress, [op.type], op, [value, n])
    with ir.InsertionPoint(nested.body):
        parent = transform.GetParentOp(op.type, nested.bodyTarget, op_name="func.func", nth_parent=2)
        transform.YieldOp(parent)
    rootless = transform.sequence(transform.FailurePropagationMode.Propagate, [], op.type, [n.type])
    with ir.InsertionPoint(rootless.body):
        transform.YieldOp()
    each = transform.ForeachOp([value.type], [nested, value], with_zip_shortest=True)
    with ir.InsertionPoint(each.body):
        transform.yield_([each.bodyTargets[1]])
    merged = transform.merge_handles([op, nested], deduplicate=True)
    print(len(transform.replicate(merged, [op, value])), transform.get_parent_op(op.type, op, deduplicate=True).type)
    with ir.InsertionPoint(transform.apply_patterns(op, True, 3).patterns):
        transform.ApplyCanonicalizationPatternsOp()
        vector.ApplyLowerContractionPatternsOp(lowering_strategy=vector.VectorContractLowering.Dot)
    options = {"z": n, ir.StringAttr.get("a"): [1, "two", [n]], "flag": False, "unit": ir.UnitAttr.get()}
    transform.apply_registered_pass(op.type, op, "some-pass", options=options)
    transform.ApplyRegisteredPassOp(op.type, op, "cse")
    patterns = pdl.WithPDLPatternsOp(op)
    with ir.InsertionPoint(patterns.body):
        inner = transform.SequenceOp(transform.FailurePropagationMode.Propagate, [], patterns.bodyTarget)
    with ir.InsertionPoint(inner.body):
        pdl.PDLMatchOp(op.type, inner.bodyTarget, "pattern")
        transform.YieldOp()


@script
def linalg(op, value, n):
    for_type, two = transform.OperationType.get("scf.for"), ir.IntegerAttr.get(n.type.type, 2)
    structured.MatchOp.match_op_names(op, "linalg.fill")
    structured.MatchOp.match_op_names(for_type, op, ["scf.for", "scf.while"])
    structured.TileUsingForOp(op, sizes=[4, 0, n, [8], two], interchange=[1, 0])
    structured.TileUsingForOp(for_type, op, sizes=ir.ArrayAttr.get([two]))
    structured.TileUsingForOp([for_type, op.type], op, sizes=[2, 3])
    structured.TileUsingForallOp(op, num_threads=[2, n], mapping=ir.Attribute.parse("[#gpu.thread<x>]"))
    structured.TileUsingForallOp(for_type, op.type, op, tile_sizes=n)
    structured.FuseOp(op, tile_sizes=[0, n, 2], tile_interchange=[1, 0], apply_cleanup=True)
    structured.FuseOp(for_type, op, tile_sizes=[2, 2], use_forall=True)
    structured.FuseIntoContainingOp(op, op)
    structured.FuseIntoContainingOp(for_type, op.type, op, op)
    structured.MapCopyToThreadsOp(op, total_num_threads=32, desired_bit_alignment=128)
    structured.MultiTileSizesOp(n.type, op, dimension=1, target_size=10, divisor=2)
    structured.SplitOp(op, 0, 5)
    structured.SplitOp(op, 1, n)
    structured.PadOp(op)
    structured.PadOp(op, pad_to_multiple_of=[n, 4], padding_dimensions=[0, 1], transpose_paddings=[[1, 0], [0]])
    structured.VectorizeOp(op)
    structured.VectorizeOp(op, [[4], n, 2], vectorize_nd_extract=True)
    structured.VectorizeOp(op, [], static_vector_sizes=[3], scalable_sizes=[True])
    structured.VectorizeChildrenAndApplyPatternsOp(op, vectorize_padding=True, vectorize_nd_extract=False)
    structured.BufferizeToAllocationOp(op, memory_space=3, alloc_op="memref.alloca")
    structured.BufferizeToAllocationOp(op, memory_space="#gpu.address_space<private>")
    structured.InterchangeOp(op, iterator_interchange=[1, 0])
    for plain in structured.DecomposeOp, structured.GeneralizeOp, structured.ScalarizeOp:
        plain(op)


@script
def others(op, value, n):
    bufferization.EmptyTensorToAllocTensorOp(of("tensor.empty", op))
    bufferization.OneShotBufferizeOp(op, function_boundary_type_conversion=LayoutMapOption.IdentityLayoutMap)
    debug.emit_remark_at(op, "here")
    debug.emit_param_as_remark(n, anchor=op, message="size")
    gpu.MapForallToBlocks(op, grid_dims=[1, 2, 3], generate_gpu_launch=True)
    gpu.MapNestedForallToThreads(of("gpu.launch", op), block_dims=[32, 1, 1], warp_size=64)
    loop.LoopOutlineOp(op.type, op.type, op, func_name="outlined")
    loop.LoopPeelOp(op.type, op.type, of("scf.for", op), peel_front=True)
    loop.LoopPipelineOp(op.type, of("scf.for", op), read_latency=3)
    loop.LoopUnrollOp(op, factor=4)
    memref.MemRefAllocaToGlobalOp(of("memref.alloca", op))
    memref.MemRefMultiBufferOp(of("memref.alloc", op), 2, skip_analysis=True)
    tensor.MakeLoopIndependentOp(transform.OperationType.get("tensor.pad"), op, 1)
    tune.knob(transform.AnyParamType.get(), "knob", [True, 2, 0.5, "x"], selected=2)
    for selection in None, 1, n:
        for region in tune.alternatives([], "choice", 2, selected_region=selection).regions:
            transform.YieldOp(ip=ir.InsertionPoint(region.blocks[0]))
    xegpu.set_desc_layout(xegpu.get_desc_op(value), [4, n], [8, 8], inst_data=[8, 16], slice_dims=[0])
    xegpu.set_op_layout_attr(op, [4], [n], index=1, result=True)
    xegpu.set_gpu_launch_threads(op, [n, 1, 1])
    xegpu.insert_prefetch(value, nb_prefetch=3)
    xegpu.insert_prefetch(value, nb_prefetch=n)
    xegpu.convert_layout(value, [1], [2], [3], [n], target_inst_data=[5])


# Last, as importing this changes the class of every handle.
from mlir.dialects.transform import extras  # noqa: E402


def matches(root):
    loops = root.match_ops(scf.ForOp)
    print(type(root).__name__, loops.parent == root, len(root.children))
    loops.match_ops("TilingInterface").match_ops(["arith.addi", gpu_dialect.LaunchOp]).print("found")
    print(type(loops.match_ops("a.b").get_result([1])).__name__, type(loops.get_result().get_defining_op()).__name__)
    print(extras.constant_param(7).type, extras.constant_param(ir.StringAttr.get("x")).type)


with ir.Context(), ir.Location.unknown():
    module = ir.Module.parse("module attributes {transform.with_named_sequence} {}")
    extras.insert_transform_script(module.body, matches)
    with ir.InsertionPoint(module.body):

        @extras.named_sequence("decorated", [transform.any_op_t()], [])
        def decorated(root):
            @extras.sequence([], transform.FailurePropagationMode.Propagate, [], root=root)
            def inner(target: transform.any_op_t()):
                @extras.apply_patterns(target)
                def patterns():
                    structured.apply_patterns_linalg_tiling_canonicalization()

    print(module)
