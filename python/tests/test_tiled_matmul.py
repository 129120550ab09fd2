"""The example of a language with value casters computes a matrix product."""

import ast
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

EXAMPLE = Path(__file__).parents[2] / "examples" / "dsl" / "tiled_matmul.py"


@pytest.fixture(scope="module")
def text():
    # In a process of its own, as casters hold for a whole process.
    return subprocess.check_output([sys.executable, EXAMPLE], text=True)


def test_it_prints_as_mlir_opt_does(text, reference):
    reference.check("tiled_matmul.py", text)


def test_the_result_equals_numpy(text, llvm):
    lowered = llvm("mlir-opt-22", text, "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts")
    library = Path(llvm("llvm-config-22", "", "--libdir").strip()) / "libmlir_runner_utils.so"
    printed = llvm("mlir-runner-22", lowered, "--entry-point-result=void", f"--shared-libs={library}")
    a, b, c = runpy.run_path(str(EXAMPLE))["operands"]()
    assert ast.literal_eval(printed.partition("data =")[2].strip()) == (c + np.matmul(a, b)).tolist()
