"""What types, attributes, locations and affine expressions have in common.

The core uniques them all as nodes: a kind with integers, references and text.
An object here is a context and a node's number. Its class follows from the
node's description, which is fetched once for each context.
"""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from ..._releases import package_of
from ..runtime import message, protocol
from .search import find_module
from .state import resolve
from .tickets import WithoutCObject
from .typeid import StaticTypeID, TypeID, forget_classes, knows_classes, type_casters, typeid_of
from .uniquing import LONGEST_REMEMBERED, Description, describe, make, unaliased

if TYPE_CHECKING:
    from .context import Context

    N = TypeVar("N", bound="Node")


_new = object.__new__
_PACKAGE = __name__.partition("_ir.")[0]
_pack_two, _FIRST_ALIAS = message.pack[2], protocol.FIRST_ALIAS

classes_of: dict[int | str, list[type[Node]]] = {}


def load_dialect(context: Context, name: str) -> None:
    """Import the module of the dialect that a dotted name starts with, if there is one."""
    dialect, release = name.partition(".")[0], context._release_of(name)
    if dialect in protocol.DIALECTS or dialect in protocol.OWN_DIALECTS[release]:
        importlib.import_module(f"{package_of(release)}.dialects.{protocol.MODULES.get(dialect, dialect)}")
    elif dialect:
        find_module(dialect)


def _class_of(context: Context, number: int) -> type[Node]:
    """Return a node's most specific class. The context remembers it, unless a user's caster is to be asked."""
    parts = describe(context, number)
    candidates = classes_of[parts.kind]
    if parts.name:
        load_dialect(context, parts.name)
        candidates = [*candidates, *(c for c in classes_of.get(parts.name, ()) if parts.kind in c._KINDS)]
    for found in reversed(candidates):  # the first of all accepts any
        if found._accepts(context, parts):
            break
    if not type_casters or typeid_at(context, number) not in type_casters:
        if not context._classes:
            knows_classes.add(context)
        context._classes[number] = found
    return found


def typeid_at(context: Context, number: int) -> TypeID:
    parts = describe(context, number)
    return typeid_of(parts.kind, parts.ints[0] if parts.kind == protocol.FLOAT_TYPE else parts.name)


def wrap(context: Context, number: int) -> Any:
    """Return the node with a number, as an object of the most specific class, or as a user's caster has it."""
    cls = context._classes.get(number)
    if cls is None:
        cls = _class_of(context, number)  # which imports the dialect, and so its casters
        if type_casters and (caster := type_casters.get(typeid_at(context, number))):
            return caster((Type if issubclass(cls, Type) else Attribute)._at(context, number))
    node = _new(cls)
    node._ctx_, node._id_ = context, number
    return node


def wrap_uncast(context: Context, number: int) -> Any:
    """As `wrap`, for code that relies on the members of the builtin classes."""
    return (context._classes.get(number) or _class_of(context, number))._at(context, number)


def number_of(context: Context, node: object, cls: type[Node], what: str) -> int:
    """Return the number of an argument that has to be a cls of context."""
    if not isinstance(node, cls):
        article = "an" if cls.__name__[0] in "AEIO" else "a"
        raise TypeError(f"{what} must be {article} {cls.__name__}, not {type(node).__name__}")
    if node._ctx_ is not context:
        raise ValueError(f"{what} belongs to another context")
    return node._id_


def numbers_of(context: Context, nodes: Sequence[object], cls: type[Node], what: str) -> tuple[int, ...]:
    numbers = []
    for node in nodes:
        numbers.append(
            node._id_ if isinstance(node, cls) and node._ctx_ is context else number_of(context, node, cls, what)
        )
    return tuple(numbers)


class Node(WithoutCObject):
    """Base of the immutable, uniqued objects.

    A subclass that sets `_KINDS`, or `_NAME` for a dialect's definition, is what
    such nodes come back as, if `_accepts` agrees. The latest subclass wins, and
    any other beats a generated one.
    """

    __slots__ = ("_ctx_", "_id_")
    _ctx_: Context
    _id_: int

    _KINDS: ClassVar[Sequence[int]] = ()
    _NAME: ClassVar[str] = ""
    _NOUN: ClassVar[str] = ""
    _own: ClassVar[type[Any]]  # the class itself, or for a user's subclass the one of ours that it extends

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.__module__.startswith(_PACKAGE):
            cls._own = cls
        if "_NAME" in vars(cls):
            rivals = classes_of.setdefault(cls._NAME, [])
            rivals.insert(0 if cls.__module__.endswith("_defs_gen") else len(rivals), cls)
            forget_classes()
        elif not hasattr(cls, "_PARAMETERS"):
            for kind in vars(cls).get("_KINDS", ()):
                classes_of.setdefault(kind, []).append(cls)

    def __init__(self, cast_from: Node) -> None:
        """View a node as this class. Raise ValueError if it is not one."""
        if not self._covers(cast_from):
            base = next(cls for cls in type(cast_from).__mro__[::-1] if getattr(cls, "_NOUN", "")).__name__
            raise ValueError(f"Cannot cast {self._NOUN} to {self._own.__name__} (from {base}({cast_from}))")
        self._ctx_, self._id_ = cast_from._ctx_, cast_from._id_

    @classmethod
    def _accepts(cls, context: Context, parts: Description) -> bool:
        """Narrow `_KINDS` down by a node's parts."""
        return True

    @classmethod
    def _at(cls: type[N], context: Context, number: int) -> N:
        node = _new(cls)
        node._ctx_, node._id_ = context, number
        return node

    @classmethod
    def isinstance(cls, other: Node) -> bool:
        """Say whether other can be viewed as this class."""
        return cls._covers(other)

    @classmethod
    def _covers(cls, other: Node) -> bool:
        # Apart from `isinstance`, which subclasses redefine in terms of the constructor.
        if not isinstance(other, Node) or other._NOUN != cls._NOUN:
            raise TypeError(f"cannot cast {type(other).__name__} to {cls.__name__}, which is for {cls._NOUN}s")
        parts = other._parts
        return parts.kind in cls._KINDS and cls._NAME in ("", parts.name) and cls._accepts(other._ctx_, parts)

    @property
    def _parts(self) -> Description:
        return self._ctx_._descriptions.get(self._id_) or describe(self._ctx_, self._id_)

    def _ref(self, index: int) -> Any:
        """Return one of the nodes that this one is made of, or None."""
        number = self._parts.refs[index]
        return wrap(self._ctx_, number) if number else None

    @property
    def context(self) -> Context:
        """The context that owns this object."""
        return self._ctx_

    def maybe_downcast(self: N) -> N:
        """Return this object as its most specific class."""
        return wrap(self._ctx_, self._id_)

    def dump(self) -> None:
        """Print to standard error."""
        print(self, file=sys.stderr)

    def __eq__(self, other: Any) -> bool:
        try:
            if self._id_ != other._id_ and (self._id_ | other._id_ < protocol.FIRST_ALIAS or hash(self) != hash(other)):
                return False
            return self._ctx_ is other._ctx_ and (type(self) is type(other) or self._NOUN == other._NOUN)
        except AttributeError:
            return False

    def __hash__(self) -> int:
        """Return the node's own number."""
        if self._id_ >= protocol.FIRST_ALIAS:
            self._id_ = unaliased(self._ctx_, self._id_)
        return self._id_

    def __str__(self) -> str:
        return self._ctx_._ask_text(_pack_two(protocol.CMD_PRINT_NODE, self._id_))

    def __repr__(self) -> str:
        return f"{self._own.__name__}({Node.__str__(self)})"

    def __copy__(self: N) -> N:
        return self

    def __deepcopy__(self: N, memo: object) -> N:
        return self


def _parse(command: int, asm: str | bytes, context: Context | None, title: str) -> Any:
    context, text = resolve(context), message.encode(asm)
    number = context._node_ids.get((command, text))
    if number is None:
        number = context._parse_node(command, text, title)
        if len(text) <= LONGEST_REMEMBERED and b"distinct" not in text and b"dense_resource" not in text:
            context._node_ids[command, text] = number
    return wrap(context, number)


class _Defined(Node):
    """What types and attributes have, and affine objects lack."""

    __slots__ = ()

    static_typeid = StaticTypeID()

    @classmethod
    def _typeid_key(cls) -> tuple[int, int | str] | None:
        """Return the key of the class's TypeID, if all of its nodes have the same."""
        if cls._NAME:
            return protocol.DIALECT_TYPE if cls._NOUN == "type" else protocol.DIALECT_ATTR, cls._NAME
        kind = cls._KINDS[0]
        return (kind, "") if len(cls._KINDS) == 1 and kind != protocol.FLOAT_TYPE else None

    @property
    def typeid(self) -> TypeID:
        """What this object shares with all others of its definition."""
        return typeid_at(self._ctx_, self._id_)


class Type(_Defined):
    """The type of a value."""

    _CAPSULE = "ir.Type"
    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = range(protocol.INTEGER_TYPE, protocol.DIALECT_TYPE + 1)
    _NOUN = "type"

    def __init__(self, cast_from_type: Type) -> None:
        Node.__init__(self, cast_from_type)

    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Type:
        """Return the type that asm spells. Raise MLIRError if there is none."""
        return _parse(protocol.CMD_PARSE_TYPE, asm, context, "Unable to parse type")

    def __eq__(self, other: Any) -> bool:
        try:  # scripts compare types all the time, so this spells out the usual cases
            if self._id_ == other._id_:
                return self._ctx_ is other._ctx_
            return (self._id_ >= _FIRST_ALIAS or other._id_ >= _FIRST_ALIAS) and Node.__eq__(self, other)
        except AttributeError:
            return False

    __hash__ = Node.__hash__

    def __str__(self) -> str:
        context, number = self._ctx_, self._id_
        if (text := context._type_texts.get(number)) is None:
            text = context._ask_text(_pack_two(protocol.CMD_PRINT_NODE, number), True)
            if len(text) <= LONGEST_REMEMBERED and "!" not in text:  # a dialect's type may get a body later
                context._type_texts[number] = text
        return text


class Attribute(_Defined):
    """A constant attached to an operation or a type."""

    _CAPSULE = "ir.Attribute"
    __slots__ = ()
    _KINDS: ClassVar[Sequence[int]] = range(protocol.UNIT_ATTR, protocol.FUSED_LOC + 1)
    _NOUN = "attribute"

    def __init__(self, cast_from_attr: Attribute) -> None:
        Node.__init__(self, cast_from_attr)

    @staticmethod
    def parse(asm: str | bytes, context: Context | None = None) -> Attribute:
        """Return the attribute that asm spells. Raise MLIRError if there is none."""
        return _parse(protocol.CMD_PARSE_ATTRIBUTE, asm, context, "Unable to parse attribute")

    @property
    def type(self) -> Type:
        """The type of a typed attribute, and `none` for any other."""
        parts = self._parts
        if parts.kind == protocol.OPAQUE_ATTR:
            return self._ref(1)
        if parts.kind in _TYPED and parts.refs:
            return self._ref(0)
        return wrap(self._ctx_, make(self._ctx_, protocol.NONE_TYPE))

    def get_named(self, name: str) -> NamedAttribute:
        """Pair this attribute with a name."""
        return NamedAttribute(name, self)


_TYPED = (
    protocol.INTEGER_ATTR,
    protocol.FLOAT_ATTR,
    protocol.STRING_ATTR,
    *range(protocol.DENSE_ELEMENTS_ATTR, protocol.SPARSE_ATTR + 1),
)


class NamedAttribute:
    """An entry of a dictionary or of an operation's attributes."""

    __slots__ = ("attr", "name")

    def __init__(self, name: str, attr: Attribute) -> None:
        self.name, self.attr = name, attr

    def __repr__(self) -> str:
        return f"NamedAttribute({self.name}={self.attr})"
