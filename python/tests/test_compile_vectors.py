"""Vectors of several dimensions, masks and vectors of `index`, of which LLVM lowers only some."""

import itertools

import numpy as np
import pytest
from backends import backend, llvm_only, to_function, wasm_only  # noqa: F401
from numpy.testing import assert_array_equal

from mlirkit import ir
from mlirkit.compile import RunError

A = np.array([[3, -9, 40, 1], [-128, 7, 6, -1]])
B = np.array([[2, 3, 1, 5], [4, 0, 2, 3]])
MASK = np.array([[1, 0, 1, 1], [0, 1, 1, 0]], bool)
ARRAY = np.arange(100, 124).reshape(4, 6)
WINDOW = np.s_[1:3, 1:5]


def compiled(text):
    return to_function(ir.Module.parse(text, ir.Context()), opt_level=0)


def run(body, element="i64"):
    """Return what body makes %r of A, B and MASK, and what it leaves of ARRAY."""
    function = compiled(f"""
    !e = {element}
    !t = tensor<2x4x!e>
    !v = vector<2x4x!e>
    !row = vector<4x!e>
    !k = vector<2x4xi1>
    !m = memref<?x?x!e>
    func.func @f(%x: !t, %y: !t, %set: tensor<2x4xi1>, %m: !m, %i: index) -> !t {{
      %z = arith.constant 0 : index
      %p = ub.poison : !e
      %no = arith.constant false
      %a = vector.transfer_read %x[%z, %z], %p : !t, !v
      %b = vector.transfer_read %y[%z, %z], %p : !t, !v
      %k = vector.transfer_read %set[%z, %z], %no : tensor<2x4xi1>, !k
      %at = arith.constant dense<[[0, 1, 2, 3], [6, 7, 8, 9]]> : vector<2x4xi32>
      {body}
      %t = vector.transfer_write %{"r" if "%r" in body else "a"}, %x[%z, %z] : !v, !t
      return %t : !t
    }}""")
    dtype = np.float32 if element == "f32" else np.int64
    array = ARRAY.astype(dtype)
    return function(A.astype(dtype), B.astype(dtype), MASK, array, 1), array


GATHER = "vector.gather %m[%i, %i][%at], {}, %a : !m, vector<2x4xi32>, !k, !v into !v"


@pytest.mark.parametrize(
    ("read", "expected"),
    [
        ("vector.load %m[%i, %i] : !m, !v", ARRAY[WINDOW]),
        ("affine.vector_load %m[%i, 1] : !m, !v", ARRAY[WINDOW]),
        ("vector.maskedload %m[%i, %i], %k, %a : !m, !k, !v into !v", np.where(MASK, ARRAY[WINDOW], A)),
        (f"vector.mask %k {{ {GATHER.format('%big')} }} : !k -> !v", np.where(MASK & (A > B), ARRAY[WINDOW], A)),
        (
            "vector.mask %k, %b { vector.transfer_read %m[%i, %i], %p : !m, !v } : !k -> !v",
            np.where(MASK, ARRAY[WINDOW], B),
        ),
        ("vector.mask %k, %b { vector.yield %a : !v } : !k -> !v", np.where(MASK, A, B)),
    ],
)
def test_reads(read, expected):
    assert_array_equal(run(f"%big = arith.cmpi sgt, %a, %b : !v\n%r = {read}")[0], expected)


@pytest.mark.parametrize(
    ("write", "where", "written"),
    [
        ("vector.store %a, %m[%i, %i] : !m, !v", WINDOW, A),
        ("vector.maskedstore %m[%i, %i], %k, %a : !m, !k, !v", WINDOW, np.where(MASK, A, ARRAY[WINDOW])),
        (
            "vector.scatter %m[%i, %i][%at], %k, %a : !m, vector<2x4xi32>, !k, !v",
            WINDOW,
            np.where(MASK, A, ARRAY[WINDOW]),
        ),
    ],
)
def test_writes(write, where, written):
    expected = ARRAY.copy()
    expected[where] = written
    assert_array_equal(run(write)[1], expected)


EXPAND = "%r = vector.expandload %m[{}], {}, %a : !m, !k, !v into !v"
COMPRESS = "vector.compressstore %m[{}], {}, %a : !m, !k, !v"


@llvm_only
@pytest.mark.parametrize("access", [EXPAND, COMPRESS])
def test_native_code_refuses_to_expand_or_compress_several_rows(access):
    with pytest.raises(ir.MLIRError, match="Failure while lowering"):
        run(access.format("%i, %i", "%k"))


@wasm_only
def test_expansion_and_compression():
    where = [1, 1, 1, 2, 2], [1, 2, 3, 1, 2]
    expanded, compressed = A.copy(), ARRAY.copy()
    expanded[MASK], compressed[where] = ARRAY[where], A[MASK]
    assert_array_equal(run(EXPAND.format("%i, %i", "%k"))[0], expanded)
    assert_array_equal(run(COMPRESS.format("%i, %i", "%k"))[1], compressed)


@wasm_only
def test_each_row_of_an_expansion_is_checked():
    given = (
        "%three = arith.constant 3 : index\n%four = arith.constant 4 : index\n%all = vector.constant_mask [{}] : !k\n"
    )
    assert_array_equal(run(given.format("2, 4") + EXPAND.format("%i, %i", "%all"))[0], ARRAY[WINDOW])
    assert_array_equal(run(given.format("1, 4") + EXPAND.format("%three, %i", "%all"))[0], [ARRAY[3, 1:5], A[1]])
    assert_array_equal(
        run(given.format("1, 4") + EXPAND.format("%i, %three", "%k"))[0][MASK], [109, 110, 111, 115, 116]
    )
    for at in ("%three, %i", "%i, %four"):
        with pytest.raises(RunError, match="out of bounds"):
            run(given.format("1, 4") + EXPAND.format(at, "%k"))


@pytest.mark.parametrize("dims", [*itertools.permutations(range(3), 2), (2, 0, 1), (1, None, 0), (None, 0)], ids=str)
def test_a_masked_transfer_in_any_order(dims):
    moved = sorted(dim for dim in dims if dim is not None)
    order = ", ".join("0" if dim is None else f"d{dim}" for dim in dims)
    options = f"{{permutation_map = affine_map<(d0, d1, d2) -> ({order})>, in_bounds = {[d is None for d in dims]}}}"
    write = f"vector.transfer_write %v, %to[%i, %i, %i], %k {options.lower()} : !v, !m"
    function = compiled(f"""
    !m = memref<?x?x?xi64>
    !v = vector<{"3x" * len(dims)}i64>
    !t = tensor<{"3x" * len(dims)}i64>
    !set = tensor<{"3x" * len(moved)}i1>
    func.func @f(%from: !m, %to: !m, %set: !set, %i: index) -> !t {{
      %z = arith.constant 0 : index
      %p = arith.constant -1 : i64
      %no = arith.constant false
      %k = vector.transfer_read %set[{", ".join(["%z"] * len(moved))}], %no : !set, vector<{"3x" * len(moved)}i1>
      %v = vector.transfer_read %from[%i, %i, %i], %p, %k {options.lower()} : !m, !v
      {"" if None in dims else write}
      %e = tensor.empty() : !t
      %t = vector.transfer_write %v, %e[{", ".join(["%z"] * len(dims))}] : !v, !t
      return %t : !t
    }}""")
    source = np.arange(1, 49, dtype=np.int64).reshape(4, 3, 4)
    mask = np.random.default_rng(3).random([3] * len(moved)) < 0.6
    read, target, written = np.full([3] * len(dims), -1), np.zeros_like(source), np.zeros_like(source)
    for lane in np.ndindex(read.shape):
        steps = dict(zip(dims, lane, strict=True))
        at = tuple(1 + steps.get(dim, 0) for dim in range(3))
        if mask[tuple(steps[dim] for dim in moved)] and np.less(at, source.shape).all():
            read[lane] = written[at] = source[at]
    assert_array_equal(function(source, target, mask, 1), read)
    assert None in dims or (target == written).all()


SUMS = """vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>,
    affine_map<(i, j) -> (j)>], iterator_types = ["reduction", "parallel"]}"""
FIRST, SPREAD = "%first = vector.extract %a[0] : !row from !v\n", "\n%r = vector.broadcast %s : !row to !v"


def narrow_sums(narrowing, type_):
    return f"""{FIRST} %c = {narrowing} %a : !v to {type_}
        %s = {SUMS} %c, %c, %first : {type_}, {type_} into !row {SPREAD}"""


def each(function):
    return np.vectorize(lambda n: function(int(n) % 2**64))(A)


@pytest.mark.parametrize(
    ("element", "body", "expected"),
    [
        ("i64", "%r = math.absi %a : !v", abs(A)),
        ("i64", "%r = math.ctlz %a : !v", each(lambda n: 64 - n.bit_length())),
        ("i64", "%r = math.cttz %a : !v", each(lambda n: (n & -n).bit_length() - 1)),
        ("i64", "%low, %r = arith.mulsi_extended %a, %b : !v", (A * B) >> 63),
        ("i64", "%low, %r = arith.mului_extended %a, %a : !v", each(lambda n: (n * n >> 64) - (n >> 63 << 64))),
        ("i64", narrow_sums("arith.trunci", "vector<2x4xi8>"), A[0] + (A * A).sum(0)),
        ("f32", narrow_sums("arith.truncf", "vector<2x4xf16>"), A[0] + (A * A).sum(0)),
        ("f32", "%s, %c = math.sincos %a : !v\n%r = math.copysign %b, %s : !v", B * np.sign(np.sin(A))),
        (
            "i64",
            f"%w = vector.shuffle %a, %b [-1, 3] : !v, !v\n%s = vector.extract %w[1] : !row from !v {SPREAD}",
            B[1],
        ),
        ("index", "%r, %carry = arith.addui_extended %a, %b : !v, !k", A + B),
        ("index", "%r = math.ipowi %a, %b : !v", A**B),
        ("index", f"{FIRST} %s = {SUMS} %a, %b, %first : !v, !v into !row {SPREAD}", A[0] + (A * B).sum(0)),
        (
            "index",
            f"""{FIRST} %s = vector.mask %k {{ vector.multi_reduction <add>, %a, %first [0] : !v to !row }}
                : !k -> !row {SPREAD}""",
            A[0] + (A * MASK).sum(0),
        ),
        (
            "index",
            """%even, %odd = vector.deinterleave %a : !v -> vector<2x2x!e>
            %r = vector.interleave %odd, %even : vector<2x2x!e> -> !v""",
            A[:, [1, 0, 3, 2]],
        ),
    ],
)
def test_computations(element, body, expected):
    assert_array_equal(run(body, element)[0], np.broadcast_to(expected, A.shape))


@llvm_only
def test_an_error_names_the_operation_that_is_not_lowered():
    with pytest.raises(ir.MLIRError, match=r""""k.py":3:4: 'vector.transfer_read' op has no lowering .* memref<3x"""):
        run("""%rows = memref.alloc() : memref<3x!row>
            %pad = vector.extract %a[0] : !row from !v
            %r = vector.transfer_read %rows[%i], %pad : memref<3x!row>, !v loc("k.py":3:4)""")


def test_the_rows_of_a_transfer_do_not_wrap_around_into_the_array():
    function = compiled("""func.func @f(%m: memref<?x1xi8>, %i: index) -> i8 {
      %z = arith.constant 0 : index
      %pad = arith.constant 7 : i8
      %v = vector.transfer_read %m[%i, %z], %pad : memref<?x1xi8>, vector<2x1xi8>
      %r = vector.extract %v[1, 0] : i8 from vector<2x1xi8>
      return %r : i8
    }""")
    assert [function(np.int8([[1], [2]]), i) for i in (0, 1, 2**63 - 1)] == [2, 7, 7]
