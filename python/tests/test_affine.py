"""Affine expressions, maps and sets. See upstream.py for running these on upstream's bindings."""

import pytest

from mlirkit import ir

pytestmark = pytest.mark.usefixtures("context")

Expr, Map, Set = ir.AffineExpr, ir.AffineMap, ir.IntegerSet
d, s, c = Expr.get_dim, Expr.get_symbol, Expr.get_constant


def parse_map(text):
    return ir.Attribute.parse(f"affine_map<{text}>").value


def sample():
    return parse_map("(d0, d1)[s0] -> (d0 + s0, d1, d0 * 2)")


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: d(0) + s(1), "d0 + s1"),
        (lambda: 2 + d(0) + 3, "d0 + 5"),
        (lambda: d(0) - d(1), "d0 - d1"),
        (lambda: d(0) - 2, "d0 - 2"),
        (lambda: 2 - d(0), "-d0 + 2"),
        (lambda: d(0) - d(0), "0"),
        (lambda: 3 * (d(0) + 1) * 2, "(d0 + 1) * 6"),
        (lambda: d(0) * s(0), "d0 * s0"),
        (lambda: d(0) % 4, "d0 mod 4"),
        (lambda: 3 % s(0), "3 mod s0"),
        (lambda: d(0) * 8 % 4, "0"),
        (lambda: Expr.get_floor_div(d(0), 2), "d0 floordiv 2"),
        (lambda: Expr.get_floor_div(-7, c(2)), "-4"),
        (lambda: Expr.get_ceil_div(d(0), s(0)), "d0 ceildiv s0"),
        (lambda: Expr.get_mul(2, d(0)), "d0 * 2"),
        (lambda: (d(0) + d(2) + s(0)).compose(sample()), "d0 + s0 + d0 * 2 + s0"),
        (lambda: (d(0) + d(1) + d(2)).shift_dims(2, 3, 1), "d0 + d4 + d2"),
        (lambda: (d(0) + s(0)).shift_symbols(num_symbols=1, shift=2), "d0 + s2"),
        (lambda: Expr.simplify_affine_expr(d(0) + s(0) + d(0) + d(1) - s(0), 2, 1), "d0 * 2 + d1"),
    ],
)
def test_expressions(make, text):
    assert (str(make()), repr(make())) == (text, f"AffineExpr({text})")
    assert make() == make()
    assert hash(make()) == hash(make())


@pytest.mark.parametrize(
    "cls", [ir.AffineAddExpr, ir.AffineMulExpr, ir.AffineModExpr, ir.AffineFloorDivExpr, ir.AffineCeilDivExpr]
)
def test_operators_have_classes(cls):
    made = cls.get(d(1), s(2))
    assert type(made) is type(Map.get(2, 3, [made]).results[0].maybe_downcast()) is cls
    assert (ir.AffineBinaryExpr(made).lhs, made.rhs) == (d(1), s(2))


def test_leaves():
    assert (ir.AffineDimExpr.get(3).position, ir.AffineSymbolExpr.get(2).position) == (3, 2)
    assert ir.AffineConstantExpr(c(2) * -21).value == -42
    assert d(0) != s(0) and d(0) != 0


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: Map.get(2, 1, [d(1), s(0) + 1]), "(d0, d1)[s0] -> (d1, s0 + 1)"),
        (lambda: Map.get_constant(-2), "() -> (-2)"),
        (lambda: Map.get_empty(), "() -> ()"),
        (lambda: Map.get_identity(2), "(d0, d1) -> (d0, d1)"),
        (lambda: Map.get_minor_identity(3, 1), "(d0, d1, d2) -> (d2)"),
        (lambda: Map.get_permutation([1, 2, 0]), "(d0, d1, d2) -> (d1, d2, d0)"),
        (lambda: sample().get_submap([2, 1]), "(d0, d1)[s0] -> (d0 * 2, d1)"),
        (lambda: sample().get_major_submap(1), "(d0, d1)[s0] -> (d0 + s0)"),
        (lambda: sample().get_minor_submap(2), "(d0, d1)[s0] -> (d1, d0 * 2)"),
        (lambda: sample().replace(d(0), c(4), 2, 2), "(d0, d1)[s0, s1] -> (s0 + 4, d1, 8)"),
        (lambda: sample().replace(d(0) + s(0), d(1), 2, 0), "(d0, d1) -> (d1, d1, d0 * 2)"),
    ],
)
def test_maps(make, text):
    assert repr(make()) == f"AffineMap({text})"
    assert make() == parse_map(text)


def test_map_properties():
    m = sample()
    assert (m.n_dims, m.n_symbols, m.n_inputs, len(m.results)) == (2, 1, 3, 3)
    assert (m.results[-1], list(m.results[::-2])) == (d(0) * 2, [d(0) * 2, d(0) + s(0)])
    assert m.results[:1] + m.results[1:2] == [d(0) + s(0), d(1)]
    assert m != ir.AffineMapAttr.get(m) and ir.AffineMapAttr.get(m) != m


@pytest.mark.parametrize(
    ("text", "permutation", "projected"),
    [
        ("() -> ()", True, True),
        ("(i, j) -> (j, i)", True, True),
        ("(i, j) -> (j)", False, True),
        ("(i, j) -> (i, i)", False, False),
        ("(i, j) -> (i, 0)", False, False),
        ("(i)[n] -> (i)", False, False),
    ],
)
def test_permutations(text, permutation, projected):
    assert (parse_map(text).is_permutation, parse_map(text).is_projected_permutation) == (permutation, projected)


def test_compress_unused_symbols(context):
    maps = Map.compress_unused_symbols([Map.get(1, 4, [d(0) + s(3)]), Map.get(1, 4, [s(1), d(0)])], context)
    assert [str(m) for m in maps] == ["(d0)[s0, s1] -> (d0 + s1)", "(d0)[s0, s1] -> (s0, d0)"]


def test_sets():
    made = Set.get(2, 1, [d(0) - d(1), s(0) - 4], [True, False])
    assert repr(made) == "IntegerSet((d0, d1)[s0] : (d0 - d1 == 0, s0 - 4 >= 0))"
    assert (made.n_dims, made.n_symbols, made.n_inputs, made.n_equalities, made.n_inequalities) == (2, 1, 3, 1, 1)
    assert [(str(item.expr), item.is_eq) for item in made.constraints] == [("d0 - d1", True), ("s0 - 4", False)]
    assert str(made.get_replaced([s(0), d(0)], [s(1)], 1, 2)) == "(d0)[s0, s1] : (-d0 + s0 == 0, s1 - 4 >= 0)"
    assert (made.is_canonical_empty, Set.get(1, 0, [c(1)], [True]).is_canonical_empty) == (False, True)
    assert str(Set.get_empty(1, 1)) == "(d0)[s0] : (1 == 0)"


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: ir.AffineDimExpr(s(0)), ValueError, r"affine expression to AffineDimExpr \(from AffineExpr\(s0\)\)"),
        (lambda: d(0) + 1.5, TypeError, None),
        (lambda: d(0) * 2**63, TypeError, None),
        (lambda: Expr.get_add(1, 2), TypeError, None),
        (lambda: Map.get(1, 0, [1]), RuntimeError, "Invalid expression when attempting to create an AffineMap"),
        (lambda: Map.get_permutation([1, 1]), RuntimeError, "Invalid permutation"),
        (lambda: sample().get_submap([3]), ValueError, "result position out of bounds"),
        (lambda: sample().get_major_submap(3), ValueError, "number of results out of bounds"),
        (lambda: sample().results[3], IndexError, "index out of range"),
        (lambda: Set.get(1, 0, [], []), ValueError, "Expected non-empty list of constraints"),
        (lambda: Set.get(1, 0, [d(0)], []), ValueError, "to match that of equality flags"),
        (lambda: Set.get(1, 0, [None], [True]), RuntimeError, r"Invalid expression \(None\?\)"),
        (lambda: Set.get_empty(1, 1).get_replaced([d(0)], [], 1, 1), ValueError, "to match that of symbols"),
        (lambda: ir.AffineMapAttr(sample()), TypeError, None),
    ],
)
def test_refusals(call, error, text):
    with pytest.raises(error, match=text):
        call()


@pytest.mark.parametrize(
    ("call", "text"),
    [
        (lambda: d(-1), "position must be between 0 and"),
        (lambda: Map.get(1, 0, [d(1)]), "d1 is not among 1 dimensions"),
        (lambda: Map.get_minor_identity(1, 2), "number of results must not exceed that of dimensions"),
        (lambda: Map.get_identity(2**40), "n_dims must be between 0 and"),
        (lambda: d(0) + d(0, ir.Context()), "rhs belongs to another context"),
    ],
)
def test_differs_in_refusing_what_upstream_leaves_undefined(call, text):
    with pytest.raises(ValueError, match=text):
        call()


def test_differs_results_have_the_class_of_what_they_became():
    assert type(d(0) + 0) is ir.AffineDimExpr
    assert ir.AffineConstantExpr.isinstance(c(1) + 1)
    assert str(sample().get_major_submap(0)) == "(d0, d1)[s0] -> ()"
    assert Map.get_permutation([]) == Map.get_empty()


def test_an_expression_deeper_than_the_stack_can_be_rewritten():
    deep = d(0)
    for _ in range(2000):
        deep = Expr.get_floor_div(deep, s(0))
    assert str(deep.shift_dims(1, 1)) == str(deep).replace("d0", "d1")


def test_a_shared_part_is_rewritten_once():
    def doubled(leaf):
        for _ in range(100):
            leaf = Expr.get_floor_div(leaf, leaf + 1)
        return leaf

    assert doubled(s(1)).shift_symbols(2, 1) == doubled(s(2))
    assert doubled(d(0)).compose(Map.get(0, 1, [s(0)])) == doubled(s(0))
    assert Map.compress_unused_symbols([Map.get(0, 2, [doubled(s(1))])]) == [Map.get(0, 1, [doubled(s(0))])]
