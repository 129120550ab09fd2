"""The parts of the core are added when a context first needs them, and not before."""

import re
import shutil
from pathlib import Path

import pytest

from mlirkit import ir, rewrite
from mlirkit._ir.runtime import engine, session
from mlirkit._ir.runtime.engine import parts
from mlirkit.dialects import arith, func
from mlirkit.passmanager import PassManager

REWRITING, MORE_DIALECTS = 1, 3
DIALECTS = Path(__file__).parents[2] / "core/dialect"
SQUARES = """
func.func @f(%x: i32) -> (i32, i32) {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  return %0, %1 : i32, i32
}"""


@pytest.fixture
def added(monkeypatch):
    """Gives the next context a new instance of the core, and lists the parts that it adds."""
    numbers, guest = [], engine._start()
    add_part = guest._add_part
    guest._add_part = lambda part: (numbers.append(part), add_part(part))
    pool = engine.Pool()
    pool._idle.append(guest)
    monkeypatch.setattr(session.Session, "_pool", pool)
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield numbers


def doubled():
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):

        @func.FuncOp.from_py_func()
        def f():
            two = arith.constant(ir.IndexType.get(), 2)
            return arith.addi(two, two)

    return module


@pytest.mark.parametrize("dialect", ["affine", "arith", "gpu", "linalg", "llvm", "memref", "scf", "tensor", "vector"])
def test_reading_verifying_and_printing_need_no_part(dialect, added):
    goldens = [path for path in (DIALECTS / dialect / "testdata").glob("*.golden") if "generic" not in path.name]
    assert goldens
    for path in goldens:
        for case in path.read_text("utf-8").split("// -----\n"):
            if not case.startswith("// RUN"):
                assert str(ir.Module.parse(case))
    assert added == []


def test_a_pass_adds_its_part_once_and_queued_commands_run_once(added):
    module = doubled()
    assert added == []
    for _ in range(2):
        PassManager.parse("builtin.module(canonicalize)").run(module.operation)
    assert str(module).count("arith.") == str(module).count("arith.constant 4 : index") == 1
    assert added == [REWRITING]


def test_patterns_add_it_too(added):
    rewrite.apply_patterns_and_fold_greedily(module := doubled(), rewrite.RewritePatternSet().freeze())
    assert "arith.constant 4 : index" in str(module)
    assert added == [REWRITING]


def test_an_operation_of_a_part_adds_it_before_any_edit_can_meet_it(added):
    ir.Operation.create("async.runtime.num_worker_threads", [ir.IndexType.get()], ip=False)
    assert added == [MORE_DIALECTS]


def test_a_pass_without_the_verifier_runs_once_though_verifying_needs_a_part(added, capsys):
    def report():
        module = ir.Module.parse(SQUARES)
        module.body.operations[0].attributes["async.mark"] = ir.UnitAttr.get()
        manager = PassManager.parse("builtin.module(cse)")
        manager.enable_verifier(False)
        manager.enable_statistics()
        manager.run(module.operation)
        return capsys.readouterr().err

    first = report()
    assert added == [REWRITING, MORE_DIALECTS]
    assert "num-cse'd" in first
    assert first == report()


def test_ctrl_c_while_a_part_compiles_loses_nothing(added):
    module, guest = doubled(), ir.Context.current._guest
    add_part = guest._add_part

    def interrupt(_):
        guest._add_part = add_part
        raise KeyboardInterrupt

    guest._add_part = interrupt
    with pytest.raises(KeyboardInterrupt):
        PassManager.parse("builtin.module(canonicalize)")
    PassManager.parse("builtin.module(canonicalize)").run(module.operation)
    assert str(module).count("arith.") == 1


def test_each_piece_fits_a_page_and_has_its_own_key():
    pieces = parts.pieces()
    assert len({piece.key for piece in pieces}) == len(parts.PURPOSES)
    assert max(sum(pieces[0].sizes[:-1]), *(sum(part.sizes) for part in pieces[1:])) < 8 << 20  # but for the data


def test_a_damaged_part_is_named(tmp_path, monkeypatch):
    path = Path(shutil.copy(engine.module_path(), tmp_path / "damaged.wasm"))
    monkeypatch.setenv("MLIRKIT_WASM", str(path))
    piece, contents = parts.pieces()[REWRITING], bytearray(path.read_bytes())
    contents[piece.starts[-1]] ^= 1
    path.write_bytes(contents)
    with pytest.raises(RuntimeError, match=r"damaged\.wasm is damaged"):
        piece.read()


def test_only_compiling_a_function_adds_the_compiler(added):
    from mlirkit.compile import to_wasm

    module = doubled()
    assert module.operation.verify() and added == []
    assert to_wasm(module).startswith(b"\0asm") and added == [2]
    kernel = (
        "func.func @f(%n: index) { gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i)"
    )
    assert to_wasm(ir.Module.parse(kernel + " in (%j = %n, %k = %n, %l = %n) { gpu.terminator } return }"))
    assert added == [2, 4]


def test_no_function_without_a_kernel_adds_the_simulator(added):
    from mlirkit.compile import to_wasm

    programs = list((DIALECTS.parent / "exec/compile/testdata").glob("*.mlir"))
    for path in programs:
        to_wasm(
            ir.Module.parse(re.sub(r"\$(\d*)N", lambda found: str(24 * int(found[1] or 1)), path.read_text())), "main"
        )
    assert programs and 4 not in added
