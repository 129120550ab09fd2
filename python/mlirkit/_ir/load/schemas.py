"""Gives the core a user's schema, and reads what it says about a dialect.

core/protocol/server/schemas.go lays out the replies.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ..base.context import Context
from ..runtime import message, protocol
from ..runtime.message import Reader

T = TypeVar("T")

# What a builder's parameter supplies, as `build.Role` in the core numbers it.
RESULT, OPERAND, ATTRIBUTE, SUCCESSOR, REGIONS, RESULTS = range(1, 7)

_ARITIES = (1, 0, -1, -1)  # by schema.Arity, as in _ODS_OPERAND_SEGMENTS
_KINDS = ("attr", "type", "int", "bool", "string", "enum", "bigint", "affine_map")  # by schema.ParamKind


def send_schema(context: Context, text: str) -> tuple[str, list[str]]:
    """Add a dialect to a context. Return its name, and what it asks for that nothing supplies."""
    data = message.encode(text)
    reply = Reader(context._send((protocol.CMD_LOAD_SCHEMA, len(data)), data))
    forget_unregistered(context)
    return reply.string(), _list(reply, Reader.string)


def forget_unregistered(context: Context) -> None:
    """Drop the plans and nodes that context remembers, which may have the names of a dialect that it has just got."""
    context._plans.clear()
    context._node_ids.clear()


class EnumInfo(NamedTuple):
    name: str
    summary: str
    separator: str  # between flags, and empty for other enums
    width: int
    cases: list[tuple[str, str, int]]  # symbol, text, value


class DefParameter(NamedTuple):
    name: str
    enum: str
    storage: str
    kind: str
    bits: int
    is_list: bool
    optional: bool
    unsigned: bool


class DefInfo(NamedTuple):
    name: str
    class_name: str
    doc: str
    parameters: list[DefParameter]


class Parameter(NamedTuple):
    """A parameter of an operation's builder."""

    in_function: str
    in_class: str
    role: int
    position: int  # among the parts of that role
    is_list: bool
    is_keyword: bool
    may_be_omitted: bool


class GroupInfo(NamedTuple):
    accessor: str
    summary: str
    arity: int


class AttrInfo(NamedTuple):
    name: str
    accessor: str
    default: str
    constraint: str
    summary: str
    builder: str
    storage: str
    type: str
    enum: str
    classes: list[str]  # that the constraint tests for
    optional: bool


class OpInfo(NamedTuple):
    name: str
    class_name: str
    function: str
    doc: str
    format: str
    parameters: list[Parameter]
    operands: list[GroupInfo]
    results: list[GroupInfo]
    attributes: list[AttrInfo]
    regions: list[tuple[str, bool]]  # accessor, is variadic
    infers: bool
    reads_attributes: bool
    operand_segments: bool
    result_segments: bool


class DialectInfo(NamedTuple):
    name: str
    enums: list[EnumInfo]
    types: list[DefInfo]
    attributes: list[DefInfo]
    ops: list[OpInfo]


def describe_dialect(context: Context, name: str) -> DialectInfo:
    reply = Reader(context._send((protocol.CMD_DESCRIBE_DIALECT, *message.string(name))))
    return DialectInfo(name, _list(reply, _enum), _list(reply, _def), _list(reply, _def), _list(reply, _op))


def _list(reply: Reader, read: Callable[[Reader], T]) -> list[T]:
    return [read(reply) for _ in range(reply.word())]


def _flag(reply: Reader) -> bool:
    return bool(reply.word())


def _enum(r: Reader) -> EnumInfo:
    def case(r: Reader) -> tuple[str, str, int]:
        return r.string(), r.string(), r.word() | r.word() << 32

    return EnumInfo(r.string(), r.string(), r.string(), r.word(), _list(r, case))


def _def(r: Reader) -> DefInfo:
    def parameter(r: Reader) -> DefParameter:
        return DefParameter(r.string(), r.string(), r.string(), _KINDS[r.word()], r.word(), *_flags(r))

    return DefInfo(r.string(), r.string(), r.string(), _list(r, parameter))


def _flags(r: Reader) -> tuple[bool, bool, bool]:
    return _flag(r), _flag(r), _flag(r)


def _group(r: Reader) -> GroupInfo:
    return GroupInfo(r.string(), r.string(), _ARITIES[r.word()])


def _attr(r: Reader) -> AttrInfo:
    return AttrInfo._make([*(r.string() for _ in range(9)), _list(r, Reader.string), _flag(r)])


def _op(r: Reader) -> OpInfo:
    texts = [r.string() for _ in range(5)]
    parameters = _list(r, lambda r: Parameter(r.string(), r.string(), r.word(), r.word(), *_flags(r)))
    parts = _list(r, _group), _list(r, _group), _list(r, _attr), _list(r, lambda r: (r.string(), _flag(r)))
    return OpInfo._make([*texts, parameters, *parts, *(_flag(r) for _ in range(4))])
