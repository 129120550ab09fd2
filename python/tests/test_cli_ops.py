"""`mlirkit ops` and `mlirkit info`."""

import importlib
import os
import subprocess
import sys

import pytest

import mlirkit
from mlirkit._cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments, code=0):
        assert main(arguments) == code
        captured = capsys.readouterr()
        return captured.err if code else captured.out

    return run


@pytest.mark.parametrize("pattern", ["arith.addi", "arith.AddIOp", "arith.*ddi"])
def test_one_operation_has_its_signatures_and_syntax(run, pattern):
    shown = run("ops", pattern)
    assert "\narith.addi(lhs, rhs, *, overflow_flags=None, results=None, loc=None, ip=None)\n" in shown
    assert "\narith.AddIOp(lhs, rhs, *, overflowFlags=None," in shown
    assert "Syntax:\n    arith.addi $lhs `,` $rhs" in shown


def test_a_whole_name_wins_and_shows_the_hand_written_builder(run):
    shown = run("ops", "scf.for")
    assert "scf.for_(start, stop=None" in shown
    assert "forall" not in shown


def test_several_operations_are_listed(run):
    assert run("ops", "cf.*br").splitlines() == [
        "cf.br       cf.br, cf.BranchOp",
        "cf.cond_br  cf.cond_br, cf.CondBranchOp",
    ]


@pytest.mark.parametrize(
    ("release", "package", "present", "absent"),
    [
        (12, "mlirkit.llvm12", "std.addi", "linalg.add"),
        (22, "mlirkit", "linalg.add", "nvvm.addf"),
        (23, "mlirkit.llvm23", "nvvm.addf", "std.addi"),
    ],
)
def test_each_release_lists_its_own_operations(run, release, package, present, absent):
    names = [line.split()[0] for line in run("ops", f"--llvm={release}").splitlines()]
    assert present in names
    assert absent not in names
    context = importlib.import_module(f"{package}.ir").Context()
    assert [name for name in names if not context.is_registered_operation(name)] == []


def test_no_match_suggests_a_name(run):
    assert "arith.addi" in run("ops", "arith.adi", code=1)
    assert run("ops", "nvvm.addf", code=1).endswith("try --llvm 23\n")
    assert run("ops", "std.addi", code=1).endswith("try --llvm 12\n")
    assert "invalid choice" in run("ops", "--llvm=7", code=2)


def test_a_reader_that_has_left_causes_no_traceback():
    read, write = os.pipe()
    os.close(read)
    with open(write, "wb") as pipe:
        done = subprocess.run([sys.executable, "-m", "mlirkit", "ops", "cf"], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")


def test_info_says_what_is_missing(run, monkeypatch, tmp_path):
    monkeypatch.setenv("MLIRKIT_LLVM_BIN", str(tmp_path))
    monkeypatch.setenv("MLIRKIT_CACHE_DIR", str(tmp_path / "cache"))
    facts = {line[:10].strip(): line[10:] for line in run("info").splitlines()}
    assert facts["mlirkit"].startswith(mlirkit.__version__)
    if sys.platform == "emscripten":
        assert (facts["Engine"].split(",")[0], facts["Cache"]) == ("JavaScript", "none")
        assert "Pyodide cannot run" in facts["Programs"]
    else:
        assert facts["LLVM 22"] == "not found"
        assert (facts["Engine"].split()[0], facts["Cache"]) == ("wasmtime", f"{tmp_path / 'cache'} (empty)")


def test_info_finds_llvm(run, llvm):
    llvm("mlir-opt-22", "")
    assert "mlir-opt" in run("info").partition("\nLLVM 22")[2].split("\n")[0]
