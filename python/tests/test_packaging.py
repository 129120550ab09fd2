"""What is installed works outside the checkout and without Go."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from mlirkit._ir.runtime.engine import module_path

ROOT = Path(__file__).parents[2]
SCRIPT = """
import sys
from mlirkit import ir
from mlirkit.dialects import gpu
with ir.Context(), ir.Location.unknown():
    print(ir.__file__, gpu.block_dim("x").owner, "numpy" in sys.modules, sep="\\n")
"""


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key not in ("PYTHONPATH", "MLIRKIT_WASM")}
    folders = environment["PATH"].split(os.pathsep)
    without_go = [f for f in folders if not shutil.which("go", path=f) or shutil.which("git", path=f)]
    environment["PATH"] = os.pathsep.join(without_go)
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A git repository of what packaging reads, with the module under test."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "python/mlirkit", folder / "python/mlirkit", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, folder)
    (folder / "wasm").mkdir()
    shutil.copy(module_path(), folder / "wasm/mlirkit.wasm")
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    run("git", *identity, "commit", "-qm", "Test", cwd=folder)
    run(sys.executable, "-m", "build", cwd=folder)
    return folder


def test_wheel_is_pure_and_needs_only_wasmtime(checkout):
    (wheel,) = checkout.glob("dist/*.whl")
    assert wheel.name.endswith("-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {"mlirkit/mlirkit.wasm", "mlirkit/py.typed"} <= set(archive.namelist())
        (metadata,) = (archive.read(name).decode() for name in archive.namelist() if name.endswith("/METADATA"))
    requirements = {
        line.partition(">=")[0]
        for line in metadata.splitlines()
        if line.startswith("Requires-Dist") and "extra" not in line
    }
    assert requirements == {"Requires-Dist: wasmtime"}


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_install(checkout, source, tmp_path):
    requirement = {
        "wheel": next(checkout.glob("dist/*.whl")),
        "sdist": next(checkout.glob("dist/*.tar.gz")),
        "git": f"git+{checkout.as_uri()}",
    }[source]
    options = ("--no-deps", "--no-compile", "--target", tmp_path)
    run(sys.executable, "-m", "pip", "install", *options, requirement, cwd=tmp_path)
    location, text, *_, imported_numpy = run(sys.executable, "-c", SCRIPT, cwd=tmp_path).splitlines()
    assert Path(location).is_relative_to(tmp_path)
    assert (text, imported_numpy) == ("%block_dim_x = gpu.block_dim  x", "False")
