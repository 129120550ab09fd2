"""The classes that upstream's `quant` dialect has in a native extension."""

from ..dialects.quant import (
    AnyQuantizedType,
    CalibratedQuantizedType,
    QuantizedType,
    UniformQuantizedPerAxisType,
    UniformQuantizedSubChannelType,
    UniformQuantizedType,
)

__all__ = [
    "AnyQuantizedType",
    "CalibratedQuantizedType",
    "QuantizedType",
    "UniformQuantizedPerAxisType",
    "UniformQuantizedSubChannelType",
    "UniformQuantizedType",
]
