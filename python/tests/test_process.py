"""Small stacks, forks and signal handlers cannot turn an exception into a crash or a hang."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs processes, fork and /proc")

PRELUDE = """
import faulthandler, io, os, signal, sys, threading
from mlirkit import ir

signal.alarm(600)

def in_thread(size, work):
    threading.stack_size(size)
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()

def nest():
    deep = "[" * 250 + "]" * 250
    with ir.Context():
        module = ir.Module.parse("module {" * 250 + f"module attributes {{a.b = {deep}}} {{}}" + "}" * 250)
        module.operation.write_bytecode(bytecode := io.BytesIO())
        copy = ir.Module.parse(bytecode.getvalue()).operation.clone(ip=False)
        print(copy.verify() and deep in str(copy))
        copy.erase()

def exhaust():
    import ctypes
    with ir.Context() as context:
        ir.Module.parse("")
        guest = context._guest
        limit = guest._instance._engine.c["wasmtime_store_limiter"]
        limit(ctypes.c_void_p(guest._instance._store), *map(ctypes.c_int64, (guest.memory_size(), -1, -1, -1, -1)))
        try:
            ir.Module.parse(b" " * guest.memory_size())
        except RuntimeError as error:
            print("this context is lost" in str(error) and " memory" in str(error), flush=True)
"""


def run(code):
    """Return the words that a script prints. It must neither fail nor warn."""
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1])}
    command = [sys.executable, "-W", "error", "-c", PRELUDE + textwrap.dedent(code)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.mark.parametrize("kibibytes", [64, 128, 512])
def test_the_core_starts_and_nests_to_the_limit_in_a_thread_with_a_small_stack(kibibytes):
    assert run(f"in_thread({kibibytes} << 10, nest)") == ["True"]


def test_the_smallest_stack_that_python_allows_will_do():
    # Python cannot import much on such a stack, so the main thread goes first.
    assert run("nest(); in_thread(32 << 10, nest)") == ["True", "True"]


def test_the_core_runs_where_recursion_has_used_up_a_large_stack():
    code = """
    import ctypes, functools
    sys.setrecursionlimit(1 << 20)
    nest()
    context, text = ir.Context(), "module {" * 250 + "}" * 250

    def stack_pointer():
        with open("/proc/thread-self/syscall") as file:
            return int(file.read().split()[-2], 16)

    def descend(top, _=None):
        if top - stack_pointer() < (2048 - 96) << 10:
            sorted([0], key=functools.partial(descend, top))  # a sort takes kilobytes of the C stack
        else:
            print(str(ir.Module.parse(text, context)).count("module"))

    in_thread(2048 << 10, lambda: descend(stack_pointer()))
    """
    if not os.path.exists("/proc/thread-self/syscall"):
        pytest.skip("the kernel does not show the stack pointer")
    assert run(code) == ["True", "250"]


def test_a_brief_call_leaves_only_a_small_stack():
    code = """
    from mlirkit._ir.runtime.engine import stacks, wasmtime_guest
    start = wasmtime_guest.WasmtimeGuest.__init__

    def start_brief(self):
        start(self)
        self._run = self._instance.brief_function("mlirkit_run")

    wasmtime_guest.WasmtimeGuest.__init__ = start_brief
    for size in 8192, 64, 8192, 64:
        in_thread(size << 10, lambda: (nest(), print(size if stacks.thread.is_ample else "small")))
    """
    assert run(code) == ["True", "8192", "True", "small"] * 2


@pytest.mark.parametrize(
    "steps",
    [
        "faulthandler.enable(); exhaust()",
        "ir.Module.parse('', ir.Context()); faulthandler.enable(); exhaust()",
        "faulthandler.enable(); ir.Module.parse('', ir.Context()); faulthandler.disable(); exhaust()",
        "in_thread(64 << 10, exhaust)",
    ],
)
def test_running_out_of_memory_is_an_exception(steps):
    assert run(f"{steps}; nest()") == ["True", "True"]


def test_running_out_of_memory_starts_no_thread_and_is_an_exception_after_a_fork_too():
    code = """
    exhaust()
    print(len(os.listdir("/proc/self/task")), flush=True)
    if os.fork() == 0:
        signal.alarm(120)
        exhaust()
        os._exit(0)
    print(os.wait()[1])
    """
    assert run(code) == ["True", "1", "True", "0"]
