# reference: mlir19
"""What LLVM 19 had for operations and values, and LLVM 22 dropped."""

from mlir import ir


class PairOp(ir.OpView):
    OPERATION_NAME = "toy.pair"
    _ODS_OPERAND_SEGMENTS = (0, -1)

    def __init__(self, result, rest, attributes):
        super().__init__(self.build_generic(attributes=attributes, results=[result], operands=[None, rest]))


with ir.Context() as context, ir.Location.unknown():
    context.allow_unregistered_dialects = True
    module = ir.Module.parse("func.func @f(%a: i8) { return }")
    body = module.body.operations[0].regions[0].blocks[0]
    (a,) = body.arguments
    with ir.InsertionPoint.at_block_terminator(body):
        pair = PairOp(a.type, [a, a], {"n": ir.UnitAttr.get()})
    print(module)
    print([(named.name, str(named.attr)) for named in pair.attributes])
    for value in (a, pair.result, ir.Value(a)):
        print(value, ir.BlockArgument.isinstance(value), ir.OpResult.isinstance(value), value.get_name(True))
    print(pair.result.owner.name, pair.result.owner.opview == pair, pair.operation is pair.result.owner.operation)
    print(int(ir.WalkOrder.POST_ORDER), int(ir.WalkResult.SKIP), int(ir.DiagnosticSeverity.NOTE))
    print(pair.operation in context._get_live_operation_objects(), context._get_live_operation_count() > 1)
    context._clear_live_operations_inside(module.operation)
    print(type(context._clear_live_operations()), len(module.body.operations))
