# reference: jaxlib
"""Classes of operations, and the inference of their result types."""

import contextlib

from jaxlib.mlir import ir
from jaxlib.mlir._mlir_libs._mlir import register_dialect, register_operation
from jaxlib.mlir.dialects import arith

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


def attempt(action, words=True):
    try:
        print("gives", action())
    except Exception as error:
        print("raises", type(error).__name__, error if words else "")


@register_dialect
class Toy(ir.Dialect):
    DIALECT_NAMESPACE = "toy"


@register_operation(Toy)
class PackOp(ir.OpView):
    OPERATION_NAME = "toy.pack"
    _ODS_REGIONS = (1, False)
    _ODS_OPERAND_SEGMENTS = (1, 0, -1)
    _ODS_RESULT_SEGMENTS = (0, -1)

    def __init__(self, results, operands, **rest):
        specifications = self._ODS_REGIONS, self._ODS_OPERAND_SEGMENTS, self._ODS_RESULT_SEGMENTS
        super().__init__(self.OPERATION_NAME, *specifications, results=results, operands=operands, **rest)


with ir.Context() as context, ir.Location.unknown():
    context.allow_unregistered_dialects = True
    module, i8 = ir.Module.create(), ir.IntegerType.get_signless(8)
    with ir.InsertionPoint(module.body):
        x = arith.ConstantOp(i8, 3)
        pack = PackOp([None, [i8, i8]], [x, None, [x.result, x]], regions=2)
        PackOp.build_generic([i8, None], [x.results, x, None], {"n": ir.UnitAttr.get()})
        plain = ir.OpView("arith.addi", (0, True), operands=[x, x])
        attempt(lambda: PackOp([None, []], [x, None, []], regions=0))
        attempt(lambda: arith.AddIOp.build_generic([i8], [x, x], regions=1))
        attempt(lambda: PackOp([None], [x, None, []]))
        attempt(lambda: PackOp([None, []], [x, None, []], attributes={"operandSegmentSizes": ir.UnitAttr.get()}))
        for operands in ([x], [None, None, []], [x, None, [None]], [pack, None, []]):
            attempt(lambda operands=operands: PackOp([None, []], operands), words=False)
    print(module, Toy.PackOp is PackOp, pack.opview is pack, ir.OpView(pack) == pack)
    print(repr(plain.operation.opview).partition(" at ")[0], isinstance(pack, ir.OpView.__base__))
    attempt(lambda: register_dialect(Toy))
    attempt(lambda: register_operation(Toy)(PackOp))
    attempt(lambda: register_operation(arith._Dialect)(arith.AddIOp))

    @register_operation(arith._Dialect, replace=True)
    class Sum(arith.AddIOp):
        pass

    print(type(module.body.operations[-1]).__name__, context.dialects.arith.Sum is Sum)
    print(type(arith.ConstantOp.parse("%0 = arith.constant 1 : i8")).__name__)
    attempt(lambda: Sum.parse("%0 = arith.constant 1 : i8"))

    of_class, of_op = ir.InferTypeOpInterface(arith.CmpIOp), ir.InferTypeOpInterface(x)
    print(of_op.operation == x, type(of_op.opview).__name__, *of_class.inferReturnTypes([x.result, None, [x.result]]))
    print(*ir.InferTypeOpInterface(arith.MulSIExtendedOp, context).inferReturnTypes(operands=[x.result, x.result]))
    print(*of_op.inferReturnTypes(attributes=ir.DictAttr.get({"value": ir.Attribute.parse("1.0 : f16")})))
    attempt(lambda: of_class.operation)
    attempt(lambda: of_class.opview)
    attempt(lambda: of_class.inferReturnTypes([1]), words=False)
    attempt(lambda: ir.InferTypeOpInterface(pack))
    attempt(lambda: ir.InferTypeOpInterface(arith.ExtSIOp))
    attempt(lambda: ir.InferShapedTypeOpInterface(x))
    for parts in (ir.ShapedTypeComponents.get(i8), ir.ShapedTypeComponents.get([2, 3], i8)):
        print(parts.element_type, parts.has_rank, parts.rank, parts.shape)
