import ast
import os
import re
import runpy
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


def output_of(name, capsys):
    runpy.run_path(str(EXAMPLES / name), run_name="__main__")
    return capsys.readouterr().out


def run_documented_command(script):
    """Run the shell command that examples/README.md gives for a script."""
    (command,) = [c for c in re.findall(r"```sh\n(.*?)```", (EXAMPLES / "README.md").read_text(), re.S) if script in c]
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path, "PYTHONPATH": str(ROOT / "python")}
    return subprocess.check_output(["bash", "-o", "pipefail", "-c", command], cwd=ROOT, env=environment, text=True)


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.py")))
def test_example_prints_as_mlir_opt_does(name, capsys, reference):
    reference.check(name, output_of(name, capsys))


@pytest.mark.skipif(not shutil.which("go"), reason="needs Go")
@pytest.mark.parametrize("engine", ["native", "wazero"])
def test_go_builds_the_same_reduction(engine, capsys):
    printed = subprocess.check_output(["go", "run", f"./examples/go/{engine}"], cwd=ROOT, text=True)
    assert printed == output_of("reduction.py", capsys)


def test_reduction_lowers_to_ptx(llvm):
    llvm("mlir-opt-22", "")
    lowered = run_documented_command("reduction.py")
    assert all(text in lowered for text in (".target sm_80", ".entry sum", "shfl.sync", "%ntid.x"))


def test_convolution_equals_numpy():
    printed = run_documented_command("convolution.py")
    result = np.array(ast.literal_eval(printed.partition("data =")[2].strip()))

    example = runpy.run_path(str(EXAMPLES / "convolution.py"))
    (images, filters), stride = example["operands"](), example["STRIDE"]
    windows = np.lib.stride_tricks.sliding_window_view(images, filters.shape[:2], axis=(1, 2))
    expected = np.einsum("nhwcij,ijcf->nhwf", windows[:, ::stride, ::stride], filters)
    np.testing.assert_array_equal(result, expected.astype(np.float64), strict=False)
    assert result.shape == expected.shape


@pytest.mark.parametrize("name", ["cnn.py", "numpy_convolution.py", "gpu_matmul.py"])
def test_example_shows_the_same_numbers_as_numpy(name, capsys):
    ours, theirs = output_of(f"compile/{name}", capsys).removeprefix("mlirkit").split("NumPy")
    assert ours.split() == theirs.split() and len(ours.split()) > 9


def test_readme_example_prints_what_the_readme_shows(capsys, reference):
    readme = (ROOT / "README.md").read_text("utf-8")
    (square, run, kernel), shown = (re.findall(f"```{kind}\n(.*?)```", readme, re.S) for kind in ("python", "mlir"))
    scope = {}
    for code, expected in [(square, shown[0]), (run, run.rpartition("# ")[2]), (kernel, shown[1])]:
        exec(code, scope)
        assert capsys.readouterr().out.rstrip() == expected.rstrip()
    reference.check("README", shown[1])


def test_readme_shows_the_go_program_of_the_manual():
    shown, program = (
        re.search(r"```go\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1] for page in ("README.md", "docs/go.md")
    )
    assert textwrap.indent(shown, "\t") in program
