"""LLVM 19's forms of the conversions between tensors and buffers."""

from __future__ import annotations

from typing import Any

from .. import ir
from .._ir.build.accessors import Operand
from . import _bufferization_ops_gen as gen
from ._support import value_of

__all__ = ["ToMemrefOp", "to_memref", "to_tensor"]

ToMemrefOp, to_memref = gen.ToBufferOp, gen.to_buffer


def to_tensor(result: ir.Type | Operand, buffer: Operand | None = None, **options: Any) -> ir.OpResult:
    """Build `bufferization.to_tensor`. Given only a memref, as in LLVM 19, the result has its shape."""
    if buffer is None:
        buffer = value_of(result, "buffer", gen.ToTensorOp.OPERATION_NAME)
        shaped = ir.ShapedType(buffer.type)
        element = shaped.element_type
        result = (
            ir.RankedTensorType.get(shaped.shape, element) if shaped.has_rank else ir.UnrankedTensorType.get(element)
        )
    return gen.to_tensor(result, buffer, **options)  # type: ignore[arg-type]
