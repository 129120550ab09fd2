"""Runs compiled functions on wasmtime."""

from __future__ import annotations

import ctypes
import functools
import sys
import threading
from collections.abc import Callable, Generator
from ctypes import byref, c_size_t, c_void_p
from typing import Any

from ..._ir.runtime import forks
from ..._ir.runtime.engine import stacks, wasmtime_api
from ..._ir.runtime.engine.wasmtime_api import PAYLOAD, Failure, Struct
from .instance import Code, Instance, Stopped, Write

_WASM_STACK = 1 << 20  # which leaves Python a third of an ample stack
_OWN_STACK = 8 << 20
_PRINTED, _OUTPUT = 48, 1024  # the addresses of how many bytes there are to write, and of those
_Callback = ctypes.CFUNCTYPE(c_void_p, c_void_p)  # C lets a function ignore its other arguments


def has_relaxed_simd() -> bool:
    return True


class _Engine:
    """It lasts as long as the process."""

    def __init__(self) -> None:
        self.c = c = wasmtime_api.Library(wasmtime_api.find())
        config = c.new_config()
        c.wasmtime_config_max_wasm_stack_set(config, _WASM_STACK)
        c.wasmtime_config_memory_init_cow_set(config, False)  # it would take a file descriptor for each module
        self.engine = c.wasm_engine_new_with_config(config)
        parameters, results = Struct(), Struct()
        c.wasm_valtype_vec_new(parameters, 2, (c_void_p * 2)(c.wasm_valtype_new(0), c.wasm_valtype_new(0)))
        c.wasm_valtype_vec_new(results, 0, None)
        self.write_type = c.wasm_functype_new(parameters, results)
        # These take their arguments converted. The first holds the GIL.
        self.call_briefly: Any = ctypes.PyDLL(c.path).wasmtime_func_call_unchecked
        self.call: Any = ctypes.CDLL(c.path).wasmtime_func_call_unchecked
        self.call_briefly.restype = self.call.restype = c_void_p


_engine = functools.cache(_Engine)


def _on_ample_stack(work: Callable[[], Any], cancel: Callable[[], object] = tuple) -> Any:
    """Return what work does, in this thread if its stack is large enough. cancel makes it end soon."""
    if not hasattr(stacks.thread, "is_ample"):
        stacks.measure()
    if stacks.thread.is_ample:
        return work()
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as pool:
        try:
            with forks.starting:
                usual = threading.stack_size(_OWN_STACK)
                try:
                    outcome = pool.submit(work)
                finally:
                    threading.stack_size(usual)
            return outcome.result()
        except BaseException:
            cancel()
            raise


class WasmtimeCode(Code):
    _module = None

    def __init__(self, wasm: bytes) -> None:
        with forks.starting:
            self._engine = engine = _engine()
        self._module = module = c_void_p()
        try:
            engine.c.check(
                _on_ample_stack(lambda: engine.c.wasmtime_module_new(engine.engine, wasm, len(wasm), byref(module)))
            )
        except Failure as failure:
            raise RuntimeError(f"wasmtime cannot compile the function: {failure}") from None

    def __del__(self, _exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if self._module and not _exiting():
            self._engine.c.wasmtime_module_delete(self._module)

    def instantiate(self) -> Instance:
        return _WasmtimeInstance(self._engine, self._module)


class _Listener:
    """Answers the code's calls of `write`."""

    write: Write
    memory: memoryview
    error: BaseException | None = None
    is_cancelled = False
    trap: int | None = None  # that ends a call, and then is wasmtime's

    def answers(self) -> Generator[int | None, object, None]:
        """Yield the result of each call.

        A function would not do: a signal's handler may raise an exception before its first line, and ctypes would
        drop that and give wasmtime no result. A generator resumes inside its `try`.
        """
        while True:
            try:
                while True:
                    yield None
                    if self.is_cancelled:
                        raise KeyboardInterrupt
                    size = min(int.from_bytes(self.memory[_PRINTED : _PRINTED + 4], "little"), 4096)
                    self.write(bytes(self.memory[_OUTPUT : _OUTPUT + size]))
            except GeneratorExit:
                return
            except BaseException as error:
                self.error = error
                yield self.trap


class _WasmtimeInstance(Instance):
    _store = None

    def __init__(self, engine: _Engine, module: c_void_p | None) -> None:
        self._engine, c = engine, engine.c
        self._listener = listener = _Listener()
        # The callback resumes whichever generator this list has, and runs no Python to find it.
        self._answers: list[Any] = [None]
        current = iter(functools.partial(self._answers.__getitem__, 0), ())
        self._callback = _Callback(functools.partial(next, map(next, current)))
        self._store = c.wasmtime_store_new(engine.engine, None, None)
        self._context = context = c.wasmtime_store_context(self._store)
        write, self._instance, self._trap = Struct(), Struct(), c_void_p()
        c.wasmtime_func_new_unchecked(context, engine.write_type, self._callback, None, None, byref(write, PAYLOAD))
        try:
            c.check(c.wasmtime_instance_new(context, module, write, 1, self._instance, byref(self._trap)))
        except Failure as failure:
            raise MemoryError(f"cannot start a sandbox, which reserves over 4 GiB of addresses: {failure}") from None
        self._memory = self._export("memory")
        # All 4 GiB are reserved, so the memory never moves.
        start = c.wasmtime_memory_data(context, self._memory)
        self._bytes = listener.memory = memoryview((ctypes.c_char * (1 << 32)).from_address(start)).cast("B")
        slot = Struct()
        self._word = memoryview(slot).cast("B").cast("I")
        self._reset, self._allocate, self._run = (
            (c_void_p.from_param(context), self._export(name), byref(slot), c_size_t.from_param(1), byref(self._trap))
            for name in ("reset", "allocate", "run")
        )

    def __del__(self, _exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        store, self._store = self._store, None
        if store and not _exiting():
            self._engine.c.wasmtime_store_delete(store)
            if self._listener.trap and not self._listener.error:
                self._engine.c.wasm_trap_delete(self._listener.trap)

    def _export(self, name: str) -> Any:
        found = Struct()
        self._engine.c.wasmtime_instance_export_get(self._context, self._instance, name.encode(), len(name), found)
        return byref(found, PAYLOAD)

    def _call(self, call: Any, arguments: tuple[Any, ...], argument: int) -> int:
        self._word[0], self._trap.value = argument, None
        if (error := call(*arguments)) or self._trap:
            try:
                self._engine.c.check(error, self._trap.value)
            except Failure as failure:
                raise Stopped(str(failure).removeprefix("1: ").removeprefix("wasm trap: ")) from None
        return self._word[0]

    def reset(self) -> None:
        self._call(self._engine.call_briefly, self._reset, 0)

    def allocate(self, size: int) -> int:
        return self._call(self._engine.call_briefly, self._allocate, size)

    def run(self, frame: int, write: Write) -> None:
        listener = self._listener
        if listener.error or self._answers[0] is None:
            self._answers[0], listener.trap, listener.error = None, None, None
            listener.trap, answers = self._engine.c.wasmtime_trap_new(b"stop\0", 5), listener.answers()
            next(answers)
            if listener.error:
                raise listener.error
            self._answers[0] = answers
        listener.write, listener.is_cancelled = write, False
        try:
            _on_ample_stack(
                lambda: self._call(self._engine.call, self._run, frame),
                lambda: setattr(listener, "is_cancelled", True),
            )
        except Stopped:
            if listener.error is None:
                raise
            error, listener.error = listener.error, Stopped()  # the error's frames would keep the arguments
            raise error from None

    def memory_size(self) -> int:
        return int(self._engine.c.wasmtime_memory_data_size(self._context, self._memory))

    def view(self, address: int, size: int) -> memoryview:
        return self._bytes[address : address + size]


load = WasmtimeCode
