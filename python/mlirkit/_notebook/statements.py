"""Reads lines of IR as a graph: what each line says but for its names, and which lines define those.

A comparison reads every line so, and has the core find tokens only in those that it shows.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
# A string, or in the group the name of a value, a block or an alias.
_NAMES = re.compile(_STRING + r"|([%^][\w$.-]+|(?<!\w)[#!][A-Za-z_][\w$]*(?![\w$.<]))")
# The start of the body of a dialect's attribute or type.
_BODY = re.compile(r"[#!][\w$.-]+<")
_OUTSIDE_BODY = re.compile(f"{_STRING}|//.*|({_BODY.pattern})")
_INSIDE_BODY = re.compile(_STRING + r"|->|[<>]")
_INERT = str.maketrans("%^{}", "????")
_DEFINES = re.compile(r"\s*(?:[%#!][\w$.:%, -]*=|\^[\w$.-]+(?:\(.*\))?:(?=\s*(?://|$)))")
_FIRST_WORD = re.compile(r"[\w$.]+|}")
# What follows a region's argument in `(%a: f32)`, `%i = %start` and `(%i, %j) in (4, 4)`.
_AFTER_ARGUMENT = re.compile(r": | = |(?:, %[\w$.-]+)*\) (?:=|in) ")
# A module or a symbol, whose regions use no value from outside.
_ISOLATED = re.compile(r"\s*(?:(?:builtin\.)?module\b|[\w.]+ (?:\w+ )*@)")

Definition = tuple[int, int]
"""A line, and a position among the names that it defines."""


@dataclass(slots=True)
class Statement:
    shape: str  # the text, with only the first character of each name that is defined somewhere
    head: str  # the name of the operation, or else the first word
    parent: int  # the line that opens the region which this one is in or closes, or -1
    uses: list[Definition]
    names: dict[str, Definition]  # those that it defines too
    defined: int  # how many it defines


@dataclass(slots=True)
class _Region:
    outer: _Region | None
    line: int
    names: dict[str, Definition]
    is_whole: bool = False  # all that it uses is defined in the text

    def find(self, name: str) -> Definition | None:
        region: _Region | None = self
        while region is not None:
            if name in region.names:
                return region.names[name]
            region = region.outer
        return None


def _without_bodies(texts: Iterable[str]) -> Iterator[str]:
    """Yield each line with the signs of values, blocks and regions blanked in dialects' attributes and types.

    The body of an unregistered one is any text with balanced brackets, even of several lines.
    """
    depth = 0
    for text in texts:
        if not depth and not _BODY.search(text):
            yield text
            continue
        pieces, start, at = [], 0, 0  # start is that of the text that is in no piece yet
        while found := (_INSIDE_BODY if depth else _OUTSIDE_BODY).search(text, at):
            at = found.end()
            if depth:
                if not (depth := depth + (found[0] == "<") - (found[0] == ">")):
                    pieces.append(text[start:at].translate(_INERT))
                    start = at
            elif found[1]:
                pieces.append(text[start:at])
                start, depth = at, 1
        yield "".join(pieces) + (text[start:].translate(_INERT) if depth else text[start:])


def read(originals: Sequence[str]) -> list[Statement]:
    """Return a statement for each line. Names have the scopes that `tokens.analyze` describes.

    The text of an inner operation uses values that it does not define. Those are compared by their names.
    """
    texts = list(_without_bodies(originals))
    top = region = _Region(None, -1, {})
    places: list[tuple[_Region, _Region | None, int, int]] = []
    for index, text in enumerate(texts):
        parent = region.line
        if text.lstrip().startswith("}"):
            region = region.outer or top
        start = 0  # of what follows the names that the line starts by defining
        if found := _DEFINES.match(text):
            start = found.end()
            first, *rest = [*filter(None, _NAMES.findall(text, 0, start))] or [""]
            for position, name in enumerate([first, *(name for name in rest if name[0] == "%")]):  # types use aliases
                region.names[name] = index, position
        opened = None
        if text.endswith("{"):
            opened = _Region(region, index, {}, region.is_whole or _ISOLATED.match(text) is not None)
        places.append((region, opened, parent, start))
        region = opened or region

    statements = []
    for index, (text, (region, opened, parent, start)) in enumerate(zip(texts, places, strict=True)):
        pieces, uses, end, defined = [], [], 0, 0
        names: dict[str, Definition] = {}
        for found in _NAMES.finditer(text):
            if (name := found[1]) is None:
                continue
            if (definition := region.find(name)) is None:
                if opened is None or name[0] != "%":
                    continue
                if name not in opened.names:
                    if not region.is_whole and not _AFTER_ARGUMENT.match(text, found.end()):
                        continue
                    opened.names[name], defined = (index, defined), defined + 1
                definition = opened.names[name]
            elif found.start() >= start or definition[0] != index:
                uses.append(definition)
            else:
                defined += 1
            names[name] = definition
            pieces.append(originals[index][end : found.start() + 1])
            end = found.end()
        shape, word = "".join(pieces) + originals[index][end:], _FIRST_WORD.search(text, start)
        statements.append(Statement(shape, word[0] if word else "", parent, uses, names, defined))
    return statements
