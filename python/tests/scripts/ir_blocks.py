# reference: jaxlib
"""Regions, blocks, their arguments and the branches between them."""

import contextlib
from collections.abc import Sequence

from jaxlib.mlir import ir
from jaxlib.mlir.dialects import cf

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


def attempt(action, words=True):
    try:
        print("gives", action())
    except Exception as error:
        print("raises", type(error).__name__, error if words else "")


with ir.Context() as context, ir.Location.unknown():
    context.allow_unregistered_dialects = True
    i8, f32, here = ir.IntegerType.get_signless(8), ir.F32Type.get(), ir.Location.name("here")
    module = ir.Module.create()
    op = ir.Operation.create("t.op", regions=2, ip=ir.InsertionPoint(module.body))
    region, spare = op.regions
    left = region.blocks.append(i8, f32, arg_locs=[here, here])
    entry = ir.Block.create_at_start(region, [f32])
    end = left.create_after()
    right = end.create_before(i8)
    order = list(region)
    print([order.index(b) for b in (entry, left, right, end)], region == op.regions[0], region == spare, region == 1)
    print(left.owner == op, left.region == region, region.owner == op, left == region.blocks[1], len({left, order[1]}))
    attempt(lambda: region.blocks.append(i8, arg_locs=[]))

    fork = ir.Operation.create("t.fork", successors=[left, right, left], ip=ir.InsertionPoint(entry))
    for block in (left, right):
        cf.BranchOp([], end, ip=ir.InsertionPoint(block))
    attempt(lambda: ir.Operation.create("t.late", ip=ir.InsertionPoint(left)))
    ir.Operation.create("t.early", ip=ir.InsertionPoint.at_block_terminator(left))
    for block in order:
        print([order.index(b) for b in block.predecessors], end=" ")
        print([order.index(b) for b in block.successors] if len(block.operations) else "empty")
    for items in (entry.successors, end.predecessors, fork.successors, left.arguments):
        print(type(items).__name__, isinstance(items, Sequence), len(items), len(items[1:]), len(items + items))
        attempt(lambda items=items: items[3])
    fork.successors[2] = end
    print(entry)

    added = left.add_argument(ir.IndexType.get(), here)
    print(added, added.arg_number, added.owner == left, left.arguments.types, left.arguments[::2].types)
    left.erase_argument(0)
    added.set_type(i8)
    added.set_location(ir.Location.name("there"))
    print(added.arg_number, added.location, left.arguments[0].location)
    spare.blocks.append().create_after(f32).append_to(region)
    print(module)
