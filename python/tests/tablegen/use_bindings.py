"""Builds IR with the modules that mlir-tblgen made for Lab.td, which are in the folder argv[1]."""

import sys

import mlirkit
from mlirkit import dialects, ir

folder, release, schema, when = sys.argv[1:]
if when == "before":
    mlirkit.load_dialect(schema)
dialects.__path__.append(folder)
from mlirkit.dialects import _lab_enum_gen as enums  # noqa: E402
from mlirkit.dialects import _lab_ops_gen as lab  # noqa: E402

if when == "after":
    mlirkit.load_dialect(schema)

with ir.Context() as context, ir.Location.unknown():
    context.allow_unregistered_dialects = when == "never"
    module = ir.Module.create()
    flask, rack = ir.Type.parse("!lab.flask<5, f32>"), ir.Type.parse("!lab.rack<2 x 3>")
    with ir.InsertionPoint(module.body):
        bench = lab.BenchOp("main")
    with ir.InsertionPoint(bench.body.blocks.append()):
        first = lab.FillOp(flask, 3, phase=enums.Phase.Solid, hazard=enums.Hazard.hot | enums.Hazard.toxic, sealed=True)
        second = lab.fill(flask, 4, phase=enums.Phase.Solid)
        # Without a schema, nothing infers the result's type.
        mixture = (
            lab.MixOp.build_generic([flask], [first, second]) if when == "never" else lab.MixOp(first.flask, second)
        )
        mixture = mixture.result
        store = lab.StoreOp(rack, [first, mixture])
        swap = lab.SwapOp([first], second, [mixture])
    assert first.sealed and first.dropCount.value == 3
    assert list(store.flasks) == [first.flask, mixture] and store.shelf is None
    if release != "19":  # whose accessors for such groups name an undefined variable
        assert swap.middle == second and list(swap.right) == [mixture]
    assert type(bench.body.blocks[0].operations[0]) is lab.FillOp
    assert module.operation.verify()
    print(module)
