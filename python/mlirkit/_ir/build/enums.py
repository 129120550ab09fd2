"""The bases of generated enums, and the attribute builders that schemas imply."""

from __future__ import annotations

import enum
import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from ..base import checks
from ..base.context import Context
from ..base.nodes import Attribute, Type, wrap
from ..base.state import resolve
from ..base.uniquing import make
from ..builtin.attributes import ArrayAttr
from ..builtin.scalars import IntegerAttr, words_of
from ..builtin.types import IntegerType
from ..runtime import protocol
from .arguments import fallback_builders
from .builder_kinds import AttributeBuilder, attribute_builders, share, with_upstream_signature

if TYPE_CHECKING:
    F = TypeVar("F", bound="Flags")


_spellings: dict[type, dict[str, str]] = {}
_separators: dict[type, str] = {}


def spell(cls: type, texts: dict[str, str], separator: str = "") -> None:
    """Record how MLIR spells the cases whose text is not their name, and what it puts between flags."""
    _spellings[cls], _separators[cls] = texts, separator


class Enum(enum.IntEnum):
    """An enum whose `str` is its text in MLIR."""

    def __str__(self) -> str:
        return _spellings[type(self)].get(self.name, self.name)

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec else str(self), spec)


class Flags(enum.IntFlag):
    """Flags whose `str` is their text in MLIR."""

    def __iter__(self: F) -> Iterator[F]:
        cases = dict.fromkeys(type(self).__members__.values())
        return iter([case for case in cases if case.bit_count() == 1 and case.value & self.value])

    def __len__(self) -> int:
        return self.bit_count()

    def __str__(self) -> str:
        cls = type(self)
        if len(self) > 1:
            return _separators[cls].join(map(str, self))
        for name, case in cls.__members__.items():
            if case.value == self.value:
                return _spellings[cls].get(name, name)
        raise ValueError(f"Unknown {cls.__name__} enum entry.")

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec else str(self), spec)


def _number_of_text(cases: type[Enum | Flags], text: str) -> int:
    known = {_spellings[cases].get(name, name): int(case) for name, case in cases.__members__.items()}
    separator = _separators[cases].strip()
    number = 0
    for word in map(str.strip, text.split(separator)) if separator else (text,):
        if word not in known:
            raise ValueError(f"{text!r} is not a valid {cases.__name__}, whose cases are: {', '.join(known)}")
        number |= known[word]
    return number


def _respelled(cases: type[Enum | Flags], value: Any) -> Any:
    """Return the text of a case of another release's enum of this name, whose numbers may differ; else value."""
    is_namesake = type(value) is not cases and type(value).__name__ == cases.__name__
    return str(value) if is_namesake and isinstance(value, Enum | Flags) else value


def case_of(cases: type[Enum | Flags], value: Any, what: str) -> int:
    """Return the number of a case that is given as itself, its number or its text."""
    if isinstance(value := _respelled(cases, value), str):
        return _number_of_text(cases, value)
    is_foreign = isinstance(value, enum.Enum) and type(value).__name__ != cases.__name__
    if is_foreign or not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be a {cases.__name__}, not {type(value).__name__}")
    number = operator.index(value)
    return number if issubclass(cases, Flags) else int(cases(number))  # the core checks flags


class _EnumBuilder:
    """Turns a case, its number or its text into an attribute, once for each context."""

    def __init__(self, cases: type[Enum | Flags]) -> None:
        self.cases = cases

    def build(self, value: Any, context: Context) -> int:
        raise NotImplementedError

    def __call__(self, value: Any, context: Context | None = None) -> Any:
        context = resolve(context)
        if not isinstance(value, int | str):
            if not hasattr(value, "__index__"):
                raise TypeError(f"expected a {self.cases.__name__}, not {type(value).__name__}")
            value = operator.index(value)
        key = self, type(value), value
        number = context._node_ids.get(key)
        if number is None:
            number = context._node_ids[key] = self.build(value, context)
        return wrap(context, number)


class IntegerBuilder(_EnumBuilder):
    """Builds an enum that is stored as an integer of some width."""

    def __init__(self, cases: type[Enum | Flags], width: int) -> None:
        super().__init__(cases)
        self.width = width

    def build(self, value: Any, context: Context) -> int:
        if isinstance(value := _respelled(self.cases, value), str):
            value = _number_of_text(self.cases, value)
        return IntegerAttr.get(IntegerType.get_signless(self.width, context), int(value))._id_


class DefinedBuilder(_EnumBuilder):
    """Builds a dialect's enum attribute. In syntax, `{}` stands for the case."""

    def __init__(self, cases: type[Enum | Flags], name: str, syntax: str) -> None:
        super().__init__(cases)
        self.name, self.syntax = name, syntax

    def build(self, value: Any, context: Context) -> int:
        if isinstance(value, str):  # some cases are no keywords, and would not parse
            value = next((case for case in self.cases if str(case) == value), value)
        if type(value) is not int and type(value) is not self.cases:
            number: int = Attribute.parse(self.syntax.format(str(value)), context)._id_
            return number
        stored = IntegerAttr.get(IntegerType.get_signless(64, context), int(self.cases(value)))
        return make(context, protocol.DIALECT_ATTR, refs=(stored._id_,), name=self.name)


def array_of(element: AttributeBuilder) -> AttributeBuilder:
    """Return a builder of arrays whose items are attributes, or what element takes."""

    def build(items: Any, context: Context | None = None) -> Attribute:
        elements = [item if isinstance(item, Attribute) else element(item, context) for item in items]
        return ArrayAttr.get(elements, context)

    return build


def unbounded(value: Any, context: Context | None = None) -> Attribute:
    """Build an integer whose type the core chooses."""
    context, words = resolve(context), words_of(checks.integer(value, "value"))
    return IntegerAttr._at(context, make(context, protocol.INTEGER_ATTR, words))


def optional_integer(type: str) -> AttributeBuilder:
    """Return a builder of a property that holds an integer or nothing. It takes the integer, or a list of it."""
    items = array_of(lambda value, context: IntegerAttr.get(Type.parse(type, context), value))
    return lambda value, context=None: items(value if isinstance(value, list | tuple) else [value], context)


def same_as(kind: str) -> AttributeBuilder:
    """Return a builder that defers to that of another kind."""
    return lambda value, context=None: attribute_builders[kind](value, context=context)


def register(kind: str, builder: AttributeBuilder) -> AttributeBuilder:
    """Register a builder that upstream has too, and return it as a function. Dialects share some kinds."""
    share(kind, builder)
    return with_upstream_signature(builder)


def fall_back(kind: str, builder: AttributeBuilder) -> None:
    """Use builder for a kind until a user registers another."""
    fallback_builders[kind] = builder
