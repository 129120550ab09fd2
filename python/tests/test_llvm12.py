"""The dialects of January 2021."""

import io

import pytest
from legacy_modules import PARTS, function, module_of, t

from mlirkit import ir as ir22
from mlirkit.llvm12 import ir
from mlirkit.llvm12.dialects import linalg, shape, std, tensor


@pytest.fixture
def context():
    with ir.Context() as entered, ir.Location.unknown():
        yield entered


@pytest.fixture
def body(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        yield module


def test_every_operation_is_built_verified_printed_and_read_back(context):
    seen = set()

    def note(op):
        seen.add(type(op.opview))
        return ir.WalkResult.ADVANCE

    for part in PARTS:
        module = module_of(part)
        assert module.operation.verify()
        module.operation.walk(note)
        assert str(ir.Module.parse(str(module))) == str(module)
        assert str(ir.Module.parse(module.operation.get_asm(print_generic_op_form=True))) == str(module)
        for version in (0, 5, None):
            module.operation.write_bytecode(bytecode := io.BytesIO(), version)
            assert str(ir.Module.parse(bytecode.getvalue())) == str(module)
    classes = {c for d in (linalg, shape, std, tensor) for c in vars(d).values() if hasattr(c, "OPERATION_NAME")}
    assert len(classes) == 155
    assert classes <= seen


def test_a_named_operation_has_the_attribute_and_the_body_of_2021(body):
    with function("f", "tensor<1x5x5x3xf32>", "tensor<2x3x3x3xf32>", "tensor<1x3x3x2xf32>") as (image, kernel, out):
        op = linalg.conv_2d_nhwc(image, kernel, outs=[out]).owner.opview
        other = linalg.ConvNHWCOp([out.type], [image, kernel], [out])
    assert isinstance(op, linalg.ConvNHWCOp)
    assert (list(op.inputs), list(op.outputs), len(op.result_tensors)) == ([image, kernel], [out], 1)
    assert "}) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (" in str(op)
    for each in (op, other):
        assert [nested.name for nested in each.region.blocks[0]] == ["std.mulf", "std.addf", "linalg.yield"]


def test_a_named_operation_refuses_what_it_has_no_body_for(body):
    with function("f", "memref<2xf32>", "memref<2xf64>", "memref<f32>", "memref<2xui8>") as (a, b, out, unsigned):
        with pytest.raises(ValueError, match="of one element type"):
            linalg.dot(a, b, outs=[out])
        with pytest.raises(ValueError, match="expected 3 operands"):
            linalg.dot(a, outs=[out])
        with pytest.raises(ValueError, match="floats or signless integers"):
            linalg.conv_1d(unsigned, unsigned, outs=[unsigned])


def test_constructors_take_everything_by_position(body):
    with function("f", "index") as (n,):
        here, ip = ir.Location.name("here"), ir.InsertionPoint.current
        op = std.AllocOp(t("memref<?xf32>"), [n], [], None, here, ip)
        generic = std.AllocOp.build_generic([op.memref.type], [[n], []])
    assert (op.location, op.alignment, list(op.dynamicSizes), list(op.symbolOperands)) == (here, None, [n], [])
    assert str(generic.attributes["operand_segment_sizes"]) == "dense<[1, 0]> : vector<2xi32>"
    op.alignment = ir.IntegerAttr.get(t("i64"), 8)
    assert "{alignment = 8 : i64, operand_segment_sizes" in str(op)
    assert body.operation.verify()


def test_a_branch_without_successors_is_built_but_not_valid(body):
    with ir.InsertionPoint(ir.Module.create().body):
        branch = std.BranchOp([])
    with pytest.raises(ir.MLIRError, match="requires 1 successor but found 0"):
        branch.verify()


@pytest.mark.parametrize(
    "text", ['"std.return"() : () -> ()', '"func"() : () -> ()', "func @f()", "return\n", "linalg.conv"]
)
def test_llvm_22_says_where_an_operation_lives(text):
    with pytest.raises(ir22.MLIRError, match="is in LLVM 12"):
        ir22.Module.parse(text, ir22.Context())


def test_a_dialect_that_admits_unknown_operations_says_so_too():
    text = '%a = shape.const_size 1\n%b = "shape.join"(%a, %a) : (!shape.size, !shape.size) -> !shape.size'
    with pytest.raises(ir22.MLIRError, match=r"'shape\.join' is in LLVM 12"):
        ir22.Module.parse(text, ir22.Context())
