"""The types of the `amdgpu` dialect that upstream's bindings have classes for, and so show by name."""

from .._ir.base.nodes import Node
from . import _amdgpu_defs_gen as gen

__all__ = ["TDMBaseType", "TDMDescriptorType", "TDMGatherBaseType"]


class TDMBaseType(gen.TDMBaseType):
    """`!amdgpu.tdm_base<f32>`, the addresses between which the tensor data mover copies."""

    __slots__ = ()
    _NAME = gen.TDMBaseType._NAME
    __repr__ = Node.__repr__


class TDMDescriptorType(gen.TDMDescriptorType):
    """`!amdgpu.tdm_descriptor`, a whole request to the tensor data mover."""

    __slots__ = ()
    _NAME = gen.TDMDescriptorType._NAME
    __repr__ = Node.__repr__


class TDMGatherBaseType(gen.TDMGatherBaseType):
    """`!amdgpu.tdm_gather_base<f32, i32>`, the addresses of a gather or a scatter."""

    __slots__ = ()
    _NAME = gen.TDMGatherBaseType._NAME
    __repr__ = Node.__repr__
