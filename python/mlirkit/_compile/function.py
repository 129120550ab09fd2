"""A compiled function that takes and returns NumPy's values."""

from __future__ import annotations

import ctypes
import re
from typing import Any

import numpy as np

from .. import ir
from . import llvm_text, lowering, names, runtime
from .guard import Guard
from .library import Library, Paths
from .tools import Tools, step
from .values import Array, crossing

# What LLVM would assume of addresses, and NumPy's arrays need not meet: aligned vectors, and strides above zero.
_ALIGNED_VECTOR = re.compile(r"^(  (?:%\d+ = load|store) (?:\[\d+ x )*<.*, align) \d+", re.MULTILINE)
_ASCENDING = re.compile(r"^(  %\d+ = (?:getelementptr inbounds|mul|add)) nuw", re.MULTILINE)


class Function:
    """Native code for one `func.func`. It outlives the module and its context, and threads may share it."""

    def __init__(
        self, module: ir.Operation, name: str | None, opt_level: int, shared_libs: Paths, check_bounds: bool
    ) -> None:
        """Compile a module that the caller owns, and that this changes."""
        function = _find(module, name)
        self.__name__: str = ir.StringAttr(function.attributes["sym_name"]).value
        signature = ir.FunctionType(ir.TypeAttr(function.attributes["function_type"]).value)
        self._signature = str(signature)
        self._parameters = [crossing(type_) for type_ in signature.inputs]
        self._memrefs = [n for n, p in enumerate(self._parameters) if isinstance(p, Array) and not p.is_tensor]
        self._results = [crossing(type_) for type_ in signature.results]
        fields = [(f"result{index}", result.ctype) for index, result in enumerate(self._results)]
        self._Results = type("Results", (ctypes.Structure,), {"_fields_": fields})
        self._offsets = [getattr(self._Results, field).offset for field, _ in fields]
        # The C interface returns whatever LLVM holds as a structure through a first argument.
        self._returns_structure = len(fields) > 1 or any(
            isinstance(result, Array) or result.dtype.kind == "c" for result in self._results
        )

        tools = Tools(module)
        names.hide_reserved(module)
        if check_bounds:
            step("check", module)
        step("guard", function)
        self._guard = Guard(module)
        entry = f"_mlir__mlir_ciface_{ir.StringAttr(function.attributes['sym_name']).value}"
        code = llvm_text.without_builtins(lowering.for_host(module, [runtime.ALLOCATION]))
        code = _ASCENDING.sub(r"\1", _ALIGNED_VECTOR.sub(r"\1 1", code))
        code = llvm_text.renamed(code, names.known_to_this_process(code))
        self._library = Library(tools, runtime.with_runtime(code), opt_level, shared_libs)
        self._entry = self._library.address(entry)
        if not self._entry:
            raise ValueError(f"@{self.__name__} has no C interface after lowering")
        self._guard.load(self._library)

    def __call__(self, *arguments: object) -> Any:
        """Return nothing, the result, or a tuple of the results."""
        if len(arguments) != len(self._parameters):
            raise TypeError(f"@{self.__name__} takes {len(self._parameters)} arguments, but got {len(arguments)}")
        passed = []
        written = [argument for index in self._memrefs if isinstance(argument := arguments[index], np.ndarray)]
        for index, (parameter, argument) in enumerate(zip(self._parameters, arguments, strict=True)):
            try:
                passed.append(parameter.encode(argument, written))
            except (TypeError, ValueError) as error:
                kind = TypeError if isinstance(error, TypeError) else ValueError
                raise kind(f"argument {index} of @{self.__name__} is {parameter.text}: {error}") from None
        results = self._Results()
        start = ctypes.addressof(results)
        passed = [ctypes.c_void_p(start), *passed] if self._returns_structure else [*passed, results]
        packed = (ctypes.c_void_p * len(passed))(*map(ctypes.addressof, passed))
        with self._guard.call(self.__name__, self._entry, packed) as memory:
            values = [r.decode(start + at, memory) for r, at in zip(self._results, self._offsets, strict=True)]
        return values[0] if len(values) == 1 else tuple(values) or None

    def __repr__(self) -> str:
        return f"<compiled function @{self.__name__} : {self._signature}>"


def _find(module: ir.Operation, name: str | None) -> ir.Operation:
    """Return the function of that name, or else the only one, or else the only public one."""
    children = (op.operation for op in module.regions[0].blocks[0].operations)
    defined: dict[str | None, ir.Operation] = {
        ir.StringAttr(op.attributes["sym_name"]).value: op
        for op in children
        if op.name == "func.func" and len(op.regions[0].blocks)
    }
    if name in defined:
        return defined[name]
    public = [
        op
        for op in defined.values()
        if "sym_visibility" not in op.attributes or ir.StringAttr(op.attributes["sym_visibility"]).value == "public"
    ]
    if name is None and len(candidates := public or list(defined.values())) == 1:
        return candidates[0]
    problem = "say which function to compile" if name is None else f"there is no function {name!r} to compile"
    raise ValueError(f"{problem}: the module's func.func with a body are {', '.join(map(repr, defined)) or 'none'}")
