"""What the core remembers of a verification holds only while nothing has changed."""

import pytest

from mlirkit import ir
from mlirkit.dialects import llvm


def fail_to_parse(struct):
    with pytest.raises(ir.MLIRError):
        ir.Module.parse('!s = !llvm.struct<"s", (f32)> oops')


@pytest.mark.parametrize(
    "give_body",
    [
        lambda struct: struct.set_body([ir.F32Type.get()]),
        lambda struct: ir.Type.parse('!llvm.struct<"s", (f32)>'),
        lambda struct: ir.Attribute.parse('[!llvm.struct<"s", (f32)>]'),
        fail_to_parse,
    ],
)
def test_a_struct_that_gets_its_body_can_make_ir_invalid(give_body):
    with ir.Context(), ir.Location.unknown():
        struct, module = llvm.StructType.get_identified("s"), ir.Module.create()
        with ir.InsertionPoint(module.body):
            ir.Operation.create("llvm.mlir.constant", [struct], attributes={"value": ir.ArrayAttr.get([])})
        assert module.operation.verify()
        give_body(struct)
        with pytest.raises(ir.MLIRError):
            module.operation.verify()
        assert '"llvm.mlir.constant"() <{value = []}> : () -> !llvm.struct<"s", (f32)>' in str(module)


def test_disallowing_unregistered_dialects_can_make_ir_invalid():
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        module = ir.Module.parse('"index"() : () -> ()')
        assert module.operation.verify()
        context.allow_unregistered_dialects = False
        with pytest.raises(ir.MLIRError, match="unregistered dialect"):
            module.operation.verify()


def test_new_strides_outdate_the_maps_that_verification_left():
    with ir.Context():
        module = ir.Module.parse("""func.func @f(%a: memref<1x4x1xf32>, %k: memref<2x1x1xf32>, %o: memref<1x3x1xf32>) {
          linalg.conv_1d_nwc_wcf ins(%a, %k : memref<1x4x1xf32>, memref<2x1x1xf32>) outs(%o : memref<1x3x1xf32>)
          return
        }""")
        convolution = module.body.operations[0].regions[0].blocks[0].operations[0]
        convolution.attributes["strides"] = ir.Attribute.parse("dense<2> : tensor<1xi64>")
        with pytest.raises(ir.MLIRError, match="shape"):
            module.operation.verify()
