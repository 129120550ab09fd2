"""The classes and functions that upstream's `nvgpu` dialect has in a native extension."""

from ..dialects.nvgpu import TensorMapDescriptorType

__all__ = ["TensorMapDescriptorType"]
