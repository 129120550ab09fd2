# reference: jaxlib
"""Each kind of location, and what it says about itself."""

from jaxlib.mlir import ir


def show(label, compute):
    try:
        print(f"{label}: {compute()!r}")
    except Exception as error:
        print(f"{label}: {type(error).__name__}" + ("" if isinstance(error, TypeError) else f": {error}"))


with ir.Context() as context:
    point, span = ir.Location.file("a.py", 3, 4), ir.Location.file("a.py", 3, 4, 5, 6)
    named = ir.Location.name("step", span)
    call = ir.Location.callsite(named, [point, ir.Location.name("main")])
    fused = ir.Location.fused([point, span], ir.StringAttr.get("why"))
    for one in (ir.Location.unknown(), point, span, named, call, fused, ir.Location.fused([point, point])):
        print(repr(one), one.is_a_file(), one.is_a_name(), one.is_a_callsite(), one.is_a_fused(), one == point)
        print(" ", repr(one.attr), ir.Location.from_attr(one.attr) == one, one.locations, one.context is context)
        print(" ", one.start_line, one.start_col, one.end_line, one.end_col)
    print(span.filename, named.name_str, named.child_loc, call.callee, call.caller)
    show("no frames", lambda: ir.Location.callsite(point, []))
    show("negative line", lambda: ir.Location.file("a.py", -1, 0))
    show("nothing in scope", lambda: ir.Location.current)
    with named:
        show("in scope", lambda: ir.Location.current)
    with context.attach_diagnostic_handler(lambda report: print(report.location, report.message) or True):
        point.emit_error("reported")
