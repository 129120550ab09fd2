"""Recognises contractions and convolutions among structured operations, and the parts that their loops play."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from .. import ir
from .._ir.base import checks
from .._ir.base.query import query
from .._ir.graph.objects import unwrap
from .._ir.graph.operation import OperationBase


class ContractionDimensions(NamedTuple):
    """The loops of a contraction by their parts, each as a DenseI32ArrayAttr."""

    batch: ir.DenseI32ArrayAttr
    m: ir.DenseI32ArrayAttr
    n: ir.DenseI32ArrayAttr
    k: ir.DenseI32ArrayAttr


class ConvolutionDimensions(NamedTuple):
    """The loops of a convolution by their parts, and its steps."""

    batch: ir.DenseI32ArrayAttr
    output_image: ir.DenseI32ArrayAttr
    output_channel: ir.DenseI32ArrayAttr
    filter_loop: ir.DenseI32ArrayAttr
    input_channel: ir.DenseI32ArrayAttr
    depth: ir.DenseI32ArrayAttr
    strides: ir.DenseI64ArrayAttr
    dilations: ir.DenseI64ArrayAttr


def _ask(name: str, op: OperationBase) -> list[Any]:
    operation = unwrap(op, "op")
    return query(operation.context, name, op=operation)


def get_indexing_maps(op: OperationBase) -> ir.ArrayAttr | None:
    """Return the map from the loops to the indices of each operand, or None if op is no structured operation.

    Raise MLIRError if op is too malformed to have any.
    """
    return next(iter(_ask("linalg.indexing_maps", op)), None)


def isa_contraction_op(op: OperationBase) -> bool:
    """Return whether op adds the products of two inputs to its output, as a matrix product does."""
    return _ask("linalg.is_contraction", op) == [1]


def infer_contraction_dimensions(op: OperationBase) -> ContractionDimensions | None:
    """Sort op's loops as those of a contraction, whatever its body. Return None without two inputs and an output."""
    groups = _ask("linalg.contraction_dims", op)
    return ContractionDimensions(*groups) if groups else None


def infer_contraction_dimensions_from_maps(indexing_maps: Sequence[ir.AffineMap]) -> ContractionDimensions | None:
    """Sort the loops of three maps as those of a contraction. Those that the last does not use are reductions."""
    if not (maps := checks.sequence(indexing_maps, "indexing_maps")):
        return None
    context = checks.owner(maps[0], ir.AffineMap, "each item of indexing_maps")
    checks.members(context, maps, ir.AffineMap, "indexing_maps", "a contraction")
    groups = query(context, "linalg.contraction_dims_of_maps", *maps)
    return ContractionDimensions(*groups) if groups else None


def isa_convolution_op(op: OperationBase) -> bool:
    """Return whether op slides its second input over its first, as convolutions and poolings do."""
    return _ask("linalg.is_convolution", op) == [1]


def infer_convolution_dimensions(op: OperationBase) -> ConvolutionDimensions | None:
    """Sort op's loops as those of a convolution. Return None unless it has windows with constant steps."""
    groups = _ask("linalg.convolution_dims", op)
    return ConvolutionDimensions(*groups) if groups else None
