# reference: jaxlib
"""Contexts, their dialects, modules and diagnostics."""

import contextlib
import gc

from jaxlib.mlir import ir

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


def attempt(action, words=True):
    try:
        print("gives", action())
    except Exception as error:
        print("raises", type(error).__name__, error if words else "")


def dialects():
    context = ir.Context()
    descriptor = context.get_dialect_descriptor("arith")
    print(descriptor, descriptor.namespace, isinstance(descriptor, ir.DialectDescriptor))
    print(context.dialects.arith, context.d["func"], isinstance(context.d, ir.Dialects))
    print(isinstance(context.d.scf, ir.Dialect), context.d.scf.descriptor, context.d.arith.AddIOp.OPERATION_NAME)
    print(ir.Dialect(descriptor).descriptor is descriptor)
    attempt(lambda: context.get_dialect_descriptor("absent"))
    attempt(lambda: context.dialects.absent)
    attempt(lambda: context.dialects["absent"])
    attempt(lambda: ir.Context(load_on_create_dialects=["absent"]))
    print([context.is_registered_operation(name) for name in ("arith.addi", "arith.absent", "absent.op", "arith", "")])
    context.append_dialect_registry(ir.DialectRegistry())
    attempt(lambda: context.append_dialect_registry(None), words=False)
    print(isinstance(ir.get_dialect_registry(), ir.DialectRegistry), ir.get_load_on_create_dialects())
    ir.append_load_on_create_dialect("scf")
    print(ir.get_load_on_create_dialects())


def threads():
    pool = ir.ThreadPool()
    context = ir.Context(thread_pool=pool)
    print(context.get_num_threads() == pool.get_max_concurrency() > 0)
    print(context._mlir_thread_pool_ptr() == pool._mlir_thread_pool_ptr(), context._get_context_again() is context)
    ir.Context().enable_multithreading(False)


def subclasses():
    class Bare(ir.Context):
        def __init__(self):
            super(ir.Context, self).__init__()

    with Bare() as context, ir.Location.unknown():
        print(ir.Context.current is context, ir.Module.create(), context.emit_error_diagnostics)
    print(ir.Context.current)


def modules():
    context = ir.Context()
    module, other = ir.Module.parse("module @m {}", context), ir.Module.parse(b"module @m {}", context)
    print(module == other, module.operation == module.body.owner, module.context is context, len({module, other}))
    print(ir.Context._get_live_count(), context._get_live_module_count())
    op = module.operation
    del module, other
    gc.collect()
    print(context._get_live_module_count(), op.name, op.parent)
    del op
    gc.collect()
    print(context._get_live_module_count())


def diagnostics():
    context, seen = ir.Context(), []

    def keep(diagnostic):
        print(isinstance(diagnostic, ir.Diagnostic), diagnostic, type(diagnostic.notes).__name__)
        seen.append(ir.DiagnosticInfo(diagnostic))
        return True

    def fail(diagnostic):
        raise KeyError("in the handler")

    with context.attach_diagnostic_handler(keep) as keeper, context.attach_diagnostic_handler(fail) as failer:
        ir.Location.file("a.py", 1, 2, context).emit_error("by hand")
        print(isinstance(keeper, ir.DiagnosticHandler), keeper.attached, keeper.had_error, failer.had_error)
        failer.detach()
        context.emit_error_diagnostics = True
        attempt(lambda: ir.Module.parse("func.func private @f()\nfunc.func private @f()", context))
    print(keeper.attached)
    for info in seen:
        print(info.severity, info.location, info.message, [(note.severity, str(note)) for note in info.notes][-1:])
    context.emit_error_diagnostics = False
    try:
        ir.Module.parse("func.func @f() {\n  return %x : i32\n}", context)
    except ir.MLIRError as error:
        print(error, error.message, [type(d).__name__ for d in error.error_diagnostics], sep="\n")
    print([(severity.name, severity.value) for severity in ir.DiagnosticSeverity])


for case in (dialects, threads, subclasses, modules, diagnostics):
    print("#", case.__name__)
    case()
    gc.collect()
    print(ir.Context._get_live_count())

ir._GlobalDebug.set_types(["a", "b"])
print(ir._GlobalDebug.flag)
