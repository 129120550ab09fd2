"""What the WebAssembly back end computes, against NumPy: the tuned loops, and what LLVM's passes alone do not run."""

import math
import runpy
from pathlib import Path

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose, assert_array_equal

from mlirkit import ir
from mlirkit.compile import RunError, to_function

EXAMPLES = Path(__file__).parents[2] / "examples"
DTYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64, "i8": np.int8, "i32": np.int32, "i64": np.int64}


def compiled(text):
    return to_function(ir.Module.parse(text, ir.Context()), "f", backend="wasm")


def integers(*shape, dtype=np.float32):
    return np.random.default_rng(sum(shape)).integers(-4, 5, shape).astype(dtype)


def tensor(array):
    element = next(name for name, dtype in DTYPES.items() if dtype == array.dtype)
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{element}>"


def applied(body, *arrays):
    """Return %r, which is like the last array. In body, the arrays are %0, %1 and so on, of the types !t0, !t1."""
    aliases = "".join(f"!t{n} = {tensor(array)}\n" for n, array in enumerate(arrays))
    arguments, last = ", ".join(f"%{n}: !t{n}" for n in range(len(arrays))), f"!t{len(arrays) - 1}"
    return compiled(f"{aliases} func.func @f({arguments}) -> {last} {{ {body}\n return %r : {last} }}")(*arrays)


@pytest.mark.parametrize("types", ["f32 f32", "f64 f64", "f16 f32", "i8 i32", "i64 i64", "i8 i8"])
def test_a_product_at_the_edges_of_its_tiles(types):
    factor, total = types.split()
    layout = "strided<[?, ?], offset: ?>"
    function = compiled(f"""!a = memref<?x?x{factor}, {layout}> !c = memref<?x?x{total}, {layout}>
    func.func @f(%a: !a, %b: !a, %c: !c) {{ linalg.matmul ins(%a, %b : !a, !a) outs(%c : !c) return }}""")
    sizes = [
        (1, 1, 1),
        (0, 3, 4),
        (3, 0, 4),
        (3, 4, 0),
        (4, 8, 5),
        (5, 9, 385),
        (13, 263, 7),
        (7, 531, 801),
        (261, 17, 30),
    ]
    for n, (rows, columns, depth) in enumerate(sizes):
        a, b = integers(rows, depth, dtype=DTYPES[factor]), integers(depth, columns, dtype=DTYPES[factor])
        c = integers(rows, columns, dtype=DTYPES[total])
        expected = (a.astype(np.float64) @ b.astype(np.float64) + c).astype(np.int64).astype(c.dtype)
        for order in ("CCC", "FCF", "CFC")[: 2 + n % 2]:
            copies = [np.array(array, order=letter) for array, letter in zip((a, b, c), order, strict=True)]
            function(*copies)
            assert_array_equal(copies[2], expected)
        function(a[::-1], b, c[::-1])
        assert_array_equal(c, expected)


@pytest.mark.parametrize(
    "spec",
    [
        *("ik,kj->ij", "ki,jk->ji", "bik,bkj->bij", "ikb,jkb->ijb", "aikl,lkbj->jaib", "ik,k->i", "k,kj->j", "k,k->"),
        *("i,j->ij", "ij,ij->ij", "ij,ij->j", "ijk,ik->j", "ik,jl->ij", "ii,ij->j"),
    ],
)
def test_any_contraction_written_as_a_generic(spec):
    operands = spec.replace("->", ",").split(",")
    sizes = {"a": 2, "b": 3, "i": 19, "j": 21, "k": 70, "l": 3}
    loops = sorted(set("".join(operands)))
    maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({', '.join(each)})>" for each in operands)
    kinds = ", ".join('"parallel"' if loop in operands[2] else '"reduction"' for loop in loops)
    a, b, c = (integers(*(sizes[loop] for loop in each)) for each in operands)
    body = f"""%r = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
        ins(%0, %1 : !t0, !t1) outs(%2 : !t2) {{ ^each(%x: f32, %y: f32, %sum: f32):
      %negated = arith.negf %y : f32
      %product = arith.mulf %negated, %x : f32
      %next = arith.addf %product, %sum : f32
      linalg.yield %next : f32 }} -> !t2"""
    assert_array_equal(applied(body, a, b, c), c - np.einsum(spec, a, b))


@pytest.mark.parametrize("shape", [(3, 1), (5, 131), (131, 5), (2, 9, 70), (0, 4)])
def test_softmax_along_each_dimension(shape):
    x = np.random.default_rng(0).normal(0, 30, shape).astype(np.float32)
    for axis in range(x.ndim):
        e = np.exp(x.astype(np.float64) - x.max(axis, keepdims=True, initial=-np.inf))
        found = applied(f"%r = linalg.softmax dimension({axis}) ins(%0 : !t0) outs(%0 : !t0) -> !t0", x)
        assert_allclose(found, e / e.sum(axis, keepdims=True), rtol=2e-5, atol=1e-37)


@pytest.mark.parametrize(
    ("name", "reference", "low", "high"),
    [
        *[("exp", np.exp, -104, 89), ("exp2", np.exp2, -150, 128), ("expm1", np.expm1, -104, 89)],
        *[(name, getattr(np, name), 0, 1e38) for name in ("log", "log2", "log10", "log1p")],
        *[(name, getattr(np, name), -1e38, 1e38) for name in ("sin", "cos", "tan", "tanh")],
        ("erf", math.erf, -5, 5),
    ],
)
def test_floats_of_all_magnitudes_are_within_two_ulps(name, reference, low, high):
    x = np.arange(1, 0x7F800000, 30011, dtype=np.uint32).view(np.float32)
    x = np.concatenate([x[x < high], -x[-x > low], np.linspace(low, min(high, 3), 20001, dtype=np.float32)[1:]])
    exact = np.vectorize(reference)(x.astype(np.float64))
    fits = np.abs(exact) < 3e38
    found, exact = applied(f"%r = math.{name} %0 : !t0", x)[fits], exact[fits]
    assert (np.abs(found - exact) <= 2 * np.spacing(np.abs(exact).astype(np.float32)).astype(np.float64)).all()


def test_packing_with_padding_and_permutations():
    x = integers(7, 5, 3)
    tiles = "outer_dims_perm = [2, 0, 1] inner_dims_pos = [1, 0] inner_tiles = [2, 4]"
    padded = np.pad(x, [(0, 1), (0, 1), (0, 0)], constant_values=9)
    expected = padded.reshape(2, 4, 3, 2, 3).transpose(4, 0, 2, 3, 1)
    pack = (
        f"%nine = arith.constant 9.0 : f32 %r = linalg.pack %0 padding_value(%nine : f32) {tiles} into %1 : !t0 -> !t1"
    )
    assert_array_equal(applied(pack, x, np.zeros_like(expected)), expected)
    assert_array_equal(applied(f"%r = linalg.unpack %0 {tiles} into %1 : !t0 -> !t1", expected, 0 * x), x)


@pytest.mark.parametrize(("m", "r", "is_flat"), [(2, 3, False), (4, 3, False), (2, 5, False), (4, 3, True)])
def test_winograd_s_transforms_make_a_convolution(m, r, is_flat):
    fmr, alpha, width = f"fmr(F_{m}_{r})", m + r - 1, 3 * m + r - 1
    tile, tiles, window = (1, alpha), (1, 3), (1, r)
    if not is_flat:
        tile, tiles, window = (alpha, alpha), (2, 3), (r, r)
    images, filters = integers(2, 1 if is_flat else 2 * m + r - 1, width, 5), integers(3, *window, 5)
    rest = "ins(%0 : !t0) outs(%1 : !t1) -> !t1"
    f = applied(f"%r = linalg.winograd_filter_transform {fmr} {rest}", filters, integers(*tile, 5, 3))
    d = applied(f"%r = linalg.winograd_input_transform {fmr} {rest}", images, integers(*tile, *tiles, 2, 5))
    expected = np.einsum("nhwcij,fijc->nhwf", sliding_window_view(images, window, axis=(1, 2)), filters)
    start, products = integers(*expected.shape), np.einsum("abhwnc,abcf->abhwnf", d, f)
    found = applied(f"%r = linalg.winograd_output_transform {fmr} {rest}", products, start)
    assert_allclose(found, expected + start, atol=2e-3)


def test_gather_scatter_and_bitcast():
    x, at = integers(4, 3, 5), np.int64([[3, 4], [0, 2]])
    gather = "%r = tensor.gather %0[%1] gather_dims([0, 2]) : (!t0, !t1) -> !t2"
    assert_array_equal(applied(gather, x, at, integers(2, 3)), x[at[:, 0], :, at[:, 1]])
    assert_array_equal(applied(gather, x, at, integers(2, 1, 3, 1))[:, 0, :, 0], x[at[:, 0], :, at[:, 1]])
    parts, expected = integers(2, 3) + 20, x.copy()
    expected[at[:, 0], :, at[:, 1]] = parts
    scatter = "%r = tensor.scatter %0 into %2[%1] scatter_dims([0, 2]) unique : (!t0, !t2, !t1) -> !t2"
    assert_array_equal(applied(scatter, parts, at, x), expected)
    bitcast = "%r = tensor.bitcast %0 : !t0 to !t1 bufferization.dealloc_tensor %1 : !t1"
    assert_array_equal(applied(bitcast, x, x.astype(np.int32)), x.view(np.int32))


@pytest.mark.parametrize("columns", [3, 40])
@pytest.mark.parametrize("inclusive", ["true", "false"])
def test_a_scan(columns, inclusive):
    x, first = integers(2, columns), integers(2)
    body = f"""%c0 = arith.constant 0 : index
    %pad = arith.constant 0.0 : f32
    %v = vector.transfer_read %1[%c0, %c0], %pad : !t1, vector<2x{columns}xf32>
    %first = vector.transfer_read %0[%c0], %pad : !t0, vector<2xf32>
    %sums, %last = vector.scan <add>, %v, %first {{inclusive = {inclusive}, reduction_dim = 1}}
        : vector<2x{columns}xf32>, vector<2xf32>
    %all = vector.transfer_write %sums, %1[%c0, %c0] : vector<2x{columns}xf32>, !t1
    %r = vector.transfer_write %last, %all[%c0, %c0] {{permutation_map = affine_map<(i, j) -> (i)>}}
        : vector<2xf32>, !t1"""
    expected = np.cumsum(x if inclusive == "true" else np.column_stack([first, x[:, :-1]]), axis=1)
    expected[:, 0] = expected[:, -1]
    assert_array_equal(applied(body, first, x), expected)


def test_the_globals_of_ml_program_last_between_calls():
    function = compiled("""
    ml_program.global private @step(dense<[1, 2]> : tensor<2xi64>) : tensor<2xi64>
    ml_program.global private mutable @calls(0 : i64) : i64
    ml_program.global private mutable @log(dense<7> : tensor<1xi64>) : tensor<?xi64>
    func.func @f(%fails: i1) -> (i64, tensor<?xi64>) {
      %one = arith.constant 1 : i64
      %step = ml_program.global_load_const @step : tensor<2xi64>
      %calls = ml_program.global_load @calls : i64
      %log = ml_program.global_load @log : tensor<?xi64>
      %next = arith.addi %calls, %one : i64
      %longer = tensor.concat dim(0) %log, %step : (tensor<?xi64>, tensor<2xi64>) -> tensor<?xi64>
      ml_program.global_store @calls = %next : i64
      ml_program.global_store @log = %longer : tensor<?xi64>
      cf.cond_br %fails, ^fail, ^end
    ^fail:
      ub.unreachable loc("here")
    ^end:
      return %calls, %log : i64, tensor<?xi64>
    }""")
    for calls in range(5):
        if calls == 2:
            with pytest.raises(RunError, match=r'was reached, at loc\("here"\)'):
                function(True)
        else:
            count, log = function(False)
            assert (count, list(log)) == (calls, [7, *[1, 2] * calls])


def test_a_small_network():
    example = runpy.run_path(str(EXAMPLES / "compile/cnn.py"))
    network = to_function(ir.Module.parseFile(str(EXAMPLES / "compile/cnn.mlir"), ir.Context()), backend="wasm")
    for count in (0, 1, 5):
        arguments = example["arguments"](count)
        assert_allclose(network(*arguments), example["with_numpy"](*arguments), rtol=1e-4)
    recorded = np.loadtxt(EXAMPLES.parent / "bindings/compile/testdata/cnn.txt")  # for Go and the browser
    assert_allclose(recorded, example["with_numpy"](*example["arguments"](2)), rtol=1e-5)
