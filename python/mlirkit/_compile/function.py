"""A compiled function that takes and returns NumPy's values."""

from __future__ import annotations

import ctypes
import re
from typing import Any

from .. import ir
from . import lowering
from .library import Library, Paths
from .tools import Tools
from .values import Array, crossing

# `cf.assert` prints its message and aborts. We jump back to the caller instead, which gets the message.
_ABORT = re.compile(r"call void @puts\(ptr (@assert_msg\w*)\).*\n\s*call void @abort\(\)")
_GUARD = """
@mlirkit.exit = internal thread_local global ptr null
@mlirkit.message = internal thread_local global ptr null

define internal void @mlirkit.fail(ptr %message) cold noinline noreturn {
  store volatile ptr %message, ptr @mlirkit.message
  %exit = load volatile ptr, ptr @mlirkit.exit
  call void @_longjmp(ptr %exit, i32 1)
  unreachable
}

define ptr @mlirkit.guard(ptr %function, ptr %arguments) {
  %exit = alloca [1024 x i8], align 16
  %outer = load volatile ptr, ptr @mlirkit.exit
  store volatile ptr %exit, ptr @mlirkit.exit
  %jumped = call i32 @_setjmp(ptr %exit) returns_twice
  %first = icmp eq i32 %jumped, 0
  br i1 %first, label %run, label %failed
run:
  call void %function(ptr %arguments)
  store volatile ptr %outer, ptr @mlirkit.exit
  ret ptr null
failed:
  store volatile ptr %outer, ptr @mlirkit.exit
  %message = load volatile ptr, ptr @mlirkit.message
  ret ptr %message
}

declare i32 @_setjmp(ptr) returns_twice
declare void @_longjmp(ptr, i32) noreturn
"""
_Guard = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p)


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
        self._results = [crossing(type_) for type_ in signature.results]
        fields = [(f"result{index}", result.ctype) for index, result in enumerate(self._results)]
        self._Results = type("Results", (ctypes.Structure,), {"_fields_": fields})
        self._offsets = [getattr(self._Results, field).offset for field, _ in fields]
        # The C interface returns whatever LLVM holds as a structure through a first argument.
        self._returns_structure = len(fields) > 1 or any(
            isinstance(result, Array) or result.dtype.kind == "c" for result in self._results
        )

        _export(function, [isinstance(p, Array) and p.is_tensor for p in self._parameters])
        code = _ABORT.sub(r"call void @mlirkit.fail(ptr \1)", lowering.to_llvm_ir(module, check_bounds))
        self._library = Library(Tools(module), code + _GUARD, opt_level, shared_libs)
        self._entry = self._library.address(f"_mlir__mlir_ciface_{self.__name__}")
        if not self._entry:
            raise ValueError(f"@{self.__name__} has no C interface after lowering")
        self._guard = _Guard(self._library.address("mlirkit.guard"))
        self._free = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("free", ctypes.CDLL(None)))

    def __call__(self, *arguments: object) -> Any:
        """Return nothing, the result, or a tuple of the results."""
        if len(arguments) != len(self._parameters):
            raise TypeError(f"@{self.__name__} takes {len(self._parameters)} arguments, but got {len(arguments)}")
        passed = []
        for index, (parameter, argument) in enumerate(zip(self._parameters, arguments, strict=True)):
            try:
                passed.append(parameter.encode(argument))
            except (TypeError, ValueError) as error:
                kind = TypeError if isinstance(error, TypeError) else ValueError
                raise kind(f"argument {index} of @{self.__name__} is {parameter.text}: {error}") from None
        results = self._Results()
        start = ctypes.addressof(results)
        passed = [ctypes.c_void_p(start), *passed] if self._returns_structure else [*passed, results]
        packed = (ctypes.c_void_p * len(passed))(*map(ctypes.addressof, passed))
        if (failure := self._guard(self._entry, packed)) is not None:
            raise ValueError(f"an assertion failed in @{self.__name__}: {failure.decode(errors='replace')}")

        allocations: set[int] = set()  # several results may share one
        try:
            values = [r.decode(start + at, allocations) for r, at in zip(self._results, self._offsets, strict=True)]
        finally:
            for address in allocations:
                self._free(address)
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


def _export(function: ir.Operation, is_tensor: list[bool]) -> None:
    """Give a function a C interface, and forbid it to reuse the memory of its tensor arguments."""
    with function.context:
        attributes = function.attributes
        attributes["llvm.emit_c_interface"] = ir.UnitAttr.get()
        for hiding in ("sym_visibility", "llvm.linkage"):
            if hiding in attributes:
                del attributes[hiding]
        if any(is_tensor):
            old: Any = attributes["arg_attrs"] if "arg_attrs" in attributes else [()] * len(is_tensor)
            new = [{named.name: named.attr for named in each} for each in old]
            for each, tensor in zip(new, is_tensor, strict=True):
                if tensor:
                    each["bufferization.writable"] = ir.BoolAttr.get(False)
                    each.pop("bufferization.buffer_layout", None)
            attributes["arg_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get(each) for each in new])
