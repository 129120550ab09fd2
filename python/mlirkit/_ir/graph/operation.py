"""Operations, and what their views share with them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..._releases import DEFAULT_RELEASE
from ..base.context import Context, resolve, view_classes
from ..base.errors import emit_warnings
from ..base.location import Location, locate
from ..base.nodes import Attribute, Type, load_dialect
from ..base.typeid import WithoutCObject
from ..runtime import message, protocol
from ..runtime.session import Tree
from . import block, survey, value
from .handle import Handle, checked
from .opattributes import OpAttributeMap, attribute_ids, by_name
from .printable import Printable
from .value_casters import cast, casters
from .walk import WalkOrder, WalkResult, walk

if TYPE_CHECKING:
    from ..build.builder import Plan
    from .block import Block, OpSuccessors, RegionSequence
    from .insertion import InsertionPoint
    from .survey import Survey
    from .value import OpOperandList, OpResult, OpResultList, Value
    from .view import OpView as OpView

_new = object.__new__


class OperationBase(Printable, WithoutCObject):
    """The methods of both `Operation` and `OpView`."""

    __slots__ = ()
    _op_: Any  # of a view. `self._op_ or self` is `self.operation`, without the call

    @property
    def operation(self) -> Operation:
        """The operation itself, as opposed to a view of it."""
        raise NotImplementedError

    @property
    def opview(self) -> Any:
        """The operation as its dialect's class."""
        op = self.operation
        view = _new((op._ctx_ or Context)._views.get(op._name) or view_class(op))
        view._op_ = op
        return view

    @property
    def context(self) -> Context:
        """The context that owns this operation."""
        return self.operation._context_()

    @property
    def name(self) -> Any:
        """The full name, such as `arith.addi`."""
        op: Any = self._op_ or self
        return op._name if op._ctx_ is not None else op._context_()

    @property
    def operands(self) -> OpOperandList:
        """The values that this operation uses."""
        operands = _new(value.OpOperandList)
        operands._owner, operands._slice = self._op_ or self, None
        return operands

    @property
    def results(self) -> OpResultList:
        """The values that this operation defines."""
        results = _new(value.OpResultList)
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
        "_closed",
        "_name",
        "_region_count",
        "_regions",
        "_results",
        "_row",
        "_stamped",
        "_survey",
    )
    _op_ = None
    _name: str
    _region_count: int
    _closed: bool  # it is in no block, so nothing can go before it
    _results: list[OpResult] | None
    _regions: list[list[Block]] | None  # whatever adds or moves a block updates or drops it
    _survey: Survey  # whatever changes an operand or an attribute updates or drops it
    _row: int

    # What the attributes of an operation fresh from a builder follow from: the epoch, its plan, and its words.
    _stamped: tuple[int, Plan, Sequence[int]] | None

    @property
    def operation(self) -> Operation:
        return self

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
        return _creator()(name, results, operands, attributes, successors, regions, loc, ip, infer_type)

    @staticmethod
    def parse(source: str | bytes, *, source_name: str = "", context: Context | None = None) -> Any:
        """Return the one operation that source holds, detached."""
        title = "Unable to parse operation assembly"
        return parse(protocol.CMD_PARSE_OPERATION, source, source_name, context, title).opview

    def _drop_parts(self) -> None:
        self._results = self._regions = None
        self._survey, self._closed = survey.NO_SURVEY, True

    def _renew(self) -> Context:
        """Make sure that the operation's survey holds, and return the context."""
        context: Context = self._ctx_ or self._context_()
        if self._survey.epoch != context._epoch:
            self._survey, self._row = survey.Survey(context, protocol.CMD_SURVEY_ONE, self._h), 0
        return context

    def _read_values(self) -> None:
        """Fill in the values of the operation's survey, unless another thread has just outdated it."""
        context = self._ctx_ or self._context_()
        with context._lock:  # or that thread could do so every time
            self._renew()
            self._survey.make_values(context, self._tree)

    def _operand_span(self) -> tuple[list[Value], int, int]:
        """Return the survey's operands, and where this operation's start and end."""
        while True:
            read, row = self._survey, self._row  # together, as another thread may replace both
            if (operands := read.operands) is not None:
                return operands, read.operand_starts[row], read.operand_starts[row + 1]
            self._read_values()

    def _operand_values(self) -> list[Value]:
        operands, start, end = self._operand_span()
        return operands[start:end]

    def _result_values(self) -> list[OpResult]:
        while self._results is None:
            read, row = self._survey, self._row
            if (results := read.results) is None:
                self._read_values()
            else:
                self._results = results[read.result_starts[row] : read.result_starts[row + 1]]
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
        if self._regions is None:
            context, read, row = self._context_(), self._survey, self._row
            if at := read.knows_blocks(context) and read.regions_at(row):
                self._regions = block.from_regions(self, read, read.words, at)
            else:
                self._regions = block.from_regions(
                    self, survey.NO_SURVEY, context._ask(protocol.CMD_REGIONS, self._h), 0
                )
        return self._regions

    def _attribute_ids(self) -> Mapping[str, int]:
        context = self._ctx_ or self._context_()
        if self._stamped is None or self._stamped[0] != context._epoch:
            return attribute_ids(self._renew(), self._survey.dictionary(self._row))
        _, plan, words = self._stamped
        return by_name(context, plan.attributes or ()) | dict(zip(plan.given[::-1], words[::-1], strict=False))

    def _attribute_id(self, name: str) -> int | None:
        """Return the number of one attribute: for one that the builder was given, at once."""
        if self._stamped is not None and self._ctx_ is not None:
            epoch, plan, words = self._stamped
            if epoch == self._ctx_._epoch and name in plan.given:
                return words[plan.given.index(name) - len(plan.given)]
        return self._attribute_ids().get(name)

    def _parent_block(self) -> Block | None:
        reply = self._context_()._ask(protocol.CMD_PARENT, self._h)
        return block.from_record(self._ctx_, self._tree, reply, 0) if reply[0] else None

    def _next(self) -> Operation | None:
        following = self._context_()._ask(protocol.CMD_OPERATIONS, self.block._h, self._h, 0, 1)[0]
        return from_handle(self._ctx_, self._tree, following) if following else None

    def _children(self) -> Iterator[Operation]:
        return chain.from_iterable(
            survey.in_block(child, as_views=False)
            for blocks in self._region_blocks()
            for child in tuple(blocks)
            if child._ctx_ is not None
        )

    def _move(self, anchor: Block | Operation, after: bool) -> None:
        context = self._context_()
        context._edit(protocol.CMD_MOVE, self._h, anchor._handle_in(context, "the destination"), after)


@functools.cache
def _creator() -> Callable[..., Operation]:
    from ..build.generic import create  # which needs this module; an import in each call would take a fifth of it

    return create


def view_class(op: Operation) -> type[OpView]:
    classes = view_classes[op._ctx_._release_of(op._name) if op._ctx_ else DEFAULT_RELEASE]
    if op._ctx_ and op._name not in classes:
        load_dialect(op._ctx_, op._name)
    found: type[OpView] = classes.get(op._name) or view_classes[DEFAULT_RELEASE][""]
    return found


def new_operation(context: Context, tree: Tree, handle: int, name: str, regions: int) -> Operation:
    """Return a new object for a handle that has none."""
    op = _new(Operation)
    op._ctx_, op._h, op._tree, op._closed = context, handle, tree, handle == tree.root
    op._name, op._region_count, op._survey = name, regions, survey.NO_SURVEY
    op._row = 0
    op._results = op._regions = op._stamped = None
    context._live[handle] = ref(op)
    return op


def from_handle(context: Context, tree: Tree, handle: int) -> Operation:
    op: Operation | None = context._object(handle)
    return survey.surveyed(context, tree, handle) if op is None else op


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
