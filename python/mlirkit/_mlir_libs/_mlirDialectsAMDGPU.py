"""The classes and functions that upstream's `amdgpu` dialect has in a native extension."""

from ..dialects.amdgpu import TDMBaseType, TDMDescriptorType, TDMGatherBaseType

__all__ = ["TDMBaseType", "TDMDescriptorType", "TDMGatherBaseType"]
