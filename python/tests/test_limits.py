"""The limits hold inside WebAssembly, where running out of stack or memory would be a trap."""

import sys

import pytest

from mlirkit import ir
from mlirkit.dialects import arith

pytestmark = pytest.mark.usefixtures("context")

NESTED = {
    "regions": lambda n: "scf.execute_region {" * n + "scf.yield }" * n,
    "generic regions": lambda n: '"builtin.module"() ({' * n + "^bb0:" + "}) : () -> ()" * n,
    "arrays": lambda n: "module attributes {a.b = " + "[" * n + "]" * n + "} {}",
    "tuples": lambda n: "func.func private @f(" + "tuple<" * n + ">" * n + ")",
    "dialect types": lambda n: "llvm.func @f(" + "!llvm.array<1 x " * n + "i8" + ">" * n + ")",
    "unprefixed types": lambda n: "llvm.func @f(!llvm." + "array<1 x " * n + "i8" + ">" * n + ")",
    "locations": lambda n: "module {} loc(" + 'callsite("a" at ' * n + "unknown" + ")" * n + ")",
    "parentheses": lambda n: (
        "module attributes {a.b = affine_map<()[s0] -> (" + "s0 floordiv (" * n + "s0 + 1" + ")" * n + ")>} {}"
    ),
}


@pytest.mark.parametrize("kind", NESTED)
def test_nesting(kind):
    text = str(ir.Module.parse(NESTED[kind](250)))
    assert str(ir.Module.parse(text)) == text
    with pytest.raises(ir.MLIRError, match="nesting"):
        ir.Module.parse(NESTED[kind](50_000))


def test_a_deep_attribute_in_a_deep_region():
    deep = "[" * 250 + "]" * 250
    module = ir.Module.parse("module {" * 250 + f"module attributes {{a.b = {deep}}} {{}}" + "}" * 250)
    assert deep in str(module)


def test_flat_ir_is_not_nesting():
    terms = " + ".join(f"d0 floordiv {i + 2}" for i in range(20_000))
    assert str(ir.Attribute.parse(f"affine_map<(d0) -> ({terms})>")) == f"affine_map<(d0) -> ({terms})>"
    blocks = "".join(f"cf.br ^b{i}\n^b{i}:\n" for i in range(20_000))
    function = ir.Module.parse(f"func.func @f() {{\n{blocks}return\n}}").body.operations[0]
    assert len(function.body.blocks) == 20_001


def test_a_huge_splat_takes_no_memory():
    text = "dense<1> : tensor<1000000x1000000x1000000xi64>"
    assert str(ir.Attribute.parse(text)) == text


def test_text_that_would_not_fit_is_refused():
    doubling = ir.TupleType.get_tuple([])
    for _ in range(60):
        doubling = ir.TupleType.get_tuple([doubling, doubling])
    with pytest.raises(RuntimeError, match="limit"):
        str(doubling)
    assert str(ir.F32Type.get()) == "f32"


def test_a_trap_costs_its_own_context_alone(context):
    kept = arith.constant(ir.IndexType.get(), 1)
    with ir.Context() as doomed:
        module = ir.Module.create()
        # No request traps, so damage the memory behind the core's back.
        guest = doomed._instance._guest
        if sys.platform == "emscripten":
            guest._instance.bytes().fill(0xFF)
        else:
            guest._bytes[: guest.memory_size()] = b"\xff" * guest.memory_size()
        for _ in range(2):
            with pytest.raises(RuntimeError, match="this context is lost"):
                str(module)
    del module, doomed
    assert str(kept.type) == "index"
    assert str(ir.Module.parse("module {}", ir.Context())) == "module {\n}\n"
