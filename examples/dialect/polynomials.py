"""Builds a function in a dialect of our own, and then lowers it to arith."""

from pathlib import Path

import mlirkit
from mlirkit import ir
from mlirkit.dialects import arith, func

poly = mlirkit.load_dialect(Path(__file__).with_name("polynomials.schema"))


def build() -> ir.Module:
    """Return a module with f(x) = (1 + 2x)²."""
    module, f64 = ir.Module.create(), ir.F64Type.get()
    with ir.InsertionPoint(module.body):

        @func.FuncOp.from_py_func(f64)
        def f(x: ir.Value) -> object:
            line = poly.constant(poly.PolynomialType.get(f64), [1.0, 2.0])
            return poly.eval(poly.mul(line, line), x, scheme=poly.Scheme.Horner)

    return module


def coefficients(polynomial: ir.Value) -> list[float]:
    op = polynomial.owner
    if isinstance(op, poly.ConstantOp):
        return list(op.coefficients)
    assert isinstance(op, poly.MulOp)
    lhs, rhs = coefficients(op.lhs), coefficients(op.rhs)
    product = [0.0] * (len(lhs) + len(rhs) - 1)
    for i, a in enumerate(lhs):
        for j, b in enumerate(rhs):
            product[i + j] += a * b
    return product


def lower(block: ir.Block) -> None:
    """Replace each poly.eval by Horner's scheme, and erase the polynomials."""
    for op in reversed(list(block)):
        if isinstance(op, poly.EvalOp):
            with ir.InsertionPoint(op):
                highest, *rest = (arith.constant(op.point.type, c) for c in reversed(coefficients(op.polynomial)))
                for term in rest:
                    highest = arith.addf(arith.mulf(highest, op.point), term)
            op.result.replace_all_uses_with(highest)
        if op.name.startswith("poly."):
            op.erase()


if __name__ == "__main__":
    with ir.Context(), ir.Location.unknown():
        module = build()
        print(module)
        lower(module.body.operations[0].regions[0].blocks[0])
        print(module)
