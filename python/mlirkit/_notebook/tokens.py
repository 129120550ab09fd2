"""Splits printed IR into tokens, and finds which of them name the same thing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

_LONGEST_LINE = 1000
_LONGEST_STRING = 200
_MOST_TOKENS = 60_000

VALUE = re.compile(r"%[\w$.-]+")
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$)'
_TOKEN = re.compile(
    rf"""(?P<comment>//.*)
    |(?P<symbol>@(?:[\w$.]+|{_STRING}))
    |(?P<string>{_STRING})
    |(?P<value>{VALUE.pattern}(?:\#\d+)?)
    |(?P<block>\^[\w$.-]+)
    |(?P<attribute>\#[\w$.]+)
    |(?P<number>0x[0-9A-F]+\b|\d+(?:\.\d*(?:[eE][-+]?\d+)?)?|\b(?:true|false)\b)
    |(?P<type>![\w$.]+|(?:(?<=[\d?*\]]x)|\b)
        (?:[su]?i\d+|[bt]?f\d+(?:E\w+)?|index|none|(?:tensor|memref|vector|complex|tuple)(?=<))(?![\w$.]))
    |(?P<plain>(?<=[\d?*\]])x|[A-Za-z_][\w$.]*|\s+|.)""",
    re.VERBOSE | re.ASCII,
)
_RESULTS = re.compile(r"\s*(?:%[\w$.%:, -]* = )?")
_LABEL = re.compile(r"\s*\^\w+\(%[\w$.-]+: ")  # a branch on a line of its own has no colon there
_UNDOTTED_OPERATIONS = ("module", "return", "call", "call_indirect", "constant", "unrealized_conversion_cast")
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
    kind: str  # a group of _TOKEN, "operation", or "gap" for what is left out
    text: str
    entity: int = 0  # the same for all tokens that name one value, group of results, block or alias
    defines: bool = False


@dataclass(slots=True)
class Line:
    tokens: list[Token]
    closes: bool  # it starts with the end of a region
    opens: bool  # it ends with the start of one

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)


def _gap(size: int) -> Token:
    return Token("gap", f"⋯ {size:,} more characters ⋯")


def _scan(line: str) -> Line:
    tokens: list[Token] = []
    opens, room = line.endswith("{"), _LONGEST_LINE
    results = _RESULTS.match(line)
    name_at = results.end() if results else 0
    is_label = _LABEL.match(line) is not None
    for found in _TOKEN.finditer(line):
        kind, text, at = found.lastgroup or "plain", found[0], found.start()
        if room < 0:
            tokens += [_gap(len(line) - at), *[Token("plain", " {")] * opens]
            break
        room -= min(len(text), _LONGEST_STRING)
        if at == name_at and _is_operation(kind, text, line[found.end() : found.end() + 1]):
            kind = "operation"
        if len(text) > _LONGEST_STRING and not text.isspace():
            end = _LONGEST_STRING // 4
            tokens += [Token(kind, text[:end]), _gap(len(text) - 2 * end), Token(kind, text[-end:])]
        else:
            tokens.append(Token(kind, text[:_LONGEST_LINE], defines=kind == "value" and (at < name_at or is_label)))
    return Line(tokens, line.lstrip().startswith("}"), opens)


def _is_operation(kind: str, text: str, following: str) -> bool:
    if kind == "string":
        return following == "("
    return kind == "plain" and ("." in text[1:] or text in _UNDOTTED_OPERATIONS)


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
    lines, room = [], _MOST_TOKENS
    for text in texts:
        lines.append(_scan(printable(text)))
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
