"""Named operations of LLVM 19, built as the more general ones that have replaced them."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands
from . import _linalg_named_gen as named
from ._linalg_enum_gen import BinaryFn, ElementwiseKind, TypeFn, UnaryFn
from ._structured import only_output, spelled_maps
from ._support import values_of

__all__ = [
    "batch_matmul_transpose_a",
    "batch_matmul_transpose_b",
    "elemwise_binary",
    "elemwise_unary",
    "matmul_transpose_a",
    "matmul_transpose_b",
]


def _transposed(operands: str, ins: Sequence[Operand], outs: Operands, options: dict[str, Any]) -> Any:
    """Build a matrix product with the maps that operands spells."""
    loops, build = ("bmnk", named.batch_matmul) if "b" in operands else ("mnk", named.matmul)
    context = only_output(outs, "linalg.matmul")[0].context
    return build(*ins, outs=outs, indexing_maps=spelled_maps(loops, operands, context), **options)


def matmul_transpose_a(*ins: Operand, outs: Operands, **options: Any) -> ir.OpResult | Any:
    """Build `linalg.matmul` with maps that transpose the first input."""
    return _transposed("km kn mn", ins, outs, options)


def matmul_transpose_b(*ins: Operand, outs: Operands, **options: Any) -> ir.OpResult | Any:
    """Build `linalg.matmul` with maps that transpose the second input."""
    return _transposed("mk nk mn", ins, outs, options)


def batch_matmul_transpose_a(*ins: Operand, outs: Operands, **options: Any) -> ir.OpResult | Any:
    """Build `linalg.batch_matmul` with maps that transpose the first input."""
    return _transposed("bkm bkn bmn", ins, outs, options)


def batch_matmul_transpose_b(*ins: Operand, outs: Operands, **options: Any) -> ir.OpResult | Any:
    """Build `linalg.batch_matmul` with maps that transpose the second input."""
    return _transposed("bmk bnk bmn", ins, outs, options)


def _with_casts(function: str, cast: str, ins: list[ir.Value], output: ir.Value, loc: Loc, ip: Ip) -> Any:
    """Build a `linalg.generic` that casts each input to the output's element type, and then applies a function."""
    from .linalg.opdsl import lang

    definition, result = lang.LinalgOpDef("elemwise"), lang.TensorDef(lang.U, output=True)
    elements: list[Any] = []
    for n, value in enumerate(ins):
        variable = lang.TypeVar(f"T{n}")
        elements.append(lang.TensorDef(variable)[None] if _is_shaped(value) else lang.ScalarDef(variable))
        definition.add_operand(f"input{n}", elements[-1].operand_def)
    definition.add_operand("output", result.operand_def)
    apply: Any = (lang.UnaryFnType if len(ins) == 1 else lang.BinaryFnType)(function)
    result[None] = apply(*(lang.TypeFnType(cast)(lang.U, element) for element in elements))
    with output.context, loc or nullcontext(), ip if isinstance(ip, ir.InsertionPoint) else nullcontext():
        return lang.DefinedOpCallable("elemwise", definition)(*ins, outs=[output])


def _is_shaped(value: ir.Value) -> bool:
    return isinstance(value.type, ir.RankedTensorType | ir.MemRefType)


def _elementwise(
    function: object, cast: object, ins: Sequence[Operand], outs: Operands, emit_generic: bool, loc: Loc, ip: Ip
) -> Any:
    inputs, (output, _) = values_of(ins, "ins", "linalg.elementwise"), only_output(outs, "linalg.elementwise")
    whole = ir.ShapedType(output.type)
    rank, context, element = whole.rank, whole.context, whole.element_type
    maps = []
    for value in *inputs, output:
        shaped = ir.ShapedType(value.type) if _is_shaped(value) else None
        if (shaped.element_type if shaped else value.type) != element:
            return _with_casts(
                str(function), str(TypeFn.cast_signed if cast is None else cast), inputs, output, loc, ip
            )
        is_indexed = shaped and shaped.rank
        maps.append(ir.AffineMap.get_identity(rank, context) if is_indexed else ir.AffineMap.get(rank, 0, [], context))
    kind = ElementwiseKind[str(function)]
    return named.elementwise(*ins, outs=outs, kind=kind, indexing_maps=maps, emit_generic=emit_generic, loc=loc, ip=ip)


def elemwise_unary(
    *ins: Operand,
    outs: Operands,
    fun: UnaryFn | str = UnaryFn.exp,
    cast: TypeFn | str | None = None,
    emit_generic: bool = False,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult | Any:
    """Build `linalg.elementwise` of one input, or `linalg.generic` if that has to be cast to the output's type."""
    return _elementwise(fun, cast, ins, outs, emit_generic, loc, ip)


def elemwise_binary(
    *ins: Operand,
    outs: Operands,
    fun: BinaryFn | str = BinaryFn.add,
    cast: TypeFn | str | None = None,
    emit_generic: bool = False,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult | Any:
    """Build `linalg.elementwise` of two inputs, or `linalg.generic` if one has to be cast to the output's type."""
    return _elementwise(fun, cast, ins, outs, emit_generic, loc, ip)
