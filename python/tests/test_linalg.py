import pytest
from functions import in_function, names_in

from mlirkit import ir
from mlirkit.dialects import _linalg_ops_gen, arith, linalg

pytestmark = pytest.mark.usefixtures("context")

# The shapes of each operation's inputs and output, by the letters of their dimensions. "-" is a scalar.
SIZES = {"n": 2, "c": 3, "f": 4, "g": 5, "m": 6, "k": 7, "b": 8, "K": 3, "I": 11, "O": 4}
SHAPES = {
    "abs ceil erf exp floor log negf reciprocal round rsqrt sqrt square tanh copy": "mn mn",
    "add div div_unsigned max min mul powf sub elementwise": "mn mn mn",
    "select": "mn mn mn mn",
    "fill": "- mn",
    "fill_rng_2d": "- - - mn",
    "transpose": "mn nm",
    "broadcast": "m mn",
    "matmul contract": "mk kn mn",
    "quantized_matmul": "mk kn - - mn",
    "batch_matmul": "bmk bkn bmn",
    "quantized_batch_matmul": "bmk bkn - - bmn",
    "batch_reduce_matmul": "bmk bkn mn",
    "dot": "k k .",
    "matvec": "mk k m",
    "vecmat": "k kn n",
    "batch_matvec": "bmk bk bm",
    "batch_vecmat": "bk bkn bn",
    "mmt4d": "mkcf nkgf mncg",
    "batch_mmt4d": "bmkcf bnkgf bmncg",
    "conv_1d": "I K O",
    "conv_2d": "II KK OO",
    "conv_3d": "III KKK OOO",
    "conv_1d_ncw_fcw": "ncI fcK nfO",
    "conv_1d_nwc_wcf": "nIc Kcf nOf",
    "conv_2d_nchw_fchw conv_2d_nchw_fchw_q": "ncII fcKK nfOO",
    "conv_2d_ngchw_fgchw": "ngcII fgcKK ngfOO",
    "conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q": "ngcII gfcKK ngfOO",
    "conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q": "nIIc fKKc nOOf",
    "conv_2d_nhwc_hwcf conv_2d_nhwc_hwcf_q": "nIIc KKcf nOOf",
    "conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q": "nIIgc gfKKc nOOgf",
    "conv_3d_ncdhw_fcdhw": "ncIII fcKKK nfOOO",
    "conv_3d_ndhwc_dhwcf conv_3d_ndhwc_dhwcf_q": "nIIIc KKKcf nOOOf",
    "depthwise_conv_1d_ncw_cw": "ncI cK ncO",
    "depthwise_conv_1d_nwc_wc": "nIc Kc nOc",
    "depthwise_conv_1d_nwc_wcm": "nIc Kcm nOcm",
    "depthwise_conv_2d_nchw_chw": "ncII cKK ncOO",
    "depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwc_q": "nIIc KKc nOOc",
    "depthwise_conv_2d_nhwc_hwcm depthwise_conv_2d_nhwc_hwcm_q": "nIIc KKcm nOOcm",
    "depthwise_conv_3d_ncdhw_cdhw": "ncIII cKKK ncOOO",
    "depthwise_conv_3d_ndhwc_dhwc": "nIIIc KKKc nOOOc",
    "depthwise_conv_3d_ndhwc_dhwcm": "nIIIc KKKcm nOOOcm",
    "pooling_ncw_max pooling_ncw_sum": "ncI K ncO",
    "pooling_nwc_max pooling_nwc_max_unsigned pooling_nwc_min pooling_nwc_min_unsigned pooling_nwc_sum": "nIc K nOc",
    "pooling_nchw_max pooling_nchw_sum": "ncII KK ncOO",
    "pooling_nhwc_max pooling_nhwc_max_unsigned pooling_nhwc_sum": "nIIc KK nOOc",
    "pooling_nhwc_min pooling_nhwc_min_unsigned": "nIIc KK nOOc",
    "pooling_ndhwc_max pooling_ndhwc_min pooling_ndhwc_sum": "nIIIc KKK nOOOc",
}
NAMED = {name: shapes.split() for names, shapes in SHAPES.items() for name in names.split()}
NOT_NAMED = {"generic", "index", "map", "pack", "reduce", "softmax", "unpack", "yield_"}
NOT_NAMED |= {f"winograd_{part}_transform" for part in ("filter", "input", "output")}


def maps(dimensions, *results):
    return [ir.AffineMap.get(dimensions, 0, [ir.AffineDimExpr.get(d) for d in dims]) for dims in results]


def build_named(name, kind, argument):
    shapes = NAMED[name]
    if name.endswith("_q"):
        shapes = [*shapes[:2], "-", "-", shapes[2]]
    integers = name.endswith(("_q", "_unsigned")) or name.startswith("quantized")
    elements = ["i32" if integers else "f32"] * len(shapes)
    elements = {"select": ["i1", *elements[1:]], "fill_rng_2d": ["f64", "f64", "i32", "f32"]}.get(name, elements)
    *ins, out = (
        argument(element if shape == "-" else f"{kind}<{''.join(f'{SIZES[d]}x' for d in shape.strip('.'))}{element}>")
        for shape, element in zip(shapes, elements, strict=True)
    )
    options = {}
    if name == "transpose":
        options = {"permutation": [1, 0]}
    elif name == "broadcast":
        options = {"dimensions": [1]}
    elif name == "contract":
        options = {"indexing_maps": maps(3, (0, 2), (2, 1), (0, 1))}
    elif name == "elementwise":
        options = {"kind": linalg.ElementwiseKind.sub}
    elif "I" in shapes[0] and "c" in shapes[0]:
        rank = shapes[0].count("I")
        options = {"strides": [2, 1, 2][:rank], "dilations": [1, 2, 2][:rank]}
    return getattr(linalg, name)(*ins, outs=[out], **options)


def test_every_named_operation_is_covered():
    assert {name for name in _linalg_ops_gen.__all__[:-1] if name[0].islower()} == NAMED.keys() | NOT_NAMED


@pytest.mark.parametrize("kind", ["tensor", "memref"])
@pytest.mark.parametrize("name", NAMED)
def test_named_operation(reference, name, kind):
    module, built = in_function(lambda argument: build_named(name, kind, argument))
    assert {f"linalg.{name}", "linalg.yield"} <= names_in(module)
    reference.check(f"{name} on {kind}s", module)
    if name in ("transpose", "broadcast"):
        assert isinstance(built, ir.OpView)
    elif kind == "tensor":
        assert isinstance(built, ir.OpResult)
    elif name in ("matmul", "batch_matmul", "batch_reduce_matmul", "contract", "elementwise"):
        assert isinstance(built, ir.Operation)
    else:
        assert list(built) == []


def body_of(result):
    return [op.operation.name for op in result.owner.regions[0].blocks[0].operations]


def test_the_cast_decides_the_body(reference):
    def build(argument):
        narrow, wide = argument("tensor<4x4xi8>"), argument("tensor<4x4xi32>")
        assert body_of(linalg.copy(narrow, outs=[wide]))[0] == "arith.extsi"
        assert body_of(linalg.copy(narrow, outs=[wide], cast=linalg.TypeFn.cast_unsigned))[0] == "arith.extui"
        product = linalg.matmul(narrow, narrow, outs=[wide], cast=linalg.TypeFn.cast_unsigned)
        assert body_of(product) == ["arith.extui", "arith.extui", "arith.muli", "arith.addi", "linalg.yield"]
        linalg.matmul(narrow, narrow, outs=product.owner, indexing_maps=maps(3, (2, 0), (2, 1), (0, 1)))

    reference.check("casts", in_function(build)[0])


def test_a_class_leaves_its_region_to_fill_builtin_region(reference):
    def build(argument):
        x = argument("tensor<4x4xf32>")
        for op in linalg.MatmulOp([x.type], [x, x], [x]), linalg.ElementwiseOp([x.type], [x], [x], "exp"):
            assert len(op.region.blocks) == 0
            linalg.fill_builtin_region(op.operation)
            assert body_of(op.result)[-1] == "linalg.yield"
            assert list(op.outputs) == [x]

    reference.check("filled later", in_function(build)[0])


def test_operations_with_written_bodies(reference):
    f32 = ir.F32Type.get()

    def build(argument):
        matrix, column = argument("tensor<4x8xf32>"), argument("tensor<4xf32>")
        iterators = [linalg.IteratorType.parallel, linalg.IteratorType.reduction]

        @linalg.generic([matrix, argument("f32")], [column], maps(2, (0, 1), (), (0,)), iterators)
        def scaled(x, factor, total):
            return arith.addf(arith.mulf(x, factor), total)

        @linalg.reduce([column.type], [matrix], [scaled], [1])
        def reduced(x: f32, total: f32):
            return arith.maximumf(x, total)

        @linalg.map([column.type], [reduced], column)
        def negated(x: f32, out: f32):
            return arith.negf(x)

        assert negated.type == column.type
        packed = linalg.pack(matrix, argument("tensor<2x?x2x?xf32>"), [0, 1], [2, size := argument("index")])
        linalg.unpack(packed, matrix, [0, 1], [2, size])

    reference.check("written bodies", in_function(build)[0])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda x, s: linalg.add(x, outs=[x]), ValueError, "'linalg.add' op expected 3 operands, but found 2"),
        (lambda x, s: linalg.add(x, 1, outs=[x]), ValueError, r"'\*ins'.*linalg.add"),
        (lambda x, s: linalg.add(x, x, outs=[]), ValueError, "'outs'.*linalg.add.*length 1"),
        (lambda x, s: linalg.add(x, x, outs=x), ValueError, "'outs'.*linalg.add.*Sequence"),
        (lambda x, s: linalg.fill(s, outs=[s]), ValueError, "'outs'.*linalg.fill.*got i32"),
        (lambda x, s: linalg.add(x, x), TypeError, "outs"),
        (lambda x, s: linalg.add(x, x, outs=[x], strides=[1]), TypeError, "strides"),
        (lambda x, s: linalg.exp(x, outs=[x]), ValueError, "linalg.exp"),
        (lambda x, s: linalg.copy(x, outs=[x], cast=7), ValueError, '"cast".*linalg.copy'),
        (lambda x, s: linalg.conv_2d_nhwc_hwcf(x, x, outs=[x], strides=[2]), ValueError, "'strides'.*2 integers"),
        (lambda x, s: linalg.pooling_nwc_sum(x, x, outs=[x], dilations=[1.5]), ValueError, "'dilations'"),
    ],
)
def test_differs_bad_arguments_add_nothing(call, error, message):
    def build(argument):
        with pytest.raises(error, match=message):
            call(argument("tensor<4xi32>"), argument("i32"))

    assert names_in(in_function(build)[0]) == {"builtin.module", "func.func", "func.return"}
