"""Vectors, tensors and memrefs.

Each `get_unchecked` is `get` with a context in place of a location. It checks
too, since a context holds valid types only.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from ..base import checks
from ..base.context import Context
from ..base.location import Location
from ..base.nodes import Attribute, Type, wrap
from ..base.query import query
from ..base.uniquing import description, make
from ..runtime import protocol
from .affine import AffineMap

if TYPE_CHECKING:
    S = TypeVar("S", bound="ShapedType")


DYNAMIC = -(1 << 63)
"""A size, stride or offset that is not known: `?`."""

_new = object.__new__
_pack_by_rank = [struct.Struct(f"<5I{rank}q").pack for rank in range(9)]  # beside more sizes, a request costs little
_ONLY_SIZES = (protocol.RANKED_TENSOR_TYPE, protocol.MEMREF_TYPE)  # a vector has flags too
_UNRANKED = (protocol.UNRANKED_TENSOR_TYPE, protocol.UNRANKED_MEMREF_TYPE)


class ShapedType(Type):
    """Any type that has elements in a shape."""

    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = range(protocol.VECTOR_TYPE, protocol.UNRANKED_MEMREF_TYPE + 1)

    def _sizes(self) -> tuple[int, ...]:
        parts = self._parts
        if parts.kind in _ONLY_SIZES:
            return parts.ints
        if parts.kind in _UNRANKED:
            raise ValueError("calling this method requires that the type has a rank.")
        return parts.ints[: len(parts.ints) // 2]

    @property
    def element_type(self) -> Type:
        return self._ref(0)

    @property
    def has_rank(self) -> bool:
        return self._parts.kind not in _UNRANKED

    @property
    def rank(self) -> int:
        return len(self._sizes())

    @property
    def shape(self) -> list[int]:
        """The sizes, with `get_dynamic_size()` for each `?`."""
        parts = self._parts
        return [*(parts.ints if parts.kind in _ONLY_SIZES else self._sizes())]

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and DYNAMIC not in self._sizes()

    def get_dim_size(self, dim: int) -> int:
        sizes = self._sizes()
        return sizes[checks.position(dim, len(sizes), "dimension out of range")]

    def is_dynamic_dim(self, dim: int) -> bool:
        return self.get_dim_size(dim) == DYNAMIC

    def is_static_dim(self, dim: int) -> bool:
        return self.get_dim_size(dim) != DYNAMIC

    @staticmethod
    def is_dynamic_size(dim_size: int) -> bool:
        return checks.integer(dim_size, "dim_size") == DYNAMIC

    @staticmethod
    def is_static_size(dim_size: int) -> bool:
        return checks.integer(dim_size, "dim_size") != DYNAMIC

    def is_dynamic_stride_or_offset(self, dim_size: int) -> bool:
        self._sizes()  # only a ranked type has strides
        return self.is_dynamic_size(dim_size)

    def is_static_stride_or_offset(self, dim_size: int) -> bool:
        return not self.is_dynamic_stride_or_offset(dim_size)

    @staticmethod
    def get_dynamic_size() -> int:
        return DYNAMIC

    @staticmethod
    def get_dynamic_stride_or_offset() -> int:
        return DYNAMIC


def _shaped(cls: type[S], shape: Sequence[int], element_type: Type, loc: Location | None, **attributes: object) -> S:
    """Return a shaped type, whose optional attributes are given in the order of its parts."""
    context = checks.owner(element_type, Type, "element_type")
    refs = (element_type._id_, *[checks.optional(context, value, what) for what, value in attributes.items()])
    return cls._at(context, checks.make_at(loc, context, cls._KINDS[0], checks.integers(shape, "shape"), refs))


def _plain(cls: type[S], kind: int, shape: Sequence[int], element_type: Type) -> S:
    """Return a tensor or a memref that has no optional attributes.

    Once the core has accepted one with some element type, others cannot fail unless a size is negative.
    """
    if not (type(shape) is list or type(shape) is tuple) or not isinstance(element_type, Type):
        return _shaped(cls, shape, element_type, None)
    for size in shape:
        if type(size) is not int or not (0 <= size < 1 << 63 or size == DYNAMIC):
            return _shaped(cls, shape, element_type, None)
    context, element, sizes = element_type._ctx_, element_type._id_, tuple(shape)
    if (family := context._shaped_ids.get((kind, element))) is None:
        refs: tuple[int, ...] = (element, 0, 0) if kind == protocol.MEMREF_TYPE else (element, 0)
        family = context._shaped_ids[kind, element] = refs, {sizes: checks.make_at(None, context, kind, sizes, refs)}
    refs, known = family
    if (number := known.get(sizes)) is None:
        if (rank := len(sizes)) < len(_pack_by_rank) and (number := next(context._room, 0)):
            context._queue += _pack_by_rank[rank](protocol.CMD_SHAPED, number, kind, element, rank, *sizes)
            context._descriptions[number] = description(kind, "", sizes, refs, b"")
        else:
            number = make(context, kind, sizes, refs)
        known[sizes] = number
    node = _new(cls)
    node._ctx_, node._id_ = context, number
    return node


def _scaling(rank: int, scalable: Sequence[bool] | None, scalable_dims: Sequence[int] | None) -> list[int]:
    """Return 1 or 0 for whether each size of a vector scales."""
    if scalable is not None:
        if scalable_dims is not None:
            raise ValueError("'scalable' and 'scalable_dims' kwargs are mutually exclusive.")
        flags = [checks.flag(item, "each item of scalable") for item in checks.sequence(scalable, "scalable")]
        if len(flags) != rank:
            raise ValueError("Expected len(scalable) == len(shape).")
        return flags
    dims = () if scalable_dims is None else checks.integers(scalable_dims, "scalable_dims")
    if not all(0 <= dim < rank for dim in dims):
        raise ValueError("Scalable dimension index out of bounds.")
    return [int(dim in dims) for dim in range(rank)]


class VectorType(ShapedType):
    """`vector<4x8xf32>`, or `vector<[4]xf32>` for a size that scales with the machine."""

    __slots__ = ()
    _KINDS = (protocol.VECTOR_TYPE,)
    type_name = "builtin.vector"

    @staticmethod
    def get(
        shape: Sequence[int],
        element_type: Type,
        *,
        scalable: Sequence[bool] | None = None,
        scalable_dims: Sequence[int] | None = None,
        loc: Location | None = None,
    ) -> VectorType:
        """Return a vector type. Say which sizes scale by a flag for each, or by their positions."""
        sizes = checks.sequence(shape, "shape")
        if scalable is None and scalable_dims is None and loc is None and isinstance(element_type, Type):
            context, ints = element_type._ctx_, checks.integers(sizes, "shape") + (0,) * len(sizes)
            return VectorType._at(
                context, checks.make_at(None, context, protocol.VECTOR_TYPE, ints, (element_type._id_,))
            )
        return _shaped(VectorType, sizes + _scaling(len(sizes), scalable, scalable_dims), element_type, loc)

    @staticmethod
    def get_unchecked(
        shape: Sequence[int],
        element_type: Type,
        *,
        scalable: Sequence[bool] | None = None,
        scalable_dims: Sequence[int] | None = None,
        context: Context | None = None,
    ) -> VectorType:
        checks.owner(element_type, Type, "element_type", context)
        return VectorType.get(shape, element_type, scalable=scalable, scalable_dims=scalable_dims)

    @property
    def scalable(self) -> bool:
        return any(self.scalable_dims)

    @property
    def scalable_dims(self) -> list[bool]:
        return [bool(flag) for flag in self._parts.ints[self.rank :]]


class RankedTensorType(ShapedType):
    """`tensor<4x?xf32>`, with an optional encoding."""

    __slots__ = ()
    _KINDS = (protocol.RANKED_TENSOR_TYPE,)
    type_name = "builtin.tensor"

    @staticmethod
    def get(
        shape: Sequence[int], element_type: Type, encoding: Attribute | None = None, loc: Location | None = None
    ) -> RankedTensorType:
        if encoding is None and loc is None:
            return _plain(RankedTensorType, protocol.RANKED_TENSOR_TYPE, shape, element_type)
        return _shaped(RankedTensorType, shape, element_type, loc, encoding=encoding)

    @staticmethod
    def get_unchecked(
        shape: Sequence[int], element_type: Type, encoding: Attribute | None = None, context: Context | None = None
    ) -> RankedTensorType:
        checks.owner(element_type, Type, "element_type", context)
        return RankedTensorType.get(shape, element_type, encoding)

    @property
    def encoding(self) -> Attribute | None:
        return self._ref(1)


class UnrankedTensorType(ShapedType):
    """`tensor<*xf32>`."""

    __slots__ = ()
    _KINDS = (protocol.UNRANKED_TENSOR_TYPE,)
    type_name = "builtin.unranked_tensor"

    @staticmethod
    def get(element_type: Type, loc: Location | None = None) -> UnrankedTensorType:
        return _shaped(UnrankedTensorType, (), element_type, loc)

    @staticmethod
    def get_unchecked(element_type: Type, context: Context | None = None) -> UnrankedTensorType:
        checks.owner(element_type, Type, "element_type", context)
        return UnrankedTensorType.get(element_type)


class MemRefType(ShapedType):
    """`memref<4x?xf32>`, with an optional layout and memory space."""

    __slots__ = ()
    _KINDS = (protocol.MEMREF_TYPE,)
    type_name = "builtin.memref"

    @staticmethod
    def get(
        shape: Sequence[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
        loc: Location | None = None,
    ) -> MemRefType:
        if layout is None and memory_space is None and loc is None:
            return _plain(MemRefType, protocol.MEMREF_TYPE, shape, element_type)
        return _shaped(MemRefType, shape, element_type, loc, layout=layout, memory_space=memory_space)

    @staticmethod
    def get_unchecked(
        shape: Sequence[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | None = None,
        context: Context | None = None,
    ) -> MemRefType:
        checks.owner(element_type, Type, "element_type", context)
        return MemRefType.get(shape, element_type, layout, memory_space)

    @property
    def layout(self) -> Attribute:
        """The layout as an attribute: the identity map if the type spells none."""
        return wrap(self._ctx_, self._parts.refs[1] or self.affine_map._id_)

    @property
    def affine_map(self) -> AffineMap:
        """The layout as a map from subscripts."""
        return AffineMap._answer(self.context, "layout", self)

    @property
    def memory_space(self) -> Attribute | None:
        return self._ref(2)

    def get_strides_and_offset(self) -> tuple[list[int], int]:
        """Return the strides and the offset. Raise RuntimeError if the layout has none."""
        if not (numbers := query(self.context, "strides", self)):
            raise RuntimeError("Failed to extract strides and offset from memref.")
        return numbers[:-1], numbers[-1]


class UnrankedMemRefType(ShapedType):
    """`memref<*xf32>`, with an optional memory space."""

    __slots__ = ()
    _KINDS = (protocol.UNRANKED_MEMREF_TYPE,)
    type_name = "builtin.unranked_memref"

    @staticmethod
    def get(
        element_type: Type, memory_space: Attribute | None = None, loc: Location | None = None
    ) -> UnrankedMemRefType:
        return _shaped(UnrankedMemRefType, (), element_type, loc, layout=None, memory_space=memory_space)

    @staticmethod
    def get_unchecked(
        element_type: Type, memory_space: Attribute | None = None, context: Context | None = None
    ) -> UnrankedMemRefType:
        checks.owner(element_type, Type, "element_type", context)
        return UnrankedMemRefType.get(element_type, memory_space)

    @property
    def memory_space(self) -> Attribute | None:
        return self._ref(2)
