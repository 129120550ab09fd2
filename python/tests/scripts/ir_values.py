# reference: jaxlib
"""Values: their kinds, uses, names and casters."""

import contextlib

from jaxlib.mlir import ir
from jaxlib.mlir.dialects import arith, scf

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


def attempt(action, words=True):
    try:
        print("gives", action())
    except Exception as error:
        print("raises", type(error).__name__, error if words else "")


TEXT = """
func.func @first(%a: i32) { return }
func.func @f(%a: i32 loc("input"), %b: f32) -> i32 {
  %one = arith.constant 1 : i32
  %sum = arith.addi %a, %one : i32
  %pair:2 = arith.mulsi_extended %sum, %a : i32
  scf.execute_region {
    %twice = arith.addi %a, %a : i32
    scf.yield
  }
  return %pair#1 : i32
}
"""


def uses(value):
    return [(use.owner.name, use.operand_number) for use in value.uses]


class Number(ir.Value):
    def __init__(self, value):
        super().__init__(value)
        self.was = type(value).__name__

    def __add__(self, other):
        return arith.addi(self, other)

    def __eq__(self, other):
        return arith.cmpi(arith.CmpIPredicate.eq, self, other)

    __hash__ = ir.Value.__hash__


with ir.Context(), ir.Location.unknown():
    module = ir.Module.parse(TEXT)
    function = module.body.operations[1]
    body = function.regions[0].blocks[0]
    (a, b), (one, add, pair, nested, _) = body.arguments, body
    twice = nested.regions[0].blocks[0].operations[0]
    print(a, add.result, pair.results[1].result_number, a.location, a.owner == body, add.result.owner == add)
    print(ir.Value(a) == a, hash(ir.Value(a)) == hash(a), a == b, a == 0, a.context is module.context)
    print(ir.Value(a).maybe_downcast() == a, ir.BlockArgument(ir.Value(a)).arg_number)
    print(ir.OpResult(pair.results[1]).result_number, ir.Value[ir.F32Type].__args__ == (ir.F32Type,))
    print(ir.OpResult[ir.F32Type].__origin__ is ir.OpResult, ir.Value[ir.F32Type](b).type)
    attempt(lambda: ir.OpResult(a), words=False)
    attempt(lambda: ir.BlockArgument(add.result), words=False)
    attempt(lambda: ir.Value(add), words=False)

    values = [a, b, one.result, add.result, *pair.results, twice.result]
    print([v.get_name() for v in values], [v.get_name(use_local_scope=True) for v in values])
    print(a.get_name(use_name_loc_as_prefix=True))
    for state in (ir.AsmState(module.operation), ir.AsmState(a, use_local_scope=True), ir.AsmState(op=nested)):
        print([v.get_name(state) for v in values])
    print(module.body.operations[0].regions[0].blocks[0].arguments[0].get_name(state=ir.AsmState(function)))
    twice.print(ir.AsmState(nested))

    print(type(a.uses).__name__, isinstance(next(a.uses), ir.OpOperand), sorted(uses(a)), uses(b))
    a.replace_all_uses_except(one.result, [add.operation, twice.operation])
    add.result.replace_all_uses_except(a, one.operation)
    twice.operation.replace_uses_of_with(a, add.result)
    pair.results[1].replace_all_uses_with(pair.results[0])
    print(function)

    ir.register_value_caster(ir.IntegerType.static_typeid)(Number)
    attempt(lambda: ir.register_value_caster(ir.IntegerType.static_typeid)(Number), words=False)
    seen = [add.result, pair.results[1], add.operands[0], body.arguments[0], body.arguments[1], a.maybe_downcast()]
    print([type(v).__name__ for v in (*seen, *pair.results[:1], *body.arguments)], seen[0].was, seen[3].was)
    print(type(body.add_argument(a.type, a.location)).__name__, pair.results.types, seen[0], seen[0].owner == add)
    body.erase_argument(2)
    with ir.InsertionPoint.at_block_terminator(body):
        total = seen[0] + seen[3] + arith.constant(a.type, 5)
        made = [total, total == a, arith.addf(b, b), *arith.mului_extended(total, total), arith.AddIOp(a, total).rhs]
        loop = scf.ForOp(total, total, total, [total])
        scf.YieldOp(loop.inner_iter_args, ip=ir.InsertionPoint(loop.body))
        print([type(v).__name__ for v in (*made, loop.induction_variable, loop.result)])
        ir.register_value_caster(ir.IntegerType.static_typeid, replace=True)(lambda value: ("any", value.get_name()))
        print(arith.addi(a, a), add.result)
    print(function)
