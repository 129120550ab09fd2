"""What the core remembers of a verification holds only while nothing has changed."""

from types import SimpleNamespace

import pytest

from mlirkit import ir
from mlirkit.dialects import arith, func, llvm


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


SOURCE = """func.func @f(%a: i32, %b: f32) -> i32 {
  %0 = arith.constant 1 : i32
  %1 = arith.addi %a, %0 : i32
  cf.br ^end(%1 : i32)
^end(%r: i32):
  return %r : i32
}"""


def parts_of(module):
    function = module.body.operations[0]
    entry, end = function.regions[0]
    one, add, branch = entry
    a, b = entry.arguments
    return SimpleNamespace(function=function, entry=entry, end=end, one=one, add=add, branch=branch, a=a, b=b)


BREAKING_EDITS = {
    "build at the end": lambda m, other: func.ReturnOp(
        [], ip=ir.InsertionPoint(m.function.parent.regions[0].blocks[0])
    ),
    "build before": lambda m, other: arith.addi(other.a, other.a, ip=ir.InsertionPoint(m.add)),
    "add a block": lambda m, other: m.function.regions[0].blocks.append(),
    "add an argument": lambda m, other: m.end.add_argument(m.a.type, ir.Location.unknown()),
    "erase an argument": lambda m, other: m.entry.erase_argument(1),
    "erase": lambda m, other: m.branch.erase(),
    "move": lambda m, other: m.one.move_after(m.add),
    "move a block": lambda m, other: m.entry.append_to(m.function.regions[0]),
    "move out": lambda m, other: m.one.move_before(other.one),
    "move in": lambda m, other: other.add.move_before(m.add),
    "clone": lambda m, other: other.add.clone(ir.InsertionPoint(m.add)),
    "set an attribute": lambda m, other: m.one.attributes.__setitem__("value", ir.UnitAttr.get()),
    "set a type": lambda m, other: m.a.set_type(m.b.type),
    "set an operand": lambda m, other: m.add.operands.__setitem__(0, m.b),
    "set a successor": lambda m, other: m.branch.successors.__setitem__(0, m.entry),
    "replace a result": lambda m, other: m.one.result.replace_all_uses_with(other.one.result),
    "replace an argument": lambda m, other: m.a.replace_all_uses_with(other.a),
}


@pytest.mark.parametrize("name", BREAKING_EDITS)
def test_a_parsed_module_is_valid_only_until_it_is_edited(name):
    with ir.Context(), ir.Location.unknown():
        module, other = ir.Module.parse(SOURCE), ir.Module.parse(SOURCE)
        ours, theirs = parts_of(module), parts_of(other)
        theirs.one.attributes["seen"] = ir.UnitAttr.get()
        assert module.operation.verify()
        BREAKING_EDITS[name](ours, theirs)
        with pytest.raises(ir.MLIRError):
            module.operation.verify()


def test_a_module_in_the_place_of_a_parsed_one_is_verified():
    with ir.Context(), ir.Location.unknown():
        assert ir.Module.parse("").operation.verify()
        assert ir.Module.parse("").operation.verify()
        for _ in range(3):
            with pytest.raises(ir.MLIRError):
                ir.Operation.create("builtin.module", regions=1).verify()
