"""What tells one kind of type or attribute from another, whatever its parameters."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import Any, TypeVar

from ..runtime import protocol
from .tickets import WithoutCObject

C = TypeVar("C", bound=Callable[[Any], Any])


class TypeID(WithoutCObject):
    """The same for all types or attributes of one definition, in every context: `i8` and `si32` share one."""

    _CAPSULE = "ir.TypeID"
    __slots__ = ("_key",)
    _key: tuple[int, int | str]

    def __init__(self) -> None:
        raise TypeError("a TypeID cannot be constructed directly; use `typeid` or `static_typeid`")

    def __reduce__(self) -> tuple[Any, ...]:
        return typeid_of, self._key


_interned: dict[tuple[int, int | str], TypeID] = {}


def typeid_of(kind: int, detail: int | str = "") -> TypeID:
    """Return the one TypeID of a kind of node. detail is a float's format, or a dialect's name for its definition."""
    found = _interned.get((kind, detail))
    if found is None:
        found = object.__new__(TypeID)
        found._key = kind, detail
        found = _interned.setdefault(found._key, found)
    return found


class StaticTypeID:
    """A class's TypeID. A class that stands for several definitions has none."""

    def __get__(self, instance: object, owner: Any) -> TypeID:
        key = owner._typeid_key()
        if key is None:
            raise AttributeError(f"{owner._own.__name__} has no typeid.")
        return typeid_of(*key)


type_casters: dict[TypeID, Callable[[Any], Any]] = {}

knows_classes: weakref.WeakSet[Any] = weakref.WeakSet()
"""The contexts that remember the class of some node."""


def forget_classes() -> None:
    """Have contexts choose classes afresh, since there is a new class or caster."""
    while knows_classes:
        try:
            context = knows_classes.pop()
        except KeyError:  # the last one has just gone
            return
        context._classes.clear()
        for known in list(context._trees.values()):
            if (tree := known()) is not None:
                tree.types.clear()


# The builtin kinds for which upstream registers no caster of its own.
_WITHOUT_CASTER = (
    protocol.DIALECT_TYPE,
    protocol.DIALECT_ATTR,
    protocol.DISTINCT_ATTR,
    protocol.SPARSE_ATTR,
    protocol.DENSE_STRINGS_ATTR,
    protocol.DENSE_RESOURCE_ATTR,
    *range(protocol.UNKNOWN_LOC, protocol.FUSED_LOC + 1),
)


def _has_builtin_caster(kind: int, detail: Any) -> bool:
    if kind == protocol.FLOAT_TYPE:
        return protocol.FLOAT_FORMATS[detail][1] <= 64
    return kind not in _WITHOUT_CASTER


def register_type_caster(typeid: TypeID, *, replace: bool = False) -> Callable[[C], C]:
    """Have each type or attribute with a TypeID come back as what the decorated function makes of it.

    The function is given a plain Type or Attribute. Builtin classes count as casters, so theirs need `replace`.
    """
    if not isinstance(typeid, TypeID):
        raise TypeError(f"typeid must be a TypeID, not {type(typeid).__name__}")

    def register(caster: C) -> C:
        if not callable(caster):
            raise TypeError(f"a type caster must be callable, which {type(caster).__name__} is not")
        if not replace and (typeid in type_casters or _has_builtin_caster(*typeid._key)):
            raise RuntimeError(
                f"Type caster is already registered with caster: {type_casters.get(typeid, 'the builtin class')}"
            )
        type_casters[typeid] = caster
        forget_classes()
        return caster

    return register
