import subprocess
import sys

import pytest

import mlirkit

BUILD = """
from {0} import ir
from {0}.dialects import arith
from {0}.dialects._arith_ops_gen import AddIOp
import {0}.extras.types as T
import mlirkit.dialects.arith
assert arith is mlirkit.dialects.arith and AddIOp is arith.AddIOp and arith.__name__ == "mlirkit.dialects.arith"
with ir.Context(), ir.Location.unknown():
    print(arith.constant(T.i32(), 7).owner)
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("prefix", ["mlir", "vendor.compiler._mlir", "json.mlir"])
def test_any_prefix_gives_the_same_modules(prefix):
    done = python("-c", f"import mlirkit\nmlirkit.install_as({prefix!r})\n" + BUILD.format(prefix))
    assert (done.stdout.strip(), done.stderr) == ("%c7_i32 = arith.constant 7 : i32", "")


def test_a_missing_module_is_missing_under_the_alias():
    done = python("-c", "import mlirkit; mlirkit.install_as('mlir'); import mlir.dialects.nonesuch")
    assert "ModuleNotFoundError: No module named 'mlir.dialects.nonesuch'" in done.stderr


@pytest.mark.parametrize("name", ["", "a b", "a..b", "mlirkit", "mlirkit.x"])
def test_bad_names_are_refused(name):
    with pytest.raises(ValueError, match="cannot be another name"):
        mlirkit.install_as(name)


def test_an_imported_package_is_not_replaced():
    with pytest.raises(RuntimeError, match="imported already"):
        mlirkit.install_as("pytest")


def test_run_is_like_python(tmp_path):
    (tmp_path / "beside.py").write_text("")
    script = tmp_path / "script.py"
    script.write_text("import sys, beside\nprint(__name__, sys.argv[1:])\n" + BUILD.format("mlir") + "sys.exit(3)")
    done = python("-m", "mlirkit", "run", script, "--as", "-h")
    assert (done.returncode, done.stdout.splitlines()[0]) == (3, "__main__ ['--as', '-h']")


def test_run_shows_only_the_frames_of_the_script(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("raise ValueError('mine')")
    done = python("-m", "mlirkit", "run", script)
    assert (done.returncode, done.stderr.count("  File "), done.stderr.splitlines()[-1]) == (1, 1, "ValueError: mine")


def test_run_chooses_a_release(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import mlir.ir, mlir.dialects.nvvm as n\nprint(mlir.ir.Context.__module__, n.__name__)")
    done = python("-m", "mlirkit", "run", "--llvm", "23", script)
    assert done.stdout == "mlirkit.llvm23.ir mlirkit.llvm23.dialects.nvvm\n"


LIBRARY = {
    "extras/context.py": "from .. import ir\nfrom . import types\nfrom .nested.inner import arith",
    "extras/nested/inner.py": "from ...dialects import arith, toy",
    "extras/types.py": "raise AssertionError('ours comes first')",
    "dialects/toy.py": "from ._ods_common import _cext",
    "dialects/wrapped.py": "from .._mlir_libs._native import *",
    "dialects/loaded.py": "from .._mlir_libs._native import *",
    "dialects/pure.py": "HAND_WRITTEN = True",
    "_mlir_libs/_native.py": "",
}

USE_LIBRARY = """
import importlib.util, sys, mlirkit
sys.path.append({folder!r})
mlirkit.install_as({0!r}, llvm={llvm})
from {0}.extras import context
import {0}.extras.context, {0}.dialects.toy, {0}.ir, mlirkit.dialects.arith, mlirkit.extras.types
assert context is {0}.extras.context and context.__name__ == "{0}.extras.context" and context.ir is {0}.ir
assert context.arith is mlirkit.dialects.arith and context.types is mlirkit.extras.types
assert not importlib.util.find_spec("{0}._mlir_libs._native") and not importlib.util.find_spec("{0}.extras.nested.no")
assert {0}.extras.__path__[0].startswith({folder!r})
with context.ir.Context() as session:
    session.allow_unregistered_dialects = True
    assert type(context.ir.Operation.parse('"wrapped.op"() : () -> ()')) is context.ir.OpView
    made = mlirkit.load_dialect("schema 1\\ndialect loaded")
    assert importlib.import_module("{0}.dialects.loaded") is made
    mlirkit.load_dialect("schema 1\\ndialect pure")
    assert importlib.import_module("{0}.dialects.pure").HAND_WRITTEN
print(getattr({0}.extras, "BROUGHT", None))
"""


@pytest.mark.parametrize(("prefix", "llvm"), [("mlir", 22), ("mlir", 23), ("vendor.mlir", 22)])
@pytest.mark.parametrize("brought", [None, 1])
def test_a_library_shares_the_name(tmp_path, prefix, llvm, brought):
    start = f"__path__ = __import__('pkgutil').extend_path(__path__, __name__)\nBROUGHT = {brought}"
    for name, text in (LIBRARY | ({"extras/__init__.py": start} if brought else {})).items():
        path = tmp_path.joinpath(*prefix.split("."), name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    done = python("-c", USE_LIBRARY.format(prefix, folder=str(tmp_path), llvm=llvm))
    assert (done.stdout, done.stderr) == (f"{brought}\n", "")
