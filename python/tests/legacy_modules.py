"""Modules that between them hold every operation of January 2021. Call these with a context in scope."""

import contextlib

from mlirkit.llvm12 import ir
from mlirkit.llvm12.dialects import func, linalg, shape, std, tensor

DYNAMIC_SIZE, DYNAMIC_STEP = -1, -(1 << 63)


def t(text):
    return ir.Type.parse(text)


def affine_map(text):
    return ir.Attribute.parse(f"affine_map<{text}>").value


def strided(shape_and_element, layout):
    return t(f"memref<{shape_and_element}, affine_map<{layout}>>")


def in_block(region, *types):
    return ir.InsertionPoint(region.blocks.append(*types))


@contextlib.contextmanager
def function(name, *types):
    """Build a function that returns nothing, and yield its arguments."""
    inputs = [t(each) if isinstance(each, str) else each for each in types]
    with ir.InsertionPoint(func.FuncOp(name, (inputs, [])).add_entry_block()) as entry:
        yield entry.block.arguments
        std.return_([])


def arithmetic():
    f16, f32, i1, i8, i32, c32 = map(t, ["f16", "f32", "i1", "i8", "i32", "complex<f32>"])
    with function("floats", f32) as (x,):
        for build in (std.absf, std.atan, std.ceilf, std.cos, std.exp, std.exp2, std.floorf, std.log):
            build(f32, x)
        for build in (std.log10, std.log2, std.negf, std.rsqrt, std.sin, std.sqrt, std.tanh):
            build(f32, x)
        y = std.constant(f32, 1.5)
        for build in (std.addf, std.atan2, std.copysign, std.divf, std.mulf, std.powf, std.remf, std.subf):
            build(f32, x, y)
        std.select(f32, std.cmpf(i1, std.CmpFPredicate.OLT, x, y), x, y)
        z = std.create_complex(c32, x, y)
        std.re(f32, std.addcf(c32, z, z))
        std.im(f32, std.subcf(c32, z, z))
    with function("integers", i32) as (x,):
        y = std.constant(i32, 3)
        for build in (std.addi, std.and_, std.muli, std.or_, std.subi, std.xor, std.shift_left):
            build(i32, x, y)
        for build in (std.ceildivi_signed, std.divi_signed, std.floordivi_signed, std.remi_signed):
            build(i32, x, y)
        for build in (std.divi_unsigned, std.remi_unsigned, std.shift_right_signed, std.shift_right_unsigned):
            build(i32, x, y)
        std.cmpi(i1, std.CmpIPredicate.uge, x, y)
    with function("casts", f32, i32) as (x, n):
        std.fpext(f32, std.fptrunc(f16, x))
        std.sitofp(f32, std.fptosi(i32, x))
        std.uitofp(f32, std.fptoui(i32, x))
        std.zexti(i32, std.trunci(i8, n))
        std.sexti(t("i64"), n)
        std.index_cast(t("index"), n)


def control_flow():
    i1, i32 = t("i1"), t("i32")
    op = func.FuncOp("choose", ([i1, i32], [i32]))
    entry = op.add_entry_block()
    last, middle = op.body.blocks.append(i32), op.body.blocks.append()
    flag, n = entry.arguments
    with ir.InsertionPoint(entry):
        std.assert_(flag, "is set")
        std.cond_br(flag, [n], [], last, middle)
    with ir.InsertionPoint(middle):
        direct = std.call([i32], "choose", [flag, n])
        std.br([std.call_indirect([i32], std.constant(op.type, "choose"), [flag, direct])], last)
    with ir.InsertionPoint(last):
        std.return_(last.arguments)


def memory():
    f32, i32, index, table = t("f32"), t("i32"), t("index"), t("memref<2xi32>")
    std.global_memref("table", "private", table, ir.Attribute.parse("dense<[1, 2]> : tensor<2xi32>"), True)
    with function("access", index, f32, i32) as (i, x, n):
        heap, stack = std.alloc(t("memref<?xf32>"), [i], [], 16), std.alloca(table, [], [], 0)
        std.assume_alignment(heap, 16)
        std.prefetch(heap, [i], False, 3, True)
        std.store(std.load(f32, heap, [i]), heap, [i])
        std.dim(index, heap, std.rank(index, std.get_global_memref(table, "table")))
        for kind in std.AtomicRMWKind:
            std.atomic_rmw(*((f32, kind, x, heap) if kind.name.endswith("f") else (i32, kind, n, stack)), [i])
        with in_block(std.GenericAtomicRMWOp(f32, heap, [i]).body, f32) as body:
            std.atomic_yield(std.addf(f32, body.block.arguments[0], x))
        std.dealloc(heap)
    with function("views", "memref<4x6xf32>", "memref<?x?xf32>", "memref<96xi8>", "memref<1xindex>", index) as args:
        a, unknown, raw, sizes, i = args
        std.memref_cast(t("memref<*xf32>"), a)
        std.memref_reshape(t("memref<?xf32>"), a, sizes)
        std.view(t("memref<?x2xf32>"), raw, i, [i])
        std.transpose(strided("6x4xf32", "(i, j) -> (i + j * 6)"), a, affine_map("(i, j) -> (j, i)"))
        std.transpose(strided("?x?xf32", "(i, j)[s] -> (j * s + i)"), unknown, affine_map("(i, j) -> (j, i)"))
        row = strided("?xf32", "(i)[o] -> (i * 2 + o)")
        std.subview(row, a, [i], [i], [], [DYNAMIC_STEP, 0], [1, DYNAMIC_SIZE], [1, 2])
        # In 2021 this offset was dynamic; today it is known to be 0.
        corner = strided("2x2xf32", "(i, j)[o, s] -> (i * s + o + j)")
        std.subview(corner, unknown, [], [], [], [0, 0], [2, 2], [1, 1])
        std.memref_reinterpret_cast(t("memref<24xf32>"), a, [], [], [], [0], [24], [1])
        std.memref_reinterpret_cast(t("memref<?xf32>"), a, [], [i], [i], [0], [DYNAMIC_SIZE], [DYNAMIC_STEP])


def tensors():
    f32, index, matrix = t("f32"), t("index"), t("tensor<4x6xf32>")
    with function("values", "memref<4x6xf32>", f32, index) as (buffer, x, i):
        a = std.tensor_load(matrix, buffer)
        part = std.subtensor(t("tensor<?x2xf32>"), a, [i], [i], [], [DYNAMIC_STEP, 1], [DYNAMIC_SIZE, 2], [1, 1])
        std.tensor_store(std.subtensor_insert(matrix, part, a, [], [], [], [0, 0], [3, 2], [1, 2]), buffer)
        std.tensor_to_memref(buffer.type, std.splat(matrix, x))
        std.splat(t("vector<4xf32>"), x)
        unranked = tensor.cast(t("tensor<*xf32>"), std.tensor_from_elements(t("tensor<2xf32>"), [x, x]))
        std.dim(index, a, std.rank(index, unranked))
        with in_block(std.DynamicTensorFromElementsOp(t("tensor<?xf32>"), [i]).body, index) as body:
            std.yield_(tensor.extract(f32, unranked, body.block.arguments))
        tensor.extract(f32, a, [i, i])


def shapes():
    dims, size, witness, extents = map(t, ["!shape.shape", "!shape.size", "!shape.witness", "tensor<?xindex>"])
    i1, index = t("i1"), t("index")
    library = shape.FunctionLibraryOp("library", {"std.absf": ir.FlatSymbolRefAttr.get("same")})
    with in_block(library.body):
        same = func.FuncOp("same", ([t("!shape.value_shape")], [dims]))
        with ir.InsertionPoint(same.add_entry_block()):
            std.return_([shape.shape_of(dims, same.arguments[0])])
        shape.fn_lib_terminator()
    with function("shapes", "tensor<2x?xf32>", index, "i32") as (value, i, position):
        known, own = shape.const_shape(extents, [2, 3]), shape.shape_of(extents, value)
        a, b = shape.from_extent_tensor(dims, known), shape.from_extents(dims, [i, i])
        n = shape.add(size, shape.const_size(size, 2), shape.index_to_size(size, i))
        shape.size_to_index(index, shape.mul(size, n, shape.get_extent(size, a, n)))
        shape.num_elements(index, shape.any(extents, [known, own]))
        shape.rank(size, shape.broadcast(dims, a, shape.debug_print(dims, b), "cannot broadcast"))
        head, tail = shape.split_at(dims, dims, shape.join(dims, a, b), position)
        shape.to_extent_tensor(extents, shape.concat(dims, head, tail))
        shape.with_shape(t("!shape.value_shape"), value, a)
        shape.is_broadcastable(i1, a, b)
        facts = [shape.const_witness(witness, True), shape.cstr_broadcastable(witness, a, b)]
        facts += [shape.cstr_eq(witness, [a, b]), shape.cstr_require(witness, shape.shape_eq(i1, a, b), "differ")]
        with in_block(shape.AssumingOp([dims], shape.assuming_all(witness, facts)).doRegion):
            shape.assuming_yield([a])
        with in_block(shape.ReduceOp([size], a, [n]).region, index, size, size) as body:
            shape.yield_([shape.mul(size, *body.block.arguments[1:])])


# The shapes of the two inputs and the output of each named operation.
NAMED = {
    "dot": ([3], [3], []),
    "matvec": ([2, 3], [3], [2]),
    "vecmat": ([3], [3, 4], [4]),
    "matmul": ([2, 3], [3, 4], [2, 4]),
    "batch_matmul": ([5, 2, 3], [5, 3, 4], [5, 2, 4]),
    "conv_1d": ([7], [3], [5]),
    "conv_2d": ([7, 9], [3, 2], [5, 8]),
    "conv_3d": ([7, 9, 13], [3, 2, 4], [5, 8, 10]),
    "conv_1d_nwc": ([2, 9, 3], [5, 4, 3], [2, 6, 5]),
    "conv_1d_ncw": ([2, 3, 9], [5, 3, 4], [2, 5, 6]),
    "conv_2d_nhwc": ([2, 10, 13, 3], [5, 4, 6, 3], [2, 7, 8, 5]),
    "conv_2d_nchw": ([2, 3, 10, 13], [5, 3, 4, 6], [2, 5, 7, 8]),
    "conv_3d_ndhwc": ([2, 11, 14, 16, 3], [5, 4, 6, 7, 3], [2, 8, 9, 10, 5]),
    "conv_3d_ncdhw": ([2, 3, 11, 14, 16], [5, 3, 4, 6, 7], [2, 5, 8, 9, 10]),
}


def structured():
    f32, index = t("f32"), t("index")
    for name, sizes in NAMED.items():
        with function(name, *(ir.MemRefType.get(each, f32) for each in sizes)) as (a, b, out):
            getattr(linalg, name)(a, b, outs=[out])
    with function("windows", "memref<1x8x2xf32>", "memref<3x2x4xf32>", "memref<1x4x4xf32>") as (image, kernel, out):
        linalg.conv(kernel, image, out, [2], [1], [[1, 0]])
    with function("pooling", "memref<?xi8>", "memref<3xi1>", "memref<?xi8>") as (image, window, out):
        linalg.pooling_max(image, window, out, padding=[[1, 1]])
        linalg.pooling_min(image, window, out, strides=[2])
        linalg.pooling_sum(image, window, out, dilations=[2])
    with function("buffers", "memref<2x3xf32>", "memref<3x2xf32>", f32, "memref<2xvector<4xf32>>") as (a, b, x, c):
        linalg.fill(a, x)
        linalg.fill(c, std.splat(t("vector<4xf32>"), x))
        linalg.copy(a, a)
        linalg.copy(a, b, None, affine_map("(i, j) -> (j, i)"))
    with function("generics", "memref<?x3xf32>", "tensor<3x3xi32>", index) as (a, b, i):
        linalg.matmul(b, b, outs=[b])
        out = linalg.init_tensor(t("tensor<?xf32>"), [i], [DYNAMIC_SIZE])
        maps = [affine_map("(i, j) -> (i, j)"), affine_map("(i, j) -> (i)")]
        op = linalg.GenericOp([out.type], [a], [out], maps, ["parallel", "window"], "sums rows", "sum_rows", None)
        with in_block(op.region, f32, f32) as body:
            linalg.yield_([std.addf(f32, *body.block.arguments)])
        op = linalg.IndexedGenericOp([], [], [a], maps[:1], ["parallel", "parallel"])
        with in_block(op.region, index, index, f32) as body:
            linalg.yield_([std.sitofp(f32, std.index_cast(t("i32"), body.block.arguments[1]))])
    gaps = strided("4x6xf32", "(i, j)[o] -> (i * 12 + j * 2 + o)")
    with function("reshapes", "memref<?x6xf32>", "tensor<?x6xf32>", gaps, index, "!linalg.range") as args:
        a, b, c, i, given = args
        both = [affine_map("(i, j) -> (i, j)")]
        linalg.reshape(a.type, linalg.reshape(t("memref<?xf32>"), a, both), both)
        linalg.tensor_reshape(b.type, linalg.tensor_reshape(t("tensor<?xf32>"), b, both), both)
        linalg.reshape(gaps, linalg.reshape(strided("24xf32", "(i)[o] -> (i * 2 + o)"), c, both), both)
        row = strided("?xf32", "(i)[o, s] -> (i * s + o)")
        linalg.slice(row, a, [i, linalg.range(given.type, i, i, i)])
        linalg.slice(row, a, [given, i])
        std.call([], "reshapes", [a, b, c, i, linalg.range(given.type, i, i, i)])


PARTS = [arithmetic, control_flow, memory, tensors, shapes, structured]


def module_of(part):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        part()
    return module
