"""A function in the sandbox, which takes and returns NumPy's values."""

from __future__ import annotations

import codecs
import math
import struct
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from ... import ir
from ..tools import signature_of, symbol_of
from ..values import Array, Function, Scalar, matches
from .claims import claimed
from .instance import Instance
from .program import Program

_Array = npt.NDArray[Any]

_MOST_RANK = 8  # of an unranked array
_WIDEST_GAPS = 16 << 20  # bytes between a memref's elements that are worth keeping its strides


def _reach(shape: Sequence[int], strides: Sequence[int], itemsize: int) -> tuple[int, int]:
    """Return where an array's bytes start and end, counted from its first element."""
    if 0 in shape:
        return 0, 0
    spans = [(size - 1) * stride for size, stride in zip(shape, strides, strict=True)]
    return sum(span for span in spans if span < 0), sum(span for span in spans if span > 0) + itemsize


def _rows(shape: Sequence[int]) -> list[int]:
    """Return the strides, in elements, of rows that follow each other."""
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


class _Copy:
    """An argument's place in the sandbox."""

    address = 0  # of the first element

    def __init__(self, array: _Array, parameter: Array, about: Any) -> None:
        self.array, self.parameter, self.at, self.is_written = array, parameter, about["at"], "written" in about
        self.strides = _rows(array.shape)
        self.low, self.high = 0, array.nbytes
        if not parameter.is_tensor:
            self.origin = array.__array_interface__["data"][0]
            if not array.flags.c_contiguous:
                self.strides = [stride // array.itemsize for stride in array.strides]
                self.low, self.high = _reach(array.shape, array.strides, array.itemsize)

    def close_gaps(self) -> None:
        """Let the elements of a memref that overlaps no other follow each other, if they are far apart."""
        rows, allowed = _rows(self.array.shape), self.parameter.strides
        if self.high - self.low > self.array.nbytes + _WIDEST_GAPS and (allowed is None or matches(allowed, rows)):
            self.strides, self.low, self.high = rows, 0, self.array.nbytes

    def transfer(self, instance: Instance, is_inward: bool) -> None:
        array = self.array
        if array.size:
            if 0 in self.strides:  # an element that a memref repeats, however often, is copied once
                array = array[tuple(slice(None if stride else 1) for stride in self.strides)]
            view = instance.view(self.address + self.low, self.high - self.low)
            strides = [s * array.itemsize * (size > 1) for s, size in zip(self.strides, array.shape, strict=True)]
            inside: _Array = np.ndarray(array.shape, array.dtype, view, -self.low, strides)
            if is_inward:
                np.copyto(inside, array)
                instance.commit(self.address + self.low, view)
            else:
                np.copyto(array, inside)

    def describe(self, frame: bytearray) -> None:
        rank = self.array.ndim
        rest = [0] * (_MOST_RANK - rank if self.parameter.shape is None else 0)
        slots = (self.address, rank, *self.array.shape, *rest, *self.strides)
        struct.pack_into(f"<{len(slots)}q", frame, self.at, *slots)


class _Printer:
    """Sends what one call prints to `sys.stdout`."""

    _decode = None

    def __call__(self, data: bytes) -> None:
        if data and sys.stdout is not None:
            self._decode = self._decode or codecs.getincrementaldecoder("utf-8")("replace").decode
            sys.stdout.write(self._decode(data))


class SandboxedFunction(Function):
    """WebAssembly for one function. A call copies its arguments in, and its results and memrefs out."""

    def __init__(self, function: ir.Operation, check_bounds: bool, subgroup_size: int | None) -> None:
        super().__init__(symbol_of(function), signature_of(function))
        self._program = Program(function, check_bounds, subgroup_size)

    def __call__(self, *arguments: object) -> Any:
        """Return nothing, the result, or a tuple of the results."""
        program = self._program
        frame, tensors, memrefs = bytearray(program.about["frame"]), list[_Copy](), list[_Copy]()
        for array, parameter, about in zip(
            self._checked(arguments), self._parameters, program.about["arguments"], strict=True
        ):
            if isinstance(parameter, Scalar):
                frame[about["at"] : about["at"] + array.itemsize] = array.tobytes()
            elif parameter.shape is None and array.ndim > _MOST_RANK:
                raise ValueError(f'an unranked array has at most {_MOST_RANK} dimensions, except with backend="llvm"')
            else:
                (tensors if parameter.is_tensor else memrefs).append(_Copy(array, parameter, about))

        def call() -> list[Any]:
            return program.using(lambda instance: self._call(instance, frame, tensors, memrefs))

        spans = [(copy.origin + copy.low, copy.origin + copy.high, copy.is_written) for copy in memrefs]
        values = claimed(spans, call) if spans else call()
        return values[0] if len(values) == 1 else tuple(values) or None

    def _call(self, instance: Instance, frame: bytearray, tensors: list[_Copy], memrefs: list[_Copy]) -> list[Any]:
        program = self._program
        address = program.allocate(instance, len(frame))
        self._place(instance, memrefs)
        for copy in tensors:
            copy.address = program.allocate(instance, copy.high)
        for copy in tensors + memrefs:
            copy.transfer(instance, is_inward=True)
            copy.describe(frame)
        view = instance.view(address, len(frame))
        view[:] = frame
        instance.commit(address, view)
        try:
            program.run(instance, address, _Printer())
        finally:
            for copy in memrefs:
                if copy.is_written:
                    copy.transfer(instance, is_inward=False)
        slots = bytes(instance.view(address, len(frame)))
        results = zip(self._results, program.about["results"], strict=True)
        return [self._result(instance, result, slots, about["at"]) for result, about in results]

    def _place(self, instance: Instance, memrefs: list[_Copy]) -> None:
        """Find room for the memrefs. Those that overlap do so in the sandbox too."""
        groups: list[list[_Copy]] = []
        end = 0
        for copy in sorted(memrefs, key=lambda copy: copy.origin + copy.low):
            if not groups or copy.origin + copy.low >= end:
                groups.append([])
            groups[-1].append(copy)
            end = max(end, copy.origin + copy.high)
        for group in groups:
            if len(group) == 1:
                group[0].close_gaps()
            start = group[0].origin + group[0].low
            address = self._program.allocate(instance, max(copy.origin + copy.high for copy in group) - start)
            for copy in group:
                copy.address = address + copy.origin - start

    def _result(self, instance: Instance, result: Scalar | Array, slots: bytes, at: int) -> Any:
        dtype = result.dtype
        if isinstance(result, Scalar):
            return np.frombuffer(slots, dtype, 1, at)[0]
        room = _MOST_RANK if result.shape is None else len(result.shape)
        address, rank, *layout = struct.unpack_from(f"<{2 + 2 * room}q", slots, at)
        shape = layout[: min(max(rank, 0), room)]
        strides = [stride * dtype.itemsize * (size > 1) for stride, size in zip(layout[room:], shape, strict=False)]
        low, high = _reach(shape, strides, dtype.itemsize)
        if any(size < 0 for size in shape) or (
            high and not 0 <= address + low < address + high <= instance.memory_size()
        ):
            raise self._program.error("out of bounds", "a result reaches outside of the sandbox's memory")
        # A view may repeat its elements, and NumPy bounds the other sizes of an empty array too.
        if math.prod(size or 1 for size in shape) * dtype.itemsize > (
            min(1 << 32, sys.maxsize) if high else sys.maxsize
        ):
            raise self._program.error("out of bounds", f"a result of the shape {tuple(shape)} is too large")
        if not high:
            return np.empty(shape, dtype)
        inside: _Array = np.ndarray(shape, dtype, instance.view(address + low, high - low), -low, strides)
        return np.array(inside.view(np.uint8) & 1, np.bool_, order="C") if dtype.kind == "b" else inside.copy()
