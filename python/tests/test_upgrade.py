"""`mlirkit.upgrade`: what it makes is valid in LLVM 22, and computes what the original meant."""

import ast
import itertools
import re
from pathlib import Path

import numpy as np
import pytest
from legacy_modules import NAMED, PARTS, affine_map, function, in_block, module_of, strided, t

import mlirkit
from mlirkit import ir as ir22
from mlirkit.llvm12 import ir
from mlirkit.llvm12.dialects import func, linalg, std

LOWERING = [
    "--one-shot-bufferize",
    "--convert-linalg-to-loops",
    "--expand-strided-metadata",
    "--lower-affine",
    "--arith-expand",
    "--convert-scf-to-cf",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as entered, ir.Location.unknown():
        yield entered


@pytest.mark.parametrize("part", PARTS)
def test_every_operation_upgrades(part, reference):
    module = module_of(part)
    before = module.operation.get_asm(enable_debug_info=True)
    reference.check(part.__name__, mlirkit.upgrade(module))
    assert module.operation.get_asm(enable_debug_info=True) == before


def test_atomic_kinds_keep_their_meaning():
    kinds = re.findall(r"memref\.atomic_rmw (\w+)", str(mlirkit.upgrade(module_of(PARTS[2]))))
    assert " ".join(kinds) == "addf addi assign maximumf maxs maxu minimumf mins minu mulf muli"


def test_the_result_goes_to_the_context_that_is_given():
    target, module = ir22.Context(), module_of(PARTS[0])
    upgraded = mlirkit.upgrade(module.operation, target)
    assert upgraded.context is target
    assert type(upgraded.body.operations[0].entry_block.operations[0]).__module__.startswith("mlirkit.dialects")
    with pytest.raises(ValueError, match=r"only a module of mlirkit\.llvm12"):
        mlirkit.upgrade(upgraded)
    with pytest.raises(ValueError, match="into a context of LLVM 12"):
        mlirkit.upgrade(module, ir.Context())
    with pytest.raises(TypeError, match=r"not func\.func"):
        mlirkit.upgrade(module.body.operations[0])
    with pytest.raises(TypeError, match="must be a Context"):
        mlirkit.upgrade(module, 22)


def test_faults_are_reported_where_they_are():
    module = ir.Module.parse('%0 = "std.constant"() {value} : () -> none loc("a.py":3:4)')
    with pytest.raises(ir.MLIRError, match=r"\"a\.py\":3:4: 'std\.constant' op has no equivalent in LLVM 22"):
        mlirkit.upgrade(module)
    del module.body.operations[0].attributes["value"]
    with pytest.raises(ir.MLIRError, match="requires attribute 'value'"):
        mlirkit.upgrade(module)


def test_a_nested_module_upgrades_alone():
    text = 'module { module @inner { %0 = "std.alloc"() {operand_segment_sizes = dense<0> : vector<2xi32>}'
    outer = ir.Module.parse(text + " : () -> memref<2xf32, affine_map<(i) -> (i * 2)>> } }")
    assert "module @inner {\n  %alloc = memref.alloc()" in str(mlirkit.upgrade(outer.body.operations[0]))


def test_a_nested_module_keeps_its_resources():
    constant = '%0 = "std.constant"() {value = dense_resource<blob> : tensor<1xi32>} : () -> tensor<1xi32>'
    resources = '{-# dialect_resources: {builtin: {blob: "0x0400000007000000"}} #-}'
    outer = ir.Module.parse("module { module {" + constant + "} }" + resources)
    before = str(outer)
    with ir.InsertionPoint(outer.body):
        assert 'blob: "0x0400000007000000"' in str(mlirkit.upgrade(outer.body.operations[0]))
    assert str(outer) == before


def test_sparsity_is_a_python_warning():
    module, maps = ir.Module.create(), [affine_map("(i) -> (i)")] * 2
    with ir.InsertionPoint(module.body), function("f", "tensor<2xf32>") as (a,):
        sparse, here = ir.Attribute.parse('[["S"], ["D"]]'), ir.Location.name("here")
        op = linalg.GenericOp([a.type], [a], [a], maps, ["parallel"], sparse=sparse, loc=here)
        with in_block(op.region, t("f32"), t("f32")) as body:
            linalg.yield_([body.block.arguments[0]])
    with pytest.warns(UserWarning, match="here.*the attribute 'sparse' has no effect") as caught:
        mlirkit.upgrade(module)
    assert [warning.filename for warning in caught] == [__file__]


@pytest.fixture
def run(llvm):
    """Upgrades and runs build(*buffers) on copies of arrays. Returns the buffer that build does, or else the last."""
    libraries = Path(llvm("llvm-config-22", "", "--libdir").strip())

    def buffer_of(array, dynamic):
        elements = ir.DenseElementsAttr.get(array)
        element, name = elements.type.element_type, f"data{next(names)}"
        static = ir.MemRefType.get(array.shape, element)
        std.global_memref(name, "private", static, elements, ip=ir.InsertionPoint.at_block_begin(module.body))
        unknown = ir.MemRefType.get([ir.ShapedType.get_dynamic_size()] * array.ndim, element)
        buffer = std.get_global_memref(static, name)
        return std.memref_cast(unknown, buffer) if dynamic else buffer

    def execute(build, *arrays, dynamic=False):
        with ir.InsertionPoint(module.body):
            with function("main"):
                buffers = [buffer_of(array, dynamic) for array in arrays]
                result = build(*buffers)
                result = result if isinstance(result, ir.Value) else buffers[-1]
                unranked = ir.UnrankedMemRefType.get(result.type.element_type, None)
                show = f"printMemref{str(result.type.element_type).upper()}"
                std.call([], show, [std.memref_cast(unranked, result)])
            func.FuncOp(show, ([unranked], []), visibility="private")
        lowered = llvm("mlir-opt-22", str(mlirkit.upgrade(module)), *LOWERING)
        shared = f"--shared-libs={next(libraries.glob('libmlir_runner_utils.so*'))}"
        printed = llvm("mlir-runner-22", lowered, "--entry-point-result=void", shared)
        return np.array(ast.literal_eval(printed.partition("data =")[2].strip()), dtype=np.float64)

    module, names = ir.Module.create(), itertools.count()
    return execute


def random_arrays(*shapes, dtype=np.float32):
    random = np.random.default_rng(0)
    return [np.array(random.integers(-5, 6, shape), dtype=dtype) for shape in shapes]


def assert_same(result, expected):
    np.testing.assert_array_equal(result, np.atleast_1d(expected).astype(np.float64), strict=True)


# The axes of the image that have a window, and the sum of 2021. A window's own axes come last.
MEANINGS = {
    "dot": ((), "k,k->"),
    "matvec": ((), "mk,k->m"),
    "vecmat": ((), "k,kn->n"),
    "matmul": ((), "mk,kn->mn"),
    "batch_matmul": ((), "bmk,bkn->bmn"),
    "conv_1d": ((0,), "wW,W->w"),
    "conv_2d": ((0, 1), "hwHW,HW->hw"),
    "conv_3d": ((0, 1, 2), "dhwDHW,DHW->dhw"),
    "conv_1d_nwc": ((1,), "nwcW,fWc->nwf"),
    "conv_1d_ncw": ((2,), "ncwW,fcW->nfw"),
    "conv_2d_nhwc": ((1, 2), "nhwcHW,fHWc->nhwf"),
    "conv_2d_nchw": ((2, 3), "nchwHW,fcHW->nfhw"),
    "conv_3d_ndhwc": ((1, 2, 3), "ndhwcDHW,fDHWc->ndhwf"),
    "conv_3d_ncdhw": ((2, 3, 4), "ncdhwDHW,fcDHW->nfdhw"),
}


@pytest.mark.parametrize("other_body", [False, True])
@pytest.mark.parametrize("name", NAMED)
def test_named_operation_equals_numpy(name, other_body, run):
    def build(a, b, out):
        getattr(linalg, name)(a, b, outs=[out])
        if other_body:  # subtract the products
            end = ir.InsertionPoint.current.block.operations[-1].regions[0].blocks[0].operations[-1]
            end.operands[0] = std.subf(t("f32"), *end.operands[0].owner.operands, ip=ir.InsertionPoint(end))

    (axes, subscripts), (image, kernel, start) = MEANINGS[name], random_arrays(*NAMED[name])
    windows = np.lib.stride_tricks.sliding_window_view(image, [kernel.shape[axis] for axis in axes], axes)
    products = np.einsum(subscripts, windows, kernel)
    assert_same(run(build, image, kernel, start), start - products if other_body else start + products)


def taps(image, axes, window, outputs, strides, dilations, padding, fill):
    """Yield each position z in the window, and the image at x * stride + z * dilation - low padding for all x."""
    for z in np.ndindex(*window):
        read = image
        for i, axis in enumerate(axes):
            at = np.arange(outputs[i]) * (strides[i] if strides else 1) + z[i] * (dilations[i] if dilations else 1)
            at -= padding[i][0] if padding else 0
            inside = ((at >= 0) & (at < image.shape[axis])).reshape([-1] + [1] * (image.ndim - axis - 1))
            read = np.where(inside, np.take(read, at, axis, mode="clip"), fill)
        yield z, read


# The sizes of the image, the window and the output; strides, dilations and padding.
WINDOWS = [
    ([9], [4], [6], None, None, None),
    ([11], [4], [6], [2], [3], [[5, 4]]),
    ([11], [4], [7], [2], None, [[1, 0]]),  # too little padding
    ([13], [4], [6], None, [2], [[-2, 1]]),
    ([16, 27], [4, 6], [7, 8], [2, 1], [1, 3], None),
    ([12, 17], [4, 6], [7, 8], [2, 3], [3, 1], [[6, 4], [3, 7]]),
    ([11, 13, 12], [4, 6, 7], [8, 9, 10], [1, 2, 1], [2, 1, 1], [[1, 2], [5, 4], [0, 4]]),
    ([4, 6, 7, 8], [2, 3, 1, 4], [3, 2, 5, 6], [1, 3, 2, 1], [2, 1, 1, 1], [[1, 0], [0, 0], [1, 1], [0, 1]]),
]


@pytest.mark.parametrize(("dtype", "dynamic"), [(np.float32, False), (np.int32, True)])
@pytest.mark.parametrize("case", WINDOWS)
def test_conv_equals_numpy(case, dtype, dynamic, run):
    sizes, window, outputs, *attributes = case
    image, kernel, start = random_arrays([2, *sizes, 3], [*window, 3, 5], [2, *outputs, 5], dtype=dtype)
    reads = taps(image, range(1, len(sizes) + 1), window, outputs, *attributes, fill=0)
    expected = start + sum(read @ kernel[z] for z, read in reads)
    assert_same(run(lambda *args: linalg.conv(*args, *attributes), kernel, image, start, dynamic=dynamic), expected)


@pytest.mark.parametrize("kind", ["max", "min", "sum"])
@pytest.mark.parametrize(("number", "case"), list(enumerate(WINDOWS)))
def test_pooling_equals_numpy(kind, number, case, run):
    sizes, window, outputs, *attributes = case
    combine, fill, shift = {"max": (np.maximum, -99, -9), "min": (np.minimum, 99, 9), "sum": (np.add, 0, 0)}[kind]
    dtype = np.int32 if number % 3 == 2 else np.float32
    image, shape_only, start = random_arrays(sizes, window, outputs, dtype=dtype)
    image, start = image * 3 + 2 * shift, start + 3 * shift  # so that padding with zeros would show
    expected = start
    for _, read in taps(image, range(len(sizes)), window, outputs, *attributes, fill=fill):
        expected = combine(expected, read)
    pool = getattr(linalg, f"pooling_{kind}")
    assert_same(run(lambda *args: pool(*args, *attributes), image, shape_only, start, dynamic=number % 2), expected)


def test_copy_permutes_both_sides(run):
    source, target = random_arrays([3, 4, 2], [2, 4, 3])
    maps = affine_map("(i, j, k) -> (j, k, i)"), affine_map("(i, j, k) -> (i, k, j)")
    assert_same(run(lambda a, b: linalg.copy(a, b, *maps), source, target), np.einsum("jki->ikj", source))


def test_a_slice_and_a_fill_take_the_elements_that_python_does(run):
    def build(buffer):
        start, stop, step, row = (std.constant(t("index"), n) for n in (1, 99, 3, 2))
        columns = linalg.range(t("!linalg.range"), start, stop, step)
        view = linalg.slice(strided("?xf32", "(i)[o, s] -> (i * s + o)"), buffer, [row, columns])
        linalg.fill(view, std.constant(t("f32"), 42))

    (expected,) = random_arrays([4, 8])
    result = run(build, expected, dynamic=True)
    expected[2, 1:99:3] = 42
    assert_same(result, expected)


def test_reshapes_work_out_dynamic_sizes(run):
    def build(buffer):
        flat = linalg.reshape(t("memref<?xf32>"), buffer, [affine_map("(i, j) -> (i, j)")])
        return linalg.reshape(t("memref<2x?x3xf32>"), flat, [affine_map("(i, j, k) -> (i, j, k)")])

    (array,) = random_arrays([4, 6])
    assert_same(run(build, array, dynamic=True), array.reshape(2, -1, 3))


def test_indexed_generic_counts_its_loops(run):
    def build(buffer):
        index, i32 = t("index"), t("i32")
        op = linalg.IndexedGenericOp([], [], [buffer], [affine_map("(i, j) -> (j, i)")], ["parallel"] * 2)
        with in_block(op.region, index, index, i32) as body:
            i, j, element = body.block.arguments
            linalg.yield_([std.addi(i32, element, std.index_cast(i32, std.subi(index, i, j)))])

    (array,) = random_arrays([2, 3], dtype=np.int32)
    assert_same(run(build, array), array + np.arange(3) - np.arange(2)[:, None])


def test_the_documented_example_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "upgrade.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], {})
    assert "linalg.conv_2d_nhwc_fhwc" in capsys.readouterr().out
