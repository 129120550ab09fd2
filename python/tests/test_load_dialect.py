"""Users' dialects: from a schema, and from the modules that mlir-tblgen generates."""

import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import tablegen_outputs

import mlirkit
from mlirkit import ir
from mlirkit.dialects import _ods_common, arith

ROOT = Path(__file__).parents[2]
LAB = tablegen_outputs.FOLDER / "lab.schema"


def python(*arguments, cwd=None):
    """Run a script in a process of its own, as what it registers is there for good."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
    done = subprocess.run([sys.executable, *arguments], env=environment, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def lab(context):
    return mlirkit.load_dialect(LAB, context=context)


def test_building(lab):
    flask = lab.FlaskType.get(5, ir.F32Type.get())
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        first = lab.fill(flask, 3, phase="solid", hazard=lab.Hazard.hot | lab.Hazard.toxic, sealed=True)
        content = lab.pour(lab.mix(first, lab.FillOp(flask, dropCount=4)))
        store = lab.StoreOp(
            lab.RackType.get("<2 x 3>"), [first], shelf=arith.constant(ir.IntegerType.get_signless(8), 1)
        )
    assert content.type == ir.F32Type.get() and first.type.volume == 5
    assert first.owner.phase.value is lab.Phase.Solid and first.owner.sealed
    assert list(store.flasks) == [first] and store.date is None
    text = str(module)
    assert "%0 = lab.fill 3 as <solid> sealed {hazard = 3 : i32} : !lab.flask<5, f32>\n" in text
    assert "%3 = lab.pour %2 : <5, f32>\n" in text and "-> !lab.rack<2 x 3>\n" in text
    again = ir.Module.parse(text)
    assert str(again) == text and type(again.body.operations[0]) is lab.FillOp
    assert ir.Context.current.dialects.lab.FillOp is lab.FillOp


def test_verification(lab):
    with pytest.raises(ir.MLIRError, match="whose value is positive"):
        ir.Module.parse("lab.fill 0 : !lab.flask<1, i1>")
    with pytest.raises(ir.MLIRError, match="must be flask, but got 'i1'"):
        lab.FillOp(ir.IntegerType.get_signless(1), 1).verify()
    with pytest.raises(ValueError, match="'gas' is not a valid Phase"):
        lab.fill(lab.FlaskType.get(1, ir.F32Type.get()), 1, phase="gas")
    with pytest.raises(ir.MLIRError, match="all that follows its name"):
        lab.RackType.get("i32")


def test_signatures_and_docstrings(lab):
    assert list(inspect.signature(lab.fill).parameters) == "flask drop_count phase hazard sealed loc ip".split()
    assert list(inspect.signature(lab.MixOp).parameters) == "lhs rhs results loc ip".split()
    assert inspect.signature(lab.fill).return_annotation is ir.OpResult
    assert lab.FillOp.__doc__.startswith("`lab.fill`: Fills a flask.")
    assert "phase (default #lab.phase<liquid>): Phase" in lab.fill.__doc__


def test_one_context_or_all():
    schema = "schema 1\ndialect reach\nop reach.{} Op\n  format attr-dict\n"
    used, unused, other = ir.Context(), ir.Context(), ir.Context()
    used.allow_unregistered_dialects = True
    before = ir.Operation.create("reach.a", loc=ir.Location.unknown(used))
    mlirkit.load_dialect(schema.format("own"), context=other)
    assert other.is_registered_operation("reach.own") and not used.is_registered_operation("reach.own")
    with pytest.raises(ValueError, match="already a dialect named 'reach'"):
        mlirkit.load_dialect(schema.format("else"), context=other)

    module = mlirkit.load_dialect(schema.format("a"))
    assert mlirkit.load_dialect(schema.format("a")) is module
    for context in (used, unused, ir.Context()):
        assert str(ir.Operation.create("reach.a", loc=ir.Location.unknown(context))).strip() == "reach.a"
    assert str(before).strip() == '"reach.a"() : () -> ()'

    mlirkit.load_dialect(schema.format("b"))
    assert ir.Context().is_registered_operation("reach.b") and used.is_registered_operation("reach.a")


def test_shipped_types_and_attributes(context):
    memory = mlirkit.load_dialect(
        """schema 1
dialect memory
op memory.new NewOp
  attr math Math
  attr for Weight
  attr results Any optional
  result pointer Pointer
  infers
constraint Pointer
  type "!llvm.ptr"
constraint Math
  storage arith.fastmath
constraint Weight
  storage FloatAttr
  type "f16"
constraint Any
""",
        context=context,
    )
    expected = '"memory.new"() <{for = 5.000000e-01 : f16, math = #arith.fastmath<nnan>}> : () -> !llvm.ptr'
    assert expected in str(memory.new(arith.FastMathFlags.nnan, for_=0.5).owner)


def test_faults(tmp_path, context):
    path = tmp_path / "bad.schema"
    path.write_text("schema 1\ndialect bad\n\nop bad.a A\n  format $x attr-dict\n")
    with pytest.raises(
        ValueError, match=re.escape(f"{path}:5: bad.a: the operation has no part named 'x'\n  format $x")
    ):
        mlirkit.load_dialect(path)
    assert not context.is_registered_operation("bad.a")
    for name in ("arith", "std"):
        with pytest.raises(ValueError, match=f"ships the dialect '{name}'"):
            mlirkit.load_dialect(f"schema 1\ndialect {name}\n")
    with pytest.raises(ValueError, match="mlirkit dialect import"):
        mlirkit.load_dialect("Ops.td")
    with pytest.raises(FileNotFoundError):
        mlirkit.load_dialect(tmp_path / "absent.schema")


def test_odd_names_stay_names(context):
    odd = mlirkit.load_dialect(
        'schema 1\ndialect odd\nop odd.import 1;x\n  doc "\\"\\"\\"{0}"\n  attr a-b Any optional\n'
        "  attr __builder Any optional\n"
        "constraint Any\nenum E\n  case None 0\n  case _x_ 1\n  case 2d 2\n"
        "type odd.t T\n  param from int 8\n  param context type\n",
        context=context,
    )
    assert odd.import_(a_b=ir.UnitAttr.get()).attributes["a-b"] == ir.UnitAttr.get()
    assert [str(case) for case in odd.E] == ["None", "_x_", "2d"]
    assert str(odd.T.get(1, ir.IndexType.get())) == "!odd.t<1, index>"


def test_hooks_are_reported(context):
    with pytest.warns(UserWarning, match="hooked.a: nothing supplies the hook syntax"):
        hooked = mlirkit.load_dialect(
            "schema 1\ndialect hooked\nop hooked.a A\n  hooks syntax verify\n", context=context
        )
    assert hooked.a().verify() and str(hooked.a()).strip() == '"hooked.a"() : () -> ()'


def test_example():
    built, lowered = python(ROOT / "examples/dialect/polynomials.py").strip().split("\n\n")
    assert "%2 = poly.eval %1 at %arg0 : <f64> -> f64" in built
    assert "poly" not in lowered and re.findall(r"constant (\d)", lowered) == ["4", "4", "1"]


def write_bindings(folder, release, request):
    for kind, name in (("ops", "_lab_ops_gen.py"), ("enums", "_lab_enum_gen.py")):
        text = tablegen_outputs.output(f"{kind}.py.txt", release, request.config.getoption("--record"))
        (folder / name).write_text(text)


@pytest.mark.parametrize("when", ["before", "after", "never"])
@pytest.mark.parametrize("release", [19, 22])
def test_generated_modules(release, when, tmp_path, request):
    write_bindings(tmp_path, release, request)
    printed = python(tablegen_outputs.FOLDER / "use_bindings.py", tmp_path, str(release), LAB, when)
    generic = '"lab.fill"() {dropCount = 3 : i32, hazard = 3 : i32, phase = #lab.phase<solid>, sealed}'
    assert (generic if when == "never" else "lab.fill 3 as <solid> sealed {hazard = 3 : i32}") in printed


def test_generated_modules_in_a_package(tmp_path, request):
    folder = tmp_path / "acme" / "dialects"
    folder.mkdir(parents=True)
    write_bindings(folder, 22, request)
    (folder / "../ir.py").write_text("from mlirkit.ir import *\n")
    (folder / "_ods_common.py").write_text("from mlirkit.dialects._ods_common import *\n")
    (folder / "lab.py").write_text("from ._lab_ops_gen import *\nfrom ._lab_enum_gen import *\n")
    script = """
from mlirkit import ir
from mlirkit._mlir_libs._mlir import globals
from mlirkit._mlir_libs._mlir.ir import Context
globals.append_dialect_search_prefix("acme.dialects")
with Context() as context:
    context.allow_unregistered_dialects = True
    print(type(ir.Operation.parse('"lab.swap"() : () -> ()')))
"""
    assert python("-c", script, cwd=tmp_path) == "<class 'acme.dialects._lab_ops_gen.SwapOp'>\n"


def test_generated_module_of_a_shipped_dialect(tmp_path):
    program = tablegen_outputs.tool("mlir-tblgen", 22) or pytest.skip("mlir-tblgen-22 is not installed")
    include = program.parents[1] / "include"
    flags = ["-gen-python-op-bindings", "-bind-dialect=arith", f"-I={include}", "-o", tmp_path / "_theirs_ops_gen.py"]
    subprocess.run([program, *flags, include / "mlir/Dialect/Arith/IR/ArithOps.td"], check=True)
    script = """
from mlirkit import dialects, ir
from mlirkit.dialects import arith
dialects.__path__.append(".")
from mlirkit.dialects import _theirs_ops_gen as theirs
with ir.Context(), ir.Location.unknown():
    one = arith.constant(ir.F32Type.get(), 1.0)
    print(type(theirs.cmpf(arith.CmpFPredicate.OLT, one, one).owner).__module__)
"""
    assert python("-c", script, cwd=tmp_path) == "mlirkit.dialects._theirs_ops_gen\n"


def test_runtime_of_2021():
    script = """
import array
from mlirkit.llvm12 import ir
from mlirkit.llvm12.dialects import _cext, _segmented_accessor, std
@_cext.register_operation(_cext.register_dialect(type("_Dialect", (_cext.ir.Dialect,), {"DIALECT_NAMESPACE": "std"})))
class Alloc(_cext.ir.OpView):
    OPERATION_NAME = "std.alloc"
with ir.Context(), ir.Location.unknown():
    size = std.ConstantOp(ir.IndexType.get(), ir.Attribute.parse("1 : index")).result
    sizes = _cext.ir.DenseElementsAttr.get(array.array("L", [1, 0]), context=None)
    op = ir.Operation.create("std.alloc", [ir.Type.parse("memref<?xf32>")], [size], {"operand_segment_sizes": sizes})
    print(type(op.opview).__name__, op.verify(), list(_segmented_accessor(op.operands, sizes, 0)) == [size])
"""
    assert python("-c", script) == "Alloc True True\n"


def test_helpers_of_hand_written_modules(context):
    op = arith.ConstantOp(ir.IndexType.get(), 1)
    value, dynamic = op.result, ir.ShapedType.get_dynamic_size()
    assert _ods_common.get_op_result_or_value(op) == value == _ods_common.get_op_result_or_op_results(op)
    assert _ods_common.get_op_results_or_values([op, value]) == [value, value]
    assert _ods_common.equally_sized_accessor(range(7), 1, 2, 1, 1) == (4, 3)
    assert _ods_common._dispatch_dynamic_index_list([2, [value]]) == ([value], [2, dynamic], [False, True])
    values, packed, static = _ods_common._dispatch_mixed_values([value, 3])
    assert (values, packed, list(static)) == ([value], None, [dynamic, 3])
    assert str(_ods_common._get_int_array_array_attr(ir.Attribute.parse("[[1 : i8], []]"))) == "[[1], []]"


def test_a_loaded_dialect_can_be_imported():
    first = mlirkit.load_dialect("schema 1\ndialect shelf\nop shelf.a AOp\n")
    from mlirkit.dialects import shelf

    assert shelf is first
    second = mlirkit.load_dialect("schema 1\ndialect shelf\nop shelf.b BOp\n")
    from mlirkit.dialects import shelf

    assert shelf is second


def test_what_a_schema_lacks_stays_readable():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        source = '"x.op"() {a = #crate.bounds<?, 3>, b = #crate<mode FAST> : i8} : () -> !crate.token'
        before = str(ir.Module.parse(source))
        mlirkit.load_dialect("schema 1\ndialect crate\nattr crate.known KnownAttr\n", context=context)
        assert str(ir.Module.parse(source)) == before
        assert type(ir.Attribute.parse("#crate.known")).__name__ == "KnownAttr"
        context.allow_unregistered_dialects = False
        with pytest.raises(ir.MLIRError, match="unknown attribute `bounds`"):
            ir.Attribute.parse("#crate.bounds<1>")


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs processes")
def test_a_changed_dialect_is_also_what_an_installed_name_imports():
    script = """
import mlirkit
mlirkit.install_as("mlir")
mlirkit.load_dialect("schema 1\\ndialect shelf\\nop shelf.old OldOp\\n")
from mlir.dialects.shelf import OldOp
mlirkit.load_dialect("schema 1\\ndialect shelf\\nop shelf.new NewOp\\n")
from mlir.dialects.shelf import NewOp
print(NewOp.OPERATION_NAME)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "shelf.new\n"
