# reference: jaxlib
"""Affine expressions, maps and integer sets."""

# ruff: noqa: B023
from jaxlib.mlir import ir


def show(label, compute):
    try:
        print(f"{label}: {compute()!r}")
    except Exception as error:
        print(f"{label}: {type(error).__name__}" + ("" if isinstance(error, TypeError) else f": {error}"))


with ir.Context():
    i, j, n = ir.AffineDimExpr.get(0), ir.AffineExpr.get_dim(1), ir.AffineSymbolExpr.get(0)
    four = ir.AffineConstantExpr.get(4)
    operators = (ir.AffineAddExpr, ir.AffineMulExpr, ir.AffineModExpr, ir.AffineFloorDivExpr, ir.AffineCeilDivExpr)
    for operator in operators:
        made = operator.get(i, n)
        parts = ir.AffineBinaryExpr(made)
        print(type(made).__name__, repr(made), parts.lhs, parts.rhs, made == operator.get(i, n), made == i)
        show("  as a dimension", lambda: ir.AffineDimExpr(made))
    print(i.position, n.position, four.value, len({i, ir.AffineExpr.get_dim(0), ir.AffineExpr.get_symbol(0)}))
    print(i + 1, 1 + i, i - j, 3 - i, i - 3, i * 2, 2 * n, i % 8, 8 % n, four * four, i + ir.AffineExpr.get_constant(0))
    print(ir.AffineExpr.get_floor_div(i * 8, 4), ir.AffineExpr.get_ceil_div(9, four), ir.AffineExpr.get_mod(j, 1))
    print(
        ir.AffineExpr.get_add(2, j), ir.AffineExpr.get_mul(j, n), (i + n).shift_dims(1, 2), (i + n).shift_symbols(1, 3)
    )
    print(ir.AffineExpr.simplify_affine_expr(i + j + n - i, 2, 1), (i * 2).compose(ir.AffineMap.get(2, 0, [i + j])))

    tiled = ir.AffineMap.get(2, 1, [ir.AffineExpr.get_floor_div(i, four), i % 4, j + n])
    maps = [
        tiled,
        ir.AffineMap.get_empty(),
        ir.AffineMap.get_constant(-2),
        ir.AffineMap.get_identity(3),
        ir.AffineMap.get_minor_identity(3, 1),
        ir.AffineMap.get_permutation([2, 0, 1]),
        tiled.get_submap([2, 0]),
        tiled.get_major_submap(1),
        tiled.get_minor_submap(2),
        tiled.replace(n, four, 2, 0),
        *ir.AffineMap.compress_unused_symbols(
            [ir.AffineMap.get(1, 3, [i + ir.AffineSymbolExpr.get(2)])], ir.Context.current
        ),
    ]
    for one in maps:
        print(repr(one), one.n_dims, one.n_symbols, one.n_inputs, one.is_permutation, one.is_projected_permutation)
        print(
            " ", type(one.results).__name__, len(one.results), list(one.results), list(one.results[::-1]), one == tiled
        )
    show("joined", lambda: tiled.results[:1] + tiled.results[-1:])
    show("past the end", lambda: tiled.results[3])
    show("bad permutation", lambda: ir.AffineMap.get_permutation([0, 0]))
    show("bad position", lambda: tiled.get_submap([3]))
    show("bad count", lambda: tiled.get_major_submap(5))

    band = ir.IntegerSet.get(2, 1, [i - j, n - i - 1], [True, False])
    for one in (band, ir.IntegerSet.get_empty(1, 1), band.get_replaced([j, four], [i], 2, 0)):
        print(repr(one), one.n_dims, one.n_symbols, one.n_inputs, one.n_equalities, one.n_inequalities)
        print(" ", one.is_canonical_empty, one == band, type(one.constraints).__name__, len(one.constraints))
        print(" ", [(type(c).__name__, str(c.expr), c.is_eq) for c in one.constraints])
    show("no constraints", lambda: ir.IntegerSet.get(1, 0, [], []))
    show("few flags", lambda: ir.IntegerSet.get(1, 0, [i], []))
    show("few replacements", lambda: band.get_replaced([i], [n], 1, 1))
