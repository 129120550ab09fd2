"""Creates operations without waiting for the core.

The first time a builder meets some combination of types, the core checks it,
infers the results and hands back a plan. After that, creating such an operation
cannot fail, so it is one command on the queue.
"""

from __future__ import annotations

import functools
import struct
from collections.abc import Callable, Sequence
from types import MethodType
from typing import Any
from weakref import ref

from ..._releases import DEFAULT_RELEASE, package_of
from ..base.callers import locate_operation
from ..base.context import Context
from ..base.location import Location
from ..base.nodes import Attribute, Type
from ..base.scope import innermost
from ..graph.insertion import InsertionPoint, anchor_for
from ..graph.objects import new_operation, new_value
from ..graph.operation import Operation
from ..graph.tree import tree_of
from ..graph.value import OpResult, Value
from ..graph.value_casters import Caster, cast, caster_for, casters
from ..runtime import message, protocol
from ..runtime.session import QUEUE_LIMIT
from . import arguments, unroll

# Flags of a builder.
INFERS = 1  # result types are one list, or None to infer them
READS_ATTRIBUTES = 2  # the inferred types depend on attribute values
OPERAND_SEGMENTS = 4
RESULT_SEGMENTS = 8
FILLS = 16  # the core gives the operation its standard body

Group = tuple[str, int]  # parameter, arity
AttributeSpec = tuple[str, str, str, int]  # name, parameter, key of its AttrBuilder, arity

_MOST_REGIONS = 1 << 20
_OMISSIBLE = arguments.OPTIONAL, arguments.UNIT


class Plan:
    """What the core has said about one combination of a builder's arguments."""

    __slots__ = ("caster", "head", "only_type", "pack", "regions", "terminates", "types")
    head: bytes  # the first two words of the command
    pack: Callable[..., bytes]  # takes those, and then each other word
    only_type: int  # of an operation that has one result, no regions and is no terminator, else 0
    caster: Caster | None  # of such a result
    types: tuple[int, ...]
    terminates: bool
    regions: int


_NAMESPACE = {
    "Attribute": Attribute,
    "OpResult": OpResult,
    "QUEUE_LIMIT": QUEUE_LIMIT,
    "Type": Type,
    "Value": Value,
    "attribute_number": arguments.attribute_number,
    "block_handles": arguments.block_handles,
    "innermost": innermost,
    "new": object.__new__,
    "operand_columns": arguments.operand_columns,
    "ref": ref,
    "result_group": arguments.result_group,
    "single_operand": arguments.single_operand,
}


@functools.cache
def _compiled(*shape: Any) -> Callable[..., Any]:
    defined: dict[str, Callable[..., Any]] = {}
    exec(unroll.source(*shape), _NAMESPACE, defined)
    build = defined["build"]
    # The file name makes the function's frames count as ours where a caller's line is sought.
    build.__code__ = build.__code__.replace(co_filename=unroll.__file__ + " (generated)")
    return build


class Builder:
    """Creates the operations of one name. Generated modules have one for each.

    `operation(*types, *operands, *attributes, loc, ip, successors=(), more_regions=0)` returns
    a new operation. types, operands and attributes have an item for each of the builder's
    groups, and successors a block or a list of them for each group.

    `value(*types, *operands, *attributes, loc, ip)` returns the result of a new operation that has one.
    """

    __slots__ = ("attributes", "flags", "name", "operands", "operation", "regions", "release", "results", "value")

    def __init__(
        self,
        name: str,
        results: Sequence[Group] = (),
        operands: Sequence[Group] = (),
        attributes: Sequence[AttributeSpec] = (),
        regions: int = 0,
        flags: int = 0,
        release: int | None = DEFAULT_RELEASE,
    ) -> None:
        self.name, self.operands = name, operands
        self.release = release  # None for a builder that holds no definition
        self.results = (("results", arguments.VARIADIC),) if flags & INFERS else results
        self.attributes, self.regions, self.flags = attributes, regions, flags
        self.operation: Callable[..., Operation] = self._first_operation
        self.value: Callable[..., OpResult] = self._first_value

    @property
    def has_segments(self) -> bool:
        return bool(self.flags & OPERAND_SEGMENTS)

    def _first_operation(self, *given: Any) -> Operation:
        self.operation = self._unrolled(returns_value=False)
        op: Operation = self.operation(*given)
        return op

    def _first_value(self, *given: Any) -> OpResult:
        self.value = self._unrolled(returns_value=True)
        value: OpResult = self.value(*given)
        return value

    def _unrolled(self, returns_value: bool) -> Callable[..., Any]:
        keyed = "True" if self.flags & FILLS else "r0 is None" if self.flags & READS_ATTRIBUTES else ""
        results, operands, attributes = (
            tuple([group[-1] for group in groups]) for groups in (self.results, self.operands, self.attributes)
        )
        build = _compiled(None if self.flags & INFERS else results, operands, attributes, keyed, returns_value)
        return MethodType(build, self)

    def _site(self, loc: Location | None, ip: InsertionPoint | bool | None) -> tuple[Context, Any, int]:
        """Return the context, the anchor and the location of a call in the general case."""
        try:
            context = ip._anchor._context_() if loc is None and isinstance(ip, InsertionPoint) else None
            location = locate_operation(loc, context)
            return location._ctx_, anchor_for(ip, location._ctx_), location._id_
        except (RuntimeError, TypeError, ValueError) as error:
            error.args = (f'Cannot create operation "{self.name}": {error}',)
            raise

    def _prepare(
        self,
        context: Context,
        loc_id: int,
        results: Sequence[Sequence[int]] | None,
        operands: Sequence[Sequence[Value]],
        attributes: Sequence[int | None],
        successors: int = 0,
        more_regions: int = 0,
    ) -> Plan:
        """Have the core check a call. An attribute's number is 0 or None if it is absent."""
        if self.release is not None and self.release != context._release_of(self.name):
            raise ValueError(
                f'This builder of "{self.name}" is that of LLVM {self.release}, but the context is of LLVM '
                f"{context._release}: take both from {package_of(self.release)} or both from "
                f"{package_of(context._release)}"
            )
        if not (isinstance(more_regions, int) and 0 <= more_regions <= _MOST_REGIONS):
            raise ValueError(f'Operation "{self.name}" cannot have {more_regions!r} more regions')
        regions = self.regions + more_regions
        flags = protocol.PREPARE_INFER * (results is None) | protocol.PREPARE_FILL * bool(self.flags & FILLS)
        request = [protocol.CMD_PREPARE, *message.name(self.name), flags, loc_id, regions, successors]
        operand_types = [value._type for group in operands for value in group]
        request += message.counted(operand_types)
        request += message.counted([number for group in results or () for number in group])
        for groups, flag in ((operands, OPERAND_SEGMENTS), (results or (), RESULT_SEGMENTS)):
            request += message.counted([len(group) for group in groups] if self.flags & flag else ())
        # A command has the values of the required attributes first.
        pairs = sorted(zip(self.attributes, attributes, strict=True), key=lambda pair: pair[0][-1] in _OMISSIBLE)
        given = {spec[0]: number for spec, number in pairs if number}
        request.append(len(given))
        for name, number in given.items():
            request += *message.name(name), number
        reply = message.Reader(context._send(request, title=f'Operation creation failed for "{self.name}"'))
        plan = Plan()
        plan.head = struct.pack("II", protocol.CMD_STAMP, reply.word())
        plan.terminates, plan.types = bool(reply.word()), tuple(reply.words())
        plan.pack = struct.Struct(f"8s{3 + len(plan.types) + len(operand_types) + successors + len(given)}I").pack
        plan.only_type = plan.types[0] if len(plan.types) == 1 and not (plan.terminates or regions) else 0
        plan.caster = caster_for(context, plan.only_type) if casters and plan.only_type else None
        plan.regions = regions
        return plan

    def _stamp(self, context: Context, anchor: Any, plan: Plan, loc_id: int, words: tuple[int, ...]) -> Operation:
        """Queue the making of an operation. words are its operands, successors and attributes."""
        handle = next(context._numbers)
        if anchor is None:
            at, tree = 0, tree_of(context, handle)
        else:
            at, tree = anchor._h, anchor._tree
        if plan.regions and at:
            tree.take_room(at)
        op = new_operation(context, tree, handle, self.name, plan.regions)
        context._recent.append(ref(op))
        if plan.regions and not self.flags & FILLS:
            op._entries = [False] * plan.regions
        results = []
        command: list[Any] = [plan.head, at, loc_id, handle]
        for type_id in plan.types:
            command.append(result := next(context._numbers))
            results.append(new_value(context, tree, OpResult, result, type_id, handle))
        op._results = results[0] if len(results) == 1 else results
        queue = context._queue
        command += words
        ends_block = plan.terminates and at and type(anchor) is not Operation
        queue += plan.pack(*command)
        if ends_block:  # no call comes between the two, and so no Ctrl-C
            anchor._closed = True
        if len(queue) > QUEUE_LIMIT:
            context._flush()
        return op

    def _stamp_for_value(self, context: Context, anchor: Any, plan: Plan, loc_id: int, words: tuple[int, ...]) -> Any:
        if not plan.types:
            raise ValueError(f'Operation "{self.name}" needs a result type')
        value = self._stamp(context, anchor, plan, loc_id, words)._result_values()[0]
        return cast(value) if casters else value
