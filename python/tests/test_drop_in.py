"""What scripts written for upstream take for granted."""

import gc
import importlib
import re
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from mlirkit import ir
from mlirkit.dialects import func
from mlirkit.extras import types as T


@pytest.mark.parametrize("package", ["mlirkit", "mlirkit.llvm23"])
@pytest.mark.parametrize("dialect", ["std"])
def test_unregistered_ir_of_a_dialect_whose_import_is_refused(package, dialect):
    with importlib.import_module(f"{package}.ir").Context() as context:
        context.allow_unregistered_dialects = True
        (op,) = ir.Module.parse(f'"{dialect}.op"() {{a = #{dialect}.a}} : () -> !{dialect}.t').body
        assert (type(op), str(op.result.type), str(op.attributes["a"])) == (ir.OpView, f"!{dialect}.t", f"#{dialect}.a")


@pytest.mark.parametrize("package", ["mlirkit", "mlirkit.llvm23"])
def test_std_says_where_it_is(package):
    with pytest.raises(ImportError, match=f"module '{package}.dialects' has no 'std': that is in LLVM 12"):
        importlib.import_module(f"{package}.dialects.std")
    with pytest.raises(IndexError, match=r"'std' not found: that is in LLVM 12, in a mlirkit\.llvm12\.ir\.Context"):
        importlib.import_module(f"{package}.ir").Context().dialects["std"]


@pytest.mark.parametrize("package", ["mlirkit", "mlirkit.llvm12", "mlirkit.llvm23"])
def test_packages_of_dialects_export_no_foreign_module(package):
    public = [member for name, member in vars(importlib.import_module(f"{package}.dialects")).items() if name[0] != "_"]
    assert [m.__name__ for m in public if isinstance(m, type(sys)) and not m.__name__.startswith("mlirkit")] == []


def test_a_resource_keeps_its_buffer_as_long_as_its_context():
    context, buffer = ir.Context(), memoryview(bytearray(4))
    kept = weakref.ref(buffer)
    ir.DenseResourceElementsAttr.get_from_buffer(buffer, "r", ir.Type.parse("tensor<4xi8>", context), context=context)
    del buffer
    gc.collect()
    assert kept() is not None
    del context
    gc.collect()
    assert kept() is None


def test_block_arguments_with_no_location_in_scope():
    with ir.Context():
        by_line = ir.Operation.create("scf.execute_region", regions=1).regions[0].blocks.append(T.i32())
        assert by_line.arguments[0].location.filename == __file__
        function = func.FuncOp("f", ([T.i32()], []), loc=ir.Location.unknown())
        entry = function.add_entry_block()
        assert entry.arguments[0].location.filename == __file__
        at_start = lambda *types: ir.Block.create_at_start(function.body, types)  # noqa: E731
        for add in (function.body.blocks.append, entry.create_before, entry.create_after, at_start):
            with pytest.raises(RuntimeError, match="requires a Location but none was provided"):
                add(T.i32())
            add()
        assert len(function.body.blocks) == 5


class Flat(ir.OpView):
    OPERATION_NAME = "my.op"


class Grouped(Flat):
    _ODS_OPERAND_SEGMENTS = _ODS_RESULT_SEGMENTS = (1, -1)


@pytest.mark.parametrize(
    ("view", "results", "operands", "message"),
    [
        (Flat, "[t]", "[v, None]", 'Operand 1 of operation "my.op" must be a Value ('),
        (Flat, "[t, t, 3]", "[v]", 'Result 2 of operation "my.op" must be a Type (got int)'),
        (Grouped, "[t, []]", "[None, []]", "must be a Value (was None and operand is not optional)"),
        (Grouped, "[None, []]", "[v, []]", "must be a Type (was None and result is not optional)"),
        (Grouped, "[t, []]", "[v, [None]]", "must be a Sequence of Values (contained a None item)"),
        (Grouped, "[t, [None]]", "[v, []]", "must be a Sequence of Types (contained a None item)"),
    ],
)
def test_errors_of_build_generic(context, view, results, operands, message):
    context.allow_unregistered_dialects = True
    names = {"t": T.i32(), "v": ir.Operation.create("my.value", [T.i32()]).result}
    with pytest.raises(ValueError, match="of operation") as captured:
        view.build_generic(eval(results, names), eval(operands, names))
    assert message in str(captured.value)


def test_a_search_prefix_that_is_an_alias():
    script = """
import mlirkit
mlirkit.install_as("mlir")
from mlir import ir
ir._globals.append_dialect_search_prefix("mlir.dialects")
with ir.Context() as context:
    context.allow_unregistered_dialects = True
    print(ir.Operation.parse('"lab.op"() : () -> ()').name)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "lab.op\n"


def test_the_programs_in_the_manual():
    programs = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text(), re.S)
    # In a process of their own, as one registers a caster.
    done = subprocess.run([sys.executable, "-c", "\n".join(programs)], capture_output=True, text=True)
    assert (len(programs), done.returncode, done.stderr) == (4, 0, "")


def test_tracebacks_end_at_the_script(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from mlir import ir\n"
        "with ir.Context(), ir.loc_tracebacks():\n"
        "    print(ir.Operation.create('builtin.module').location)\n"
    )
    done = subprocess.run([sys.executable, "-m", "mlirkit", "run", script], capture_output=True, text=True)
    assert done.stdout.startswith('loc("<module>"(')
