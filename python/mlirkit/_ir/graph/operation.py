"""Operations, and what their views share with them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ..base import hooks
from ..base.callers import locate
from ..base.context import Context
from ..base.errors import emit_warnings
from ..base.location import Location
from ..base.nodes import Attribute, Type
from ..base.state import resolve
from ..base.tickets import Ticket, WithoutCObject
from ..runtime import message, protocol
from . import objects, survey
from .block import Block, OpSuccessors
from .changes import after_changes, edit
from .handle import Handle, checked
from .insertion import InsertionPoint, anchor_for
from .objects import block_for, operation_for, unwrap, values_for, view_of
from .opattributes import OpAttributeMap
from .printable import Printable
from .region import RegionSequence
from .tree import tree_of
from .value import OpResult, Value
from .value_casters import cast, casters
from .value_lists import OpOperandList, OpResultList
from .walk import WalkOrder, WalkResult, walk

if TYPE_CHECKING:
    from .view import OpView

_pack_two, _pack_four = message.pack[2], message.pack[4]


class OperationBase(Printable, WithoutCObject):
    """The methods of both `Operation` and `OpView`."""

    _CAPSULE = "ir.Operation"
    __slots__ = ()
    _op_: Any  # of a view. `self._op_ or self` is `self.operation`, without the call

    @property
    def operation(self) -> Operation:
        """The operation itself, as opposed to a view of it."""
        raise NotImplementedError

    @property
    def _CAPIPtr(self) -> Ticket:
        return Ticket(self._CAPSULE, self.operation)

    @property
    def opview(self) -> OpView:
        """The operation as its dialect's class."""
        return view_of(self.operation)

    @property
    def context(self) -> Context:
        """The context that owns this operation."""
        return self.operation._context_()

    @property
    def name(self) -> str:
        """The full name, such as `arith.addi`."""
        op: Any = self._op_ or self
        return op._name if op._ctx_ is not None else op._context_()

    @property
    def operands(self) -> OpOperandList:
        """The values that this operation uses."""
        operands = OpOperandList()
        operands._owner, operands._slice = self._op_ or self, None
        return operands

    @property
    def results(self) -> OpResultList:
        """The values that this operation defines."""
        results = OpResultList()
        results._owner, results._slice = self._op_ or self, None
        return results

    @property
    def result(self) -> OpResult:
        """The only result. Raise ValueError if there are more or none."""
        op: Any = self._op_ or self
        only: OpResult = op._only_result()
        return cast(only) if casters else only

    @property
    def regions(self) -> RegionSequence:
        """The regions nested in this operation."""
        return RegionSequence._of(self.operation)

    @property
    def successors(self) -> OpSuccessors:
        """The blocks that this operation may branch to."""
        return OpSuccessors._of(self.operation)

    @property
    def attributes(self) -> OpAttributeMap:
        """Both inherent and discardable attributes."""
        attributes = OpAttributeMap()
        attributes._op_ = self._op_ or self  # type: ignore[assignment]
        return attributes

    @property
    def location(self) -> Location:
        """Where this operation came from."""
        op: Any = self._op_ or self
        location = Location()
        location._ctx_ = context = op._ctx_ or op._context_()
        if op._location is None:
            op._location = context._locations.peek(context, op._h)[0]
        location._id_ = op._location
        return location

    @location.setter
    def location(self, loc: Location) -> None:
        op = self.operation
        op._location = None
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
        op: Any = self._op_ or self
        parent: Operation | None = op._parent
        if parent is None or parent._ctx_ is None:
            stub = (op._ctx_ or op._context_())._peek(protocol.CMD_OPERATION_AROUND, op._h)
            parent = op._parent = operation_for(op._ctx_, op._tree, stub) if stub[0] else None
        return parent

    def verify(self) -> bool:
        """Return True, or raise MLIRError if this operation or one in it is invalid."""
        op = self.operation
        context = op._context_()
        reply = context._send((protocol.CMD_VERIFY, op._h), title="Verification failed")
        emit_warnings(context, message.Reader(reply))
        return True

    def erase(self) -> None:
        """Destroy this operation. Raise RuntimeError, changing nothing, if it is still used."""
        op: Any = self._op_ or self
        if not op._queue_erasure():
            edit(op._ctx_, _pack_two(protocol.CMD_ERASE, op._h), not op._entries)

    def detach_from_parent(self) -> OpView:
        """Take this operation out of its block, and return its view."""
        op = self.operation
        if not op.attached:
            raise ValueError("Detached operation has no parent.")
        edit(op._ctx_, (protocol.CMD_MOVE, op._h, 0, 0))
        return op.opview

    def move_before(self, other: OperationBase) -> None:
        """Put this operation just before another."""
        self.operation._move(unwrap(other, "other"), False)

    def move_after(self, other: OperationBase) -> None:
        """Put this operation just after another."""
        self.operation._move(unwrap(other, "other"), True)

    def is_before_in_block(self, other: OperationBase) -> bool:
        """Say whether this operation precedes another of the same block."""
        context = self.operation._context_()
        handle = unwrap(other, "other")._handle_in(context, "the other operation")
        return bool(context._peek(protocol.CMD_IS_BEFORE, self.operation._h, handle)[0])

    def clone(self, ip: InsertionPoint | bool | None = None) -> OpView:
        """Return a deep copy, put at ip or the insertion point in scope. False leaves it detached."""
        op = self.operation
        context = op._context_()
        anchor = anchor_for(ip, context)
        reply = edit(context, (protocol.CMD_CLONE_TO, op._h, anchor._h if anchor else 0), is_brief=not op._entries)
        stub = message.words(after_changes(reply))
        return view_of(operation_for(context, anchor._tree if anchor else tree_of(context, stub[0]), stub))

    def walk(self, callback: Callable[[Operation], WalkResult], walk_order: WalkOrder = WalkOrder.POST_ORDER) -> None:
        """Call callback for this operation and each one nested in it. Its exceptions become RuntimeError."""
        walk(self.operation, callback, walk_order)

    def replace_uses_of_with(self, of: Value, with_: Value) -> None:
        """Make each operand of this operation that is one value another."""
        op, old = self.operation, checked(of, Value, "of")._alive()
        if checked(with_, Value, "with_")._handle_in(op._context_(), "the replacement") == old._h:
            return  # which leaves the uses in their order
        for index, operand in enumerate(op._operand_values()):
            if operand is old:
                op.operands[index] = with_

    def _set_invalid(self) -> None:
        """Make this object behave as if erased. The IR stays, and gives a new object when it is next read."""
        op = self.operation
        if op._ctx_ is not None:
            op._ctx_._disown(op._h)
            op._forget_parts()
            op._ctx_ = None
            del op._tree

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OperationBase) and self.operation is other.operation

    def __hash__(self) -> int:
        return self.operation._h


class Operation(OperationBase, Handle):
    """An operation of any dialect."""

    __slots__ = (
        "_block", "_closed", "_dictionary", "_entries", "_location", "_name", "_operands", "_parent", "_results",
    )  # fmt: skip
    _NOUN = "operation"
    _op_ = None
    _name: str
    _closed: bool  # it is in no block, so nothing can go before it

    # None stands for what has not been read.
    _operands: Sequence[Value] | None
    _results: OpResult | Sequence[OpResult] | None  # a list around one would only burden the cycle collector
    _block: Block | None
    _parent: Operation | None
    _location: int | None
    _dictionary: int | None  # the number of its attributes
    _entries: Sequence[Block | Literal[False] | None]  # the first block of each region, or False if it has none

    @property
    def operation(self) -> Operation:
        return self

    @property
    def name(self) -> str:
        """The full name, such as `arith.addi`."""
        if self._ctx_ is None:
            self._context_()  # raises
        return self._name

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
        op: Operation = hooks.create_operation(
            name, results, operands, attributes, successors, regions, loc, ip, infer_type
        )
        return op

    @staticmethod
    def parse(source: str | bytes, *, source_name: str = "", context: Context | None = None) -> OpView:
        """Return the one operation that source holds, detached."""
        title = "Unable to parse operation assembly"
        return parse(protocol.CMD_PARSE_OPERATION, source, source_name, context, title).opview

    def _outdate(self) -> None:
        self._operands = self._block = self._parent = self._location = self._dictionary = None
        self._entries = self._entries and [None] * len(self._entries)

    def _forget_parts(self) -> None:
        self._operands = self._results = self._block = self._parent = self._location = self._dictionary = None
        self._closed, self._entries = True, self._entries and [None] * len(self._entries)

    def _read_operands(self) -> None:
        # This reads into another object if the cycle collector has cut this one off to run a finalizer.
        self._operands = survey.one(self._context_(), self._tree, self._h)._operands

    def _read_results(self) -> None:
        """Read any number of results, from the end of the operation's record."""
        context = self._context_()
        with context._lock:
            record = context._ask(protocol.CMD_OPERATION, self._h)
            results = values_for(context, self._tree, OpResult, record[len(record) - 2 * record[5] :], self._h)
            self._results = results[0] if len(results) == 1 else results

    def _operand_values(self) -> Sequence[Value]:
        while (operands := self._operands) is None:
            self._read_operands()
        return operands

    def _result_values(self) -> Sequence[OpResult]:
        while (results := self._results) is None:
            self._read_results()
        return (results,) if isinstance(results, OpResult) else results

    def _only_result(self) -> OpResult:
        if isinstance(self._results, OpResult):
            return self._results
        results = self._result_values()
        if len(results) != 1:
            raise ValueError(
                f"Cannot call .result on operation {self._name} which has {len(results)} results "
                "(it is only valid for operations with a single result)"
            )
        return results[0]

    def _parent_block(self) -> Block | None:
        stub = self._context_()._peek(protocol.CMD_BLOCK_AROUND, self._h)
        return block_for(self._ctx_, self._tree, stub) if stub[0] else None

    def _next(self) -> Operation | None:
        stub = self._context_()._peek(protocol.CMD_NEXT, self._h)
        return operation_for(self._ctx_, self._tree, stub) if stub[0] else None

    def _queue_erasure(self) -> bool:
        """Erase this operation without a request, if that surely cannot fail. Say whether it did."""
        context, block = self._ctx_ or self._context_(), self._block
        if block is None or self._entries or (known := context._live.get(self._h)) is None or known() is not self:
            return False
        last: Any = self._results  # of the handles that go
        if type(last) is OpResult:
            if context._unused != (last._h, context._moment()):
                return False
        elif last == ():
            last = self
        else:
            return False
        block._closed = True
        context._queue += _pack_two(protocol.CMD_ERASE_UNUSED, self._h)
        self._closed, self._ctx_, last._ctx_ = True, None, None  # no call comes between the two, and so no Ctrl-C
        self._forget_parts()
        self._tree = last._tree = None
        return True

    def _move(self, anchor: Block | Operation, after: bool) -> None:
        context = self._ctx_ or self._context_()
        handle = anchor._h if anchor._ctx_ is context else anchor._handle_in(context, "the destination")
        if type(anchor) is Operation and anchor._tree is self._tree and not (self._entries or anchor._closed):
            # Such a move cannot fail. It may change how these blocks end, which is asked when it matters.
            source, target = self._block, anchor._block if after else self._block
            if source is not None and target is not None:
                source._closed = target._closed = True
                self._block = self._parent = None
                context._post_packed(_pack_four(protocol.CMD_PLACE_OPERATION, self._h, handle, after))
                self._block, self._parent = anchor._block, anchor._parent
                return
        edit(context, _pack_four(protocol.CMD_MOVE, self._h, handle, after))


objects.provide(OperationBase, Operation)


def parse(command: int, source: str | bytes, name: str, context: Context | None, title: str) -> Operation:
    context, text = resolve(context), message.encode(source)
    reply = context._send((command, *message.string(name or "-"), min(len(text), message.MASK)), text, title)
    reader = message.Reader(reply)
    op = survey.adopt(context, reader.word())
    emit_warnings(context, reader)
    return op
