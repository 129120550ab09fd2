"""The classes and functions that upstream's `llvm` dialect has in a native extension."""

from ..dialects.llvm import PointerType, StructType, translate_module_to_llvmir

__all__ = ["PointerType", "StructType", "translate_module_to_llvmir"]
