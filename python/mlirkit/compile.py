"""From a module to a function or a kernel on NumPy arrays or to WebAssembly,
and through an installed LLVM to its IR or to GPUs.

Each function leaves its module as it was. It raises `MLIRError`, with locations, for IR that cannot be lowered, and
`ToolError` if a program or a library is missing, or if LLVM cannot generate the code.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal

from . import ir
from ._compile import amdgcn, lowering, ptx
from ._compile.errors import Access, RunError
from ._compile.sandbox import program
from ._compile.tools import checked_level, copy_of, find_function, find_kernel
from ._llvm import ToolError

if TYPE_CHECKING:
    from ._compile.sandbox.kernel import Kernel

__all__ = [
    "Access",
    "RunError",
    "ToolError",
    "to_amdgcn",
    "to_function",
    "to_kernel",
    "to_llvm_ir",
    "to_ptx",
    "to_wasm",
]

_Source = ir.Module | ir.Operation | ir.OpView
_Path = str | os.PathLike[str]


def to_llvm_ir(module: _Source) -> str:
    """Return the LLVM IR of a module, for no target in particular and not optimized. Tensors become memrefs."""
    return lowering.to_llvm_ir(copy_of(module))


def to_ptx(
    module: _Source,
    chip: str = "sm_90",
    *,
    ptx_version: str | None = None,
    opt_level: int = 3,
    libdevice: _Path | None = None,
) -> str:
    """Return one PTX text with the kernels of every `gpu.module` and `gpu.launch`.

    ptx_version, such as "8.0", is by default the lowest that the chip and the operations accept.
    libdevice is the path of `libdevice.10.bc`, by default the CUDA toolkit's. Only some math needs it.
    """
    return ptx.compile_ptx(copy_of(module), chip, ptx_version, checked_level(opt_level), libdevice)


def to_amdgcn(
    module: _Source,
    chip: str = "gfx942",
    *,
    features: str | Iterable[str] = (),
    opt_level: int = 3,
    device_libs: _Path | None = None,
) -> str:
    """Return one text of AMD assembly with the kernels of every `gpu.module` and `gpu.launch`.

    features are LLVM's, such as "+wavefrontsize64". device_libs is the folder of `ocml.bc`, by default ROCm's.
    """
    return amdgcn.compile_amdgcn(copy_of(module), chip, features, checked_level(opt_level), device_libs)


def to_function(
    module: _Source,
    name: str | None = None,
    *,
    backend: Literal["wasm", "llvm"] | None = None,
    opt_level: int = 2,
    shared_libs: Iterable[_Path] = (),
    check_bounds: bool = True,
    subgroup_size: int | None = None,
) -> Callable[..., Any]:
    """Compile a `func.func`, and return it as a function of NumPy arrays and numbers.

    name may be left out if the module has one public function. A call checks dtypes, shapes and strides first.
    It never changes a tensor argument, and works in place on a memref. Results are new arrays.
    With check_bounds, sizes, indices, slices and divisors are checked, and a fault raises RunError.

    The backend "wasm" needs no LLVM, and runs the code in a sandbox. It is the default unless shared_libs names a
    library. With "llvm" the code is native and is in no sandbox: run only modules that you trust. Only that one
    heeds opt_level.

    The sandbox runs launches in a simulated GPU, as `to_kernel` does.
    """
    if backend not in (None, "wasm", "llvm"):
        raise ValueError(f"backend must be 'wasm' or 'llvm', not {backend!r}")
    level = checked_level(opt_level)
    if isinstance(shared_libs, (str, bytes, os.PathLike)):
        raise TypeError("shared_libs must be a list of paths, not one path")
    libraries = list(shared_libs)
    if backend == "llvm" or (backend is None and libraries):
        from ._compile.function import NativeFunction  # imports NumPy

        return NativeFunction(copy_of(module), name, level, libraries, check_bounds)
    if libraries:
        raise ValueError('code in the sandbox cannot call shared_libs: use backend="llvm"')
    from ._compile.sandbox.function import SandboxedFunction

    return SandboxedFunction(find_function(program.module_of(module), name), check_bounds, subgroup_size)


def to_kernel(
    module: _Source, name: str | None = None, *, check_bounds: bool = True, subgroup_size: int | None = None
) -> Kernel:
    """Compile a kernel for a simulated GPU. Launch it as `kernel(*arguments, grid=..., block=...)`.

    name, such as "sum" or "kernels::sum", may be left out if the module has one kernel. With check_bounds, races and
    reads of what nothing wrote raise RunError too. subgroup_size is by default what the kernel's attributes, targets
    or dialects imply, and otherwise 32.
    """
    from ._compile.sandbox.kernel import Kernel  # imports NumPy

    return Kernel(program.Program(find_kernel(program.module_of(module), name), check_bounds, subgroup_size))


def to_wasm(
    module: _Source,
    name: str | None = None,
    *,
    check_bounds: bool = True,
    relaxed_simd: bool = False,
    subgroup_size: int | None = None,
) -> bytes:
    """Return a `func.func` as a standalone WebAssembly module, whose calling convention is in `docs/wasm.md`.

    With relaxed_simd, contractions use fused multiply-add. That is faster, but not every engine has it.
    """
    function = find_function(program.module_of(module), name)
    return program.translate(function, check_bounds, relaxed_simd, subgroup_size)[0]
