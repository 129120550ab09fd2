"""A refused call has upstream's exception type, names what is wrong, and changes nothing."""

import copy
import pickle
import sys
from types import SimpleNamespace

import pytest

from mlirkit import ir
from mlirkit._ir.runtime import protocol
from mlirkit.dialects import arith, cf, func, gpu, memref, tosa
from mlirkit.dialects.transform import structured


@pytest.fixture
def s(context):
    """A function under construction, and things that must not get into it."""
    with ir.Context(), ir.Location.unknown() as alien_loc:
        alien_type = ir.F32Type.get()
        alien, alien_ip = arith.constant(alien_type, 1.0), ir.InsertionPoint(ir.Module.create().body)
    module, f32 = ir.Module.create(), ir.F32Type.get()
    f = func.FuncOp("f", ([f32], []), ip=ir.InsertionPoint(module.body))
    with ir.InsertionPoint(f.add_entry_block()):
        x = f.arguments[0]
        erased = arith.addf(x, x)
        erased.owner.erase()
        alien_attr = alien.owner.value
        yield SimpleNamespace(**locals())
        func.return_([])
    assert str(module) == "module {\n  func.func @f(%arg0: f32) {\n    return\n  }\n}\n"


REFUSED = [
    (lambda s: arith.addf(s.x, 1), ValueError, "'rhs'.*arith.addf.*must be a Value"),
    (lambda s: arith.addf(None, s.x), ValueError, "'lhs'.*arith.addf.*None"),
    (lambda s: arith.addf(s.x, [s.x]), ValueError, "'rhs'.*arith.addf"),
    (lambda s: arith.addf(s.x, s.f32), ValueError, "'rhs'.*arith.addf"),
    (lambda s: arith.addf(s.x, s.f), ValueError, "'rhs'.*arith.addf.*has 0 results"),
    (lambda s: arith.addf(s.x, s.alien), ValueError, "'rhs'.*arith.addf.*another context"),
    (lambda s: arith.addf(s.erased, s.x), RuntimeError, "'lhs'.*arith.addf.*erased"),
    (lambda s: arith.addf(s.x, s.x, fastmath="x"), ir.MLIRError, "'fastmath'.*arith.addf"),
    (lambda s: arith.addf(s.x, s.x, fastmath=s.alien_attr), ValueError, "'fastmath'.*arith.addf.*another context"),
    (lambda s: arith.addf(s.x, s.x, results=[1]), ValueError, "'results'.*arith.addf.*must be a Sequence of Types"),
    (lambda s: arith.addf(s.x, s.x, results=s.f32), TypeError, "'results'.*arith.addf"),
    (lambda s: arith.addf(s.x, s.x, results=[]), ValueError, "arith.addf.*needs a result type"),
    (lambda s: arith.addf(s.x, s.x, loc=1), TypeError, "arith.addf.*Location"),
    (lambda s: arith.addf(s.x, s.x, ip=1), TypeError, "arith.addf.*ip must be"),
    (lambda s: arith.addf(s.x, s.x, loc=s.alien_loc), ValueError, "arith.addf.*another context"),
    (lambda s: arith.addf(s.x, s.x, ip=s.alien_ip), ValueError, "arith.addf.*another context"),
    (lambda s: func.return_(s.x), TypeError, "'operands_'.*func.return.*Sequence of Values"),
    (
        lambda s: memref.AllocOp.build_generic([s.f32], [[], []], {"operandSegmentSizes": ir.UnitAttr.get()}),
        ValueError,
        "Manually setting .*operandSegmentSizes",
    ),
    (lambda s: arith.constant(s.f32, 1), ValueError, "'value'.*arith.constant.*integer type"),
    (lambda s: arith.constant(None, 1.0), TypeError, "'result'.*arith.constant.*must be a Type"),
    (lambda s: gpu.block_dim("w"), ir.MLIRError, "'dimension'.*gpu.block_dim"),
    (lambda s: gpu.block_dim("x", upper_bound="a"), TypeError, "'upper_bound'.*gpu.block_dim"),
    (lambda s: gpu.alloc(None, None, [], [], []), ValueError, "'memref'.*gpu.alloc.*must be a Type"),
    (lambda s: gpu.alloc(s.alien_type, None, [], [], []), ValueError, "'memref'.*gpu.alloc.*another context"),
    (lambda s: gpu.alloc(s.f32, None, [], [1], []), ValueError, "'dynamic_sizes'.*gpu.alloc.*Sequence of Values"),
    (lambda s: gpu.alloc(s.f32, None, s.x, [], []), ValueError, "'async_dependencies'.*gpu.alloc"),
    (lambda s: gpu.binary("a", 3), TypeError, "'objects'.*gpu.binary"),
    (lambda s: memref.load(s.x, []), ir.MLIRError, "memref.load"),
    (lambda s: arith.cmpi("lt", s.x, s.x), ValueError, "'predicate'.*arith.cmpi.*'lt' is not.*cases are: eq, ne, slt"),
    (lambda s: tosa.reshape(s.x, [4]), ValueError, "'shape'.*tosa.reshape.*must be a Value"),
    (lambda s: structured.TileUsingForOp(s.x, sizes=["a"]), TypeError, "^A list of sizes or indices must hold"),
    (lambda s: cf.br([], 1), TypeError, "cf.br.*must be a Block"),
    (lambda s: ir.Operation.create("a.b", attributes={"k": 1}), TypeError, '"k".*"a.b"'),
    (lambda s: ir.Operation.create("a.b", attributes={"k": None}), RuntimeError, '"k".*"a.b"'),
    (lambda s: ir.Operation.create("a.b", attributes={1: 1}), TypeError, "not a string"),
    (lambda s: ir.Operation.create("a.b", operands=[None]), ValueError, "cannot be None"),
    (lambda s: ir.Operation.create("a.b", operands=[1]), TypeError, "must be a Value"),
    (lambda s: ir.Operation.create("a.b", results=[None]), ValueError, "result type cannot be None"),
    (lambda s: ir.Operation.create("a.b", regions=-1), ValueError, ">= 0"),
    (lambda s: ir.Operation.create("a.b", regions=1 << 40), ValueError, "regions"),
    (lambda s: ir.Operation.create("a.b", infer_type=True), ir.MLIRError, "type inference"),
    (lambda s: s.f.move_before(s.module.operation), RuntimeError, "in no block"),
    (lambda s: s.f.entry_block.append(s.module.operation), RuntimeError, "into itself"),
    (lambda s: s.f.entry_block.append(s.alien.owner), ValueError, "another context"),
    (lambda s: s.x.replace_all_uses_with(s.alien), ValueError, "another context"),
    (lambda s: s.x.set_type(None), TypeError, "must be a Type"),
    (lambda s: ir.Module.parse("func.func @g("), ir.MLIRError, '"-":1:13: expected'),
    (lambda s: ir.Module.parse(None), TypeError, "str or bytes"),
    (lambda s: ir.Module.parse("module {" * 5000), ir.MLIRError, "nesting"),
    (lambda s: ir.Block(), TypeError, "cannot be constructed"),
    (lambda s: pickle.dumps(s.x), TypeError, "cannot be pickled"),
    (lambda s: copy.copy(s.context), TypeError, "cannot be copied"),
    (lambda s: s.context.__exit__(None, None, None), RuntimeError, "Unbalanced Context"),
]


@pytest.mark.parametrize(("call", "exception", "message"), REFUSED)
def test_refused(s, call, exception, message):
    with pytest.raises(exception, match=message) as caught:
        call(s)
    assert type(caught.value) is exception


@pytest.mark.parametrize("call", [ir.F32Type.get, ir.Module.create, ir.Location.unknown, gpu.barrier])
def test_missing_context(call):
    with pytest.raises(RuntimeError, match=r"requires a Context.*with Context\(\)"):
        call()


def test_without_a_location_the_callers_line_is_used():
    with ir.Context():
        op, line = gpu.barrier(), sys._getframe().f_lineno
    assert (op.location.filename, op.location.start_line) == (__file__, line)


def test_the_deepest_attribute_fits_on_an_operation(context):
    deepest = ir.UnitAttr.get()
    with pytest.raises(RuntimeError, match="nesting"):
        for _ in range(1000):
            deepest = ir.ArrayAttr.get([deepest])
    module = ir.Module.create()
    module.operation.attributes["my.deep"] = deepest
    assert "[" * 256 + "unit" in str(module)


def test_a_malformed_reset_keeps_the_ir(context):
    module = ir.Module.create()
    with pytest.raises(ValueError, match="ends in the middle"):
        context._ask(protocol.CMD_RESET)
    assert str(module) == "module {\n}\n"
