"""Shows two modules side by side."""

from __future__ import annotations

import difflib
import functools
import itertools
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from .._ir.base.context import Context
from .._ir.graph.module import Module
from .._ir.graph.operation import OperationBase
from . import markup
from .alignment import Alignment, Row
from .display import MOST_LINES, operation_of
from .tokens import MOST_TOKENS, Token, printable, scan

_AROUND = 3  # equal lines that are shown on each side of a change
_ENDS = 20  # lines that are shown at each end of a long change, if not all fit
_ONLY_NAMES = "Only the names of values differ."

# These are inline because an untrusted notebook drops the style sheet, and its own aligns cells to the right.
_CELL = "text-align:left;vertical-align:top;padding:0 6px"
_NUMBER = '<td class="mk-l" style="width:3.6em;text-align:right;vertical-align:top;padding:0 2px">'
_PRE = '<pre style="margin:0;padding:0;background-color:transparent;white-space:{}">'


def _kind(row: Row) -> str:
    if not row.differs:
        return "unchanged"
    return "added" if row.left is None else "deleted" if row.right is None else "changed"


def _pieces(rows: Sequence[Row], most: int) -> Iterator[tuple[bool, Sequence[Row]]]:
    """Yield runs of rows, and whether each is shown: the changes, some context, and at most `most` rows in all."""
    runs = [list(run) for _, run in itertools.groupby(rows, lambda row: row.differs)]
    is_crowded, done = sum(row.differs for row in rows) > most, 0
    for run in runs:
        if run[0].differs:
            head = tail = _ENDS if is_crowded else len(run)
        else:
            head, tail = _AROUND * (run is not runs[0]), _AROUND * (run is not runs[-1])
        hidden = len(run) - head - tail
        parts = [run[:head], run[head : head + hidden], run[head + hidden :]] if hidden > _AROUND else [run]
        for is_shown, part in zip((True, False, True), parts, strict=False):
            if is_shown and len(part) > most:
                yield from ((True, part[:most]), (False, rows[done + most :]))
                return
            if part:
                yield is_shown, part
            done, most = done + len(part), most - len(part) * is_shown


def _count(rows: Sequence[Row]) -> str:
    """Return a phrase such as "3 added and 1 changed lines"."""
    kinds = sorted(Counter(map(_kind, rows)).items())
    return " and ".join(f"{count:,} {kind}" for kind, count in kinds) + (" line" if len(rows) == 1 else " lines")


class _Table:
    """Writes the markup of rows."""

    def __init__(self, texts: tuple[list[str], list[str]], alignment: Alignment, label: str) -> None:
        self._texts, self._alignment, self._label = texts, alignment, label
        self._context = Context()  # that of the IR may be lost or gone
        self._entities: dict[Hashable, int] = {}
        self.tokens = 0

    def _read(self, side: int, index: int | None) -> tuple[list[Token], list[Hashable]]:
        """Return a line's tokens, and what each is compared as."""
        if index is None:
            return [], []
        tokens = scan(self._context, printable(self._texts[side][index])).tokens
        names = self._alignment.lines[side][index].names
        words: list[Hashable] = []
        for token in tokens:
            name, _, member = token.text.partition("#") if token.kind == "value" else (token.text, "", "")
            if name in names:
                identity = self._alignment.identity(side, names[name])
                token.entity = self._entities.setdefault(identity, len(self._entities) + 1)
            words.append((token.entity, member) if token.entity else (token.text, token.hidden))
        self.tokens += len(tokens)
        return tokens, words

    def row(self, row: Row) -> str:
        (a, a_words), (b, b_words) = self._read(0, row.left), self._read(1, row.right)
        edits: Sequence[tuple[str, int, int, int, int]] = [("equal", 0, len(a), 0, len(b))]
        if _kind(row) == "changed":
            edits = difflib.SequenceMatcher(None, a_words, b_words).get_opcodes()
        cells = ""
        for side, (index, tokens) in enumerate(((row.left, a), (row.right, b))):
            if index is None:
                cells += f'{_NUMBER}</td><td style="{_CELL};background-color:rgba(128,128,128,0.07)"></td>'
                continue
            sign, element, tint = (("-", "del", "248,81,73"), ("+", "ins", "46,160,67"))[side]
            text = ""
            for tag, *ends in edits:
                piece = markup.highlight(tokens[ends[2 * side] : ends[2 * side + 1]], self._label)
                text += piece if tag == "equal" or not piece else f"<{element}>{piece}</{element}>"
            style = f"{_CELL};background-color:rgba({tint},0.13)" if row.differs else _CELL
            cells += f"{_NUMBER}{_PRE.format('pre')}{index + 1}{sign if row.differs else ' '}</pre></td>"
            cells += f'<td style="{style}">{_PRE.format("pre-wrap")}{text}</pre></td>'
        return f'<tr style="background-color:transparent">{cells}</tr>'


def _skipped(rows: Sequence[Row]) -> str:
    return f'<tr><td class="mk-skip" colspan="4" style="text-align:center;padding:0">{_count(rows)}</td></tr>'


class Diff:
    """How two texts of IR differ. It is true if they do, and `str` gives a unified diff."""

    def __init__(self, a: str, b: str) -> None:
        self._a, self._b = (text.rstrip("\n").split("\n") for text in (a, b))

    def __bool__(self) -> bool:
        return self._a != self._b

    def __str__(self) -> str:
        return "\n".join(difflib.unified_diff(self._a, self._b, "a", "b", lineterm=""))

    @functools.cached_property
    def _alignment(self) -> Alignment:
        return Alignment(self._a, self._b)

    def _hunk(self, rows: Sequence[Row], before: Sequence[int]) -> Iterator[str]:
        """Yield rows as in a unified diff, given how many lines of each text precede them."""
        sizes = (sum(row[side] is not None for row in rows) for side in (0, 1))
        a, b = (f"{start + bool(size)},{size}" for start, size in zip(before, sizes, strict=True))
        yield f"@@ -{a} +{b} @@"
        for differs, group in itertools.groupby(rows, lambda row: row.differs):
            run = list(group)
            yield from (f"-{self._a[row.left]}" for row in run if differs and row.left is not None)
            yield from (f"{' +'[differs]}{self._b[row.right]}" for row in run if row.right is not None)

    def _text(self, most: int) -> str:
        """Return the changes in at most so many rows. Unchanged ones have the names of the second text."""
        if not self or not any(row.differs for row in self._alignment.rows):
            return _ONLY_NAMES if self else "No differences."
        lines, before = ["--- a", "+++ b"], [0, 0]
        for is_shown, pieces in itertools.groupby(_pieces(self._alignment.rows, most), lambda piece: piece[0]):
            rows = [row for _, piece in pieces for row in piece]
            if is_shown and rows:
                lines += self._hunk(rows, before)
            elif any(row.differs for row in rows):
                lines.append(f"// Shortened by {_count(rows)}. print() shows all.")
            before = [count + sum(row[side] is not None for row in rows) for side, count in enumerate(before)]
        return "\n".join(printable(line if len(line) < 500 else line[:500] + "...") for line in lines)

    def _markup(self, most: int, label: str = "") -> tuple[str, list[str]]:
        """Return a table of at most so many rows, and notes. Names light up in all tables of the same label."""
        if not self or not any(row.differs for row in self._alignment.rows):
            return "", [_ONLY_NAMES if self else "No differences."]
        rows, table = self._alignment.rows, _Table((self._a, self._b), self._alignment, label)
        parts, done, changes = [], 0, 0
        for is_shown, piece in _pieces(rows, most):
            if not is_shown:
                parts.append(_skipped(piece))
                done += len(piece)
                continue
            for row in itertools.takewhile(lambda _: table.tokens * MOST_LINES < MOST_TOKENS * most, piece):
                parts.append(table.row(row))
                done, changes = done + 1, changes + row.differs
            if done < len(rows) and table.tokens * MOST_LINES >= MOST_TOKENS * most:
                parts.append(_skipped(rows[done:]))
                break
        changed = [row for row in rows if row.differs]
        notes = [f"Shortened: there are {_count(changed)}. print() shows all."] * (changes < len(changed))
        columns = '<colgroup><col style="width:3.6em"><col><col style="width:3.6em"><col></colgroup>'
        return f'<table style="width:100%;margin:0">{columns}<tbody>{"".join(parts)}</tbody></table>', notes

    def __repr__(self) -> str:
        return self._text(MOST_LINES)

    def _repr_html_(self) -> str:
        return markup.view(*self._markup(MOST_LINES))


def diff(a: Module | OperationBase | str, b: Module | OperationBase | str) -> Diff:
    """Compare two modules, operations or texts as they are now. A notebook shows the result side by side.

    The result is true if the texts differ, and `str` of it is a unified diff.
    """
    texts = (side if isinstance(side, str) else str(operation_of(side, name)) for name, side in (("a", a), ("b", b)))
    return Diff(*texts)
