"""From GPU kernels to NVIDIA's PTX."""

from __future__ import annotations

import os
import re
import shutil
from pathlib import Path

from .. import _llvm, ir
from . import kernels
from .tools import CodegenError, Tools

_TRIPLE = "nvptx64-nvidia-cuda"

# MLIR calls libdevice even for these, which are single instructions.
_EXACT = {"fabs": "fabs", "fmax": "maxnum", "fmin": "minnum"} | {
    name: name for name in ("sqrt", "floor", "ceil", "trunc", "rint", "fma", "copysign")
}

# MLIR writes some operations as inline assembly, which LLVM does not read. These are the versions that it needs.
_INLINE_VERSIONS = (
    (r"\bmbarrier\.", 70),
    (r"\bmma\.sp\b", 71),
    (r"\bmbarrier\.(test|try)_wait\.parity", 71),
    (r"\bmbarrier\.try_wait|::(cta|cluster)\b", 78),
    (r"\bcp\.(reduce\.)?async\.bulk|\bwgmma\.|\bmbarrier\.\S*(expect_tx|complete_tx|cluster)|\.tensormap\b", 80),
    (r"\bwgmma\.\S*\.(s8\.u8|u8\.s8)", 84),
    (r"\bmma\.sp::ordered_metadata", 85),
    (r"\bcp\.async\.bulk\S*\.shared::cta\.global|\btcgen05\.", 86),
)


def compile_ptx(
    module: ir.Operation, chip: str, version: str | None, opt_level: int, libdevice: str | os.PathLike[str] | None
) -> str:
    """Return the PTX of a module that the caller owns, and that this changes."""
    tools = Tools(module)
    chips, features = kernels.chips_and_features(tools.path("llc"), _TRIPLE)
    chip = kernels.known("chip", chip, chips)
    versions = sorted(int(feature[3:]) for feature in features if re.fullmatch(r"ptx\d+", feature))
    if version is not None:
        spelled = [f"{number // 10}.{number % 10}" for number in versions]
        versions = [versions[spelled.index(kernels.known("PTX version", version, spelled))]]

    has_redux = int(re.sub(r"\D", "", chip)) >= 80
    conversion = [
        f"gpu.module(convert-gpu-to-nvvm{{has-redux={int(has_redux)}}})",
        # With a target, the verifier points at the operations that the chip lacks.
        f"nvvm-attach-target{{chip={chip}}}",
        "convert-nvvm-to-llvm",
    ]
    code = _use_instructions(kernels.to_llvm_ir(tools, module, ["convert-nvgpu-to-nvvm"], conversion))
    source = code.encode()
    if needed := kernels.imports(code, b"__nv_"):
        source = kernels.link(tools, code, [_find_libdevice(libdevice, needed)])
    target = [f"-mtriple={_TRIPLE}", f"-mcpu={chip}", f"-O{opt_level}"]
    source = tools.llvm("opt", target, source)

    def generate(number: int | None) -> str:
        return tools.llvm("llc", [*target, *([f"-mattr=+ptx{number}"] if number else [])], source).decode()

    try:
        if version is not None:
            return generate(versions[0])
        floor = _inline_version(code)
        try:
            ptx = generate(None)  # the chip's lowest
            if (found := re.search(r"^\.version (\d+)\.(\d)", ptx, re.M)) and int(found[1] + found[2]) >= floor:
                return ptx
        except CodegenError:
            pass
        # Bisect for the lowest version that LLVM accepts. If the highest fails, no version is the cure.
        versions = [number for number in versions if number >= floor]
        ptx = generate(versions.pop())
    except CodegenError as error:
        raise CodegenError(f"{error}\nThe target was {chip}{f' with PTX {version}' if version else ''}.") from None
    while versions:
        middle = len(versions) // 2
        try:
            ptx, versions = generate(versions[middle]), versions[:middle]
        except CodegenError:
            versions = versions[middle + 1 :]
    return ptx


def _inline_version(code: str) -> int:
    assembly = "\n".join(re.findall(r' asm [\w ]*"([^"]*)"', code))
    assembly = re.sub(r"\\[0-9A-F]{2}", " ", assembly)
    return max((version for pattern, version in _INLINE_VERSIONS if re.search(pattern, assembly)), default=0)


def _use_instructions(code: str) -> str:
    for name in kernels.imports(code, b"__nv_"):
        for function, intrinsic in _EXACT.items():
            if name in (f"__nv_{function}", f"__nv_{function}f"):
                # LLVM declares an intrinsic at its first use.
                code = re.sub(rf"^declare .*@{name}\(.*$", "", code, flags=re.MULTILINE)
                code = code.replace(f"@{name}(", f"@llvm.{intrinsic}.{'f64' if name == f'__nv_{function}' else 'f32'}(")
    return code


def _find_libdevice(given: str | os.PathLike[str] | None, needed: list[str]) -> Path:
    if given is not None:
        candidates, where = [Path(given)], f"at {os.fspath(given)!r}"
    else:
        roots = [Path(root) for name in ("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT") if (root := os.environ.get(name))]
        if not roots:
            roots = [Path(ptxas).resolve().parent.parent for ptxas in [shutil.which("ptxas")] if ptxas]
            roots += [Path("/usr/local/cuda"), Path("/usr/lib/cuda")]
        candidates = [root / "nvvm/libdevice/libdevice.10.bc" for root in roots]
        where = "under " + ", ".join(map(str, roots))
    for path in filter(Path.is_file, candidates):
        return path
    raise _llvm.ToolError(
        f"the kernels call {', '.join(needed)} of NVIDIA's libdevice, but libdevice.10.bc was not found {where}. "
        "Install it (conda install -c conda-forge cuda-nvcc-tools), and set CUDA_HOME or pass libdevice=PATH."
    )
