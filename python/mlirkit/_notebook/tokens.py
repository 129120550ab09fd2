"""Has the core split printed IR into tokens, and finds which of them name the same thing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from .._ir.base.context import Context
from .._ir.base.query import query

_LONGEST_LINE = 1000
_LONGEST_STRING = 200
MOST_TOKENS = 60_000
_MOST_READ = 1 << 22  # characters of a line

# By the core's parser.SpanKind. The first "value" is one that is being defined.
_KINDS = "plain", "comment", "operation", "value", "value", "block", "symbol", "type", "attribute", "number", "string"
_DEFINITION = _KINDS.index("value")

# Control characters, bytes that are not UTF-8, and marks that break or reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Return text with MLIR's escapes for the characters that a page or a terminal would not just show."""

    def escape(found: re.Match[str]) -> str:
        handler = "surrogateescape" if "\udc80" <= found[0] <= "\udcff" else "surrogatepass"
        return "".join(f"\\{byte:02X}" for byte in found[0].encode("utf-8", handler))

    return _UNPRINTABLE.sub(escape, text)


@dataclass(slots=True)
class Token:
    kind: str  # one of _KINDS, or "gap" for what is left out
    text: str
    entity: int = 0  # the same for all tokens that name one value, group of results, block or alias
    defines: bool = False
    hidden: int = 0  # for a gap, the hash of what it stands for


@dataclass(slots=True)
class Line:
    tokens: list[Token]
    closes: bool  # it starts with the end of a region
    opens: bool  # it ends with the start of one

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)


def _gap(text: str) -> Token:
    return Token("gap", f"⋯ {len(text):,} more characters ⋯", hidden=hash(text))


def scan(context: Context, line: str) -> Line:
    tokens: list[Token] = []
    data, opens, room = line[:_MOST_READ].encode(), line.endswith("{"), _LONGEST_LINE
    spans, start, unread = query(context, "spans", room + 1, text=data), 0, len(line)
    for number, end in zip(spans[::2], spans[1::2], strict=True):
        kind, text = _KINDS[number], data[start:end].decode()
        if len(text) > _LONGEST_STRING and not text.isspace():
            kept = _LONGEST_STRING // 4
            tokens += [Token(kind, text[:kept]), _gap(text[kept:-kept]), Token(kind, text[-kept:])]
        else:
            tokens.append(Token(kind, text[:_LONGEST_LINE], defines=number == _DEFINITION))
        start, unread = end, unread - len(text)
        if (room := room - min(len(text), _LONGEST_STRING)) < 0:
            break
    if unread:
        tokens += [_gap(line[-unread:]), *[Token("plain", " {")] * opens]
    return Line(tokens, line.lstrip().startswith("}"), opens)


@dataclass(slots=True)
class _Region:
    outer: _Region | None
    names: set[str] = field(default_factory=set)

    def holder_of(self, name: str) -> _Region | None:
        region: _Region | None = self
        while region is not None and name not in region.names:
            region = region.outer
        return region


def analyze(texts: Sequence[str], outside: Iterable[str] = ()) -> list[Line]:
    """Return the lines as tokens. Long ones are shortened, and the last ones left out if there are too many tokens.

    outside names the values that are defined elsewhere.

    The printer never gives a value the name of one in a region around it, though regions side by side share
    names. So a name means the one definition in reach, which may come later. A name that has none is an argument
    of the region that its line opens, as in `scf.for %i = ... {`.
    """
    lines, room, context = [], MOST_TOKENS, Context()  # that of the IR may be lost or gone
    for text in texts:
        lines.append(scan(context, printable(text)))
        if (room := room - len(lines[-1].tokens)) < 0:
            break
    top = region = _Region(None, set(outside))
    places: list[tuple[_Region, _Region | None]] = []  # the region that a line is in, and the one that it opens
    for line in lines:
        if line.closes:
            region = region.outer or top
        region.names.update(token.text for token in line.tokens if token.defines)
        places.append((region, opened := _Region(region) if line.opens else None))
        region = opened or region

    entities: dict[tuple[int, str], int] = {}
    for line, (region, opened) in zip(lines, places, strict=True):
        for token in line.tokens:
            name, holder = token.text, None
            if token.kind == "value":
                name = name.partition("#")[0]
                holder = region.holder_of(name)
                if holder is None and opened is not None:
                    holder, token.defines = opened, True
                    opened.names.add(name)
                holder = holder or top
            elif token.kind == "block":
                holder = region
            elif token.kind in ("attribute", "type") and name[0] in "#!" and "." not in name:
                holder = top
            if holder is not None:
                token.entity = entities.setdefault((id(holder), name), len(entities) + 1)
    return lines
