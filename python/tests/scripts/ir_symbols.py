# reference: jaxlib
"""Symbol tables and references."""

import contextlib

from jaxlib.mlir import ir
from jaxlib.mlir.dialects import func  # noqa: F401

with contextlib.suppress(ImportError):  # jaxlib leaves the registration of dialects to its users
    from jaxlib.mlir._mlir_libs import _jax_mlir_ext

    _jax_mlir_ext.register_dialects(ir.get_dialect_registry())


def attempt(action, words=True):
    try:
        print("gives", action())
    except Exception as error:
        print("raises", type(error).__name__, error if words else "")


TEXT = """
func.func private @f()
func.func private @g()
"t.user"() {refs = [@f, {deep = @f::@x, other = @g::@f}], type = tensor<1xi8, @f>} : () -> ()
module @inner attributes {t.on_table = @f} {
  func.func private @f()
  "t.user"() {ref = @f} : () -> ()
  module @hidden attributes {sym_visibility = "private"} { module @within {} }
  module {}
}
"""

with ir.Context() as context:
    context.allow_unregistered_dialects = True
    module = ir.Module.parse(TEXT)
    f, g, user, inner = module.body
    table = ir.SymbolTable(module.operation)
    print("f" in table, "within" in table, table["g"] == g, type(table["f"]).__name__)
    attempt(lambda: table["absent"])
    attempt(lambda: ir.SymbolTable(f))
    attempt(lambda: table.insert(user))
    print(
        table.insert(f),
        [str(table.insert(op.clone(ir.InsertionPoint(module.body)))) for op in (f, g, f)],
        "g_1" in table,
    )
    del table["f_0"]
    table.erase(g)
    print("f_0" in table, "g" in table)
    attempt(lambda: g.name)

    print(repr(ir.SymbolTable.get_symbol_name(f)), repr(ir.SymbolTable.get_visibility(f)))
    attempt(lambda: ir.SymbolTable.get_symbol_name(user))
    attempt(lambda: ir.SymbolTable.set_symbol_name(user, "u"))
    attempt(lambda: ir.SymbolTable.get_visibility(inner))
    attempt(lambda: ir.SymbolTable.set_visibility(inner, "private"))
    attempt(lambda: ir.SymbolTable.set_visibility(f, "secret"))
    ir.SymbolTable.set_visibility(f, "nested")
    ir.SymbolTable.set_symbol_name(f, "renamed")
    print(user.attributes["refs"])
    ir.SymbolTable.replace_all_symbol_uses("f", "renamed", module.operation)
    print(user.attributes["refs"], module)
    ir.SymbolTable.replace_all_symbol_uses("f", "local", inner)
    print(inner)

    def show(op, visible):
        print(op.attributes.get("sym_name"), visible, end="; ")

    for start in (module.operation, inner):
        for visible in (False, True):
            ir.SymbolTable.walk_symbol_tables(start, visible, show)
            print()
    attempt(lambda: ir.SymbolTable.walk_symbol_tables(inner, True, lambda op, visible: 1 / 0), words=False)
