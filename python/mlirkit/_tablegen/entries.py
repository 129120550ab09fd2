"""The text of a schema, while it is being put together."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

KINDS = ("op", "type", "attr", "enum", "constraint")
"""In the order of a generated file."""


def words(*parts: str | bool | None) -> str:
    """Join those of parts that are text, so that `condition and "word"` is an optional word."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def option(keyword: str, value: str) -> str:
    """Return a keyword with its value, or nothing if there is no value."""
    return value and f"{keyword} {value}"


def double_quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def quote(text: str) -> str:
    """Return text as a string literal, or nothing if it is empty."""
    if '"' in text and not re.search(r"[`\x00-\x08\x0a-\x1f\x7f]", text):
        return f"`{text}`"
    return text and double_quoted(text)


@dataclass
class Entry:
    """An unindented line and the fields below it."""

    kind: str
    name: str = ""
    rest: str = ""  # of the first line
    fields: list[str] = field(default_factory=list)

    def add(self, *parts: str | bool | None) -> None:
        """Append the field made of some words, if there are any."""
        if text := words(*parts):
            self.fields.append(text)

    def set(self, name: str, value: str) -> None:
        """Append a field if it has a value."""
        self.add(option(name, value))


class Entries(dict[tuple[str, str], Entry]):
    """The entries of one schema, by kind and name."""

    def put(self, entry: Entry) -> None:
        self[entry.kind, entry.name] = entry

    def intern(self, name: str, constraint: Entry) -> str:
        """Add a constraint unless it is there, and return its name. Different ones of one name are numbered."""
        constraint.name, count = name, 1
        while self.setdefault(("constraint", constraint.name), constraint) != constraint:
            count += 1
            constraint.name = f"{name}_{count}"
        return constraint.name

    def lines(self) -> Iterator[tuple[str, Entry, int | None]]:
        """Yield each line of the text, with its entry and the index of its field."""
        for entry in sorted(self.values(), key=lambda e: (KINDS.index(e.kind), e.name)):
            yield "", entry, None
            yield words(entry.kind, entry.name, entry.rest), entry, None
            for index, text in enumerate(entry.fields):
                yield f"  {text}", entry, index


def documentation(summary: str, description: str) -> str:
    """Return the string of a `doc` field, or nothing."""
    return quote(f"{summary.strip()}\n\n{textwrap.dedent(description).strip()}".strip())
