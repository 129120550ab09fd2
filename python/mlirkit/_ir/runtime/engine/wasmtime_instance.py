"""Compiled modules on wasmtime, their instances, and calls into them."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import byref, c_bool, c_size_t, c_void_p
from typing import Any

from . import stacks
from .guest import PEEK, PEEK_COMMAND, Trap
from .wasmtime_api import PAYLOAD, Failure, Library, Struct


class Engine:
    """An engine and its modules, which last as long as the process. Each method may raise Failure."""

    def __init__(self, library: Library) -> None:
        self.c = c = library
        self.pointer = c.new_engine()
        self.linker = c.wasmtime_linker_new(self.pointer)
        c.check(c.wasmtime_linker_define_wasi(self.linker))
        # Converting the arguments is most of a call, so these two take them converted. All but `poll` hold the GIL.
        holding = ctypes.PyDLL(c.path)
        self.call, self.begin = holding.wasmtime_func_call_unchecked, holding.wasmtime_func_call_async
        self.call.restype = self.begin.restype = c_void_p
        self.end, self.poll_holding = holding.wasmtime_call_future_delete, holding.wasmtime_call_future_poll
        self.end.argtypes = self.poll_holding.argtypes = (c_void_p,)
        self.end.restype, self.poll_holding.restype = None, c_bool
        self.poll = c.wasmtime_call_future_poll

    def load(self, code: bytes) -> c_void_p:
        """Return a module, given its compiled code, which is trusted."""
        self.c.check(self.c.wasmtime_module_deserialize(self.pointer, code, len(code), byref(module := c_void_p())))
        return module

    def load_file(self, path: str) -> c_void_p:
        """Return a module, given a file of compiled code, which is trusted and is mapped into memory."""
        module = c_void_p()
        self.c.check(self.c.wasmtime_module_deserialize_file(self.pointer, os.fsencode(path), byref(module)))
        return module


class ModuleInstance:
    """An instance, for one caller at a time. Its functions take at most one i32, give at most one, and raise Trap."""

    _store = None
    last_words: Callable[[], str] = str
    """Says why the module trapped, if it can."""

    def __init__(self, engine: Engine, code: c_void_p) -> None:
        self._engine, c = engine, engine.c
        self._store = c.wasmtime_store_new(engine.pointer, None, None)
        self._context = context = c.wasmtime_store_context(self._store)
        c.check(c.wasmtime_context_set_wasi(context, c.wasi_config_new()))
        self._instance = self._instantiate(engine.linker, code)
        self._memory = self._export("memory")

    def _instantiate(self, linker: int, code: c_void_p) -> Any:
        c, instance, trap = self._engine.c, Struct(), c_void_p()
        c.check(c.wasmtime_linker_instantiate(linker, self._context, code, instance, byref(trap)), trap.value)
        return instance

    def add(self, part: c_void_p) -> None:
        """Give the instance a part, which puts its functions in the instance's table."""
        c = self._engine.c
        linker = c.wasmtime_linker_new(self._engine.pointer)
        try:
            c.check(c.wasmtime_linker_define_instance(linker, self._context, b"base", 4, self._instance))
            self._instantiate(linker, part)
        finally:
            c.wasmtime_linker_delete(linker)

    def __del__(self, _exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        store, self._store = self._store, None
        if store and not _exiting():
            self._engine.c.wasmtime_store_delete(store)

    def _export(self, name: str) -> Any:
        found = Struct()
        if not self._engine.c.wasmtime_instance_export_get(
            self._context, self._instance, name.encode(), len(name), found
        ):
            raise KeyError(name)
        return byref(found, PAYLOAD)

    def _raise(self, error: c_void_p, trap: c_void_p) -> None:
        """Raise what a call left in error or trap. Both are emptied first, so that nothing is freed twice."""
        taken = error.value, trap.value
        error.value = trap.value = None
        try:
            self._engine.c.check(*taken)
        except Failure as failure:
            raise Trap(self.last_words() or str(failure)) from None

    def function(self, name: str, parameters: int = 1, results: int = 1) -> Callable[[int], int]:
        """Return a way to call an export. It releases the GIL, and is safe however little stack is left."""
        return self._on_own_stack(name, parameters, results, self._engine.poll)

    def _on_own_stack(self, name: str, parameters: int, results: int, poll: Any) -> Callable[[int], int]:
        # wasmtime gives an asynchronous call a stack of its own. The guest never waits, so one poll ends the call.
        begin, end = self._engine.begin, self._engine.end
        given, taken, trap, error = Struct(), Struct(), c_void_p(), c_void_p()
        word, result = (memoryview(value).cast("B")[PAYLOAD:].cast("I") for value in (given, taken))
        arguments = (
            *(c_void_p.from_param(self._context), self._export(name)),
            *(byref(given), c_size_t.from_param(parameters), byref(taken), c_size_t.from_param(results)),
            *(byref(trap), byref(error)),
        )

        def run(argument: int) -> int:
            word[0] = argument
            future = begin(*arguments)
            try:
                poll(future)
            finally:
                end(future)
            if error or trap:
                self._raise(error, trap)
            return result[0]

        return run

    def _direct(self, name: str, words: int) -> tuple[Any, tuple[Any, ...], memoryview, c_void_p]:
        """Return a C function, its arguments, the word for the export's argument and result, and a trap's place."""
        slot, trap = Struct(), c_void_p()
        arguments = c_void_p.from_param(self._context), self._export(name), byref(slot), c_size_t.from_param(words)
        return self._engine.call, (*arguments, byref(trap)), memoryview(slot).cast("B").cast("I"), trap

    def peek_function(self, name: str, area: memoryview) -> Callable[..., tuple[int, ...]]:
        """Return `Guest.peek`, for an export that answers in place. It does not recurse, so any stack will do."""
        (call, arguments, _, trap), pack, unpack = self._direct(name, 0), PEEK_COMMAND.pack_into, PEEK.unpack

        def peek(command: int, first: int, second: int, third: int) -> tuple[int, ...]:
            pack(area, 0, command, first, second, third)
            if (error := call(*arguments)) or trap:
                self._raise(c_void_p(error), trap)
            return unpack(area)

        return peek

    def brief_function(self, name: str, parameters: int = 1) -> Callable[[int], int]:
        """Return a cheaper way to call an export. It holds the GIL, and runs on the thread's stack if that is ample."""
        (call, arguments, word, trap), thread = self._direct(name, 1), stacks.thread
        on_own_stack = self._on_own_stack(name, parameters, 1, self._engine.poll_holding)

        def run(argument: int) -> int:
            try:
                is_ample = thread.is_ample
            except AttributeError:
                stacks.measure()
                is_ample = False
            if not is_ample:
                return on_own_stack(argument)
            word[0] = argument
            if (error := call(*arguments)) or trap:
                self._raise(c_void_p(error), trap)
            return word[0]

        return run

    def memory_address(self) -> int:
        return int(self._engine.c.wasmtime_memory_data(self._context, self._memory))

    def memory_size(self) -> int:
        return int(self._engine.c.wasmtime_memory_data_size(self._context, self._memory))
