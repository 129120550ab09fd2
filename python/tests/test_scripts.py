"""Scripts written for upstream's bindings print on mlirkit what they print there.

The first line of each script in `scripts/` names its reference: `# reference: jaxlib` for jaxlib 0.9.0,
or `mlir19` or `mlir22` for the bindings of LLVM 19.1.7 or 22.1.8. `pytest --record` runs them there, with the
interpreters that MLIRKIT_JAXLIB_PYTHON, MLIRKIT_MLIR19_PYTHON and MLIRKIT_MLIR22_PYTHON name.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = sorted((Path(__file__).parent / "scripts").glob("*.py"))
PREFIXES = {"jaxlib": "jaxlib.mlir", "mlir19": "mlir", "mlir22": "mlir"}


def output_of(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env={**os.environ, "PYTHONUTF8": "1"})
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_script_prints_as_upstream(script, request):
    reference = script.read_text("utf-8").partition("\n")[0].removeprefix("# reference: ")
    recorded = script.with_suffix(".out")
    if request.config.getoption("--record"):
        recorded.write_text(output_of(os.environ[f"MLIRKIT_{reference.upper()}_PYTHON"], script), "utf-8")
    expected = recorded.read_text("utf-8")
    assert expected
    printed = output_of(sys.executable, "-m", "mlirkit", "run", "--as", PREFIXES[reference], script)
    if reference != "mlir22":  # those print every value as `Value(...)`
        printed = re.sub(r"\b(OpResult|BlockArgument)\(", "Value(", printed)
    assert printed == expected
