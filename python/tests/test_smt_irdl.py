"""The hand-written parts of the smt and irdl modules."""

import pytest

from mlirkit import ir
from mlirkit.dialects import irdl, smt


@pytest.fixture
def module():
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            yield module


def test_a_solver_is_exported(module):
    @smt.solver
    def _():
        x = smt.declare_fun(smt.bv_t(8), name_prefix="é")
        smt.assert_(smt.eq([x, smt.bv_constant(smt.BitVectorAttr.get(-2, smt.bv_t(8)))]))

    script = "; solver scope 0\n(declare-const é (_ BitVec 8))\n(assert (= é #xfe))\n(reset)\n"
    assert smt.export_smtlib(module, inline_single_use_values=True) == script
    assert "(let ((tmp (= é #xfe)))" in smt.export_smtlib(module.operation)


def test_what_has_no_script_is_a_value_error(module):
    with pytest.raises(ValueError, match="non-SMT"):
        smt.export_smtlib(ir.Module.parse("smt.solver() : () -> () { %0 = arith.constant true }"))


def test_a_bit_vector_must_fit_its_type(module):
    with pytest.raises((ValueError, ir.MLIRError), match="out of range"):
        smt.BitVectorAttr.get(300, smt.bv_t(8))


def test_a_loaded_dialect_is_verified_and_outlives_its_definition(module):
    module.context.allow_unregistered_dialects = True
    before = ir.Type.parse("!geo.point<f32>")
    definition = irdl.dialect("geo")
    with ir.InsertionPoint(definition.body):
        with ir.InsertionPoint(irdl.type_("point").body):
            irdl.parameters([irdl.is_(ir.TypeAttr.get(ir.F32Type.get()))], ["x"])
        with ir.InsertionPoint(irdl.operation_("make").body):
            point = irdl.base(base_ref=ir.SymbolRefAttr.get(["geo", "point"]))
            irdl.results_([point], ["points"], [irdl.Variadicity.variadic])
    irdl.load_dialects(module)
    with pytest.raises(RuntimeError, match="already a dialect"):
        irdl.load_dialects(module)
    definition.erase()

    point = ir.Type.parse("!geo.point<f32>")
    assert point != before
    assert ir.Operation.create("geo.make", [point, point]).verify()
    assert '"geo.make"() : () -> (!geo.point<f32>, !geo.point<f32>)' in str(module)
    with pytest.raises(ir.MLIRError, match=r"expected base type 'geo\.point' but got 'builtin\.index'"):
        ir.Operation.create("geo.make", [ir.IndexType.get()]).verify()
    with pytest.raises(ir.MLIRError, match="expected 'f32' but got 'i1'"):
        ir.Type.parse("!geo.point<i1>")
