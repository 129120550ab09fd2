"""The bases of generated enums, and the builders of their attributes."""

from __future__ import annotations

import enum
from collections.abc import Iterator, Sequence
from typing import Any

from . import protocol
from .context import Context, resolve
from .errors import MLIRError
from .nodes import Attribute, attribute_builders, make, wrap
from .scalars import IntegerAttr
from .types import IntegerType

# For each enum: how MLIR spells its values, and what stands between flags.
_spellings: dict[type, tuple[dict[int, str], str]] = {}


class Choice(enum.IntEnum):
    """An enum whose members print as MLIR spells them."""

    def __str__(self) -> str:
        return _spellings[type(self)][0][self.value]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Flags(enum.IntFlag):
    """A set of flags that prints as MLIR spells it."""

    def __iter__(self) -> Iterator[Any]:
        """Yield the single flags that are set."""
        values = _spellings[type(self)][0]
        return (type(self)(value) for value in values if value.bit_count() == 1 and self.value & value)

    def __len__(self) -> int:
        return int(self.value).bit_count()

    def __str__(self) -> str:
        texts, separator = _spellings[type(self)]
        if self.value in texts and len(self) <= 1:
            return texts[self.value]
        return separator.join(texts[flag.value] for flag in self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def _value_of(cls: type[Choice | Flags], given: Any) -> int:
    """Return the value of a member, or of anything that prints as MLIR spells one."""
    if isinstance(given, cls):
        return int(given)
    texts, separator = _spellings[cls]
    values = {text: value for value, text in texts.items()}
    words = str(given).split(separator.strip()) if separator else [str(given)]
    value = 0
    for word in words:
        if word.strip() not in values:
            raise MLIRError(f"expected {cls.__name__} to be one of: {', '.join(values)}; got {given!r}")
        value |= values[word.strip()]
    return value


def _dialect_builder(cls: type[Choice | Flags], definition: str) -> Any:
    def build(given: Any, context: Context | None = None) -> Attribute:
        context = resolve(context)
        key = (definition, given if type(given) is cls or type(given) is str else _value_of(cls, given))
        number = context._node_ids.get(key)
        if number is None:
            value = IntegerAttr.get(IntegerType.get_signless(64, context), _value_of(cls, given))
            number = context._node_ids[key] = make(context, protocol.DIALECT_ATTR, refs=(value._id,), name=definition)
        attribute: Attribute = wrap(context, number)
        return attribute

    return build


def define(
    cls: type[Choice | Flags],
    texts: Sequence[str],
    separator: str,
    integer: tuple[str, int],
    attributes: Sequence[tuple[str, str]],
) -> None:
    """Give an enum its spellings, and register the builders of its attributes.

    integer is the key and the width of its form as an integer attribute, and
    attributes has the key and the name of each dialect attribute that holds it.
    A builder that the user has registered already stays.
    """
    spelled: dict[int, str] = {}
    for member, text in zip(cls.__members__.values(), texts, strict=True):
        spelled.setdefault(member.value, text)
    _spellings[cls] = spelled, separator

    key, width = integer

    def build_integer(given: Any, context: Context | None = None) -> Attribute:
        value = _value_of(cls, given) if isinstance(given, str) else int(given)
        return IntegerAttr.get(IntegerType.get_signless(width, context), value)

    if key:
        attribute_builders.setdefault(key, build_integer)
    for key, definition in attributes:
        attribute_builders.setdefault(key, _dialect_builder(cls, definition))
