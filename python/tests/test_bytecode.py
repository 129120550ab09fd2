import io
import struct
import subprocess
from pathlib import Path

import pytest
from conftest import find_tool

from mlirkit import ir

RECORDED = Path(__file__).parents[2] / "core" / "bytecode" / "testdata"
SOURCE = """
func.func @twice(%x: i32) -> i32 {
  %0 = arith.addi %x, %x overflow<nsw> : i32
  return %0 : i32
}
"""


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        yield context


def encoded(op, **options):
    stream = io.BytesIO()
    op.write_bytecode(stream, **options)
    return stream.getvalue()


def test_reads_a_file_of_mlir_opt():
    module = ir.Module.parseFile(RECORDED / "ops.v6.mlirbc")
    assert module.operation.get_asm(enable_debug_info=True).strip() == (RECORDED / "ops.golden").read_text().strip()


@pytest.mark.parametrize("version", [None, *range(7)])
def test_round_trip(version):
    module = ir.Module.parse(SOURCE)
    data = encoded(module.operation, desired_version=version)
    assert data[:5] == b"ML\xefR" + bytes([2 * (6 if version is None else version) + 1])
    assert str(ir.Module.parse(data, ir.Context())) == str(module)


@pytest.mark.parametrize(
    "attribute",
    [
        '#llvm.di_basic_type<tag = 6, name = "a", encoding = 4294967295>',
        "#llvm.di_subroutine_type<callingConvention = 9>",
        '#llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = 0, file = <"a" in "b">, '
        "isOptimized = true, emissionKind = Full>",
        "#llvm.di_expression<[1(16), 0]>",
    ],
)
def test_dwarf_constants_without_names_come_back_from_mlir_opt(attribute):
    module = ir.Module.parse(f"module attributes {{t.a = {attribute}}} {{}}")
    ours = encoded(module.operation)
    assert str(ir.Module.parse(ours)) == str(module)
    theirs = subprocess.run([find_tool("mlir-opt-22"), "--emit-bytecode"], input=ours, capture_output=True, check=True)
    assert str(ir.Module.parse(theirs.stdout)) == str(module)


def test_one_operation():
    function = ir.Module.parse(SOURCE).body.operations[0]
    assert str(ir.Operation.parse(encoded(function))).strip() == str(function).strip()
    with pytest.raises(ir.MLIRError, match=r"operand #0 of 'arith\.addi' is defined outside"):
        encoded(function.regions[0].blocks[0].operations[0])


def test_invalid_ir_is_written_and_refused_on_reading():
    with ir.Location.unknown():
        data = encoded(ir.Operation.create("arith.constant", results=[ir.IndexType.get()]))
    with pytest.raises(ir.MLIRError, match="requires attribute 'value'"):
        ir.Operation.parse(data)


def test_paths(tmp_path):
    op, path = ir.Module.parse(SOURCE).operation, tmp_path / "out.mlirbc"
    op.write_bytecode(str(path))
    for version in -1, 7, 2**70:
        with pytest.raises(ValueError, match=f"Unable to honor desired bytecode version {version}"):
            op.write_bytecode(path, version)
    assert path.read_bytes() == encoded(op)
    with pytest.raises(ValueError, match="Unable to open file for writing"):
        op.write_bytecode(tmp_path / "missing" / "out.mlirbc")


def test_truncated_file():
    with pytest.raises(ir.MLIRError, match="attempting to parse"):
        ir.Module.parse(encoded(ir.Module.parse(SOURCE).operation)[:-1])


@pytest.mark.parametrize("count", [2_000, 200_000])
def test_constants_outlive_their_request(count):
    digits = struct.pack(f"<{count}i", *range(count)).hex()
    text = f'module attributes {{t.a = dense<"0x{digits}"> : tensor<{count}xi32>}} {{}}'
    original = ir.Module.parse(text)
    module = ir.Module.parse(encoded(original.operation), ir.Context())
    ir.Module.parse(" " * (8 * count), module.context)
    assert str(module) == str(original)


def test_deepest_ir_fits_the_stack_of_the_engine():
    deep = "[" * 255 + "]" * 255
    module = ir.Module.parse('"t.op"() ({' * 254 + f'"t.op"() {{a = {deep}}} : () -> ()' + "}) : () -> ()" * 254)
    assert str(ir.Module.parse(encoded(module.operation), module.context)) == str(module)
