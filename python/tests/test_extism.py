"""The Extism plugin, called through Extism's Python SDK."""

import json
import re
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

extism = pytest.importorskip("extism")
pytestmark = pytest.mark.skipif(not shutil.which("go"), reason="needs Go")

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def compiled():
    path = subprocess.check_output(["go", "run", "./wasm/internal/cmd/build-extism"], cwd=ROOT, text=True)
    with extism.Plugin(Path(path.strip()).read_bytes(), wasi=True) as instance:
        yield instance


@pytest.fixture
def plugin(compiled):
    call(compiled, "reset")
    return compiled


def call(plugin, export, /, **args):
    return json.loads(plugin.call(export, json.dumps(args)))


def error_of(plugin, export, text):
    with pytest.raises(extism.Error) as caught:
        plugin.call(export, text)
    return json.loads(str(caught.value))


def test_batch_builds_the_reduction(plugin, capsys):
    replies = json.loads(plugin.call("batch", (ROOT / "examples/go/extism/reduction.json").read_bytes()))["replies"]
    runpy.run_path(str(ROOT / "examples/reduction.py"), run_name="__main__")
    assert replies[-1]["text"] == capsys.readouterr().out


def test_program_in_the_docs(plugin, capsys, monkeypatch):
    page = (ROOT / "docs/extism.md").read_text("utf-8")
    program, printed = re.search(r"```python\n(.*?)```.*?```mlir\n(.*?)```", page, re.DOTALL).groups()
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(extism, "Plugin", lambda wasm, wasi: plugin)  # spares a second compilation
    names = {}
    exec(program, names)
    assert capsys.readouterr().out == printed
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[1], names)


def test_batch_in_the_docs(plugin):
    batch = re.search(r'```json\n(\{"steps".*?)```', (ROOT / "docs/extism.md").read_text("utf-8"), re.DOTALL)[1]
    assert "index.add %block_dim_x, %block_dim_x" in json.loads(plugin.call("batch", batch))["replies"][-1]["text"]


def test_integers_are_exact(plugin):
    op = call(plugin, "index_constant", value=2**63 - 1)["op"]
    assert call(plugin, "inspect", op=op)["attributes"] == {"value": f"{2**63 - 1} : index"}


@pytest.mark.parametrize(("llvm", "export"), [(12, "std_addf"), (22, "gpu_all_reduce"), (23, "nvvm_addf")])
def test_each_release_has_its_builders(plugin, llvm, export):
    call(plugin, "reset", llvm=llvm)
    exports = [builder["export"] for builder in call(plugin, "builders")["builders"]]
    assert export in exports
    assert all(map(plugin.function_exists, exports))


@pytest.mark.parametrize(
    ("export", "text", "code"),
    [
        ("print", '{"op": ', "json"),
        ("print", '{"op": 1, "op": 1}', "json"),
        ("gpu_all_reduce", '{"colour\\u0000": 1}', "argument"),
        ("gpu_all_reduce", '{"value": "x"}', "argument"),
        ("gpu_all_reduce", '{"value": 999999999}', "stale"),
        ("parse_module", '{"text": "' + "module {" * 10_000 + '"}', "invalid"),
    ],
    ids=["cut short", "duplicate", "unknown field", "wrong type", "stale", "deep"],
)
def test_plugin_carries_on_after_an_error(plugin, export, text, code):
    module = call(plugin, "new_module")["op"]
    assert error_of(plugin, export, text)["code"] == code
    assert call(plugin, "print", op=module) == {"text": "module {\n}\n"}


def test_nesting_at_the_limit_fits_the_stack(plugin):
    module = call(plugin, "parse_module", text="module {" * 250 + "}" * 250)["op"]
    assert call(plugin, "print", op=module)["text"].count("module") == 250


def test_full_memory_stops_a_batch(plugin):
    call(plugin, "reset", memory_limit=2**20)
    steps = [{"call": "parse_module", "args": {"text": "module {} " * 100}}] * 200
    error = error_of(plugin, "batch", json.dumps({"steps": steps}))
    assert (error["code"], len(error["replies"])) == ("refused", error["step"])
    for reply in error["replies"]:
        call(plugin, "erase", op=reply["op"])
    assert call(plugin, "batch", steps=steps[:2])["replies"][1]["warnings"] == []
