"""Draws the data flow or the control flow of an operation."""

from __future__ import annotations

import html
import re
import sys
from typing import Any, Literal

from .._ir.graph.module import Module
from .._ir.graph.operation import OperationBase
from .._ir.runtime import protocol
from . import markup
from .display import MOST_LINES, operation_of

_MOST_STATEMENTS = 1200  # nodes and edges; the time for a layout grows much faster than their number
_MOST_CHARACTERS = 200_000
_WIDEST = 560  # points; a wider picture takes the width of the page
_SIZE = re.compile(r'<svg width="([\d.]+)pt" height="[\d.]+pt"')


def _fitted(svg: str) -> str:
    """Return a picture that is no wider than the page. Its viewBox keeps its proportions."""
    size = _SIZE.search(svg)
    return svg.replace(size[0], '<svg width="100%"', 1) if size and float(size[1]) > _WIDEST else svg


class Graph(str):
    """DOT text, which a notebook shows as a picture if Graphviz is installed."""

    __slots__ = ()

    def svg(self) -> str:
        """Return the picture. Raise RuntimeError without the `graphviz` package or its `dot` program."""
        if sys.platform == "emscripten":
            raise RuntimeError("drawing needs Graphviz's dot program, which Pyodide cannot run")
        try:
            import graphviz  # type: ignore[import-untyped]
        except ImportError:
            raise RuntimeError("drawing needs the graphviz package: pip install graphviz") from None
        try:
            return str(graphviz.pipe_string("dot", "svg", self, encoding="utf-8", quiet=True))
        except (graphviz.ExecutableNotFound, OSError):
            raise RuntimeError("drawing needs Graphviz's dot program on PATH") from None
        except graphviz.CalledProcessError as error:
            raise RuntimeError(f"Graphviz's dot failed: {error.stderr}") from None

    def _start(self) -> str:
        lines = self[:_MOST_CHARACTERS].rstrip().split("\n", MOST_LINES)
        has_more = len(lines) > MOST_LINES or len(self) > _MOST_CHARACTERS
        return "\n".join(lines[:MOST_LINES] + ["// ..."] * has_more)

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(self._start())

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        if self.count("\n") > _MOST_STATEMENTS or len(self) > _MOST_CHARACTERS:
            note = "This graph is too large to draw quickly. Draw an operation inside it, or call svg() and wait."
        else:
            try:
                return {"image/svg+xml": _fitted(self.svg())}
            except RuntimeError as error:
                note = f"This is the graph's DOT text, because {error}"
        return {"text/html": markup.view(f"<pre>{html.escape(self._start())}</pre>", [note])}


def graph(op: Module | OperationBase, flow: Literal["data", "control"] = "data") -> Graph:
    """Return the data flow or the control flow of an operation, as a string of DOT.

    A notebook shows it as a picture if Graphviz is installed, and its method `svg` returns that picture.
    """
    root = operation_of(op, "op")
    if flow not in ("data", "control"):
        raise ValueError(f"flow must be 'data' or 'control', not {flow!r}")
    context = root._context_()
    return Graph(context._ask_text((protocol.CMD_GRAPH, root._h, flow == "control")))
