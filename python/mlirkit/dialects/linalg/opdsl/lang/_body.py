"""Chooses the operations of arith, math and complex for OpDSL's functions, by the types of their operands."""

from __future__ import annotations

from collections.abc import Callable

from ..... import ir
from .... import _arith_ops_gen as arith
from .... import _complex_ops_gen as complex
from .... import _math_ops_gen as math

Build = Callable[..., ir.Value]


def _reciprocal(x: ir.Value) -> ir.Value:
    return arith.divf(arith.constant(ir.FloatAttr.get(x.type, 1.0)), x)


_OF_FLOATS: dict[str, Build] = {
    **{name: getattr(math, name) for name in "ceil erf exp floor log powf round rsqrt sqrt tanh".split()},
    "abs": math.absf,
    "add": arith.addf,
    "div": arith.divf,
    "max_signed": arith.maximumf,
    "min_signed": arith.minimumf,
    "mul": arith.mulf,
    "negf": arith.negf,
    "reciprocal": _reciprocal,
    "square": lambda x: arith.mulf(x, x),
    "sub": arith.subf,
}
_OF_INTEGERS: dict[str, Build] = {
    "add": arith.addi,
    "div": arith.divsi,
    "div_unsigned": arith.divui,
    "max_signed": arith.maxsi,
    "max_unsigned": arith.maxui,
    "min_signed": arith.minsi,
    "min_unsigned": arith.minui,
    "mul": arith.muli,
    "sub": arith.subi,
}
_OF_COMPLEX: dict[str, Build] = {
    "add": complex.add,
    "div": complex.div,
    "mul": complex.mul,
    "negf": complex.neg,
    "sub": complex.sub,
}
_BY_CLASS = (ir.FloatType, _OF_FLOATS), (ir.IntegerType | ir.IndexType, _OF_INTEGERS), (ir.ComplexType, _OF_COMPLEX)


def apply(function: str, operands: list[ir.Value]) -> ir.Value:
    if function == "select":
        return arith.select(*operands)
    for cls, builders in _BY_CLASS:
        if isinstance(operands[0].type, cls) and function in builders:
            return builders[function](*operands)
    raise NotImplementedError(f"Unsupported '{function}' operands: {', '.join(str(x.type) for x in operands)}")


def cast(value: ir.Value, to: ir.Type, unsigned: bool) -> ir.Value:
    build: Build
    match value.type, to:
        case source, _ if source == to:
            return value
        case (ir.IndexType(), ir.IntegerType()) | (ir.IntegerType(), ir.IndexType()):
            build = arith.index_cast
        case ir.FloatType(), ir.IntegerType():
            build = arith.fptoui if unsigned else arith.fptosi
        case ir.IntegerType(), ir.FloatType():
            build = arith.uitofp if unsigned else arith.sitofp
        case ir.IntegerType(width=old), ir.IntegerType(width=new) if old != new:
            build = arith.trunci if new < old else arith.extui if unsigned else arith.extsi
        case ir.FloatType(width=old), ir.FloatType(width=new) if old != new:
            build = arith.truncf if new < old else arith.extf
        case _:
            raise ValueError(f"Unable to cast body expression from {value.type} to {to}")
    return build(to, value)
