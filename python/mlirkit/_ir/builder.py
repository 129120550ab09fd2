"""Creates operations without waiting for the core.

The first time a builder meets some combination of types, the core checks it,
infers the results and hands back a plan. After that, creating such an operation
cannot fail, so it is one command on the queue.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import ref

from . import message, protocol
from .arguments import SINGLE, VARIADIC, attribute_number, block_handles, operand_group, result_group
from .context import Context
from .insertion import InsertionPoint, anchor_for
from .location import Location, locate
from .operation import Operation, new_operation
from .scope import local
from .session import QUEUE_LIMIT
from .value import OpResult

# Flags of a builder.
INFERS = 1  # result types are one list, or None to infer them
READS_ATTRIBUTES = 2  # the inferred types or the body depend on attribute values
OPERAND_SEGMENTS = 4
RESULT_SEGMENTS = 8
FILLS = 16  # the core gives the operation its standard body

Group = tuple[str, int]  # parameter, arity
AttributeSpec = tuple[str, str, str, int]  # name, parameter, key of its AttrBuilder, arity

_new = object.__new__
_STAMP = protocol.CMD_STAMP


class Plan(NamedTuple):
    template: int
    terminates: bool
    types: tuple[int, ...]
    regions: int


class Builder:
    """Creates the operations of one name. Generated modules have one for each."""

    __slots__ = ("attributes", "flags", "name", "operands", "regions", "results")

    def __init__(
        self,
        name: str,
        results: Sequence[Group] = (),
        operands: Sequence[Group] = (),
        attributes: Sequence[AttributeSpec] = (),
        regions: int = 0,
        flags: int = 0,
    ) -> None:
        self.name, self.operands = name, operands
        self.results = (("results", VARIADIC),) if flags & INFERS else results
        self.attributes, self.regions, self.flags = attributes, regions, flags

    def filling(self) -> Builder:
        """Return a builder that also fills in the body of a linalg named operation."""
        flags = self.flags | FILLS | READS_ATTRIBUTES
        return Builder(self.name, self.results, self.operands, self.attributes, self.regions, flags)

    def operation(
        self,
        types: Any,
        operands: Sequence[Any],
        attributes: Sequence[Any],
        loc: Location | None,
        ip: InsertionPoint | bool | None,
        successors: Sequence[Any] = (),
        more_regions: int = 0,
    ) -> Operation:
        """Create an operation.

        types, operands and attributes have an item for each of the builder's
        groups, and successors a block or a list of them for each group.
        """
        context, anchor, plan, command = self._compose(types, operands, attributes, loc, ip, successors, more_regions)
        numbers = context._numbers
        handle = next(numbers)
        tree = context._tree_of(handle) if anchor is None else anchor._tree
        op = new_operation(context, tree, handle, self.name, plan.regions)
        op._results = results = []
        handles = [handle]
        for type_id in plan.types:
            value = _new(OpResult)
            value._h = handle = next(numbers)
            value._ctx, value._tree, value._type = context, tree, type_id
            context._live[handle] = ref(value)
            results.append(value)
            handles.append(handle)
        if plan.regions and not self.flags & FILLS:
            op._regions = [[] for _ in range(plan.regions)]
        command[4:4] = handles
        _submit(context, anchor, plan, command)
        return op

    def value(
        self,
        types: Any,
        operands: Sequence[Any],
        attributes: Sequence[Any],
        loc: Location | None,
        ip: InsertionPoint | bool | None,
    ) -> OpResult:
        """Create an operation with one result and return that, sparing the operation's object."""
        context, anchor, plan, command = self._compose(types, operands, attributes, loc, ip, (), 0)
        if anchor is None or len(plan.types) != 1:
            return self._only_result(types, operands, attributes, loc, ip, len(plan.types))
        value = _new(OpResult)
        value._h = handle = next(context._numbers)
        value._ctx, value._tree, value._type = context, anchor._tree, plan.types[0]
        context._live[handle] = ref(value)
        command[4:4] = 0, handle
        _submit(context, anchor, plan, command)
        return value

    def _only_result(
        self, types: Any, operands: Sequence[Any], attributes: Sequence[Any], loc: Any, ip: Any, count: int
    ) -> OpResult:
        if count == 0:
            raise ValueError(f'Operation "{self.name}" needs a result type')
        return self.operation(types, operands, attributes, loc, ip)._result_values()[0]

    def _compose(
        self,
        types: Any,
        operands: Sequence[Any],
        attributes: Sequence[Any],
        loc: Location | None,
        ip: InsertionPoint | bool | None,
        successors: Sequence[Any],
        more_regions: int,
    ) -> tuple[Context, Any, Plan, list[int]]:
        """Check the arguments. Return the command, less the handles of what it creates."""
        frame = local.frame
        anchor, loc_id = frame.anchor, frame.loc
        if loc is not None or ip is not None or anchor is None or anchor._closed or anchor._ctx is None:
            context, anchor, loc_id = self._site(loc, ip)
        else:
            context = anchor._ctx

        command = [_STAMP, 0, 0 if anchor is None else anchor._h, loc_id]
        # The key of the plan. A negative entry gives the length of the group before it.
        key: list[Any] = [self]
        index = 0
        for argument in operands:
            if type(argument) is OpResult and argument._ctx is context and self.operands[index][1] == SINGLE:
                command.append(argument._h)
                key.append(argument._type)
            else:
                values = operand_group(self, index, argument, context)
                for value in values:
                    command.append(value._h)
                    key.append(value._type)
                if self.operands[index][1] != SINGLE:
                    key.append(~len(values))
            index += 1
        if successors:
            blocks = block_handles(self, successors, context)
            command += blocks
            key.append((len(blocks),))
        first_attribute, index = len(command), 0
        present = 0
        for argument in attributes:
            if argument is not None or self.attributes[index][3] == SINGLE:
                if number := attribute_number(self, index, argument, context):
                    command.append(number)
                    present |= 1 << index
            index += 1
        results = None
        if types is not None:
            groups = (types,) if self.flags & INFERS else types
            results = tuple([result_group(self, i, group, context) for i, group in enumerate(groups)])
        key += present, results, more_regions
        if self.flags & READS_ATTRIBUTES:
            key += command[first_attribute:]

        plan = context._plans.get(tuple(key))
        if plan is None:
            plan = self._prepare(context, command, key, first_attribute, present, results, more_regions)
            context._plans[tuple(key)] = plan
        command[1] = plan.template
        return context, anchor, plan, command

    def _site(self, loc: Location | None, ip: InsertionPoint | bool | None) -> tuple[Context, Any, int]:
        """Return the context, the anchor and the location of a call in the general case."""
        try:
            context = ip._anchor._context() if loc is None and isinstance(ip, InsertionPoint) else None
            location = locate(loc, context)
            return location._ctx, anchor_for(ip, location._ctx), location._id
        except (RuntimeError, TypeError, ValueError) as error:
            error.args = (f'Cannot create operation "{self.name}": {error}',)
            raise

    def _prepare(
        self,
        context: Context,
        command: list[int],
        key: list[Any],
        first_attribute: int,
        present: int,
        results: tuple[tuple[int, ...], ...] | None,
        more_regions: int,
    ) -> Plan:
        operand_types, operand_sizes, entries = [], [], iter(key[1:])
        for _, arity in self.operands:
            if arity == SINGLE:
                operand_types.append(next(entries))
                operand_sizes.append(1)
                continue
            while (entry := next(entries)) >= 0:
                operand_types.append(entry)
            operand_sizes.append(~entry)
        if not (isinstance(more_regions, int) and 0 <= more_regions <= 1 << 20):
            raise ValueError(f'Operation "{self.name}" cannot have {more_regions!r} more regions')

        regions, successors = self.regions + more_regions, first_attribute - 4 - len(operand_types)
        flags = protocol.PREPARE_INFER * (results is None) | protocol.PREPARE_FILL * bool(self.flags & FILLS)
        request = [protocol.CMD_PREPARE, *message.string(self.name), flags, command[3], regions, successors]
        request += message.counted(operand_types)
        request += message.counted([number for group in results or () for number in group])
        request += message.counted(operand_sizes if self.flags & OPERAND_SEGMENTS else ())
        request += message.counted([len(group) for group in results or ()] if self.flags & RESULT_SEGMENTS else ())
        names = [spec[0] for i, spec in enumerate(self.attributes) if present >> i & 1]
        request.append(len(names))
        for name, number in zip(names, command[first_attribute:], strict=True):
            request += *message.string(name), number
        reply = message.Reader(context._send(request, title=f'Operation creation failed for "{self.name}"'))
        return Plan(reply.word(), bool(reply.word()), tuple(reply.words()), regions)


def _submit(context: Context, anchor: Any, plan: Plan, command: list[int]) -> None:
    queue = context._queue
    queue += command
    if plan.terminates and anchor is not None and type(anchor) is not Operation:
        anchor._closed = True
    if len(queue) > QUEUE_LIMIT:
        context._flush()


class BinaryBuilder(Builder):
    """A builder of an operation that infers one result from two single operands.

    Arithmetic is most of any program, so its plain call gets a path without loops.
    """

    __slots__ = ("_defaults",)

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._defaults = (None,) * len(self.attributes)

    def value(
        self,
        types: Any,
        operands: Sequence[Any],
        attributes: Sequence[Any],
        loc: Location | None,
        ip: InsertionPoint | bool | None,
    ) -> OpResult:
        frame = local.frame
        anchor = frame.anchor
        lhs, rhs = operands
        if types is not None or loc is not None or ip is not None or anchor is None or attributes != self._defaults:
            return super().value(types, operands, attributes, loc, ip)
        context = anchor._ctx
        try:
            if lhs._ctx is not context or rhs._ctx is not context or anchor._closed:
                raise KeyError
            template, _, (type_id,), _ = context._plans[self, lhs._type, rhs._type, 0, None, 0]
        except (AttributeError, KeyError):
            pass
        else:
            value = _new(OpResult)
            value._h = handle = next(context._numbers)
            value._ctx, value._tree, value._type = context, anchor._tree, type_id
            context._live[handle] = ref(value)
            queue = context._queue
            queue += (_STAMP, template, anchor._h, frame.loc, 0, handle, lhs._h, rhs._h)
            if len(queue) > QUEUE_LIMIT:
                context._flush()
            return value
        return super().value(types, operands, attributes, loc, ip)


