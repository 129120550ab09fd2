"""The types of the `quant` dialect."""

from __future__ import annotations

from typing import Any

from .. import ir
from .._ir.base.nodes import Node, wrap_uncast
from .._ir.base.query import query
from .._ir.base.uniquing import Description
from .._ir.build.defined import DefinedType
from . import _quant_defs_gen as gen

__all__ = [
    "AnyQuantizedType",
    "CalibratedQuantizedType",
    "QuantizedType",
    "UniformQuantizedPerAxisType",
    "UniformQuantizedSubChannelType",
    "UniformQuantizedType",
]


def _element(type: ir.Type) -> ir.Type:
    return ir.ShapedType(type).element_type if ir.ShapedType.isinstance(type) else type


def _recast(type: ir.Type, old: ir.Type | None, new: ir.Type | None) -> ir.Type:
    """Return a scalar or shaped type with the element new in place of old."""
    if type.context is not (old or type).context:
        raise ValueError("the type belongs to another context")
    answer = [] if old is None or new is None else query(type.context, "quant.recast", type, old, new)
    if not answer:
        raise TypeError("Invalid cast.")
    return answer[0]


def _limits(is_signed: bool, width: int) -> list[int]:
    return query(ir.Context.current or ir.Context(), "quant.limits", int(is_signed), width)


class QuantizedType(DefinedType):
    """Any type of the dialect. Its casts take a scalar or a shaped type, and raise TypeError for another element."""

    __slots__ = ()
    __repr__ = Node.__repr__
    FLAG_SIGNED = 1

    @classmethod
    def _accepts(cls, context: ir.Context, parts: Description) -> bool:
        return parts.name.startswith("quant.")

    def _parameter(self, name: str, otherwise: object = None) -> Any:
        """Return a parameter of the concrete type, of which a calibrated one has few."""
        concrete = wrap_uncast(self._ctx_, self._id_)
        return next((p.__get__(concrete) for p in concrete._PARAMETERS if p.name == name), otherwise)

    @property
    def flags(self) -> int:
        return self._parameter("flags", 0)

    @property
    def storage_type(self) -> ir.Type | None:
        return self._parameter("storage_type")

    @property
    def expressed_type(self) -> ir.Type | None:
        return self._parameter("expressed_type")

    @property
    def storage_type_min(self) -> int:
        return self._parameter("storage_type_min", 0)

    @property
    def storage_type_max(self) -> int:
        return self._parameter("storage_type_max", 0)

    @property
    def is_signed(self) -> bool:
        return bool(self.flags & self.FLAG_SIGNED)

    @property
    def storage_type_integral_width(self) -> int:
        return 0 if self.storage_type is None else ir.IntegerType(self.storage_type).width

    @property
    def quantized_element_type(self) -> ir.Type:
        return self.maybe_downcast()

    @staticmethod
    def default_minimum_for_integer(is_signed: bool, integral_width: int) -> int:
        return _limits(is_signed, integral_width)[0]

    @staticmethod
    def default_maximum_for_integer(is_signed: bool, integral_width: int) -> int:
        return _limits(is_signed, integral_width)[1]

    def is_compatible_expressed_type(self, candidate: ir.Type) -> bool:
        return _element(candidate) == self.expressed_type

    def cast_from_storage_type(self, candidate: ir.Type) -> ir.Type:
        return _recast(candidate, self.storage_type, self)

    def cast_from_expressed_type(self, candidate: ir.Type) -> ir.Type:
        return _recast(candidate, self.expressed_type, self)

    def cast_expressed_to_storage_type(self, candidate: ir.Type) -> ir.Type:
        return _recast(candidate, self.expressed_type, self.storage_type)

    @staticmethod
    def cast_to_storage_type(type: ir.Type) -> ir.Type:
        element = _element(type)
        return _recast(
            type, element, QuantizedType(element).storage_type if QuantizedType.isinstance(element) else None
        )

    @staticmethod
    def cast_to_expressed_type(type: ir.Type) -> ir.Type:
        element = _element(type)
        return _recast(
            type, element, QuantizedType(element).expressed_type if QuantizedType.isinstance(element) else None
        )


class AnyQuantizedType(gen.AnyQuantizedType, QuantizedType):
    """`!quant.any`, which says nothing of how values are mapped."""

    __slots__ = ()
    _NAME = gen.AnyQuantizedType._NAME

    @classmethod
    def get(  # type: ignore[override]
        cls,
        flags: int,
        storage_type: ir.Type,
        expressed_type: ir.Type | None,
        storage_type_min: int,
        storage_type_max: int,
        context: ir.Context | None = None,
    ) -> AnyQuantizedType:
        return cls._make(context, flags, storage_type, expressed_type, storage_type_min, storage_type_max)


class CalibratedQuantizedType(gen.CalibratedQuantizedType, QuantizedType):
    """`!quant.calibrated`, a float type and the range of its values."""

    __slots__ = ()
    _NAME = gen.CalibratedQuantizedType._NAME

    @property
    def min(self) -> float:  # type: ignore[override]
        return float(self._ref(1).value)

    @property
    def max(self) -> float:  # type: ignore[override]
        return float(self._ref(2).value)


class UniformQuantizedType(gen.UniformQuantizedType, QuantizedType):
    """`!quant.uniform` with one scale and one zero point."""

    __slots__ = ()
    _NAME = gen.UniformQuantizedType._NAME

    @property
    def scale(self) -> float:  # type: ignore[override]
        return float(self._ref(3).value)

    @property
    def is_fixed_point(self) -> bool:
        return self.is_signed and self.zero_point == 0


class UniformQuantizedPerAxisType(gen.UniformQuantizedPerAxisType, QuantizedType):
    """`!quant.uniform` with a scale and a zero point for each index of one dimension."""

    __slots__ = ()
    _NAME = gen.UniformQuantizedPerAxisType._NAME

    @property
    def scales(self) -> list[float]:  # type: ignore[override]
        return [scale.value for scale in self._ref(3)]

    @property
    def is_fixed_point(self) -> bool:
        return self.is_signed and not any(self.zero_points)


class UniformQuantizedSubChannelType(gen.UniformQuantizedSubChannelType, QuantizedType):
    """`!quant.uniform` with a scale and a zero point for each block of a tensor."""

    __slots__ = ()
    _NAME = gen.UniformQuantizedSubChannelType._NAME
