"""What holds for the generated modules of every dialect."""

import importlib
import inspect
import os
import subprocess
import sys

import pytest
from functions import in_function

from mlirkit import ir
from mlirkit._ir.build import enums
from mlirkit._ir.build.arguments import fallback_builders
from mlirkit._ir.build.builder_kinds import attribute_builders
from mlirkit._ir.runtime import protocol
from mlirkit.dialects import affine, arith, cf, gpu, linalg, llvm, nvvm, scf, vector

pytestmark = pytest.mark.usefixtures("context")

T = ir.Type.parse


def generated(dialect, part):
    return importlib.import_module(f"mlirkit.dialects._{dialect}_{part}_gen")


@pytest.mark.parametrize("dialect", protocol.DIALECTS)
def test_a_dialect_exports_what_is_generated(dialect):
    public = importlib.import_module(f"mlirkit.dialects.{protocol.MODULES.get(dialect, dialect)}")
    ops = generated(dialect, "ops")
    assert public._Dialect.DIALECT_NAMESPACE == dialect
    assert [name for name in ops.__all__[:-1] + generated(dialect, "enum").__all__ if not hasattr(public, name)] == []
    for cls, function in zip(ops.__all__[:-1:2], ops.__all__[1::2], strict=True):
        cls, function = getattr(ops, cls), getattr(ops, function)
        assert issubclass(getattr(public, cls.__name__), cls)
        assert cls.OPERATION_NAME in function.__doc__
        kinds = [[p.kind for p in inspect.signature(f).parameters.values()] for f in (cls, function)]
        assert kinds[0] == kinds[1]


def test_each_case_of_each_enum_attribute_is_built_alike_from_its_text():
    for dialect in protocol.DIALECTS:
        generated(dialect, "enum")
    kinds = {k: b for k, b in (attribute_builders | fallback_builders).items() if not k.startswith("llvm23.")}
    builders = [b for b in kinds.values() if isinstance(b, enums._EnumBuilder)]
    assert len(builders) > 150
    for builder in builders:
        for case in builder.cases:
            built = builder(case)
            assert built == builder(int(case)) == builder(str(case)) == ir.Attribute.parse(str(built)), case


def test_enums_print_as_mlir_spells_them():
    assert (str(arith.CmpFPredicate.AlwaysFalse), f"{gpu.AllReduceOperation.ADD}") == ("false", "add")
    flags = arith.FastMathFlags.nnan | arith.FastMathFlags.nsz
    assert (str(flags), len(flags), list(flags)) == ("nnan,nsz", 2, [flags.nnan, flags.nsz])
    assert str(arith.FastMathFlags.none) == "none"
    assert vector.FastMathFlags is arith.FastMathFlags
    assert str(nvvm.ProxyKind.async_) == "async"


def test_plain_values_become_attributes(reference):
    def build(v):
        x, n = v("f32"), v("i32")
        arith.addf(x, x, fastmath=arith.FastMathFlags.nnan | arith.FastMathFlags.ninf)
        arith.addf(x, x, fastmath="fast")
        arith.cmpi(arith.CmpIPredicate.ult, n, n)
        arith.cmpi("sge", n, n)
        llvm.add(n, n, None)
        llvm.add(n, n, llvm.IntegerOverflowFlags.nsw)
        affine.linearize_index([v("index"), v("index")], [], [2, 3], True)
        parallel = vector.IteratorType.parallel
        assert str(fallback_builders["Vector_IteratorTypeArrayAttr"]([parallel])) == "[#vector.iterator_type<parallel>]"
        assert linalg.IteratorType is not vector.IteratorType

    reference.check("plain values", in_function(build)[0])


def test_successors_regions_and_results(reference):
    module = ir.Module.parse("func.func @f(%n: i32, %i: index) { return }")
    entry = module.body.operations[0].entry_block
    n, i = entry.arguments
    first, second = entry.create_after(), entry.create_after(n.type)
    entry.operations[0].erase()
    with ir.InsertionPoint(entry):
        low, high = arith.mului_extended(n, n)
        assert (low.owner.low, low.owner.high) == (low, high)
        switch = generated("scf", "ops").index_switch([], i, [4], 1)
        for region in switch.defaultRegion, *switch.caseRegions:
            scf.yield_([], ip=ir.InsertionPoint(region.blocks.append()))
        branch = cf.cond_br(arith.cmpi(0, low, high), [], [n], first, second)
        assert (list(branch.trueDestOperands), list(branch.falseDestOperands)) == ([], [n])
    for block in first, second:
        cf.br([], first, ip=ir.InsertionPoint(block))
    reference.check("successors", module)


def test_one_import_registers_what_its_builders_need():
    script = """
from mlirkit import ir
from mlirkit.dialects import math, ub

@ir.register_attribute_builder("GPUTargetArrayAttr")
def targets(value, context):
    return ir.StringAttr.get(value, context)

from mlirkit.dialects import gpu
with ir.Context(), ir.Location.unknown():
    x = ub.poison(ir.F32Type.get())
    print(math.sqrt(x, fastmath=math.FastMathFlags.afn).owner.fastmath, gpu.module("m", targets="mine").targets)
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed == '#arith.fastmath<afn> "mine"\n'
