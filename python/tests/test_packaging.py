"""What is installed works outside the checkout and without Go."""

import os
import re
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
    for name in ("pyproject.toml", "README.md", "LICENSE", "LICENSE-GO", "NOTICE", ".gitignore", ".gitattributes"):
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
        re.split("[<>]", line)[0]
        for line in metadata.splitlines()
        if line.startswith("Requires-Dist") and "extra" not in line
    }
    assert requirements == {"Requires-Dist: wasmtime"}


def test_the_wheel_names_and_carries_the_licence_of_go(checkout):
    with zipfile.ZipFile(next(checkout.glob("dist/*.whl"))) as archive:
        files = {
            name.partition(".dist-info/")[2]: archive.read(name).decode()
            for name in archive.namelist()
            if ".dist-info/" in name
        }
    assert "License-Expression: Apache-2.0 WITH LLVM-exception AND BSD-3-Clause\n" in files["METADATA"]
    assert {"licenses/LICENSE", "licenses/NOTICE"} <= set(files)
    assert "The Go Authors" in files["licenses/LICENSE-GO"]


# The name is not ours on any index, so these would install a stranger's package.
BY_NAME = re.compile(
    r"""(\binstall|\b(uv|poetry|pdm) add|\buvx|\bpipx run)[ (]+(-\S+ +)*\\?['"]?mlirkit(?![\w./[-]| *@)"""
    r"|\bmlirkit\[\w[\w,]*\](?! *@)"
)


def test_nothing_says_to_install_by_name():
    bad = "pip install -U mlirkit", "uv add 'mlirkit'", "the extra `mlirkit[graph]`", 'micropip.install("mlirkit")'
    good = (
        "pip install '.[notebook]'",
        "pip install mlirkit-0.1.0-py3-none-any.whl",
        "pip install 'mlirkit[graph] @ git+",
    )
    assert [bool(BY_NAME.search(line)) for line in (*bad, *good)] == [True] * len(bad) + [False] * len(good)
    folders = "bindings", "core", "docs", "examples", "python/mlirkit", "wasm"
    files = [*ROOT.glob("*.md"), *(path for folder in folders for path in (ROOT / folder).rglob("*"))]
    texts = {path: path.read_text("utf-8") for path in files if path.suffix in (".go", ".ipynb", ".js", ".md", ".py")}
    assert ROOT / "docs/notebooks.md" in texts
    assert [(path, found[0]) for path, text in texts.items() if (found := BY_NAME.search(text))] == []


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
