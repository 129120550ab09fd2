"""What remains when an instance of the core dies."""

import ctypes
import sys

import pytest

from mlirkit import ir
from mlirkit._ir.runtime import protocol
from mlirkit.dialects import arith

NO_MEMORY = "runtime: (out of|cannot allocate) memory"  # by whether Go wanted it for the heap or for itself


def damage_memory(context):
    # No request traps, so this goes behind the core's back.
    guest = context._guest
    if sys.platform == "emscripten":
        guest._instance.bytes().fill(0xFF)
    else:
        guest._bytes[: guest.memory_size()] = b"\xff" * guest.memory_size()


def deny_memory(context):
    if sys.platform == "emscripten":
        pytest.skip("only wasmtime can be told to")
    guest = context._guest
    limit = guest._instance._engine.c["wasmtime_store_limiter"]
    limit(ctypes.c_void_p(guest._instance._store), *map(ctypes.c_int64, (guest.memory_size(), -1, -1, -1, -1)))
    with pytest.raises(RuntimeError, match=NO_MEMORY):
        ir.Module.parse(b" " * guest.memory_size())


def queue_a_failure(context):
    context._post(protocol.CMD_SET_TYPE, 12345, 1)


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (damage_memory, r"stopped: \w"),
        (deny_memory, f"stopped: .*{NO_MEMORY}"),
        (queue_a_failure, "an earlier call failed: handle 12345 names nothing"),
    ],
)
def test_only_its_own_context_is_lost_and_each_use_says_why(context, harm, reason):
    kept = arith.constant(ir.IndexType.get(), 1)
    with ir.Context() as doomed, ir.Location.unknown():
        module = ir.Module.create()
        x = arith.constant(ir.IndexType.get(), 1)
        op = arith.addi(x, x).owner
        assert list(op.operands) == [x, x]
        (ip := ir.InsertionPoint(module.body)).insert(op)
        reads = (lambda: x.result_number, lambda: next(x.uses), lambda: op.location, lambda: "a" in op.attributes)
        nodes = (lambda: ir.MemRefType.get([1], x.type), lambda: ir.TypeAttr.get(x.type), lambda: ir.ArrayAttr.get([]))
        for use in (remembered := reads + nodes):
            use()
        harm(doomed)
        builds = (lambda: arith.addi(x, x), lambda: arith.addi(x, x, ip=ip), *remembered)
        for use in (module.__str__, *builds, lambda: op.operands[0], op.detach_from_parent, op.erase, ir.F16Type.get):
            with pytest.raises(RuntimeError, match=f"this context is lost, because .*{reason}"):
                use()
    module = doomed = x = op = ip = use = None
    assert str(kept.type) == "index"
    assert str(ir.Module.parse("module {}", ir.Context())) == "module {\n}\n"
