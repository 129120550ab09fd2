"""A function that LLVM compiled, which takes and returns NumPy's values."""

from __future__ import annotations

import ctypes
import re
from typing import Any

from .. import ir
from . import llvm_text, lowering, names, runtime
from .guard import Guard
from .library import Library, Paths
from .tools import Tools, find_function, signature_of, step, symbol_of
from .values import Array, Function

# What LLVM would assume of addresses, and NumPy's arrays need not meet: aligned vectors, and strides above zero.
_ALIGNED_VECTOR = re.compile(r"^(  (?:%\d+ = load|store) (?:\[\d+ x )*<.*, align) \d+", re.MULTILINE)
_ASCENDING = re.compile(r"^(  %\d+ = (?:getelementptr inbounds|mul|add)) nuw", re.MULTILINE)


class NativeFunction(Function):
    """Native code for one `func.func`. It outlives the module and its context, and threads may share it."""

    def __init__(
        self, module: ir.Operation, name: str | None, opt_level: int, shared_libs: Paths, check_bounds: bool
    ) -> None:
        """Compile a module that the caller owns, and that this changes."""
        function = find_function(module, name)
        super().__init__(symbol_of(function), signature_of(function))
        self._memrefs = [n for n, p in enumerate(self._parameters) if isinstance(p, Array) and not p.is_tensor]
        fields = [(f"result{index}", result.ctype) for index, result in enumerate(self._results)]
        self._Results = type("Results", (ctypes.Structure,), {"_fields_": fields})
        self._offsets = [getattr(self._Results, field).offset for field, _ in fields]
        # The C interface returns whatever LLVM holds as a structure through a first argument.
        self._returns_structure = len(fields) > 1 or any(
            isinstance(result, Array) or result.dtype.kind == "c" for result in self._results
        )

        tools = Tools(module)
        names.hide_reserved(module)
        step("check" if check_bounds else "unchecked", module)
        step("guard", function)
        self._guard = Guard(module)
        entry = f"_mlir__mlir_ciface_{symbol_of(function)}"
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
        arrays = self._checked(arguments)
        written = [arrays[index] for index in self._memrefs]
        passed = [parameter.encode(array, written) for parameter, array in zip(self._parameters, arrays, strict=True)]
        results = self._Results()
        start = ctypes.addressof(results)
        passed = [ctypes.c_void_p(start), *passed] if self._returns_structure else [*passed, results]
        packed = (ctypes.c_void_p * len(passed))(*map(ctypes.addressof, passed))
        with self._guard.call(self.__name__, self._entry, packed) as memory:
            values = [r.decode(start + at, memory) for r, at in zip(self._results, self._offsets, strict=True)]
        return values[0] if len(values) == 1 else tuple(values) or None
