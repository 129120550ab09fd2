"""A pytest plugin that runs the tests on upstream's bindings, to check what they expect.

With jaxlib 0.9.0 installed:

    PYTHONPATH=python/tests pytest -p upstream python/tests/test_{types,attributes,dense,affine,locations}.py

Tests whose names start with `test_differs` are skipped: there, mlirkit departs
from upstream on purpose, or offers more.
"""

import importlib
import sys

import pytest

for module in ("", ".ir", ".extras", ".extras.types"):
    sys.modules[f"mlirkit{module}"] = importlib.import_module(f"jaxlib.mlir{module}")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.name.startswith("test_differs"):
            item.add_marker(pytest.mark.skip(reason="differs from upstream on purpose"))
