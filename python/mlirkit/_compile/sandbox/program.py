"""A function as WebAssembly, and the instances that run it. This needs no NumPy."""

from __future__ import annotations

import contextlib
import itertools
import json
import struct
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ... import ir
from ..._ir.runtime import message, protocol
from ..errors import Access, RunError, kernel_error, run_error
from ..tools import UNLOWERABLE, copy_of, operation_of, require_current
from .instance import Instance, Stopped, Write

_T = TypeVar("_T")

_FAULT, _PARTICULARS = 16, 60  # where a fault's number is, and the address of what else a kernel's has
_RECORD = struct.Struct("<2i7i7i8q")
_MOST_IDLE, _MOST_IDLE_OF_ONE, _MOST_IDLE_BYTES = 16, 4, 512 << 20  # only dropping an instance returns its memory

_idle: dict[tuple[int, int], tuple[Instance, int]] = {}
"""Instances that wait for a call, with their sizes, oldest first. Each step on it is atomic, so it has no lock."""
_numbers = itertools.count()


def module_of(source: object) -> ir.Operation:
    """Return a module that is valid and stands alone."""
    module = operation_of(source)
    if module.name == "builtin.module" and module.parent is None:
        module.verify()
    else:
        module = copy_of(module)
    require_current(module)
    return module


def translate(
    function: ir.Operation, check_bounds: bool, relaxed_simd: bool, subgroup_size: int | None
) -> tuple[bytes, Sequence[int]]:
    """Return a module, and the number of each fault's location."""
    if subgroup_size is not None and subgroup_size not in (1, 2, 4, 8, 16, 32, 64):
        raise ValueError(f"subgroup_size must be a power of two up to 64, not {subgroup_size!r}")
    flags = (0 if check_bounds else protocol.COMPILE_UNCHECKED) | (protocol.COMPILE_FUSED if relaxed_simd else 0)
    flags |= int(subgroup_size or 0) << protocol.COMPILE_SUBGROUP_SHIFT
    reply = message.Reader(function._context_()._send((protocol.CMD_COMPILE, function._h, flags), title=UNLOWERABLE))
    return reply.data(), reply.words()


def _description(wasm: bytes) -> Any:
    """Return the JSON of the first section."""
    at, size = 9, 0
    for shift in itertools.count(0, 7):
        size |= (wasm[at] & 0x7F) << shift
        at += 1
        if wasm[at - 1] < 0x80:
            break
    return json.loads(wasm[at + 1 + wasm[at] : at + size])


class Program:
    """Threads may call it at once, and take turns if it has globals to change."""

    _number = -1

    def __init__(self, function: ir.Operation, check_bounds: bool, subgroup_size: int | None) -> None:
        if sys.platform == "emscripten":
            from . import on_javascript as engine
        else:
            from . import on_wasmtime as engine
        wasm, self._locations = translate(function, check_bounds, engine.has_relaxed_simd(), subgroup_size)
        self.about, self.location = _description(wasm), function.location
        self._code, self._number = engine.load(wasm), next(_numbers)
        self._only: Instance | None = None
        self._turn, self._is_running = threading.RLock(), False

    def __del__(self, _drop: Callable[..., object] = _idle.pop, _places: range = range(_MOST_IDLE_OF_ONE)) -> None:
        for place in _places:
            _drop((self._number, place), None)

    def error(self, kind: str, text: str) -> RunError:
        return run_error(kind, text, self.location, self.about["name"])

    def using(self, call: Callable[[Instance], _T]) -> _T:
        """Return what call does with an instance whose heap is empty."""
        if self.about["stateful"]:
            return self._using_only(call)
        keys = [(self._number, place) for place in range(_MOST_IDLE_OF_ONE)]
        instance = next((idle[0] for key in keys if (idle := _idle.pop(key, None))), None) or self._code.instantiate()
        try:
            instance.reset()
            return call(instance)
        except Stopped as stopped:  # in the heap's own code, which wrong code that is unchecked has overwritten
            keys = []
            raise self.error("out of bounds", str(stopped)) from None
        finally:
            _keep(keys, instance)

    def _using_only(self, call: Callable[[Instance], _T]) -> _T:
        with self._turn:
            if self._is_running:
                raise RuntimeError(f"@{self.about['name']} has globals, and was called again from within its call")
            try:
                self._is_running = True
                instance = self._only = self._only or self._code.instantiate()
                instance.reset()
                return call(instance)
            except Stopped as stopped:
                raise self.error("out of bounds", str(stopped)) from None
            finally:
                self._is_running = False

    def allocate(self, instance: Instance, size: int) -> int:
        if size < 1 << 32 and (address := instance.allocate(size)) and address + size <= instance.memory_size():
            return address
        raise self.error(
            "out of bounds", 'the arguments do not fit the sandbox\'s 4 GiB; backend="llvm" has no such limit'
        )

    def run(self, instance: Instance, frame: int, write: Write) -> None:
        try:
            instance.run(frame, write)
        except Stopped as stopped:
            number, cause = int.from_bytes(instance.view(_FAULT, 4), "little"), str(stopped)
            if 0 < number <= len(self._locations):
                raise self._fault(instance, number) from None
            if "stack" in cause or "recursion" in cause:
                raise self.error("out of bounds", "the stack has no room for another call") from None
            is_division = any(word in cause for word in ("zero", "overflow", "unrepresentable"))
            raise self.error("division by zero" if is_division else "out of bounds", cause) from None

    def _site(self, number: int) -> tuple[str, ir.Location]:
        location = ir.Location._at(self.location.context, self._locations[number - 1])
        return self.about["faults"][number - 1]["message"], location

    def _fault(self, instance: Instance, number: int) -> RunError:
        fault, address = self.about["faults"][number - 1], int.from_bytes(instance.view(_PARTICULARS, 4), "little")
        if not 0 < address <= instance.memory_size() - _RECORD.size:
            return run_error(fault["kind"], *self._site(number), self.about["name"])
        count, rank, *words = _RECORD.unpack(instance.view(address, _RECORD.size))
        accesses = []
        for site, *ids in (words[:7], words[7:14])[: 2 if count == 2 else 1]:
            did = self._site(site) if 0 < site <= len(self._locations) else ("never comes there", None)
            accesses.append(Access(tuple(ids[:3]), tuple(ids[3:]), *did))
        index = tuple(words[14:][:rank]) if rank >= 0 else None
        return kernel_error(fault["kind"], fault.get("buffer"), index, accesses, self.about["name"])


def _keep(keys: list[tuple[int, int]], instance: Instance) -> None:
    entry = instance, instance.memory_size()
    if entry[1] > _MOST_IDLE_BYTES or not any(_idle.setdefault(key, entry) is entry for key in keys):
        return
    with contextlib.suppress(RuntimeError):  # another thread has changed it
        waiting = list(_idle.items())
        total = sum(size for _, (_, size) in waiting)
        for count, (key, (_, size)) in enumerate(waiting):
            if len(waiting) - count <= _MOST_IDLE and total <= _MOST_IDLE_BYTES:
                break
            _idle.pop(key, None)
            total -= size
