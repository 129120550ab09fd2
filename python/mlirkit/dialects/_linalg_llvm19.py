"""Named operations of LLVM 19, built as the more general ones that have replaced them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands
from . import _linalg_named_gen as named
from ._linalg_enum_gen import BinaryFn, ElementwiseKind, TypeFn, UnaryFn
from ._structured import only_output, spelled_maps
from ._support import values_of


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


def _elementwise(function: UnaryFn | BinaryFn, ins: Sequence[Operand], outs: Operands, loc: Loc, ip: Ip) -> Any:
    output, _ = only_output(outs, "linalg.elementwise")
    whole = ir.ShapedType(output.type)
    rank, context, element = whole.rank, whole.context, whole.element_type
    maps = []
    for value in *values_of(ins, "ins", "linalg.elementwise"), output:
        shaped = value.type if isinstance(value.type, ir.RankedTensorType | ir.MemRefType) else None
        if (shaped.element_type if shaped else value.type) != element:
            raise ValueError(f"linalg.elementwise does not cast {value.type} to {element}; use linalg.copy first")
        is_indexed = shaped and shaped.rank
        maps.append(ir.AffineMap.get_identity(rank, context) if is_indexed else ir.AffineMap.get(rank, 0, [], context))
    return named.elementwise(*ins, outs=outs, kind=ElementwiseKind[function.name], indexing_maps=maps, loc=loc, ip=ip)


def elemwise_unary(
    *ins: Operand,
    outs: Operands,
    fun: UnaryFn = UnaryFn.exp,
    cast: TypeFn | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult | Any:
    """Build `linalg.elementwise` of one input. It must have the output's element type, so cast has no effect."""
    return _elementwise(fun, ins, outs, loc, ip)


def elemwise_binary(
    *ins: Operand,
    outs: Operands,
    fun: BinaryFn = BinaryFn.add,
    cast: TypeFn | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult | Any:
    """Build `linalg.elementwise` of two inputs. They must have the output's element type, so cast has no effect."""
    return _elementwise(fun, ins, outs, loc, ip)
