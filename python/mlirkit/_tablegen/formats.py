"""Declarative assembly formats."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .cpp import Untranslatable, one_line
from .scope import Scope

_DIRECTIVES = frozenset(
    """
    attr-dict attr-dict-with-keyword prop-dict functional-type oilist
    operands results regions successors qualified ref type params struct
    """.split()
)

# What replaces the C++ that is passed to custom directives.
_ARGUMENTS = {'"{}"': '"none"', '"false"': '"false"', '"::mlir::AsmParser::Delimiter::Paren"': '"paren"'}

_TOKEN = re.compile(r'`[^`]*`|"[^"]*"|\$\w+|custom\s*<\s*\w+\s*>|[a-z][\w-]*|\S')


def translate(scope: Scope, text: str) -> str:
    """Check a format, and put it on one line."""

    def checked(match: re.Match[str]) -> str:
        token = match[0]
        custom = token.removeprefix("custom").strip("<> ") if token.startswith("custom") else None
        if custom == "DynamicIndexList" or (scope.is_shipped and custom):  # the Go tests look for its code
            return token
        if token in _DIRECTIVES or token in _ARGUMENTS or token[0] in "`$(),:?^|":
            return _ARGUMENTS.get(token, token)
        raise Untranslatable(f"the format, for its directive {token}")

    return _TOKEN.sub(checked, one_line(text))


def mentions(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each token of a format that is under no `ref`, and whether it is in a type directive."""
    open_directives: list[str] = []
    previous = ""
    for token in _TOKEN.findall(text):
        if token == "(":
            open_directives.append(previous)
        elif token == ")":
            del open_directives[-1:]
        elif "ref" not in open_directives:
            yield token, "type" in open_directives or "functional-type" in open_directives
        previous = token
