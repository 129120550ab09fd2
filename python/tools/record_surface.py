"""Prints the modules, names and signatures of the `mlir` package that this interpreter imports.

`python/tests/test_upstream_surface.py` compares mlirkit with the output. It has these lines:

    module NAME           starts a module
    exports NAME...       its `__all__`, if it has one
    from NAME             the module has all that `from NAME import *` gives
    has NAME...           and these, which are defined elsewhere or are neither functions nor classes
    def NAME(...)...      a function, with the parameters of each overload
    class NAME MEMBER...  a class. Its methods are on `def NAME.METHOD` lines
"""

from __future__ import annotations

import enum
import importlib
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

NATIVE_SUBMODULES = "ir", "passmanager", "rewrite"
PROTOCOLS = {
    f"__{name}__"
    for name in "add bool call contains delitem enter exit float getattr getitem init int iter len mod mul next radd "
    "rmod rmul rsub setitem sub class_getitem".split()
}


def module_names() -> list[str]:
    root = Path(next(iter(importlib.import_module("mlir").__path__)))
    names = {f"mlir._mlir_libs._mlir.{name}" for name in NATIVE_SUBMODULES}
    for path in root.rglob("*"):
        if path.suffix == ".py" or (path.suffix == ".so" and not path.name.startswith("lib")):
            parts = *path.relative_to(root.parent).parent.parts, path.name.partition(".")[0]
            names.add(".".join(parts).removesuffix(".__init__"))
    return sorted(names)


def members(module: ModuleType) -> dict[str, Any]:
    """Return what a module defines or imports. A package's submodules have lines of their own."""
    return {
        name: item
        for name, item in vars(module).items()
        if not name.startswith("__") and getattr(item, "__name__", None) != f"{module.__name__}.{name}"
    }


def starred(module: ModuleType) -> set[str]:
    return set(getattr(module, "__all__", None) or (name for name in members(module) if not name.startswith("_")))


def native_parameters(text: str) -> str:
    """Return the parameters in one of nanobind's signatures, without their annotations and default values."""
    inner = text[text.index("(") + 1 : text.rindex(")", 0, text.rfind(" -> ") + 1 or None)]
    while (flat := re.sub(r"\[[^][]*\]|\([^()]*\)|<[^<>]*>", "", inner)) != inner:
        inner = flat
    names = (re.split(r"[:=]", part)[0].strip() + "=" * ("=" in part) for part in inner.split(","))
    return f"({','.join(names)})"


def signatures(function: Any) -> str:
    """Return the parameters of each overload. One that has a default ends with `=`."""
    if hasattr(function, "__nb_signature__"):
        return "".join(dict.fromkeys(native_parameters(text) for text, *_ in function.__nb_signature__))
    signature = inspect.signature(function, follow_wrapped=False)
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "").replace(" ", "")


def is_function(item: Any) -> bool:
    return inspect.isfunction(item) or type(item).__name__ in ("nb_func", "nb_method")


def class_lines(name: str, cls: type) -> Iterator[str]:
    own = {key: getattr(item, "__func__", item) for key, item in vars(cls).items()}
    hidden = "__" if "_mlir_libs" in cls.__module__ else "_"  # scripts do use the native classes' private members
    own = {key: item for key, item in own.items() if key in PROTOCOLS or not key.startswith(hidden)}
    if issubclass(cls, enum.Enum):
        own = dict.fromkeys(cls.__members__)
    plain = [key for key, item in own.items() if not (is_function(item) or isinstance(item, type))]
    yield " ".join(["class", name, *sorted(key for key in plain if key not in ("__init__", "OPERATION_NAME"))])
    for key, item in sorted(own.items()):
        if is_function(item):
            yield f"def {name}.{key}{signatures(item)}"


def module_lines(module: ModuleType, others: list[ModuleType]) -> Iterator[str]:
    yield f"module {module.__name__}"
    if hasattr(module, "__all__"):
        yield " ".join(["exports", *sorted(module.__all__)])
    left = members(module)
    defined = {
        name: item
        for name, item in left.items()
        if (isinstance(item, type) or is_function(item)) and getattr(item, "__module__", "") == module.__name__
    }
    for other in sorted(others, key=lambda other: -len(starred(other))):
        names = starred(other)
        is_source = (len(names), other.__name__) < (len(members(module)), module.__name__)
        if is_source and names <= members(module).keys() and len(names & left.keys() - defined.keys()) > 8:
            yield f"from {other.__name__}"
            left = {name: item for name, item in left.items() if name not in names}
    if rest := sorted(left.keys() - defined.keys()):
        yield " ".join(["has", *rest])
    for name, item in sorted(defined.items()):
        yield from class_lines(name, item) if isinstance(item, type) else [f"def {name}{signatures(item)}"]


def main() -> None:
    # Some modules of enums register the same builders as others, so they cannot all be imported as they are.
    importlib.import_module("mlir.ir").register_attribute_builder.__defaults__ = (True,)
    modules = [importlib.import_module(name) for name in module_names()]
    print("# Recorded from the bindings of LLVM 22.1.8 by pytest --record. DO NOT EDIT.")
    for module in modules:
        print(*module_lines(module, [other for other in modules if other is not module]), sep="\n")


if __name__ == "__main__":
    main()
