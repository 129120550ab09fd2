"""Operations, and what their views share with them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from weakref import ref

from .._releases import DEFAULT_RELEASE
from . import block, message, protocol, value
from .context import Context, resolve, view_classes
from .errors import emit_warnings
from .handle import Handle, checked
from .location import Location, locate
from .nodes import Attribute, Type, describe, load_dialect
from .opattributes import OpAttributeMap
from .printable import Printable
from .session import Tree
from .typeid import WithoutCObject
from .value_casters import cast, casters
from .walk import WalkOrder, WalkResult, walk

if TYPE_CHECKING:
    from .block import Block, OpSuccessors, RegionSequence
    from .insertion import InsertionPoint
    from .value import OpOperandList, OpResult, OpResultList, Value
    from .view import OpView as OpView

_new = object.__new__
_LARGEST_BATCH = 1024


class OperationBase(Printable, WithoutCObject):
    """The methods of both `Operation` and `OpView`."""

    __slots__ = ()

    @property
    def operation(self) -> Operation:
        """The operation itself, as opposed to a view of it."""
        raise NotImplementedError

    @property
    def opview(self) -> Any:
        """The operation as its dialect's class."""
        op = self.operation
        view = _new((op._ctx_ or Context)._views.get(op._name) or _view_class(op))
        view._op_ = op
        return view

    @property
    def context(self) -> Context:
        """The context that owns this operation."""
        return self.operation._context_()

    @property
    def name(self) -> Any:
        """The full name, such as `arith.addi`."""
        return self.operation.name

    @property
    def operands(self) -> OpOperandList:
        """The values that this operation uses."""
        operands = _new(value.OpOperandList)
        operands._owner, operands._slice = self.operation, None
        return operands

    @property
    def results(self) -> OpResultList:
        """The values that this operation defines."""
        results = _new(value.OpResultList)
        results._owner, results._slice = self.operation, None
        return results

    @property
    def result(self) -> OpResult:
        """The only result. Raise ValueError if there are more or none."""
        only = self.operation._only_result()
        return cast(only) if casters else only

    @property
    def regions(self) -> RegionSequence:
        """The regions nested in this operation."""
        return block.RegionSequence(self.operation)

    @property
    def successors(self) -> OpSuccessors:
        """The blocks that this operation may branch to."""
        return block.OpSuccessors(self.operation)

    @property
    def attributes(self) -> OpAttributeMap:
        """Both inherent and discardable attributes."""
        return OpAttributeMap(self.operation)

    @property
    def location(self) -> Location:
        """Where this operation came from."""
        op = self.operation
        return Location._at(op._context_(), op._ctx_._ask(protocol.CMD_LOCATION, op._h)[0])

    @location.setter
    def location(self, loc: Location) -> None:
        op = self.operation
        op._context_()._post(protocol.CMD_SET_LOCATION, op._h, locate(loc, op._ctx_)._id_)

    @property
    def attached(self) -> bool:
        """Whether the operation is in a block."""
        op = self.operation
        op._context_()
        return not op._closed

    @property
    def block(self) -> Block:
        """The block that holds this operation. Raise ValueError if it is detached."""
        parent = self.operation._parent_block()
        if parent is None:
            raise ValueError("Detached operations have no parent")
        return parent

    @property
    def parent(self) -> Operation | None:
        """The operation around this one, or None."""
        op = self.operation
        reply = op._context_()._ask(protocol.CMD_PARENT, op._h)
        return from_handle(op._ctx_, op._tree, reply[-2]) if reply[0] else None

    def verify(self) -> bool:
        """Return True, or raise MLIRError if this operation or one in it is invalid."""
        op = self.operation
        context = op._context_()
        context._epoch += 1  # linalg's verifier leaves attributes behind
        reply = context._send((protocol.CMD_VERIFY, op._h), title="Verification failed")
        emit_warnings(context, message.Reader(reply))
        return True

    def erase(self) -> None:
        """Destroy this operation. Raise RuntimeError, changing nothing, if it is still used."""
        op = self.operation
        op._context_()._edit(protocol.CMD_ERASE, op._h)

    def detach_from_parent(self) -> Any:
        """Take this operation out of its block, and return its view."""
        op = self.operation
        if not op.attached:
            raise ValueError("Detached operation has no parent.")
        op._ctx_._edit(protocol.CMD_MOVE, op._h, 0, 0)
        return op.opview

    def move_before(self, other: OperationBase) -> None:
        """Put this operation just before another."""
        self.operation._move(unwrap(other, "other"), after=False)

    def move_after(self, other: OperationBase) -> None:
        """Put this operation just after another."""
        self.operation._move(unwrap(other, "other"), after=True)

    def is_before_in_block(self, other: OperationBase) -> bool:
        """Say whether this operation precedes another of the same block."""
        context = self.operation._context_()
        handle = unwrap(other, "other")._handle_in(context, "the other operation")
        return bool(context._ask(protocol.CMD_IS_BEFORE, self.operation._h, handle)[0])

    def clone(self, ip: InsertionPoint | bool | None = None) -> Any:
        """Return a deep copy, put at ip or the insertion point in scope. False leaves it detached."""
        from .insertion import anchor_for

        context = self.operation._context_()
        anchor = anchor_for(ip, context)
        copy = adopt(context, context._ask(protocol.CMD_CLONE, self.operation._h)[0])
        if anchor is not None:
            copy._move(anchor, after=False)
        return copy.opview

    def walk(self, callback: Callable[[Operation], WalkResult], walk_order: WalkOrder = WalkOrder.POST_ORDER) -> None:
        """Call callback for this operation and each one nested in it. Its exceptions become RuntimeError."""
        walk(self.operation, callback, walk_order)

    def replace_uses_of_with(self, of: Value, with_: Value) -> None:
        """Make each operand of this operation that is one value another."""
        op, old = self.operation, checked(of, value.Value, "of")._alive()
        checked(with_, value.Value, "with_")._handle_in(op._context_(), "the replacement")
        for index, operand in enumerate(op._operand_values()):
            if operand is old:
                op.operands[index] = with_

    def _set_invalid(self) -> None:
        """Make this object behave as if erased. The IR stays, and gives a new object when it is next read."""
        op = self.operation
        if op._ctx_ is not None:
            del op._ctx_._live[op._h]
            op._ctx_ = None
            del op._tree
            op._drop_parts()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OperationBase) and self.operation is other.operation

    def __hash__(self) -> int:
        return self.operation._h


class Operation(OperationBase, Handle):
    """An operation of any dialect."""

    __slots__ = (
        "_attributes",
        "_closed",
        "_epoch",
        "_name",
        "_operands",
        "_record",
        "_region_count",
        "_regions",
        "_results",
        "_stamped",
    )
    _name: str
    _region_count: int
    _closed: bool  # it is in no block, so nothing can go before it
    _results: list[OpResult] | None
    _regions: list[list[Block]] | None  # whatever adds or moves a block updates or drops it

    # What has been read of the operation, valid while _epoch is the context's.
    _epoch: int
    _record: tuple[list[int], int] | None
    _operands: list[Value] | None
    _attributes: dict[str, int] | None
    # For an operation fresh from a builder: its plan's attributes, and words that end in their values.
    _stamped: tuple[tuple[Sequence[int], Sequence[str]], Sequence[int]] | None

    @property
    def operation(self) -> Operation:
        return self

    @property
    def name(self) -> Any:
        """The full name, such as `arith.addi`."""
        return self._name if self._ctx_ is not None else self._context_()

    @staticmethod
    def create(
        name: str,
        results: Sequence[Type] | None = None,
        operands: Sequence[Value] | None = None,
        attributes: Mapping[str, Attribute] | None = None,
        successors: Sequence[Block] | None = None,
        regions: int = 0,
        loc: Location | None = None,
        ip: InsertionPoint | bool | None = None,
        infer_type: bool = False,
    ) -> Operation:
        """Create any operation from its parts. `ip=False` leaves it detached."""
        from .generic import create

        return create(name, results, operands, attributes, successors, regions, loc, ip, infer_type)

    @staticmethod
    def parse(source: str | bytes, *, source_name: str = "", context: Context | None = None) -> Any:
        """Return the one operation that source holds, detached."""
        title = "Unable to parse operation assembly"
        return parse(protocol.CMD_PARSE_OPERATION, source, source_name, context, title).opview

    def _current(self) -> Context:
        """Drop what an edit may have outdated, and return the context."""
        context: Context = self._ctx_ or self._context_()
        if self._epoch != context._epoch:
            self._record = self._operands = self._attributes = self._stamped = None
            self._epoch = context._epoch
        return context

    def _drop_operands(self) -> None:
        self._operands = self._record = None

    def _drop_parts(self) -> None:
        self._operands = self._results = self._regions = None

    def _read(self, context: Context) -> tuple[list[int], int]:
        return context._ask(protocol.CMD_OPERATION, self._h), 0

    def _operand_values(self) -> list[Value]:
        # Every walk comes here, so this spells out value_for.
        context = self._ctx_
        if context is None or self._epoch != context._epoch:
            context = self._current()
        operands = self._operands
        if operands is None:
            reply, at = self._record or self._read(context)
            operands, live, end = [], context._live, at + 6 + 4 * reply[at + 4]
            at += 6
            while at < end:
                known = live.get(reply[at])
                if known is None or (operand := known()) is None:
                    operand = _new(value.BlockArgument if reply[at + 2] else value.OpResult)
                    operand._ctx_, operand._h, operand._type = context, reply[at], reply[at + 1]
                    operand._tree = context._tree_of(reply[at + 3]) if reply[at + 3] else self._tree
                    live[reply[at]] = ref(operand)
                operands.append(operand)
                at += 4
            self._operands = operands
        return operands

    def _result_values(self) -> list[OpResult]:
        if self._results is None or self._ctx_ is None:
            context = self._current()
            reply, at = self._record or self._read(context)
            results: list[OpResult] = []
            count = reply[at + 5]
            at += 6 + 4 * reply[at + 4]
            while len(results) < count:
                results.append(value.value_for(context, self._tree, value.OpResult, reply[at], reply[at + 1]))
                at += 2
            self._results = results
        return self._results

    def _only_result(self) -> OpResult:
        results = self._result_values()
        if len(results) != 1:
            raise ValueError(
                f"Cannot call .result on operation {self._name} which has {len(results)} results "
                "(it is only valid for operations with a single result)"
            )
        return results[0]

    def _region_blocks(self) -> list[list[Block]]:
        context = self._current()
        if self._regions is None:
            reply, regions, at = context._ask(protocol.CMD_REGIONS, self._h), [], 0
            while at < len(reply):
                count, blocks, at = reply[at], [], at + 1
                for _ in range(count):
                    blocks.append(block.from_record(context, self._tree, reply, at))
                    at += block.record_size(reply, at)
                regions.append(blocks)
            self._regions = regions
        return self._regions

    def _attribute_ids(self) -> dict[str, int]:
        context = self._current()
        if self._attributes is None:
            (entries, given), words = self._stamped or ((context._ask(protocol.CMD_ATTRIBUTES, self._h)[1:], ()), ())
            found, names = {}, context._attribute_names
            for i in range(0, len(entries), 2):
                found[names.get(entries[i]) or _attribute_name(context, entries[i])] = entries[i + 1]
            found.update(zip(reversed(given), reversed(words), strict=False))
            self._attributes = found
        return self._attributes

    def _parent_block(self) -> Block | None:
        reply = self._context_()._ask(protocol.CMD_PARENT, self._h)
        return block.from_record(self._ctx_, self._tree, reply, 0) if reply[0] else None

    def _next(self) -> Operation | None:
        following = self._context_()._ask(protocol.CMD_OPERATIONS, self.block._h, self._h, 0, 1)[0]
        return from_handle(self._ctx_, self._tree, following) if following else None

    def _children(self) -> Iterator[Operation]:
        for blocks in self._region_blocks():
            for child in tuple(blocks):
                if child._ctx_ is not None:
                    yield from in_block(child, as_views=False)

    def _move(self, anchor: Block | Operation, after: bool) -> None:
        context = self._context_()
        context._edit(protocol.CMD_MOVE, self._h, anchor._handle_in(context, "the destination"), after)


def _attribute_name(context: Context, number: int) -> str:
    return context._attribute_names.setdefault(number, message.decode(describe(context, number).text))


def _view_class(op: Operation) -> type[OpView]:
    classes = view_classes[op._ctx_._release_of(op._name) if op._ctx_ else DEFAULT_RELEASE]
    if op._ctx_ and op._name not in classes:
        load_dialect(op._ctx_, op._name)
    found: type[OpView] = classes.get(op._name) or view_classes[DEFAULT_RELEASE][""]
    return found


def new_operation(context: Context, tree: Tree, handle: int, name: str, regions: int) -> Operation:
    """Return a new object for a handle that has none."""
    op = _new(Operation)
    op._ctx_, op._h, op._tree, op._closed = context, handle, tree, handle == tree.root
    op._name, op._region_count, op._epoch = name, regions, context._epoch
    op._results = op._record = op._operands = op._regions = op._attributes = op._stamped = None
    context._live[handle] = ref(op)
    return op


def from_record(context: Context, tree: Tree, reply: list[int], at: int) -> Operation:
    """Return the operation whose record starts at a position in a fresh reply."""
    known = context._live.get(reply[at])
    op: Operation | None = None if known is None else known()
    if op is None:
        name = context._names.get(reply[at + 1])
        if name is None:
            name = context._names[reply[at + 1]] = context._ask_text(protocol.CMD_NAME, reply[at + 1])
        op = new_operation(context, tree, reply[at], name, reply[at + 2])
        op._record = reply, at
    return op


def in_block(parent: Block, as_views: bool) -> Iterator[Any]:
    """Yield the operations of a block. They are read in batches, which grow while the IR stays as it is."""
    context, following, last, size = parent._context_(), 0, 0, 16
    queue, live, names, views = context._queue, context._live, context._names, context._views
    while True:
        reply = context._ask(protocol.CMD_OPERATIONS, parent._handle_in(context, "the block"), following, last, size)
        epoch, position, size = context._epoch, queue[0] + len(queue), min(2 * size, _LARGEST_BATCH)
        following, at, end, tree = reply[0], 2, len(reply), parent._tree
        while at < end:
            last = reply[at]
            if last in live or reply[at + 1] not in names:
                op = from_record(context, tree, reply, at)
            else:  # the same, spelled out
                op = _new(Operation)
                op._ctx_, op._h, op._tree = context, last, tree
                op._name, op._region_count, op._record = names[reply[at + 1]], reply[at + 2], (reply, at)
                op._closed, op._epoch = False, epoch
                op._results = op._operands = op._regions = op._attributes = op._stamped = None
                live[last] = ref(op)
            at += 6 + 4 * reply[at + 4] + 2 * reply[at + 5]
            if as_views:
                view = _new(views.get(op._name) or _view_class(op))
                view._op_ = op
                yield view
            else:
                yield op
            if at < end and (epoch != context._epoch or position != queue[0] + len(queue)):
                # The IR has changed, so the rest of the batch may be out of date.
                following, size = reply[at], 1
                break
        if not following:
            return


def from_handle(context: Context, tree: Tree, handle: int) -> Operation:
    op: Operation | None = context._object(handle)
    return from_record(context, tree, context._ask(protocol.CMD_OPERATION, handle), 0) if op is None else op


def adopt(context: Context, root: int) -> Operation:
    """Return a root that the core has just made."""
    return from_handle(context, context._tree_of(root), root)


def parse(command: int, source: str | bytes, name: str, context: Context | None, title: str) -> Operation:
    context, text = resolve(context), message.encode(source)
    reply = context._send((command, *message.string(name or "-"), min(len(text), message.MASK)), text, title)
    reader = message.Reader(reply)
    op = adopt(context, reader.word())
    emit_warnings(context, reader)
    return op


def users(context: Context, handle: int) -> list[tuple[Operation, int]]:
    """Return the uses of a value or a block."""
    reply = context._ask(protocol.CMD_USES, handle)
    trees = [context._tree_of(root) for root in reply[1::3]]
    uses = zip(trees, reply[2::3], reply[3::3], strict=True)
    return [(from_handle(context, tree, user), index) for tree, user, index in uses]


def unwrap(op: object, what: str) -> Operation:
    if not isinstance(op, OperationBase):
        raise TypeError(f"{what} must be an Operation or an OpView, not {type(op).__name__}")
    return op.operation
