"""Takes apart the scraps of C++ that TableGen records hold."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable

_ROOT_NAMESPACE = re.compile(r"(::)?\b(mlir|llvm)::")
_LOOSE_SPACE = re.compile(r"(?<=[({]) | (?=[).,}])")
_PLACEHOLDER = re.compile(r"([%@])(\d)")
_WILDCARDS = {"…": "(.*)", "№": r"(-?\d+)", "§": r"([\w:]+)"}


class Untranslatable(Exception):
    """C++ that a schema cannot state. The message names it, as in "the condition f(x)"."""


def one_line(text: str) -> str:
    return " ".join(text.split())


@functools.lru_cache(maxsize=1 << 12)
def normalize(code: str) -> str:
    """Put C++ on one line, and drop the namespaces mlir and llvm."""
    return _LOOSE_SPACE.sub("", _ROOT_NAMESPACE.sub("", one_line(code))).removesuffix(";")


def unqualified(name: str) -> str:
    return name.rpartition(":")[2]


def split(code: str, separator: str) -> list[str]:
    """Cut code at each separator that is outside all brackets."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(rf"{re.escape(separator)}|[][(){{}}]", code):
        if found[0] != separator:
            depth += 1 if found[0] in "([{" else -1
        elif depth == 0:
            parts.append(code[start : found.start()].strip())
            start = found.end()
    return [*parts, code[start:].strip()]


def is_balanced(code: str) -> bool:
    depth = 0
    for character in code:
        depth += (character == "(") - (character == ")")
        if depth < 0:
            return False
    return depth == 0


def unbracket(code: str) -> str:
    """Remove the brackets that enclose all of code."""
    while code.startswith("(") and code.endswith(")") and is_balanced(code[1:-1]):
        code = code[1:-1].strip()
    return code


class Rewrites:
    """Patterns of C++, each with the schema text that it means.

    A pattern is literal but for three wildcards: … is any code, № a number and § a
    name. In a template, %1 is the first of them as it stands, and @1 is its translation.
    """

    def __init__(self, templates: dict[str, str]) -> None:
        self._rules = [
            (re.compile("".join(_WILDCARDS.get(c) or re.escape(c) for c in pattern)), template)
            for pattern, template in templates.items()
        ]

    def apply(self, code: str, translate: Callable[[str], str] = str) -> str | None:
        """Use the first pattern that matches with whole expressions as the parts to translate."""
        for pattern, template in self._rules:
            match = pattern.fullmatch(code)
            if match and all(is_balanced(match[int(n)]) for sign, n in _PLACEHOLDER.findall(template) if sign == "@"):
                return _fill(template, match, translate)
        return None


def _fill(template: str, match: re.Match[str], translate: Callable[[str], str]) -> str:
    return _PLACEHOLDER.sub(lambda p: (translate if p[1] == "@" else str)(match[int(p[2])]), template)
