"""The classes that upstream's `sparse_tensor` dialect has in a native extension."""

from ..dialects.sparse_tensor import EncodingAttr, LevelFormat, LevelProperty

__all__ = ["EncodingAttr", "LevelFormat", "LevelProperty"]
