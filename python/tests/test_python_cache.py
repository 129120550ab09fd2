"""The package's bytecode, where Python may not write `__pycache__`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mlirkit import ir
from mlirkit._ir.engine import cache, module_path

pytestmark = pytest.mark.skipif(sys.platform == "emscripten", reason="only wasmtime has a cache")

SCRIPT = """
import sys
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and compiled.append(str(args[1])))
from mlirkit import ir, probe
if sys.argv[1:]:
    ir.Module.parse("", ir.Context())
print(probe.answer(), probe.answer.__code__.co_filename == probe.__file__, probe.__file__ in compiled)
"""


class Installation:
    """A copy of the package with one more module, and a cache that has only the core's code."""

    def __init__(self, root):
        ir.Module.parse("", ir.Context())
        self.root, self.cache, self.probe = root, root / "cache", root / "mlirkit" / "probe.py"
        ignored = shutil.ignore_patterns("__pycache__", "*_gen.py", "*.wasm")
        shutil.copytree(Path(ir.__file__).parent, root / "mlirkit", ignore=ignored)
        self.cache.mkdir(0o700)
        for entry in Path(cache.directory()).glob(f"{cache.module_key(module_path())}*"):
            shutil.copy(entry, self.cache)
        self.probe.write_text("def answer(): return 1 if __debug__ else 0")

    def run(self, *flags, starts=True, path=""):
        """Return the probe's answer, and whether it was compiled."""
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        environment |= {"MLIRKIT_CACHE_DIR": str(self.cache), "MLIRKIT_WASM": module_path(), "PYTHONPATH": path}
        command = [sys.executable, *flags, "-c", SCRIPT, *["start"] * starts]
        done = subprocess.run(command, cwd=self.root, env=environment, capture_output=True, text=True, check=True)
        answer, is_named, was_compiled = done.stdout.split()
        assert (is_named, done.stderr) == ("True", "")
        return int(answer), was_compiled == "True"

    def kept(self):
        return list(self.cache.glob("*.python"))


@pytest.fixture
def installation(tmp_path):
    return Installation(tmp_path)


def test_a_module_is_compiled_once_until_it_or_the_cache_changes(installation):
    assert [installation.run("-B") for _ in range(2)] == [(1, True), (1, False)]
    (kept,) = installation.kept()
    assert installation.run("-B", "-O") == (0, True)
    before = installation.probe.stat()
    installation.probe.write_text(installation.probe.read_text().replace("1", "2"))
    os.utime(installation.probe, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [installation.run("-B") for _ in range(2)] == [(2, True), (2, False)]
    kept.write_bytes(kept.read_bytes().replace(b"answer", b"answet"))
    assert installation.run("-B") == (2, True)
    assert not list(installation.root.rglob("__pycache__"))


def test_nothing_is_kept_for_an_import_alone_or_where_python_keeps_it(installation):
    assert installation.run("-B", starts=False) == (1, True)
    assert [installation.run() for _ in range(2)] == [(1, True), (1, False)]
    assert installation.kept() == []


def test_a_package_in_an_archive_is_left_to_its_importer(installation):
    archive = shutil.make_archive(installation.root / "archive", "zip", installation.root, "mlirkit")
    shutil.rmtree(installation.root / "mlirkit")
    assert installation.run("-B", path=archive) == (1, True)
    assert installation.kept() == []
