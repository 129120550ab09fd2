# reference: jaxlib
"""Creating, reading, printing, walking and moving operations."""

import contextlib
import io
from collections.abc import Mapping, Sequence

from jaxlib.mlir import ir

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


def attempt(action, words=True):
    try:
        print("gives", action())
    except Exception as error:
        print("raises", type(error).__name__, error if words else "")


TEXT = """
"t.outer"() ({
  %0:2 = "t.first"() {b = 1 : i32, a = "text"} : () -> (i32, f32)
  "t.inner"(%0#0, %0#1, %0#0) ({ "t.deep"() : () -> () }, {}) : (i32, f32, i32) -> ()
  "t.last"() {big = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()
}) : () -> ()
"""


def parts():
    module = ir.Module.parse(TEXT)
    outer = module.body.operations[0]
    return module, outer, *outer.regions[0].blocks[0]


def creating():
    i32 = ir.IntegerType.get_signless(32)
    op = ir.Operation.create("t.a", [i32], attributes={"n": ir.UnitAttr.get()}, regions=2, loc=ir.Location.name("x"))
    print(op, op.attached, op.location, type(op).__name__, type(op.opview).__name__, op.operation is op)
    op.location = ir.Location.file("f", 1, 1)
    print(op.location, op.result.location, op == op.opview, op != 1, hash(op) == hash(op.opview))
    print(ir.Operation.create("arith.addi", operands=[op.result, op.result], infer_type=True).result.type)
    attempt(lambda: ir.Operation.create("t.a", results=[None]))
    attempt(lambda: ir.Operation.create("t.a", operands=[None]))
    attempt(lambda: ir.Operation.create("t.a", successors=[None]))
    attempt(lambda: ir.Operation.create("t.a", regions=-1))
    attempt(lambda: ir.Operation.create("t.a", attributes={1: ir.UnitAttr.get()}), words=False)
    attempt(lambda: ir.Operation.create("t.a", attributes={"n": 1}), words=False)
    attempt(lambda: ir.Operation.create("t.a", infer_type=True), words=False)
    attempt(lambda: ir.Operation.create("t.a").result)
    attempt(lambda: ir.Operation.create("arith.addi").verify(), words=False)
    attempt(op.detach_from_parent)
    print(ir.Operation.parse('"t.p"() : () -> ()', source_name="here").location)


def lists():
    _module, outer, first, inner, last = parts()
    for items in (
        inner.operands,
        first.results,
        inner.regions,
        outer.regions[0].blocks,
        last.operation.block.operations,
    ):
        print(type(items).__name__, isinstance(items, Sequence), len(items), items[-1] == list(items)[len(items) - 1])
        print(list(reversed(items)) == list(items)[::-1], items[0] in items)
        attempt(lambda items=items: items[7])
    block = first.operation.block
    for items in (inner.regions, outer.regions[0], outer.regions[0].blocks, block, block.operations):
        iterator = iter(items)
        print(type(iterator).__name__, sum(next(iterator, None) is not None for _ in range(5)), len(list(items)))
    print([str(v.type) for v in inner.operands[::-1][1:]], first.results[1:].types, first.results[1:].owner == first)
    print(len(first.results + first.results[:1]), type(inner.operands[1:]).__name__)
    match first.results:
        case [_, second]:
            print(second.result_number)
    inner.operands[-1] = first.results[1]
    print(inner.get_asm(skip_regions=True))


def attributes():
    _module, _, first, _, _ = parts()
    found = first.attributes
    print(isinstance(found, Mapping), len(found), list(found), found.keys(), found.values(), found.items())
    print(dict(found), "a" in found, "z" in found, found.get("z"), found.get("z", 3), found[0], found[-1].name)
    attempt(lambda: found["z"])
    attempt(lambda: found[2])
    attempt(lambda: found.__delitem__("z"))
    attempt(lambda: found.get(0), words=False)
    found["c"] = found["a"]
    del found["a"]
    print(first)


def printing():
    module, outer, _, inner, last = parts()
    last.print(large_elements_limit=2)
    print()
    print(last.get_asm(enable_debug_info=True), last.get_asm(binary=True), sep="\n")
    print(module.operation.get_asm(print_generic_op_form=True, skip_regions=True))
    text, data = io.StringIO(), io.BytesIO()
    inner.print(ir.AsmState(outer), text)
    inner.print(state=ir.AsmState(module.operation), file=data, binary=True)
    print(text.getvalue(), data.getvalue(), sep="\n")


def walking():
    module, *_ = parts()
    for order in ir.WalkOrder:
        for result in ir.WalkResult:
            names = []

            def visit(op, names=names, result=result):
                names.append(op.name)
                return result if op.name == "t.inner" else ir.WalkResult.ADVANCE

            module.operation.walk(visit, order)
            print(order, result, names)
    attempt(lambda: module.operation.walk(lambda op: 1 / 0), words=False)


def moving():
    module, outer, first, inner, last = parts()
    print(first.is_before_in_block(last), last.is_before_in_block(first), inner.parent == outer)
    last.move_before(first)
    copy = inner.clone()
    ir.InsertionPoint.after(inner).insert(copy)
    attempt(lambda: ir.InsertionPoint(module.body).insert(copy))
    with ir.InsertionPoint.at_block_begin(module.body) as point:
        print(ir.InsertionPoint.current is point, point.ref_operation == outer, point.block == module.body)
        last.clone()
        print(last.clone(ip=False).attached)
    attempt(lambda: ir.InsertionPoint.current)
    attempt(lambda: ir.InsertionPoint.at_block_terminator(module.body))
    module.body.append(last.detach_from_parent())
    inner.move_after(copy)
    print(module)
    inner.erase()
    attempt(lambda: inner.name)
    attempt(lambda: str(inner))
    attempt(inner.erase)
    copy._set_invalid()
    attempt(lambda: copy.name)
    print(module, [op.name for op in outer.regions[0].blocks[0]])


with ir.Context() as context, ir.Location.unknown():
    context.allow_unregistered_dialects = True
    for case in (creating, lists, attributes, printing, walking, moving):
        print("#", case.__name__)
        case()
