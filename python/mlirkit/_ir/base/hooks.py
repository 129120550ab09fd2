"""What the classes of a lower layer offer, but a higher one implements. `mlirkit.ir` sets these."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

create_operation: Callable[..., Any]
"""`Operation.create`."""

build_operation: Callable[..., Any]
"""The constructor of `OpView`, given an operation's parts."""

to_html: Callable[[Any], str]
to_bundle: Callable[[Any], dict[str, str]]
"""What a notebook shows of an operation or a module."""

part_to_html: Callable[[Any], str]
part_to_repr: Callable[[Any], str]
"""The same for a value, a block, a region, or a list of those or of operations."""

render_error: Callable[[Any], list[str]]
"""What IPython shows of an MLIRError or a RunError."""
