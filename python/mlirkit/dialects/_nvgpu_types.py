"""The type of the `nvgpu` dialect that upstream's bindings have a class for."""

from __future__ import annotations

from .. import ir
from .._ir.base.nodes import Node
from . import _nvgpu_defs_gen as gen

__all__ = ["TensorMapDescriptorType"]


class TensorMapDescriptorType(gen.TensorMapDescriptorType):
    """`!nvgpu.tensormap.descriptor`, which describes a tile for the tensor memory accelerator."""

    __slots__ = ()
    _NAME = gen.TensorMapDescriptorType._NAME
    __repr__ = Node.__repr__

    @classmethod
    def get(
        cls,
        tensor_type: ir.Type,
        swizzle: int | str,
        l2promo: int | str,
        oob_fill: int | str,
        interleave: int | str,
        context: ir.Context | None = None,
    ) -> TensorMapDescriptorType:
        """Return the descriptor of a memref type. The other arguments are cases of the `TensorMap...Kind` enums."""
        made: TensorMapDescriptorType = cls._make(context, tensor_type, swizzle, l2promo, oob_fill, interleave)
        return made
