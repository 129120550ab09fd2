"""Creates linalg's named operations, with the bodies that the core gives them."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

from .. import ir
from .._ir.base.query import query
from .._ir.build.accessors import Ip, Loc, Operand, Operands
from .._ir.build.arguments import as_value
from .._ir.build.builder import FILLS, Builder
from .._ir.graph.changes import edit
from .._ir.graph.objects import unwrap
from .._ir.runtime import protocol
from ._support import outcome, values_of


@functools.cache
def filling(plain: Builder) -> Builder:
    """Return a builder like plain that also fills in the body."""
    groups = plain.results, plain.operands, plain.attributes
    return Builder(plain.name, *groups, plain.regions, plain.flags | FILLS, plain.release)


def fill_builtin_region(op: ir.Operation | ir.OpView) -> None:
    """Give a named operation whose region is empty its standard body."""
    operation = unwrap(op, "op")
    edit(operation._context_(), (protocol.CMD_FILL_BODY, operation._h))


def only_output(outs: Operands, op: str) -> tuple[ir.Value, list[ir.Type]]:
    """Return the one value in outs, and the result types that it calls for."""
    outputs = values_of(outs, "outs", op)
    if len(outputs) != 1:
        raise ValueError(f"Parameter 'outs' of operation \"{op}\" must have length 1 (got {len(outputs)})")
    shaped = outputs[0].type
    if not isinstance(shaped, ir.RankedTensorType | ir.MemRefType):
        raise ValueError(f"Parameter 'outs' of operation \"{op}\" must hold a ranked tensor or memref (got {shaped})")
    return outputs[0], [shaped] if isinstance(shaped, ir.RankedTensorType) else []


def spelled_maps(loops: str, operands: str, context: ir.Context) -> list[ir.AffineMap]:
    """Return a map for each word of operands. loops has a letter for each loop, and a word those of its indices."""
    dimensions = {letter: ir.AffineDimExpr.get(position, context) for position, letter in enumerate(loops)}
    return [ir.AffineMap.get(len(loops), 0, [dimensions[c] for c in word], context) for word in operands.split()]


def _check_window(op: str, name: str, sizes: Any, rank: int) -> None:
    if sizes is None or isinstance(sizes, ir.Attribute):
        return
    if not (hasattr(sizes, "__len__") and len(sizes) == rank and all(hasattr(n, "__index__") for n in sizes)):
        raise ValueError(f"Parameter '{name}' of operation \"{op}\" must be {rank} integers (got {sizes!r})")


def _generalize(named: ir.Operation) -> ir.Operation:
    """Replace a new named operation by a `linalg.generic` with its maps and its body."""
    from ._linalg_ops_gen import GenericOp

    try:
        (maps,) = query(named.context, "linalg.indexing_maps", op=named)
        written = maps[-1].value
        parallel = {index.position for index in written.results}
        loops = ["parallel" if loop in parallel else "reduction" for loop in range(written.n_dims)]
        *ins, out = named.operands
        place = named.attached and ir.InsertionPoint(named)
        generic = GenericOp(named.results.types, ins, [out], maps, loops, loc=named.location, ip=place)
        named.regions[0].blocks[0].append_to(generic.region)
    finally:
        named.erase()
    return generic.operation


def _input(op: str, position: int, given: object) -> ir.Value:
    try:
        return as_value(given)
    except ValueError as error:
        hint = "; pass the inputs one by one, not in a list" * isinstance(given, list | tuple)
        raise ValueError(f"Item {position} of '*ins' of operation \"{op}\" must be a Value ({error}){hint}") from None


def build_named(
    builder: Builder,
    ins: Sequence[Operand],
    outs: Operands,
    attributes: Sequence[Any],
    loc: Loc,
    ip: Ip,
    window_rank: int = 0,
    emit_generic: bool = False,
) -> Any:
    """Create a named operation and return its result. window_rank is the length of its strides and dilations.

    As upstream, one without a result gives its Operation if it takes indexing maps, and else an empty list.
    With emit_generic, a `linalg.generic` that does the same takes its place.
    """
    output, types = only_output(outs, builder.name)
    inputs = [_input(builder.name, position, value) for position, value in enumerate(ins)]
    names = [spec[0] for spec in builder.attributes]
    if window_rank:
        for name, sizes in zip(names, attributes, strict=True):
            _check_window(builder.name, name, sizes, window_rank)
    if names == ["cast"] and attributes[0] is None:
        attributes = ("cast_signed",)  # upstream spells this default out
    try:
        op = filling(builder).operation(types, inputs, [output], *attributes, loc, ip)
        if emit_generic:
            op = _generalize(op)
    except ir.MLIRError as error:
        raise ValueError(str(error)) from error
    return outcome(op) if types or "indexing_maps" in names else op.results
