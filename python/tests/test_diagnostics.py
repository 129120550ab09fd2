"""Handlers and locations in scripts. Texts are those of upstream's bindings."""

import sys

import pytest

from mlirkit import ir
from mlirkit.dialects import arith, func, gpu

INVALID = "func.func @f() -> i32 { return }"
MESSAGE = "'func.return' op has 0 operands, but enclosing function (@f) returns 1"
WARNED = """
func.func @f(%d: !xegpu.tensor_desc<8x16xf32>) {
  %0 = xegpu.load_nd %d <{transpose = array<i64: 5, 0>}> : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
  return
}"""


def line():
    return sys._getframe(1).f_lineno


def test_errors_reach_handlers_only_if_asked_for(context):
    seen = []
    with context.attach_diagnostic_handler(lambda d: seen.append(ir.DiagnosticInfo(d)) or True) as handler:
        with pytest.raises(ir.MLIRError) as captured:
            ir.Module.parse(INVALID)
        assert (seen, [d.message for d in captured.value.error_diagnostics]) == ([], [MESSAGE])
        context.emit_error_diagnostics = True
        with pytest.raises(ir.MLIRError, match=r"^Unable to parse module assembly$"):
            ir.Module.parse(INVALID)
        assert handler.attached
    (error,) = seen
    assert (error.severity, str(error.location), str(error)) == (ir.DiagnosticSeverity.ERROR, 'loc("-":1:25)', MESSAGE)
    assert [note.message for note in error.notes] == ['see current operation: "func.return"() : () -> ()']
    assert not handler.attached


def test_a_diagnostic_expires_with_its_callback(context):
    seen = []
    context.emit_error_diagnostics = True
    context.attach_diagnostic_handler(lambda d: seen.extend([d, *d.notes]) or True)
    with pytest.raises(ir.MLIRError):
        ir.Module.parse(INVALID)
    assert [str(d) for d in seen] == ["<Invalid Diagnostic>"] * 2
    for member in ("severity", "location", "message", "notes"):
        with pytest.raises(ValueError, match="used outside of callback"):
            getattr(seen[0], member)
    copy = ir.DiagnosticInfo(seen[0])
    assert (copy.message, copy.notes[0].severity) == (MESSAGE, ir.DiagnosticSeverity.NOTE)


def test_warnings_reach_handlers(context):
    seen = []
    context.attach_diagnostic_handler(lambda d: seen.append(ir.DiagnosticInfo(d)))
    module = ir.Module.parse(WARNED)
    module.operation.attributes["my.note"] = ir.UnitAttr.get()
    module.operation.verify()
    expected = (ir.DiagnosticSeverity.WARNING, "Invalid transpose attr. It is ignored.", 3)
    assert [(d.severity, d.message, d.location.start_line) for d in seen] == [expected] * 2


def test_handlers_run_newest_first_until_one_takes_it(context, capsys):
    order = []
    context.attach_diagnostic_handler(lambda d: order.append("oldest"))
    taker = context.attach_diagnostic_handler(lambda d: order.append("taker") or True)
    broken = context.attach_diagnostic_handler(lambda d: 1 / 0)
    ir.Location.unknown().emit_error("first")
    assert (order, broken.had_error, taker.had_error) == (["taker"], True, False)
    assert "handler raised exception" in capsys.readouterr().err
    taker.detach()
    broken.detach()
    ir.Location.file("a", 1, 2).emit_error("second")
    assert (order, capsys.readouterr().err) == (["taker", "oldest"], 'loc("a":1:2): error: second\n')


def test_an_error_shows_the_line_that_built_the_operation():
    with ir.Context():
        half = arith.constant(ir.F32Type.get(), 0.5)
        wrong, at = arith.AddIOp(half, half), line()
        with pytest.raises(ir.MLIRError) as caught:
            wrong.verify()
    assert caught.value.error_diagnostics[0].location.start_line == at
    assert "\n    wrong, at = arith.AddIOp(half, half), line()\n note: " in str(caught.value)


def build():
    return arith.constant(ir.IndexType.get(), 1).owner.location, line()


def test_tracebacks(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        with ir.loc_tracebacks(max_depth=2):
            (location, inner), outer = build(), line()
            explicit = gpu.barrier(loc=ir.Location.name("given")).location
            with ir.loc_tracebacks(max_depth=1), ir.InsertionPoint(func.FuncOp("f", ([], [])).add_entry_block()):
                single = build()[0]
        afterwards = build()[0]
    calls = [
        (call.name_str, call.child_loc.filename, call.child_loc.start_line)
        for call in (location.callee, location.caller)
    ]
    assert calls == [("build", __file__, inner), ("test_tracebacks", __file__, outer)]
    if sys.version_info >= (3, 11):
        assert (single.child_loc.start_col, single.child_loc.end_col) == (11, 48)
    assert (single, explicit, afterwards) == (location.callee, ir.Location.name("given"), ir.Location.unknown())


def test_half_built_ir_gives_a_diagnostic_and_prints_in_generic_form(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        one = arith.constant(ir.IndexType.get(), 1)
        gpu.launch(None, [], *[one] * 6)
    with pytest.raises(ir.MLIRError, match=r"'gpu\.launch' op expected body with at least one block"):
        module.operation.verify()
    assert '"gpu.launch"(%0, %0, %0, %0, %0, %0)' in str(module)
