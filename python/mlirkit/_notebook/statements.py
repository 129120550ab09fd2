"""Reads lines of IR as a graph: what each line says but for its names, and which lines define those.

A comparison reads every line so, and has the core find tokens only in those that it shows.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

# A string, or in the group the name of a value, a block or an alias.
_NAMES = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|([%^][\w$.-]+|(?<!\w)[#!][A-Za-z_][\w$]*(?![\w$.<]))')
_DEFINES = re.compile(r"\s*(?:[%#!][\w$.:%, -]*=|\^[\w$.-]+(?:\(.*\))?:(?=\s*(?://|$)))")
_FIRST_WORD = re.compile(r"[\w$.]+|}")

Definition = tuple[int, int]
"""A line, and a position among the names on it."""


@dataclass(slots=True)
class Statement:
    shape: str  # the text, with only the first character of each name that is defined somewhere
    head: str  # the name of the operation, or else the first word
    parent: int  # the line that opens the region which this one is in or closes, or -1
    uses: list[Definition]
    names: dict[str, Definition]  # those that it defines too


@dataclass(slots=True)
class _Region:
    outer: _Region | None
    line: int
    names: dict[str, Definition]

    def find(self, name: str) -> Definition | None:
        region: _Region | None = self
        while region is not None:
            if name in region.names:
                return region.names[name]
            region = region.outer
        return None


def read(texts: Sequence[str]) -> list[Statement]:
    """Return a statement for each line. Names have the scopes that `tokens.analyze` describes."""
    top = region = _Region(None, -1, {})
    places: list[tuple[_Region, _Region | None, int, int]] = []
    for index, text in enumerate(texts):
        parent = region.line
        if text.lstrip().startswith("}"):
            region = region.outer or top
        start = 0  # of what follows the names that the line starts by defining
        if found := _DEFINES.match(text):
            start = found.end()
            for position, name in enumerate(filter(None, _NAMES.findall(text, 0, start))):
                region.names[name] = index, position
        opened = _Region(region, index, {}) if text.endswith("{") else None
        places.append((region, opened, parent, start))
        region = opened or region

    statements = []
    for index, (text, (region, opened, parent, start)) in enumerate(zip(texts, places, strict=True)):
        pieces, uses, end = [], [], 0
        names: dict[str, Definition] = {}
        for found in _NAMES.finditer(text):
            if (name := found[1]) is None:
                continue
            definition = region.find(name)
            if definition is None and opened is not None and name[0] == "%":
                definition = opened.names.setdefault(name, (index, len(names)))
            elif definition is None:
                continue
            elif found.start() >= start:
                uses.append(definition)
            names[name] = definition
            pieces.append(text[end : found.start() + 1])
            end = found.end()
        word = _FIRST_WORD.search(text, start)
        statements.append(Statement("".join(pieces) + text[end:], word[0] if word else "", parent, uses, names))
    return statements
