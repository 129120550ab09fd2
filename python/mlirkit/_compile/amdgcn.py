"""From GPU kernels to AMD's assembly."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from .. import _llvm, ir
from . import kernels
from .tools import Tools

_TRIPLE = "amdgcn-amd-amdhsa"


def compile_amdgcn(
    module: ir.Operation, chip: str, features: Iterable[str], opt_level: int, device_libs: str | os.PathLike[str] | None
) -> str:
    """Return the assembly of a module that the caller owns, and that this changes."""
    tools = Tools(module)
    chips, all_features = kernels.chips_and_features(tools.path("llc"), _TRIPLE)
    chip = kernels.known("chip", chip, [name for name in chips if name.startswith("gfx") and name.isalnum()])
    switches = [sign + name for name in all_features for sign in "+-"]
    chosen = list(filter(None, features.split(","))) if isinstance(features, str) else list(features)
    for feature in chosen:
        if feature not in switches:
            raise ValueError(
                f"a feature is + or - and a name that `llc -mtriple={_TRIPLE} -mattr=help` lists, not {feature!r}"
            )

    before = [f"amdgpu-emulate-atomics{{chipset={chip}}}"]
    code = kernels.to_llvm_ir(
        tools, module, before, [f"gpu.module(convert-gpu-to-rocdl{{chipset={chip} runtime=HIP}})"]
    )
    source = code.encode()
    if needed := kernels.imports(code, b"__ocml_", b"__ockl_"):
        is_wave64 = len(chip) == len("gfx900") or "+wavefrontsize64" in chosen
        source = kernels.link(tools, code, _device_libraries(device_libs, chip, is_wave64, needed))
    target = [f"-mtriple={_TRIPLE}", f"-mcpu={chip}", f"-O{opt_level}", *(f"-mattr={feature}" for feature in chosen)]
    return tools.llvm("llc", target, tools.llvm("opt", target, source)).decode()


def _device_libraries(
    given: str | os.PathLike[str] | None, chip: str, is_wave64: bool, needed: list[str]
) -> list[Path]:
    if given is not None:
        folders = [Path(given)]
    else:
        roots = [Path(root) for name in ("ROCM_PATH", "ROCM_ROOT", "ROCM_HOME") if (root := os.environ.get(name))]
        folders = [
            root / below for root in roots or [Path("/opt/rocm")] for below in ("amdgcn/bitcode", "lib/amdgcn/bitcode")
        ]
    names = ["ocml", "ockl", f"oclc_isa_version_{chip[3:]}", "oclc_abi_version_600"]
    names += [f"oclc_wavefrontsize64_{'on' if is_wave64 else 'off'}", "oclc_finite_only_off", "oclc_unsafe_math_off"]
    # Newer releases have dropped these settings.
    optional = ["oclc_daz_opt_off", "oclc_correctly_rounded_sqrt_on"]
    missing = names[0]
    for folder in folders:
        paths = {name: folder / f"{name}.bc" for name in names + optional}
        absent = [name for name in names if not paths[name].is_file()]
        if not absent:
            return [path for path in paths.values() if path.is_file()]
        missing = max(missing, absent[0], key=names.index)
    raise _llvm.ToolError(
        f"the kernels call {', '.join(needed)} of ROCm's device libraries, but {missing}.bc was not found in "
        f"{', '.join(map(str, folders))}. Install them (conda install -c conda-forge rocm-device-libs), "
        "and set ROCM_PATH or pass device_libs=FOLDER."
    )
