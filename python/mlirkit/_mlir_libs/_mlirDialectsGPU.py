"""The classes and functions that upstream's `gpu` dialect has in a native extension."""

from ..dialects.gpu import AsyncTokenType, ObjectAttr

__all__ = ["AsyncTokenType", "ObjectAttr"]
