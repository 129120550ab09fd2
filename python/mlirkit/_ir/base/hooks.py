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

render_error: Callable[[Any], list[str]]
"""What IPython shows of an MLIRError."""
