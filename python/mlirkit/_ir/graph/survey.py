"""Reads operations many at a time.

A call into the core costs as much as reading several operations, and a Python
statement as much as a word of the reply. So the core describes a run of
operations in tables, and each table is turned into objects in one tight loop,
when it is first needed.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any
from weakref import ref

from ..runtime import protocol
from ..runtime.session import EMPTY_QUEUE
from . import operation, value

if TYPE_CHECKING:
    from ..base.context import Context
    from ..runtime.session import Tree
    from .block import Block
    from .operation import Operation

_new = object.__new__
_HEADER, _ROW = protocol.SURVEY_HEADER, protocol.SURVEY_ROW
_HANDLE, _NAME, _REGION_COUNT, _DICTIONARY, _REGIONS_AT, _RESULTS_END, _OPERANDS_END = range(_HEADER, _HEADER + _ROW)

_FIRST_BATCH, _LARGEST_BATCH = 64, 256  # operations that a loop asks for


class Survey:
    """One reply to CMD_SURVEY, which `core/protocol` specifies. Operations and blocks refer to the one they are in.

    What it says of an operation holds until the context's epoch changes. What it says of
    blocks holds for one version, while nothing is queued.
    """

    __slots__ = (
        "__weakref__",
        "blocks",
        "epoch",
        "lists",
        "operand_starts",
        "operands",
        "result_starts",
        "results",
        "version",
        "words",
    )
    epoch: int
    version: int
    words: array[int]
    blocks: dict[int, range] | None  # once read: the rows of each
    lists: tuple[list[int], ...] | None  # once read: the columns

    # The values of all rows, and where those of each start. An edit takes them away.
    results: list[Any] | None
    operands: list[Any] | None
    result_starts: list[int]
    operand_starts: list[int]

    def __init__(self, context: Context, *command: int) -> None:
        self.epoch = context._epoch
        self.words = words = array("I", context._send(command))
        self.version = context._version
        self.blocks = self.lists = self.results = self.operands = None
        names = context._names
        while (number := len(names)) < words[1]:
            names[number] = context._ask_text(protocol.CMD_NAME, number)

    def _tables(self) -> tuple[int, int, int, int, int]:
        """Return where the tables after the first start."""
        rows, results, operands, outsiders, blocks = self.words[3:_HEADER]
        results_at = _HEADER + _ROW * rows
        operands_at = results_at + 2 * results
        blocks_at = operands_at + operands + 4 * outsiders
        return results_at, operands_at, operands_at + operands, blocks_at, blocks_at + 3 * blocks

    def columns(self) -> tuple[list[int], ...]:
        """Return the handles of all rows, the numbers of their names, and how many regions they have."""
        if self.lists is None:
            end = _HEADER + _ROW * self.words[3]
            self.lists = tuple([self.words[column:end:_ROW].tolist() for column in (_HANDLE, _NAME, _REGION_COUNT)])
        return self.lists

    def make_values(self, context: Context, tree: Tree) -> None:
        """Fill in the results and operands, unless there has been an edit."""
        words, live, cls, values = self.words, context._live, value.OpResult, []
        results_at, operands_at, outsiders_at, blocks_at, _ = self._tables()
        handles, types = words[results_at:operands_at:2].tolist(), words[results_at + 1 : operands_at : 2].tolist()
        with context._lock:
            if self.epoch != context._epoch:
                return
            for handle, type_id in zip(handles, types, strict=True):
                if handle not in live or (result := context._object(handle)) is None:  # as in value_for
                    result = _new(cls)
                    result._ctx_, result._h = context, handle
                    result._tree, result._type = tree, type_id
                    live[handle] = ref(result)
                values.append(result)
            for at in range(outsiders_at, blocks_at, 4):
                handle, type_id, is_argument, root = words[at : at + 4]
                kind, home = value.BlockArgument if is_argument else cls, context._tree_of(root) if root else tree
                values.append(value.value_for(context, home, kind, handle, type_id))
            self.result_starts = [0, *words[_RESULTS_END:results_at:_ROW]]
            self.operand_starts = [0, *words[_OPERANDS_END:results_at:_ROW]]
            context._surveys[id(self)] = ref(self)
            self.results, self.operands = values, [values[index] for index in words[operands_at:outsiders_at].tolist()]

    def dictionary(self, row: int) -> int:
        """Return the number of the dictionary of an operation's attributes, or 0."""
        return self.words[_DICTIONARY + _ROW * row]

    def knows_blocks(self, context: Context) -> bool:
        return self.version == context._version and len(context._queue) == EMPTY_QUEUE

    def regions_at(self, row: int) -> int:
        """Return where words describes an operation's regions, or 0."""
        offset = self.words[_REGIONS_AT + _ROW * row]
        return offset and self._tables()[4] + offset - 1

    def rows_of(self, block: int) -> range | None:
        """Return the rows of a block's operations, if they are here."""
        if self.blocks is None:
            words, (*_, start, end) = self.words, self._tables()
            self.blocks = {words[at]: range(words[at + 1], words[at + 2]) for at in range(start, end, 3)}
        return self.blocks.get(block)


NO_SURVEY = _new(Survey)
NO_SURVEY.epoch = NO_SURVEY.version = -1
NO_SURVEY.results = NO_SURVEY.operands = None


def surveyed(context: Context, tree: Tree, handle: int) -> Operation:
    """Read afresh the operation that has a handle, or whose result has it."""
    survey = Survey(context, protocol.CMD_SURVEY_ONE, handle)
    handle, name, regions = survey.words[_HANDLE:_DICTIONARY]
    op: Operation | None = context._object(handle)
    if op is None:
        op = operation.new_operation(context, tree, handle, context._names[name], regions)
    op._survey, op._row = survey, 0
    return op


def in_block(block: Block, as_views: bool) -> Iterator[Any]:
    """Yield the operations of a block. They are read in batches, which grow while the IR stays as it is."""
    context, survey = block._context_(), block._survey
    queue, live, names, views = context._queue, context._live, context._names, context._views
    following, last, size, cls = 0, 0, _FIRST_BATCH, operation.Operation
    rows = survey.rows_of(block._h) if survey.knows_blocks(context) else None
    while True:
        if rows is None:
            place = block._handle_in(context, "the block"), following, last
            survey = Survey(context, protocol.CMD_SURVEY, *place, size)
            following, rows, size = survey.words[0], range(survey.words[2]), min(2 * size, _LARGEST_BATCH)
        handles, name_ids, region_counts = survey.columns()
        tree, version = block._tree, survey.version
        for row in rows:
            # The rest of the batch may be out of date. Its first row is not, however busy other threads are.
            if (len(queue) > EMPTY_QUEUE or context._version != version) and row != rows.start:
                following, size = handles[row], 1
                break
            last = handles[row]
            if last not in live or (op := context._object(last)) is None:  # as in new_operation
                op = _new(cls)
                op._ctx_, op._h, op._tree = context, last, tree
                op._name, op._region_count, op._closed = names[name_ids[row]], region_counts[row], False
                op._results = op._regions = op._stamped = None
                live[last] = ref(op)
            op._survey, op._row = survey, row
            if as_views:
                view = _new(views.get(op._name) or operation.view_class(op))
                view._op_ = op
                yield view
            else:
                yield op
        if not following:
            return
        rows = None
