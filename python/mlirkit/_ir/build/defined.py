"""The bases of the classes for the types and attributes that dialects define.

A class names its definition and lists a `Parameter` for each `param` line of
its schema. They are generated for upstream's dialects, and `define` makes one
while the program runs.
"""

from __future__ import annotations

import keyword
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NoReturn, TypeVar

from ..._releases import DEFAULT_RELEASE, package_of
from ..base import checks
from ..base.context import Context
from ..base.nodes import Attribute, Node, Type, classes_of, number_of, wrap, wrap_uncast
from ..base.state import resolve
from ..base.uniquing import Description, describe, make, string_id
from ..builtin.affine import AffineMap
from ..builtin.attributes import AffineMapAttr
from ..builtin.scalars import BoolAttr, IntegerAttr
from ..builtin.types import IntegerType
from ..runtime import message, protocol
from .builder_kinds import attribute_builders
from .enums import Enum, Flags, case_of, unbounded

T = TypeVar("T")

# The attribute builder for each storage class whose own name is not the builder's key.
_BUILDER_KINDS = {"StringAttr": "StrAttr", "IntegerAttr": "I64Attr", "FloatAttr": "F64Attr"}


class Parameter(Generic[T]):
    """A parameter of a definition, and the read-only property for it.

    The arguments are the words of a schema's `param` line. kind is `attr`, `type`, `bool`, `string`, `bigint`,
    `affine_map`, `int` or `enum`. optional says that it may be left out, whether or not it has a default.
    """

    __slots__ = ("bits", "cases", "index", "is_list", "kind", "name", "optional", "storage", "unsigned")
    index: int
    name: str

    def __init__(
        self,
        kind: str,
        *,
        is_list: bool = False,
        optional: bool = False,
        storage: str = "",
        cases: type[Enum | Flags] | None = None,
        bits: int = 64,
        unsigned: bool = False,
    ) -> None:
        self.kind, self.is_list, self.optional = kind, is_list, optional
        self.storage = "IntegerAttr" if kind == "bigint" else storage
        self.cases, self.bits, self.unsigned = cases, bits, unsigned

    def __set_name__(self, owner: type[Defined], name: str) -> None:
        earlier = vars(owner).get("_PARAMETERS", ())
        self.name, self.index, owner._PARAMETERS = name, len(earlier), (*earlier, self)

    def __get__(self, node: Node | None, owner: type | None = None) -> T:
        value: Any = self
        if node is not None:
            context, number = node._ctx_, node._parts.refs[self.index]
            if self.is_list:
                value = [self._read(context, item) for item in describe(context, number).refs] if number else []
            else:
                value = self._read(context, number) if number else None
        return value

    def __set__(self, node: Node, value: NoReturn) -> NoReturn:
        raise AttributeError(f"'{self.name}' cannot be set: {node._NOUN}s are immutable")

    def _read(self, context: Context, number: int) -> Any:
        if self.kind in ("attr", "bigint"):
            return wrap(context, number)
        if self.kind == "type":
            return wrap(context, describe(context, number).refs[0] if self.is_list else number)
        if self.kind == "affine_map":
            return AffineMap._at(context, number)
        parts = describe(context, number)
        if self.kind == "string":
            return message.decode(parts.text)
        if self.kind == "bool":
            return bool(parts.ints[0])
        value = parts.ints[0] % (1 << 64) if self.unsigned or self.cases else parts.ints[0]
        if self.cases is None:
            return value
        is_left_out = issubclass(self.cases, Enum) and value not in list(self.cases)  # its default is no case
        return None if is_left_out else self.cases(value)

    def store(self, context: Context, value: Any, of: str) -> int:
        """Return the number of the node that holds an argument, or 0 for the default."""
        what = f"parameter '{self.name}' of {of}"
        if value is None:
            if not self.optional:
                raise TypeError(f"{what} cannot be None")
            return 0
        if not self.is_list:
            return self._store(context, value, what)
        items = [self._store(context, item, f"each item of {what}") for item in checks.sequence(value, what)]
        if self.kind == "type":
            items = [make(context, protocol.TYPE_ATTR, refs=(item,)) for item in items]
        return make(context, protocol.ARRAY_ATTR, refs=tuple(items))

    def _store(self, context: Context, value: Any, what: str) -> int:
        if self.kind == "type":
            return number_of(context, value, Type, what)
        if self.kind == "string":
            return string_id(context, checks.text(value, what))
        if self.kind == "bool":
            return BoolAttr.get(bool(checks.flag(value, what)), context)._id_
        if self.kind == "affine_map":
            return number_of(context, value, AffineMapAttr if isinstance(value, Attribute) else AffineMap, what)
        if self.kind in ("attr", "bigint"):
            return number_of(context, self._as_attribute(context, value, what), Attribute, what)
        number = case_of(self.cases, value, what) if self.cases else checks.integer(value, what)
        low = 0 if self.unsigned or self.cases else -(1 << self.bits - 1)
        if not low <= number < low + (1 << self.bits):
            raise ValueError(f"{what} must be between {low} and {low + (1 << self.bits) - 1}, not {number}")
        return IntegerAttr.get(IntegerType.get_signless(64, context), number)._id_

    def _as_attribute(self, context: Context, value: Any, what: str) -> Any:
        """Return the attribute that a plain value stands for, if the storage class says which that is."""
        if isinstance(value, Attribute):
            return value
        try:
            if self.kind == "bigint":
                return unbounded(value, context)
            if convert := attribute_builders.get(_BUILDER_KINDS.get(self.storage, self.storage)):
                return convert(value, context=context)
        except (TypeError, checks.ItemError) as error:
            raise TypeError(f"{what} must be a {self.storage}, or a value for one: {error}") from None
        for cls in reversed(classes_of.get(self.storage, ())):
            if issubclass(cls, DefinedAttribute) and cls._is_enum() and cls._is_for(context):
                return cls._make(context, value)
        return value


class Defined(Node):
    """What `DefinedType` and `DefinedAttribute` share."""

    __slots__ = ()
    _PARAMETERS: ClassVar[tuple[Parameter[Any], ...]] = ()
    _RELEASE: ClassVar[int | None] = DEFAULT_RELEASE  # whose definition this is; None for a user's dialect

    @classmethod
    def _is_for(cls, context: Context) -> bool:
        return cls._RELEASE in (None, context._release_of(cls._NAME))

    @classmethod
    def _is_enum(cls) -> bool:
        return len(cls._PARAMETERS) == 1 and cls._PARAMETERS[0].cases is not None

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        return cls._is_for(context) and len(parts.refs) == len(cls._PARAMETERS)

    @classmethod
    def _make(cls, context: Context | None, *arguments: Any) -> Any:
        """Return the node with these parameters, in the given context, that of an argument, or the one in scope."""
        if context is None:
            context = next((argument._ctx_ for argument in arguments if isinstance(argument, Node)), None)
        context, name = resolve(context), cls._NAME
        if not cls._is_for(context):
            own, other = package_of(cls._RELEASE or 22), package_of(context._release)
            fault = f"this {cls.__name__} is LLVM {cls._RELEASE}'s, but the context is LLVM {context._release}'s"
            raise ValueError(f"{fault}: take both from {own} or both from {other}")
        refs = tuple([p.store(context, value, name) for p, value in zip(cls._PARAMETERS, arguments, strict=True)])
        return wrap_uncast(context, make(context, cls._KINDS[0], refs=refs, name=name))

    def __repr__(self) -> str:
        """As upstream shows what it has no class for."""
        return f"{self._NOUN.capitalize()}({self})"


class DefinedType(Defined, Type):
    """A type that a dialect defines."""

    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = (protocol.DIALECT_TYPE,)


class DefinedAttribute(Defined, Attribute):
    """An attribute that a dialect defines."""

    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = (protocol.DIALECT_ATTR,)


def python_name(name: str, kind: str, is_type: bool) -> str:
    """Return what Python calls a parameter: `elementType` is `element_type`, and `from` is `from_`."""
    import re

    if len(name) > 1:
        name = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
    if name == "type":  # an attribute's own type, if it is a type
        return name if is_type or kind == "type" else "type_"
    is_taken = hasattr(DefinedAttribute, name) or name in ("cls", "get", "type_name", "attr_name", "static_typeid")
    return name + "_" if is_taken or keyword.iskeyword(name) else name


def define(
    name: str, class_name: str, parameters: Mapping[str, Parameter[Any]], *, is_type: bool, module: str
) -> type[Any]:
    """Return a new class for a type or attribute of a user's dialect, which such nodes come back as from now on.

    name includes the dialect. parameters has the schema's names, in its order.
    """
    import inspect

    named = {python_name(key, parameter.kind, is_type): parameter for key, parameter in parameters.items()}
    slots = [inspect.Parameter("cls", inspect.Parameter.POSITIONAL_ONLY)]
    style: Any = inspect.Parameter.POSITIONAL_OR_KEYWORD
    for key, parameter in named.items():
        if not parameter.optional and slots[-1].default is None:
            style = inspect.Parameter.KEYWORD_ONLY
        slots.append(inspect.Parameter(key, style, default=None if parameter.optional else inspect.Parameter.empty))
    signature = inspect.Signature([*slots, inspect.Parameter("context", style, default=None)])

    def get(cls: type[Defined], /, *args: Any, **kwargs: Any) -> Any:
        given = signature.bind(cls, *args, **kwargs).arguments
        return cls._make(given.get("context"), *map(given.get, named))

    spelled = ("!" if is_type else "#") + name
    get.__doc__, get.__signature__ = f"Return the `{spelled}` with these parameters.", signature  # type: ignore[attr-defined]
    members = {"__slots__": (), "__module__": module, "__doc__": f"`{spelled}`.", "get": classmethod(get), **named}
    members |= {"_NAME": name, "_RELEASE": None, "type_name" if is_type else "attr_name": name}
    cls: Any = type(class_name, (DefinedType if is_type else DefinedAttribute,), members)
    cls._own = cls
    return cls
