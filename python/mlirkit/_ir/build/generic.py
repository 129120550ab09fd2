"""Creates operations that have no generated builder, from lists of their parts."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from ..graph.handle import checked
from ..graph.operation import Operation
from ..graph.value import Value
from .arguments import SINGLE, VARIADIC
from .builder import INFERS, OPERAND_SEGMENTS, READS_ATTRIBUTES, RESULT_SEGMENTS, Builder

Segments = tuple[int, ...] | None


@functools.lru_cache(maxsize=4096)
def _builder(name: str, operands: Segments, results: Segments, attributes: tuple[str, ...], infer: bool) -> Builder:
    def groups(segments: Segments) -> list[tuple[str, int]]:
        return [("", arity) for arity in ((VARIADIC,) if segments is None else segments)]

    flags = (INFERS | READS_ATTRIBUTES) * infer
    flags |= OPERAND_SEGMENTS * (operands is not None) | RESULT_SEGMENTS * (results is not None)
    specs = [(key, "", "", SINGLE) for key in attributes]
    return Builder(name, groups(results), groups(operands), specs, flags=flags, release=None)


def _grouped(name: str, noun: str, items: Sequence[Any], segments: Segments) -> Sequence[Any]:
    if segments is None:
        return (items,)
    if len(items) != len(segments):
        raise ValueError(f'Operation "{name}" requires {len(segments)} {noun} segments but was provided {len(items)}')
    return items


def build(
    name: str,
    opRegionSpec: tuple[int, bool],
    operandSegmentSpecObj: Sequence[int] | None = None,
    resultSegmentSpecObj: Sequence[int] | None = None,
    results: Sequence[Any] | None = None,
    operands: Sequence[Any] | None = None,
    attributes: Mapping[str, Any] | None = None,
    successors: Sequence[Any] | None = None,
    regions: int | None = None,
    loc: Any = None,
    ip: Any = None,
) -> Operation:
    """Create an operation, inferring its results if they are None. The parameters are those of `OpView`.

    With segments, operands or results has an item for each segment.
    """
    operand_segments, result_segments, (fewest, exact) = operandSegmentSpecObj, resultSegmentSpecObj, opRegionSpec
    regions = fewest if regions is None else checked(regions, int, "regions")
    if regions < fewest or (exact and regions > fewest):
        bound = "minimum" if regions < fewest else "maximum"
        raise ValueError(
            f'Operation "{name}" requires a {bound} of {fewest} regions but was built with regions={regions}'
        )
    if not checked(name, str, "name"):
        raise ValueError("an operation's name cannot be empty")
    keys = tuple(attributes) if attributes else ()
    if keys and not all(isinstance(key, str) and key for key in keys):
        raise TypeError(f'Invalid attribute key (not a string) when attempting to create the operation "{name}"')
    segmented = operand_segments is not None or result_segments is not None
    if segmented and ("operandSegmentSizes" in keys or "resultSegmentSizes" in keys):
        raise ValueError(
            "Manually setting a 'resultSegmentSizes' or 'operandSegmentSizes' attribute is unsupported. "
            "Use Operation.create for such low-level access."
        )
    operand_spec = None if operand_segments is None else tuple(operand_segments)
    result_spec = None if result_segments is None or results is None else tuple(result_segments)
    return _builder(name, operand_spec, result_spec, keys, results is None).operation(
        *((None,) if results is None else _grouped(name, "result", results, result_spec)),
        *_grouped(name, "operand", () if operands is None else operands, operand_spec),
        *(attributes.values() if attributes else ()),
        loc,
        ip,
        (successors,) if successors else (),
        regions,
    )


def _refuse_none(noun: str, items: Sequence[Any]) -> None:
    for item in items:
        if item is None:
            raise ValueError(f"{noun} cannot be None")


def create(
    name: str,
    results: Sequence[Any] | None,
    operands: Sequence[Any] | None,
    attributes: Mapping[str, Any] | None,
    successors: Sequence[Any] | None,
    regions: int,
    loc: Any,
    ip: Any,
    infer_type: bool,
) -> Operation:
    """Implement `Operation.create`, which takes only values as operands."""
    operands = list(() if operands is None else operands)
    results = list(() if results is None else results)
    for operand in operands:
        if not isinstance(operand, Value):
            _refuse_none("operand value", operands)
            checked(operand, Value, f'an operand of operation "{name}"')
    _refuse_none("result type", results)
    if successors:
        _refuse_none("successor block", successors)
    if checked(regions, int, "regions") < 0:
        raise ValueError("number of regions must be >= 0")
    types = None if infer_type and not results else results
    return build(name, (0, False), None, None, types, operands, attributes, successors, regions, loc, ip)
