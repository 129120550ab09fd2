"""The run-time checks of `to_function`: each case runs on a grid of numbers, and NumPy says what it must give."""

import itertools
import re
from typing import NamedTuple

import numpy as np
import pytest
from backends import backend, to_function  # noqa: F401
from numpy.lib.stride_tricks import sliding_window_view

from mlirkit import ir
from mlirkit.compile import RunError

BOUNDS, SIZES, ZERO = "out of bounds", "size mismatch", "division by zero"
LEAST = -(2**63)
SMALL = range(7)
WIDE = [LEAST, -2, -1, *range(8), 2**32, 2**62, 2**63 - 1]
T = np.arange(1, 7, dtype=np.int64)
U = np.arange(11, 23, dtype=np.int64).reshape(3, 4)

# A case sees T as %t and %m, U as %u and %n, and the indices %i, %j and %k, or %x and %y as integers.
# %a and %b are the first i and j elements of T, and %w is the first i rows and j columns of U.
PRELUDE = {
    "%x": "%x = arith.index_cast %i : index to i64",
    "%y": "%y = arith.index_cast %j : index to i64",
    "%a": "%a = tensor.extract_slice %t[0] [%i] [1] : !t to !t",
    "%b": "%b = tensor.extract_slice %t[0] [%j] [1] : !t to !t",
    "%w": "%w = tensor.extract_slice %u[0, 0] [%i, %j] [1, 1] : !u to !u",
    "%c0": "%c0 = arith.constant 0 : index",
    "%nine": "%nine = arith.constant 9 : i64",
    "%nines": "%nines = arith.constant dense<9> : !v",
    "%steps": "%steps = arith.constant dense<[0, 1, 2, 3]> : !v",
    "%mask": "%mask = vector.create_mask %j : vector<4xi1>",
}
ALIASES = """
!t = tensor<?xi64>
!u = tensor<?x?xi64>
!m = memref<?xi64>
!n = memref<?x?xi64>
!v = vector<4xi64>
!s = memref<?xi64, strided<[?], offset: ?>>
!p = memref<?x?xi64, strided<[?, 1]>>
"""


class Case(NamedTuple):
    body: str  # it makes %r
    type: str  # of %r; or "%m" or "%n" for a case that changes that memref
    kinds: str  # that a failure may have
    model: object  # returns the result, or None for a failure
    grid: object = WIDE


def part(array, *spans):
    """Return the slice with an offset, a size and a stride for each dimension, if it is in bounds."""
    if any(not 0 <= size < 2**32 for _, size, _ in spans):
        return None
    if any(size == 0 for _, size, _ in spans):
        return np.zeros([size for _, size, _ in spans], int)
    indices = [[offset + n * stride for n in range(size)] for offset, size, stride in spans]
    if all(0 <= n < bound for each, bound in zip(indices, array.shape, strict=True) for n in each):
        return array[np.ix_(*indices)]
    return None


def at(array, *index):
    return array[index] if all(0 <= n < size for n, size in zip(index, array.shape, strict=True)) else None


def stored(array, places, values=9):
    """Return a copy with values at the places, each an index or a tuple of them, if all are in bounds."""
    copy = array.copy()
    for place, value in zip(places, np.broadcast_to(values, len(places)), strict=True):
        if at(array, *(place if isinstance(place, tuple) else [place])) is None:
            return None
        copy[place] = value
    return copy


def lanes(array, places, count=4):
    """Return the elements at the first count places, and nines for the other lanes."""
    found = [at(array, place) if n < count else 9 for n, place in enumerate(places)]
    return None if None in found else found


def on(count):
    return min(max(count, 0), 4)


def divided(function):
    return lambda i, j: None if j == 0 or (i, j) == (LEAST, -1) else function(i, j)


def unsigned(function):
    return lambda i, j: None if j == 0 else np.uint64(function(i % 2**64, j % 2**64)).astype(np.int64)


def truncated(i, j):
    return abs(i) // abs(j) * (1 if (i < 0) == (j < 0) else -1)


def integers(name, model):
    return Case(f"%r = {name} %x, %y : i64", "i64", ZERO, model)


def indices(name, model):
    return Case(f"%r = {name} %i, %j", "index", ZERO, model)


SIGNED = {
    ("divsi", "divs"): divided(truncated),
    ("remsi", "rems"): divided(lambda i, j: i - j * truncated(i, j)),
    ("floordivsi", "floordivs"): divided(lambda i, j: i // j),
    ("ceildivsi", "ceildivs"): divided(lambda i, j: -(-i // j)),
}
UNSIGNED = {
    ("divui", "divu"): unsigned(lambda i, j: i // j),
    ("remui", "remu"): unsigned(lambda i, j: i % j),
    ("ceildivui", "ceildivu"): unsigned(lambda i, j: -(-i // j)),
}


def shifted_quotients(i):
    return None if i in T else [truncated(int(n), int(n) - i) for n in T]


SCALARS = [
    *(integers(f"arith.{name}", model) for (name, _), model in (SIGNED | UNSIGNED).items()),
    *(indices(f"index.{name}", model) for (_, name), model in (SIGNED | UNSIGNED).items()),
    integers("math.ipowi", lambda i, j: i**j if j >= 0 else int(i**j) if i else None)._replace(grid=range(-2, 3)),
    Case(
        """%p = vector.broadcast %x : i64 to vector<2x2xi64>
        %q = vector.from_elements %nine, %nine, %y, %nine : vector<2x2xi64>
        %d = arith.divsi %p, %q : vector<2x2xi64>
        %r = vector.extract %d[1, 0] : i64 from vector<2x2xi64>""",
        "i64",
        ZERO,
        divided(truncated),
    ),
    *(
        Case(
            f"%s = tensor.splat %x : tensor<6xi64>\n%c = tensor.cast %s : tensor<6xi64> to !t\n"
            f"%d = arith.subi %t, %c : !t\n%r = {division}",
            "!t",
            ZERO,
            shifted_quotients,
            range(-1, 9),
        )
        for division in ("arith.divsi %t, %d : !t", "linalg.div ins(%t, %d : !t, !t) outs(%t : !t) -> !t")
    ),
    Case(
        "%r = scf.for %l = %c0 to %j step %i iter_args(%last = %c0) -> index { scf.yield %l : index }",
        "index",
        BOUNDS,
        lambda i, j: max(range(0, j, i), default=0) if i > 0 else None,
        range(-2, 5),
    ),
    *(
        Case(
            loop + " step (%i) { memref.store %nine, %m[%l] : !m }",
            "%m",
            BOUNDS,
            lambda i, j: stored(T, range(0, j, i)) if i > 0 else None,
            range(-2, 9),
        )
        for loop in ("scf.parallel (%l) = (%c0) to (%j)", "scf.forall (%l) = (0) to (%j)")
    ),
]

TENSORS = [
    Case("%r = arith.addi %a, %b : !t", "!t", SIZES, lambda i, j: 2 * T[:i] if i == j else None, SMALL),
    Case(
        "%c = arith.cmpi eq, %a, %a : !t\n%r = arith.select %c, %b, %b : tensor<?xi1>, !t",
        "!t",
        SIZES,
        lambda i, j: T[:i] if i == j else None,
        SMALL,
    ),
    Case("%c = index.cmp slt(%i, %j)\n%r = arith.select %c, %b, %a : !t", "!t", "", lambda i, j: T[: max(i, j)], SMALL),
    Case("%r = tensor.extract %u[%i, %j] : !u", "i64", BOUNDS, lambda i, j: at(U, i, j)),
    Case("%r = tensor.insert %nine into %t[%i] : !t", "!t", BOUNDS, lambda i: stored(T, [i])),
    Case("%r = tensor.dim %u, %i : !u", "index", BOUNDS, lambda i: at(np.array(U.shape), i)),
    Case(
        "%r = tensor.extract_slice %t[%i] [%j] [%k] : !t to !t",
        "!t",
        BOUNDS + SIZES,
        lambda i, j, k: part(T, (i, j, k)),
        [n for n in WIDE if n != 2**32],
    ),
    Case(
        "%r = tensor.insert_slice %a into %u[%k, 0] [1, %j] [1, 1] : !t into !u",
        "!u",
        BOUNDS + SIZES,
        lambda i, j, k: stored(U, [(k, n) for n in range(j)], T[:j]) if i == j else None,
        SMALL,
    ),
    Case(
        """%r = scf.forall (%l) in (1) shared_outs(%o = %t) -> !t {
          scf.forall.in_parallel { tensor.parallel_insert_slice %a into %o[%j] [%i] [1] : !t into !t }
        }""",
        "!t",
        BOUNDS,
        lambda i, j: stored(T, range(j, j + i), T[:i]),
        SMALL,
    ),
    Case(
        "%r = tensor.cast %a : !t to tensor<3xi64>", "tensor<3xi64>", SIZES, lambda i: T[:3] if i == 3 else None, SMALL
    ),
    Case(
        "%any = tensor.cast %w : !u to tensor<*xi64>\n%r = tensor.cast %any : tensor<*xi64> to tensor<2x?xi64>",
        "tensor<2x?xi64>",
        SIZES,
        lambda i, j: U[:2, :j] if i == 2 else None,
        range(4),
    ),
    Case(
        "%r = tensor.expand_shape %t [[0, 1]] output_shape [%i, %j] : !t into !u",
        "!u",
        BOUNDS + SIZES,
        lambda i, j: T.reshape(i, j) if i > 0 and i * j == 6 else None,
        [*WIDE, -3],
    ),
    Case("%r = tensor.collapse_shape %w [[0, 1]] : !u into !t", "!t", "", lambda i, j: U[:i, :j].ravel(), range(4)),
    Case(
        "%s = tensor.from_elements %i, %j : tensor<2xindex>\n%r = tensor.reshape %t(%s) : (!t, tensor<2xindex>) -> !u",
        "!u",
        BOUNDS + SIZES,
        lambda i, j: T.reshape(i, j) if i > 0 and i * j == 6 else None,
        [*WIDE, -3],
    ),
    Case(
        "%r = tensor.pad %t low[%i] high[%j] { ^each(%l: index): tensor.yield %nine : i64 } : !t to tensor<9xi64>",
        "tensor<9xi64>",
        SIZES,
        lambda i, j: np.pad(T, (i, j), constant_values=9) if min(i, j) >= 0 and i + j == 3 else None,
    ),
    Case(
        "%r = tensor.concat dim(0) %w, %u : (!u, !u) -> !u",
        "!u",
        SIZES,
        lambda i, j: np.vstack([U[:i], U]) if j == 4 else None,
        [(i, j) for i in range(4) for j in range(5)],
    ),
    *(
        Case(
            body,
            "!u",
            BOUNDS + SIZES,
            lambda i, j: np.full((i, j), 9) if 0 <= min(i, j) <= max(i, j) < 8 else None,
            [LEAST, -1, 1, 3, 2**55, 2**62],
        )
        for body in (
            "%r = tensor.splat %nine[%i, %j] : !u",
            "%r = tensor.generate %i, %j { ^each(%p: index, %q: index): tensor.yield %nine : i64 } : !u",
            "%e = tensor.empty(%i, %j) : !u\n%r = linalg.fill ins(%nine : i64) outs(%e : !u) -> !u",
            "%e = bufferization.alloc_tensor(%i, %j) : !u\n%r = linalg.fill ins(%nine : i64) outs(%e : !u) -> !u",
        )
    ),
    Case(
        "bufferization.materialize_in_destination %a in writable %m : (!t, !m) -> ()",
        "%m",
        SIZES,
        lambda i: T if i == 6 else None,
        SMALL,
    ),
]

MEMREFS = [
    Case("%r = memref.load %n[%i, %j] : !n", "i64", BOUNDS, lambda i, j: at(U, i, j)),
    *(
        Case(body, "%m", BOUNDS, lambda i: stored(T, [i]))
        for body in (
            "memref.store %nine, %m[%i] : !m",
            "affine.store %nine, %m[symbol(%i)] : !m",
            "%old = memref.atomic_rmw assign %nine, %m[%i] : (i64, !m) -> i64",
            "%old = memref.generic_atomic_rmw %m[%i] : !m { ^bb0(%e: i64):\n"
            "%most = arith.maxsi %e, %nine : i64\nmemref.atomic_yield %most : i64 }",
        )
    ),
    Case(
        "%r = memref.subview %m[%i] [%j] [%k] : !m to !s",
        "!s",
        BOUNDS + SIZES,
        lambda i, j, k: part(T, (i, j, k)),
        [n for n in WIDE if n != 2**32],
    ),
    *(
        Case(
            f"{source}\n%r = memref.reinterpret_cast %s to offset: [%i], sizes: [%j], strides: [%k] : {type_} to !s",
            "!s",
            BOUNDS + SIZES,
            lambda i, j, k: part(U.ravel(), (i, j, k)),
            [LEAST, -1, 0, 1, 2, 5, 11, 12, 2**62],
        )
        for source, type_ in (
            (
                "%s, %e:5 = memref.extract_strided_metadata %n : !n -> memref<i64>, index, index, index, index, index",
                "memref<i64>",
            ),
            (
                "%any = memref.cast %n : !n to memref<*xi64>\n%c = arith.constant true\n"
                "%s = arith.select %c, %any, %any : memref<*xi64>",
                "memref<*xi64>",
            ),
        )
    ),
    Case(
        "%s = memref.subview %m[%i] [%j] [%k] : !m to !s\n%r = memref.cast %s : !s to !m",
        "!m",
        SIZES,
        lambda i, j, k: T[:j] if j == 0 or (i == 0 and (k == 1 or j == 1)) else None,
        range(3),
    ),
    Case(
        "%any = memref.cast %n : !n to memref<*xi64>\n%r = memref.cast %any : memref<*xi64> to !m",
        "!m",
        SIZES,
        lambda: None,
    ),
    Case(
        """%s = memref.subview %n[0, 0] [%i, %j] [1, 1] : !n to !p
        %r = memref.collapse_shape %s [[0, 1]] : !p into memref<?xi64, strided<[?]>>""",
        "memref<?xi64, strided<[?]>>",
        SIZES,
        lambda i, j: U[:i, :j].ravel() if i < 2 or j in (0, 4) else None,
        [(i, j) for i in range(4) for j in range(5)],
    ),
    Case(
        "%r = memref.expand_shape %m [[0, 1]] output_shape [%i, %j] : !m into !n",
        "!n",
        BOUNDS + SIZES,
        lambda i, j: T.reshape(i, j) if i > 0 and i * j == 6 else None,
    ),
    Case(
        """%s = memref.alloca() : memref<1xindex>
        memref.store %i, %s[%c0] : memref<1xindex>
        %r = memref.reshape %n(%s) : (!n, memref<1xindex>) -> !m""",
        "!m",
        BOUNDS + SIZES,
        lambda i: U.ravel() if i == 12 else None,
        [-12, 0, 11, 12, 13],
    ),
    Case(
        "%r = memref.alloc(%i) : !m\nmemref.copy %m, %r : !m to !m",
        "!m",
        BOUNDS + SIZES,
        lambda i: T if i == 6 else None,
    ),
    Case(
        "%s = memref.alloca(%i) : !m\nfunc.call @fill(%s) : (!m) -> ()\n%r = memref.load %s[%c0] : !m",
        "i64",
        BOUNDS + SIZES,
        lambda i: 9 if 0 < i < 8 else None,
    ),
    Case(
        """%bytes = memref.alloc() : memref<24xi8>
        %r = memref.view %bytes[%i][%j] : memref<24xi8> to !m
        linalg.fill ins(%nine : i64) outs(%r : !m)""",
        "!m",
        BOUNDS + SIZES,
        lambda i, j: np.full(j, 9) if min(i, j) >= 0 and i + 8 * j <= 24 else None,
        [-8, 0, 1, 2, 3, 8, 16, 24, 2**61],
    ),
    Case(
        "%r = affine.load %n[symbol(%i) floordiv 4, symbol(%i) mod 4] : !n",
        "i64",
        BOUNDS,
        lambda i: at(U.ravel(), i),
        [*WIDE, 11, 12],
    ),
    Case("%r = affine.vector_load %m[symbol(%i) + 1] : !m, !v", "!v", BOUNDS, lambda i: part(T, (i + 1, 4, 1))),
    Case("affine.vector_store %nines, %m[symbol(%i)] : !m, !v", "%m", BOUNDS, lambda i: stored(T, range(i, i + 4))),
    *(
        Case(body, "index", ZERO, lambda i, j, model=model: model(i, j) if j > 0 else None, range(-3, 6))
        for body, model in (
            ("%r = affine.apply affine_map<()[s, d] -> (s mod d)>()[%i, %j]", lambda i, j: i % j),
            ("%r = affine.min affine_map<()[s, d] -> (1, s ceildiv d)>()[%i, %j]", lambda i, j: min(1, -(-i // j))),
            (
                "%r = affine.for %l = %i to affine_map<()[d] -> (8 floordiv d)>()[%j] iter_args(%last = %c0) -> index"
                " { affine.yield %l : index }",
                lambda i, j: max(range(i, 8 // j), default=0),
            ),
            ("%q, %r = affine.delinearize_index %i into (%j) : index, index", lambda i, j: i % j),
        )
    ),
]


def window(i, j, rows=2, columns=3, padded=(True, True)):
    """Return the vector of 2x3 at a place in U. Its lanes from rows and columns on are masked off."""

    def lane(row, column):
        is_past = (padded[0] and i + row >= 3) or (padded[1] and j + column >= 4)
        return 9 if row >= rows or column >= columns or is_past else at(U, i + row, j + column)

    found = [lane(row, column) for row in range(2) for column in range(3)]
    return None if None in found else np.reshape(found, (2, 3))


NEAR = [LEAST, -2, -1, *range(8), 2**32, 2**62]
VECTORS = [
    Case("%r = vector.load %n[%i, %j] : !n, !v", "!v", BOUNDS, lambda i, j: at(U, i, j) and (None if j else U[i])),
    Case("vector.store %nines, %m[%i] : !m, !v", "%m", BOUNDS, lambda i: stored(T, range(i, i + 4))),
    *(
        Case(body, "!v", BOUNDS, lambda i, j: lanes(T, range(i, i + 4), j))
        for body in (
            "%r = vector.maskedload %m[%i], %mask, %nines : !m, vector<4xi1>, !v into !v",
            "%r = vector.expandload %m[%i], %mask, %nines : !m, vector<4xi1>, !v into !v",
            "%r = vector.gather %m[%i] [%steps], %mask, %nines : !m, !v, vector<4xi1>, !v into !v",
            "%r = vector.transfer_read %t[%i], %nine, %mask {in_bounds = [true]} : !t, !v",
            "%r = vector.mask %mask { vector.transfer_read %m[%i], %nine {in_bounds = [true]} : !m, !v }"
            " : vector<4xi1> -> !v",
        )
    ),
    *(
        Case(body, "%m", BOUNDS, lambda i, j: stored(T, range(i, i + on(j))))
        for body in (
            "vector.maskedstore %m[%i], %mask, %nines : !m, vector<4xi1>, !v",
            "vector.compressstore %m[%i], %mask, %nines : !m, vector<4xi1>, !v",
            "vector.scatter %m[%i] [%steps], %mask, %nines : !m, !v, vector<4xi1>, !v",
            "vector.transfer_write %nines, %m[%i], %mask {in_bounds = [true]} : !v, !m",
        )
    ),
    Case(
        "%r = vector.gather %n[%c0, %i] [%steps], %mask, %nines : !n, !v, vector<4xi1>, !v into !v",
        "!v",
        BOUNDS,
        lambda i, j: lanes(U.ravel(), range(i, i + 4), j),
        range(-1, 13),
    ),
    *(
        Case(
            f"%r = vector.transfer_read %n[%i, %j], %nine {{in_bounds = [{claims}]}} : !n, vector<2x3xi64>",
            "vector<2x3xi64>",
            BOUNDS,
            lambda i, j, padded=padded: window(i, j, padded=padded),
            NEAR,
        )
        for claims, padded in (("false, false", (1, 1)), ("true, false", (0, 1)), ("true, true", (0, 0)))
    ),
    Case(
        """%lanes = vector.create_mask %k, %k : vector<2x3xi1>
        %r = vector.transfer_read %u[%i, %j], %nine, %lanes {in_bounds = [true, false],
            permutation_map = affine_map<(d, e) -> (e, d)>} : !u, vector<3x2xi64>""",
        "vector<3x2xi64>",
        BOUNDS,
        lambda i, j, k: None if (found := window(i, j, k, k, (1, 0))) is None else found.T,
        range(-1, 6),
    ),
    Case(
        "vector.transfer_write %nines, %n[%i, %j] {permutation_map = affine_map<(d, e) -> (d)>} : !v, !n",
        "%n",
        BOUNDS,
        lambda i, j: stored(U, [(row, j) for row in range(i, min(i + 4, 3))]),
        NEAR,
    ),
    Case("%r = vector.extract %steps[%i] : i64 from !v", "i64", BOUNDS, lambda i: at(np.arange(4), i)),
    Case("%r = vector.insert %nine, %steps[%i] : i64 into !v", "!v", BOUNDS, lambda i: stored(np.arange(4), [i])),
]


def mapped(expression, model):
    """Return a case in which T[:j] receives the elements of T[:i] at an expression of the index."""
    return Case(
        f"""%r = linalg.generic {{iterator_types = ["parallel"],
            indexing_maps = [affine_map<(d) -> ({expression})>, affine_map<(d) -> (d)>]}}
            ins(%a : !t) outs(%b : !t) {{ ^each(%e: i64, %o: i64): linalg.yield %e : i64 }} -> !t""",
        "!t",
        BOUNDS,
        lambda i, j: lanes(T[:i], map(model, range(j)), j),
        SMALL,
    )


def convolved(i, j, k):
    if j and k and j + k - 1 > i:
        return None
    return T[:k] + (sliding_window_view(T[: j + k - 1], j) @ T[:j] if j and k else 0)


LINALG = [
    Case(
        "%r = linalg.matvec ins(%u, %a : !u, !t) outs(%b : !t) -> !t",
        "!t",
        SIZES,
        lambda i, j: U @ T[:4] + T[:3] if (i, j) == (4, 3) else None,
        SMALL,
    ),
    Case(
        "%o = tensor.extract_slice %t[0] [%k] [1] : !t to !t\n"
        "%r = linalg.conv_1d ins(%a, %b : !t, !t) outs(%o : !t) -> !t",
        "!t",
        BOUNDS,
        convolved,
        SMALL,
    ),
    mapped("3 - d", lambda d: 3 - d),
    mapped("d * 2 + 1", lambda d: d * 2 + 1),
    mapped("d floordiv 2 + d mod 2", lambda d: d // 2 + d % 2),
    mapped("2", lambda d: 2),
    Case(
        """%e = tensor.empty(%j) : tensor<?x2xi64>
        %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %e : !t -> tensor<?x2xi64>""",
        "tensor<?x2xi64>",
        SIZES,
        lambda i, j: T[:i].reshape(j, 2) if i == 2 * j else None,
        SMALL,
    ),
    Case(
        """%e = tensor.empty(%j) : tensor<?x4xi64>
        %r = linalg.pack %a padding_value(%nine : i64) inner_dims_pos = [0] inner_tiles = [4] into %e
            : !t -> tensor<?x4xi64>""",
        "tensor<?x4xi64>",
        SIZES,
        lambda i, j: np.pad(T[:i], (0, -i % 4), constant_values=9).reshape(j, 4) if j == -(-i // 4) else None,
        SMALL,
    ),
    Case(
        """%tiles = tensor.cast %u : !u to tensor<?x4xi64>
        %e = tensor.empty(%i) : !t
        %r = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<?x4xi64> -> !t""",
        "!t",
        SIZES,
        lambda i: U.ravel()[:i] if 8 < i <= 12 else None,
        range(14),
    ),
]


def source(cases):
    """Return a module whose @run runs one of the cases, and gives its result as a tensor of any rank."""
    parameters = "%t: !t, %u: !u, %m: !m, %n: !n, %i: index, %j: index, %k: index"
    lines = [ALIASES, "func.func private @fill(%m: !m) {", PRELUDE["%nine"]]
    lines += ["linalg.fill ins(%nine : i64) outs(%m : !m)", "return }"]
    lines += [f"func.func @run(%case: index, {parameters}) -> memref<*xi64> {{", "cf.switch %number : i32, ["]
    lines.insert(-1, "%number = arith.index_cast %case : index to i32")
    lines += ["default: ^case0", *(f", {n}: ^case{n}" for n in range(len(cases))), "]"]
    operands, types = re.sub(r": [!\w]+", "", parameters), re.sub(r"%\w: ", "", parameters)
    for n in range(len(cases)):
        lines += [f"^case{n}:", f"%r{n} = call @case{n}({operands}) : ({types}) -> memref<*xi64>"]
        lines += [f"return %r{n} : memref<*xi64>"]
    lines += ["}"]
    for n, case in enumerate(cases):
        lines += [f"func.func private @case{n}({parameters}) -> memref<*xi64> {{"]
        lines += [line for name, line in PRELUDE.items() if re.search(rf"{name}\b", case.body)]
        lines += [case.body, as_memref(case.type), "return %result : memref<*xi64> }"]
    return "\n".join(lines)


def as_memref(type_):
    if type_[0] == "%":
        return f"%result = memref.cast {type_} : !{type_[1]} to memref<*xi64>"
    type_ = dict(re.findall(r"(!\w) = (.*)", ALIASES)).get(type_, type_)
    if type_.startswith("memref"):
        return f"%result = memref.cast %r : {type_} to memref<*xi64>"
    buffer = re.sub(r"^(tensor|vector)", "memref", type_) if "<" in type_ else "memref<i64>"
    if type_.startswith("tensor"):
        steps = f"%out = bufferization.to_buffer %r : {type_} to {buffer}"
    elif type_.startswith("vector"):
        origin = ", ".join(["%origin"] * type_.count("x"))
        steps = f"%origin = arith.constant 0 : index\n%out = memref.alloc() : {buffer}\n"
        steps += f"vector.transfer_write %r, %out[{origin}] : {type_}, {buffer}"
    else:
        steps = "%integer = arith.index_cast %r : index to i64\n" if type_ == "index" else ""
        steps += f"%out = memref.alloc() : {buffer}\nmemref.store {'%integer' if steps else '%r'}, %out[] : {buffer}"
    return f"{steps}\n%result = memref.cast %out : {buffer} to memref<*xi64>"


@pytest.mark.parametrize("cases", ["SCALARS", "TENSORS", "MEMREFS", "VECTORS", "LINALG"])
def test_a_call_gives_numpy_s_result_or_fails(cases):
    cases = globals()[cases]
    run = to_function(ir.Module.parse(source(cases), ir.Context()))
    wrong = {}
    for n, case in enumerate(cases):
        names = [name for name in "ijk" if name in case.model.__code__.co_varnames[: case.model.__code__.co_argcount]]
        grid = case.grid if isinstance(case.grid[0], tuple) else itertools.product(case.grid, repeat=len(names))
        for point in grid:
            expected = case.model(**dict(zip(names, point, strict=True)))
            try:
                found = run(n, T, U, T.copy(), U.copy(), *(*point, 0, 0, 0)[:3])
                is_right = expected is not None and np.array_equal(found, expected)
            except RunError as error:
                found, is_right = error, expected is None and error.kind in case.kinds
            if not is_right:
                wrong.setdefault(case.body, f"at {point}: expected {expected}, but got {found}")
    assert not wrong, "\n".join(f"{body}\n  {fault}" for body, fault in wrong.items())
