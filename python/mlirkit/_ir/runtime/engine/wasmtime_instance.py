"""A compiled module on wasmtime, its instances, and calls into them."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import byref, c_bool, c_size_t, c_void_p
from typing import Any

from . import stacks
from .guest import REPLY_HEADER, SHORT_REPLY, SHORT_REQUEST, Trap
from .wasmtime_api import PAYLOAD, Failure, Library, Struct


class Module:
    """An engine and its one module, which last as long as the process. Each method may raise Failure."""

    def __init__(self, library: Library) -> None:
        self.c = c = library
        self.engine = c.new_engine()
        self.linker = c.wasmtime_linker_new(self.engine)
        c.check(c.wasmtime_linker_define_wasi(self.linker))
        self.code = c_void_p()
        # Converting the arguments is most of a call, so these two take them converted. All but `poll` hold the GIL.
        holding = ctypes.PyDLL(c.path)
        self.call, self.begin = holding.wasmtime_func_call_unchecked, holding.wasmtime_func_call_async
        self.call.restype = self.begin.restype = c_void_p
        self.end, self.poll_holding = holding.wasmtime_call_future_delete, holding.wasmtime_call_future_poll
        self.end.argtypes = self.poll_holding.argtypes = (c_void_p,)
        self.end.restype, self.poll_holding.restype = None, c_bool
        self.poll = c.wasmtime_call_future_poll

    def load(self, code: bytes) -> None:
        """Take the module from compiled code, which is trusted."""
        self.c.check(self.c.wasmtime_module_deserialize(self.engine, code, len(code), byref(self.code)))

    def load_file(self, path: str) -> None:
        """Take the module from a file of compiled code, which is trusted and is mapped into memory."""
        self.c.check(self.c.wasmtime_module_deserialize_file(self.engine, os.fsencode(path), byref(self.code)))


class ModuleInstance:
    """An instance, for one caller at a time. Its functions take at most one i32, give at most one, and raise Trap."""

    _store = None
    last_words: Callable[[], str] = str
    """Says why the module trapped, if it can."""

    def __init__(self, module: Module) -> None:
        self._module, c = module, module.c
        self._store = c.wasmtime_store_new(module.engine, None, None)
        self._context = context = c.wasmtime_store_context(self._store)
        c.check(c.wasmtime_context_set_wasi(context, c.wasi_config_new()))
        self._instance, trap = Struct(), c_void_p()
        error = c.wasmtime_linker_instantiate(module.linker, context, module.code, self._instance, byref(trap))
        c.check(error, trap.value)
        self._memory = self._export("memory")

    def __del__(self, _exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        store, self._store = self._store, None
        if store and not _exiting():
            self._module.c.wasmtime_store_delete(store)

    def _export(self, name: str) -> Any:
        found = Struct()
        if not self._module.c.wasmtime_instance_export_get(
            self._context, self._instance, name.encode(), len(name), found
        ):
            raise KeyError(name)
        return byref(found, PAYLOAD)

    def _raise(self, error: c_void_p, trap: c_void_p) -> None:
        """Raise what a call left in error or trap. Both are emptied first, so that nothing is freed twice."""
        taken = error.value, trap.value
        error.value = trap.value = None
        try:
            self._module.c.check(*taken)
        except Failure as failure:
            raise Trap(self.last_words() or str(failure)) from None

    def function(self, name: str, parameters: int = 1, results: int = 1) -> Callable[[int], int]:
        """Return a way to call an export. It releases the GIL, and is safe however little stack is left."""
        return self._on_own_stack(name, parameters, results, self._module.poll)

    def _on_own_stack(self, name: str, parameters: int, results: int, poll: Any) -> Callable[[int], int]:
        # wasmtime gives an asynchronous call a stack of its own. The guest never waits, so one poll ends the call.
        begin, end = self._module.begin, self._module.end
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

    def _direct(self, name: str) -> tuple[Any, tuple[Any, ...], memoryview, c_void_p]:
        """Return a C function, its arguments, the word for the export's argument and result, and a trap's place."""
        slot, trap = Struct(), c_void_p()
        arguments = c_void_p.from_param(self._context), self._export(name), byref(slot), c_size_t.from_param(1)
        return self._module.call, (*arguments, byref(trap)), memoryview(slot).cast("B").cast("I"), trap

    def peek_function(self, name: str, memory: memoryview, area: int) -> Callable[..., tuple[int, ...]]:
        """Return `Guest.peek`. Its commands do not recurse, so any stack will do."""
        call, arguments, word, trap = self._direct(name)
        pack, size, unpack, header = (
            SHORT_REQUEST.pack_into,
            SHORT_REQUEST.size,
            SHORT_REPLY.unpack_from,
            REPLY_HEADER.size,
        )

        def peek(command: int, first: int, second: int, third: int) -> tuple[int, ...]:
            pack(memory, area, command, first, second, third)
            word[0] = size
            if (error := call(*arguments)) or trap:
                self._raise(c_void_p(error), trap)
            at = word[0]
            return () if memory[at + 4] else unpack(memory, at + header)  # within protocol.REPLY_ROOM

        return peek

    def brief_function(self, name: str, parameters: int = 1) -> Callable[[int], int]:
        """Return a cheaper way to call an export. It holds the GIL, and runs on the thread's stack if that is ample."""
        (call, arguments, word, trap), thread = self._direct(name), stacks.thread
        on_own_stack = self._on_own_stack(name, parameters, 1, self._module.poll_holding)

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
        return int(self._module.c.wasmtime_memory_data(self._context, self._memory))

    def memory_size(self) -> int:
        return int(self._module.c.wasmtime_memory_data_size(self._context, self._memory))
