import os
import subprocess
import sys

import pytest

import mlirkit

SOURCE = 'func.func private @"größe"(i32)\n'
PRINTED = 'module {\n  func.func private @"gr\\C3\\B6\\C3\\9Fe"(i32)\n}\n\n'


def run(*arguments, text=""):
    environment = {**os.environ, "PYTHONPATH": os.path.dirname(mlirkit.__path__[0])}
    command = [sys.executable, "-m", "mlirkit", *arguments]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", env=environment)


def test_standard_streams(reference):
    reference.check("größe", PRINTED)
    assert run("opt", text=SOURCE).stdout == PRINTED
    assert '"func.func"()' in run("opt", "-", "--mlir-print-op-generic", text=SOURCE).stdout


def test_output_file_is_replaced_only_on_success(tmp_path):
    source, output = tmp_path / "größe.mlir", tmp_path / "out.mlir"
    output.write_text("old")
    source.write_text("module {\n  oops\n}\n")
    failed = run("opt", source, "-o", output)
    assert (failed.returncode, output.read_text()) == (1, "old")
    assert failed.stderr.startswith(f"{source}:2:3: error: custom op 'oops' is unknown")
    assert "\n  oops\n  ^\n" in failed.stderr

    source.write_bytes(b"\xef\xbb\xbf" + SOURCE.replace("\n", "\r\n").encode())
    assert run("opt", source, "-o", output).returncode == 0
    assert (output.read_text(), len(list(tmp_path.iterdir()))) == (PRINTED, 2)


@pytest.mark.parametrize(
    ("arguments", "exit_code", "message"),
    [
        ((), 2, "usage: mlirkit"),
        (("frobnicate",), 2, "unknown command 'frobnicate'"),
        (("opt", "--frobnicate"), 1, "--frobnicate"),
        (("opt", "absent.mlir"), 1, "cannot open input file 'absent.mlir'"),
        (("opt", "-o", "absent/out.mlir"), 1, "cannot write output file 'absent/out.mlir'"),
    ],
)
def test_mistakes_get_a_message(arguments, exit_code, message):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (exit_code, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_both_versions_agree():
    assert run("--version").stdout == f"mlirkit {mlirkit.__version__}\n"
    assert mlirkit.__version__ in run("opt", "--version").stdout


def test_passes_schemas_and_upgrade(tmp_path):
    schema = tmp_path / "toy.schema"
    assert "cannot open schema file" in run("opt", "--load-schema", schema).stderr
    schema.write_text("schema 1\ndialect toy\nop toy.nop NopOp\n  format attr-dict\n")
    old = '"toy.nop"() : () -> ()\n%0 = "std.constant"() {value = 1 : i32} : () -> i32'
    assert "arith.constant 1 : i32" in run("opt", "--load-schema", schema, "--upgrade", text=old).stdout
    assert run("opt", "--load-schema", schema, "--upgrade", "--cse", text=old).stdout == "module {\n  toy.nop\n}\n\n"
    refused = run("opt", "--control-flow-sink")
    assert refused.returncode == 1 and "needs mlir-opt" in refused.stderr


def test_response_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "@grö ße").write_text(SOURCE, "utf-8")
    (tmp_path / "top").write_text("@output\n'@grö ße'\n", "utf-16", newline="\r\n")
    (tmp_path / "output").write_text('-o "out put"', "utf-8-sig")
    (tmp_path / "cycle").write_text("@top @./cycle")
    (tmp_path / "large").write_bytes(b" " * (5 << 20))
    assert run("opt", "@top").returncode == 0
    assert (tmp_path / "out put").read_text() == PRINTED
    faults = {"@cycle": "names itself", "@.": "cannot open response file '.'", "@large": "4 MiB", "@no": "file '@no'"}
    for argument, message in faults.items():
        failed = run("opt", argument)
        assert (failed.returncode, message in failed.stderr) == (1, True), failed.stderr
