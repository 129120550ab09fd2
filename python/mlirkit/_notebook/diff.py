"""Shows two modules side by side."""

from __future__ import annotations

import difflib
import itertools
import operator
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._ir.graph.module import Module
from .._ir.graph.operation import OperationBase
from . import markup
from .display import MOST_LINES, operation_of
from .tokens import Line, Token, analyze, printable

_NAME = re.compile(r"%[\w$.-]+")  # finds the names in all the lines before a change, which may be millions
_AROUND = 3  # equal lines that are shown on each side of a change
_LONGEST_SEARCH = 400  # lines; in more, the slow search for the best alignment passes over frequent lines


class _Row(NamedTuple):
    """The index of a line in each text, or None."""

    left: int | None
    right: int | None


def _equal_run(a: Sequence[str], b: Sequence[str]) -> int:
    return sum(1 for _ in itertools.takewhile(bool, map(operator.eq, a, b)))


def _align(a: Sequence[str], b: Sequence[str]) -> Iterator[tuple[bool, range, range]]:
    """Yield ranges of a and b that belong together, and whether they are equal."""
    head = _equal_run(a, b)
    tail = _equal_run(a[head:][::-1], b[head:][::-1])
    x, y = a[head : len(a) - tail], b[head : len(b) - tail]
    yield True, range(head), range(head)
    matcher = difflib.SequenceMatcher(None, x, y, autojunk=max(len(x), len(y)) > _LONGEST_SEARCH)
    for tag, i, i_end, j, j_end in matcher.get_opcodes():
        yield tag == "equal", range(head + i, head + i_end), range(head + j, head + j_end)
    yield True, range(len(a) - tail, len(a)), range(len(b) - tail, len(b))


def _rows(a: Sequence[Line], b: Sequence[Line]) -> list[_Row]:
    """Pair up lines whatever their values are called, since one new operation renumbers all later ones."""
    rows: list[_Row] = []
    for is_equal, left, right in _align([*map(_unnamed, a)], [*map(_unnamed, b)]):
        if is_equal:
            rows += map(_Row, left, right)
            continue
        # Among changed lines, those of the same operation go side by side.
        for _, some, others in _align([_head(a[i]) for i in left], [_head(b[j]) for j in right]):
            rows += itertools.starmap(_Row, itertools.zip_longest([left[i] for i in some], [right[j] for j in others]))
    return rows


def _unnamed(line: Line) -> str:
    return "".join("%" if token.kind == "value" else token.text for token in line.tokens)


def _head(line: Line) -> str:
    """Return the name of the line's operation, or else its first word."""
    words = (token.text for token in line.tokens if not token.text.isspace())
    return next((token.text for token in line.tokens if token.kind == "operation"), next(words, ""))


class _Comparison:
    """Two runs of lines, aligned. Values that are defined side by side count as the same."""

    def __init__(self, a: Sequence[str], b: Sequence[str], outside: set[str]) -> None:
        self.sides = left, right = analyze(a, outside), analyze(b, outside)
        self.rows = _rows(left, right)
        self._texts = a, b
        # For each side, what its defined values are compared as.
        self._identities = [
            {token.entity: f"{side} {token.entity}" for line in lines for token in line.tokens if token.defines}
            for side, lines in enumerate(self.sides)
        ]
        for i, j in self.rows:
            if i is not None and j is not None:
                defined = ([token.entity for token in line.tokens if token.defines] for line in (left[i], right[j]))
                for old, new in zip(*defined, strict=False):
                    self._identities[1][new] = self._identities[0][old]

    def _words(self, side: int, line: Line) -> list[str]:
        known = self._identities[side]
        return [known[t.entity] + t.text.partition("#")[2] if t.entity in known else t.text for t in line.tokens]

    def differs(self, row: _Row) -> bool:
        if row.left is None or row.right is None:
            return True
        a, b = self.sides[0][row.left], self.sides[1][row.right]
        if any(token.kind == "gap" for token in a.tokens) and self._texts[0][row.left] != self._texts[1][row.right]:
            return True
        return self._words(0, a) != self._words(1, b)

    def cells(self, row: _Row, first_number: int) -> str:
        """Return the markup of a row."""
        lines = [None if index is None else side[index] for side, index in zip(self.sides, row, strict=True)]
        differs, (a, b) = self.differs(row), lines
        runs = list(_align(self._words(0, a), self._words(1, b))) if differs and a and b else []
        cells = ""
        for side, (index, line) in enumerate(zip(row, lines, strict=True)):
            if index is None or line is None:
                cells += '<td class="mk-l"></td><td style="background-color:rgba(128,128,128,0.07)"></td>'
                continue
            sign, element, tint = (("-", "del", "248,81,73"), ("+", "ins", "46,160,67"))[side]
            pieces: list[tuple[bool, list[Token]]] = [
                (is_equal, [line.tokens[i] for i in spans[side]]) for is_equal, *spans in runs if spans[side]
            ]
            text = ""
            for is_equal, tokens in pieces or [(True, line.tokens)]:
                piece = markup.highlight(tokens, "ab"[side])
                text += piece if is_equal else f"<{element}>{piece}</{element}>"
            style = f' style="background-color:rgba({tint},0.13)"' if differs else ""
            number = f"{first_number + index}{sign if differs else ' '}"
            cells += f'<td class="mk-l"><pre>{number}</pre></td><td{style}><pre>{text}</pre></td>'
        return f"<tr>{cells}</tr>"


class Diff:
    """How two texts of IR differ. It is true if they do, and `str` gives a unified diff."""

    def __init__(self, a: str, b: str) -> None:
        self._a, self._b = (text.rstrip("\n").split("\n") for text in (a, b))

    def __bool__(self) -> bool:
        return self._a != self._b

    def __str__(self) -> str:
        return "\n".join(difflib.unified_diff(self._a, self._b, "a", "b", lineterm=""))

    def _window(self) -> tuple[int, list[str], list[str], bool]:
        """Return where the lines worth comparing start, those of each text, and whether changes follow them."""
        a, b = self._a, self._b
        if max(len(a), len(b)) <= MOST_LINES:
            return 0, a, b, False
        head = _equal_run(a, b)
        tail = max(_equal_run(a[head:][::-1], b[head:][::-1]) - _AROUND, 0)
        start = 0 if head < MOST_LINES // 2 else head - _AROUND
        a, b = a[start : len(a) - tail], b[start : len(b) - tail]
        return start, a[:MOST_LINES], b[:MOST_LINES], max(len(a), len(b)) > MOST_LINES

    def __repr__(self) -> str:
        if not self:
            return "No differences."
        start, a, b, has_more = self._window()
        before = self._a[:start]
        lines = difflib.unified_diff(before + a, before + b, "a", "b", lineterm="")
        shown = [printable(line if len(line) < 500 else line[:500] + "...") for line in lines]
        return "\n".join(shown + ["// Shortened. print() shows all."] * has_more)

    def _repr_html_(self) -> str:
        if not self:
            return markup.view("", ["No differences."])
        start, a, b, has_more = self._window()
        comparison = _Comparison(a, b, set(_NAME.findall("\n".join(self._a[:start]))))
        rows = comparison.rows
        changed = [i for i, row in enumerate(rows) if comparison.differs(row)]
        near = {i + distance for i in changed for distance in range(-_AROUND, _AROUND + 1)}
        table = ""
        for is_near, group in itertools.groupby(range(len(rows)), near.__contains__):
            run = list(group)
            if is_near or len(run) <= _AROUND:
                table += "".join(comparison.cells(rows[i], start + 1) for i in run)
            else:
                table += f'<tr><td class="mk-skip" colspan="4">{len(run):,} unchanged lines</td></tr>'
        notes = []
        if has_more or [len(side) for side in comparison.sides] != [len(a), len(b)]:
            notes.append(f"Shortened to {len(rows):,} lines from line {start + 1:,}. print() shows all.")
        elif not changed:
            notes.append("Only the names of values differ.")
        columns = '<colgroup><col style="width:3.6em"><col><col style="width:3.6em"><col></colgroup>'
        return markup.view(f"<table>{columns}<tbody>{table}</tbody></table>", notes)


def diff(a: Module | OperationBase | str, b: Module | OperationBase | str) -> Diff:
    """Compare two modules, operations or texts as they are now. A notebook shows the result side by side.

    The result is true if the texts differ, and `str` of it is a unified diff.
    """
    texts = (side if isinstance(side, str) else str(operation_of(side, name)) for name, side in (("a", a), ("b", b)))
    return Diff(*texts)
