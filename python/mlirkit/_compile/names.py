"""Keeps the names that a module defines apart from those of the C library, which lowered code calls."""

from __future__ import annotations

import ctypes
import re

from .. import ir
from . import llvm_text
from .tools import unlowerable

# What MLIR's passes and LLVM's intrinsics call or define by name.
_RESERVED = re.compile(
    r"(a?(sin|cos|tan)h?|atan2|sincos|sqrt|cbrt|pow|erfc?|exp(2|10|m1)?|log(2|10|1p)?|ldexp|frexp|modf|copysign"
    r"|fabs|fma|fmax|fmin|fmod|floor|ceil|trunc|l{0,2}(round|rint)|roundeven|nearbyint)[fl]?"
    r"|malloc|free|memcpy|memmove|memset|memrefCopy|puts|abort|print[A-Z]\w*|(__|_mlir_|llvm\.|mlirkit\.).*",
    re.DOTALL,
)
# Those, and the others whose calls LLVM's optimizer folds or rewrites.
BUILTIN = re.compile(
    _RESERVED.pattern + r"|(fdim|remainder|remquo|i?logb|scalbl?n|hypot|tgamma|nan|next(after|toward)|cabs)[fl]?"
    r"|f(min|max)imum\w*|l{0,2}abs|(ffs|fls|atol)l{0,2}|ato[if]|isdigit|(is|to)ascii|hton[ls]|ntoh[ls]|_?exit|_Z[nd].*"
    r"|(str|stp|wcs|mem|b)[nlrcp]?(len|cpy|cat|cmp|chr|dup|spn|str|pbrk|copy|zero)|strto\w{1,3}|\w*printf|f?put[cs]"
    r"|putchar|perror|fwrite|(c|re|v|aligned_)alloc|memalign"
)
_CALLED = re.compile(
    r"^declare .*@llvm\.(\w+)\.(?:n?x?v\d+)?(\w+)|= (frem)\b[^%\d\n]*?(?:<\d+ x )?(\w+)>? [-%\d<]", re.M
)
_C_NAMES = {"frem": "fmod", "maxnum": "fmax", "minnum": "fmin"}
_C_SUFFIXES = {"f64": "", "double": "", "p0": "", "f80": "l", "x86_fp80": "l", "f128": "l", "fp128": "l"}
_INSTRUCTIONS = {"sqrt", "fabs", "copysign"}  # on any CPU with floats


def hide_reserved(module: ir.Operation) -> dict[str, ir.Operation]:
    """Rename the definitions that lowering could take for the C library's. Return them by their old names."""
    children = (op.operation for op in module.regions[0].blocks[0].operations)
    symbols = {ir.StringAttr(op.attributes["sym_name"]).value: op for op in children if "sym_name" in op.attributes}
    hidden = {name: op for name, op in symbols.items() if _RESERVED.fullmatch(name) and _is_definition(op)}
    taken = set(symbols)
    for name, op in hidden.items():
        fresh = "user." + name
        while fresh in taken:
            fresh += "_"
        taken.add(fresh)
        ir.SymbolTable.replace_all_symbol_uses(name, fresh, module)
        ir.SymbolTable.set_symbol_name(op, fresh)
    return hidden


def _is_definition(op: ir.Operation) -> bool:
    if op.name == "memref.global":
        return "initial_value" in op.attributes
    return op.name != "llvm.comdat" and ("value" in op.attributes or any(len(region.blocks) for region in op.regions))


def restore(code: str, hidden: dict[str, ir.Operation]) -> str:
    """Give hidden definitions their names again in LLVM IR, unless the code needs the C library's of that name."""
    needed = {name.decode(errors="replace") for name in llvm_text.defined(code)}
    needed |= {function.name.decode(errors="replace") for function in llvm_text.headers(code)}
    for found in _CALLED.finditer(code):
        base, type_ = filter(None, found.groups())
        if base not in _INSTRUCTIONS:
            needed.add(_C_NAMES.get(base, base) + _C_SUFFIXES.get(type_, "f"))
    names = {}
    for name, op in hidden.items():
        fresh = ir.StringAttr(op.attributes["sym_name"]).value
        names[f"_mlir_ciface_{fresh}".encode()] = f"_mlir_ciface_{name}".encode()
        if name not in needed:
            names[fresh.encode()] = name.encode()
        elif "sym_visibility" not in op.attributes or ir.StringAttr(op.attributes["sym_visibility"]).value == "public":
            raise unlowerable(op, f"defines @{name}, which the lowered code needs too: rename it or make it private")
    return llvm_text.renamed(code, names)


def known_to_this_process(code: str) -> dict[bytes, bytes]:
    """Return other names for those definitions in LLVM IR whose names this process's libraries have too."""
    process = ctypes.CDLL(None)
    process.dlsym.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(process._handle)
    defined = (name for name in llvm_text.defined(code) if not name.startswith(b"_mlir_"))
    return {name: b"mlirkit.user." + name for name in defined if process.dlsym(handle, name)}
