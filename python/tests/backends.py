"""Runs the tests of a module that imports `backend` on each back end of `to_function`."""

import pytest
from conftest import find_tool

from mlirkit import compile

_chosen = []


@pytest.fixture(scope="module", autouse=True, params=["wasm", "llvm"])
def backend(request):
    if request.param == "llvm":
        for name in ("mlir-opt-22", "mlir-translate-22", "opt-22", "llc-22", "cc"):
            find_tool(name)
    _chosen[:] = [request.param]
    return request.param


llvm_only = pytest.mark.parametrize("backend", ["llvm"], indirect=True)
wasm_only = pytest.mark.parametrize("backend", ["wasm"], indirect=True)


def to_function(*arguments, **options):
    return compile.to_function(*arguments, backend=_chosen[0], **options)
