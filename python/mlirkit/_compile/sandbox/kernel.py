"""A kernel that is launched by itself, on NumPy's arrays."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import SupportsIndex

import numpy as np

from ... import ir
from ..values import Function
from .function import SandboxedFunction
from .program import Program

_Sizes = SupportsIndex | Sequence[SupportsIndex]

_LAUNCH_SIZES = 10  # that follow a kernel's own arguments


def _three(name: str, sizes: _Sizes) -> list[int]:
    listed = np.atleast_1d(np.asarray(sizes))
    if listed.dtype.kind not in "iu" or listed.ndim != 1 or not 1 <= len(listed) <= 3:
        raise TypeError(f"{name} must be an integer, or one to three of them, not {sizes!r}")
    return [*map(int, listed), 1, 1][:3]


class _Launcher(SandboxedFunction):
    """Takes what the compiled module does: bytes for a pointer, and the sizes of the launch at the end."""

    def __init__(self, program: Program) -> None:
        context = program.location.context
        types = [ir.Type.parse(each["type"], context) for each in program.about["arguments"]]
        Function.__init__(self, program.about["name"], ir.FunctionType.get(types, [], context))
        self._program = program


class Kernel:
    """A kernel in a simulated GPU. It outlives its module and its context, and threads may share it."""

    def __init__(self, program: Program) -> None:
        self._function = _Launcher(program)
        self.__name__ = self._function.__name__
        self._parameters = program.about["arguments"][:-_LAUNCH_SIZES]

    def __call__(
        self, *arguments: object, grid: _Sizes, block: _Sizes, cluster: _Sizes = 1, shared_memory: int = 0
    ) -> None:
        """Run it in each thread of a grid of blocks. It works on its arrays in place.

        A pointer is any contiguous array. shared_memory is the bytes that `gpu.dynamic_shared_memory` gives.
        """
        if len(arguments) != len(self._parameters):
            raise TypeError(f"@{self.__name__} takes {len(self._parameters)} arguments, but got {len(arguments)}")
        passed = list(arguments)
        for index, (parameter, array) in enumerate(zip(self._parameters, arguments, strict=True)):
            if "pointer" in parameter:
                if not isinstance(array, np.ndarray) or not array.flags.c_contiguous or array.dtype.hasobject:
                    raise TypeError(f"argument {index} of @{self.__name__} is a pointer: expected a contiguous array")
                passed[index] = array.reshape(-1).view(np.int8)
        sizes = (*_three("grid", grid), *_three("block", block), *_three("cluster", cluster))
        self._function(*passed, *sizes, operator.index(shared_memory))

    def __repr__(self) -> str:
        return f"<compiled kernel @{self.__name__}({', '.join(each['type'] for each in self._parameters)})>"
