"""Tensors from sizes that are integers or values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from .. import ir
from .._ir.build.accessors import Ip, Loc, Operand, Operands
from .._ir.graph.view import register_operation
from . import _tensor_ops_gen as gen
from ._support import body_decorator, split_indices

__all__ = ["EmptyOp", "empty", "generate", "pack", "unpack"]


@register_operation(replace=True)
class EmptyOp(gen.EmptyOp):
    """`tensor.empty`, whose type follows from its sizes.

    Gives a tensor that has a shape but no defined elements, to serve as an output.

    Parameters:
        sizes: a list with an integer or a value for each dimension
        element_type: a type
        encoding (optional): an attribute for the tensor's type
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        %r = tensor.empty(%size) : tensor<4x?xf32>
    """

    def __init__(
        self,
        sizes: Sequence[Operand | int],
        element_type: ir.Type,
        *,
        encoding: ir.Attribute | None = None,
        loc: Loc = None,
        ip: Ip = None,
    ) -> None:
        dynamic, shape = split_indices(sizes, "sizes", self.OPERATION_NAME)
        super().__init__(ir.RankedTensorType.get(shape, element_type, encoding, loc), dynamic, loc=loc, ip=ip)


def empty(
    sizes: Sequence[Operand | int] | ir.Type,
    element_type: ir.Type | Operands,
    *,
    encoding: ir.Attribute | None = None,
    loc: Loc = None,
    ip: Ip = None,
) -> ir.OpResult:
    """Build `tensor.empty`, with sizes that are integers or values; or as LLVM 19 did, `empty(type, dynamic_sizes)`.

    Gives a tensor that has a shape but no defined elements, to serve as an output.

    Parameters:
        sizes: a list with an integer or a value for each dimension
        element_type: a type
        encoding (optional): an attribute for the tensor's type
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        tensor.empty `(`$dynamicSizes`)` attr-dict `:` type($result)
    """
    if isinstance(sizes, ir.Type):
        return gen.empty(sizes, element_type, loc=loc, ip=ip)  # type: ignore[arg-type]
    return EmptyOp(sizes, element_type, encoding=encoding, loc=loc, ip=ip).result  # type: ignore[arg-type]


def generate(
    result: ir.Type, dynamic_extents: Operands, *, loc: Loc = None, ip: Ip = None
) -> Callable[[Callable[..., Any]], Any]:
    """Decorate a function of the indices, annotated with their type, that returns an element.

    Makes a tensor whose region computes each element from its indices.

    Parameters:
        result: a ranked tensor type
        dynamic_extents: a list with an index value for each of its dynamic sizes
        loc, ip: the location and the insertion point; by default those in scope

    Syntax:
        tensor.generate $dynamicExtents $body attr-dict `:` type($result)
    """
    return body_decorator(gen.GenerateOp(result, dynamic_extents, loc=loc, ip=ip), lambda values: gen.YieldOp(*values))


def pack(*args: Any, **kwargs: Any) -> ir.OpResult:
    """Build `linalg.pack`, which was `tensor.pack` in LLVM 19, from that release's arguments."""
    from . import _linalg_ops_gen

    return _linalg_ops_gen.pack(*args, **kwargs)


def unpack(*args: Any, **kwargs: Any) -> ir.OpResult:
    """Build `linalg.unpack`, which was `tensor.unpack` in LLVM 19, from that release's arguments."""
    from . import _linalg_ops_gen

    return _linalg_ops_gen.unpack(*args, **kwargs)
