"""All that generated modules of operations use, under one name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from .. import ir
from .accessors import attribute, flag, operand, optional_attribute, region, regions, result
from .arguments import SINGLE, UNIT
from .block import Block, Region, RegionSequence
from .builder import (
    INFERS,
    OPERAND_SEGMENTS,
    READS_ATTRIBUTES,
    RESULT_SEGMENTS,
    AttributeSpec,
    BinaryBuilder,
    Builder,
    Group,
)
from .nodes import Type
from .operation import OperationBase, view_classes
from .value import OpOperandList, OpResult, OpResultList, Value
from .view import OpView

Blocks = Sequence[Block]
Count = int
Ip = ir.InsertionPoint | bool | None
Loc = ir.Location | None
Operand = Value | OperationBase | OpResultList
Operands = Sequence[Operand] | OperationBase
Types = Sequence[Type]

C = TypeVar("C", bound=type[OpView])


def builder(
    name: str,
    results: Sequence[Group],
    operands: Sequence[Group],
    attributes: Sequence[AttributeSpec],
    regions: int,
    flags: int,
) -> Builder:
    """Return the fastest builder that fits an operation."""
    is_binary = flags == INFERS and [arity for _, arity in operands] == [SINGLE, SINGLE]
    return (BinaryBuilder if is_binary else Builder)(name, results, operands, attributes, regions, flags)


def register(cls: C) -> C:
    """Make cls the view of its operation, in place of any earlier class."""
    view_classes[cls.OPERATION_NAME] = cls
    return cls


def outcome(op: OperationBase) -> Any:
    """Return what a builder function does: the one result, all of several, or else op."""
    results = op.operation._result_values()
    return results[0] if len(results) == 1 else op.results if results else op


__all__ = [
    "INFERS",
    "OPERAND_SEGMENTS",
    "READS_ATTRIBUTES",
    "RESULT_SEGMENTS",
    "UNIT",
    "Any",
    "Block",
    "Blocks",
    "Count",
    "Ip",
    "Loc",
    "OpOperandList",
    "OpResult",
    "OpResultList",
    "OpView",
    "Operand",
    "Operands",
    "Region",
    "RegionSequence",
    "Type",
    "Types",
    "Value",
    "attribute",
    "builder",
    "flag",
    "operand",
    "optional_attribute",
    "outcome",
    "region",
    "regions",
    "register",
    "result",
]
