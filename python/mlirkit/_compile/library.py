"""Compiles LLVM IR for this machine, links it and loads it into this process."""

from __future__ import annotations

import ctypes
import functools
import os
import re
import shutil
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterable
from pathlib import Path

from .. import _llvm
from . import llvm_text, names
from .tools import Tools, run_llvm

Paths = Iterable[str | os.PathLike[str]]


class Library:
    """Native code. It is linked and loaded at the first look-up, so that symbols can be defined until then.

    It is unloaded with this object: whoever holds an address must hold this too.
    """

    def __init__(self, tools: Tools, code: str, opt_level: int, shared_libs: Paths) -> None:
        if isinstance(shared_libs, (str, bytes, os.PathLike)):
            raise TypeError("shared_libs must be a list of paths, not one path")
        self._linker, self._llc = _find_linker(tools.release), tools.path("llc")
        self._dependencies = [path for path in map(_load_dependency, shared_libs) if path]
        self._runner_utils = _runner_utils(tools.path("mlir-translate"))
        functions = llvm_text.headers(code)
        self._imports = {function.name for function in functions if not function.is_defined}
        self._has_destructors = "\n@llvm.global_dtors = " in code
        self._addresses: dict[bytes, int] = {}
        self._owners: list[object] = []
        self._loaded: ctypes.CDLL | None = None
        self._lock = threading.RLock()

        self._target = [f"-mtriple={_host_triple(self._llc)}", "-mcpu=native", "-relocation-model=pic"]
        self._run, self._level = functools.partial(run_llvm, tools.release), opt_level
        source = code + llvm_text.packed_entries(functions) + llvm_text.bfloat_rounding(code, functions)
        # Code is reached through its packed entries, so its other names are free to change.
        hidden = names.known_to_this_process(code)
        self._original = source if hidden else None
        self._object_code = self._compile(llvm_text.renamed(source, hidden))

    def _compile(self, code: str) -> bytes:
        source, options = code.encode(), [f"-O{self._level}", *self._target]
        if self._level:
            source = self._run("opt", options, source)
        return self._run("llc", [*options, "-filetype=obj"], source)

    def object_code(self) -> bytes:
        """Return an object file in which everything has the name that the module gave it."""
        return self._object_code if self._original is None else self._compile(self._original)

    def define(self, name: bytes, address: int, owner: object) -> None:
        """Make a function that the code declares stand for an address, which owner keeps valid."""
        with self._lock:
            if name not in self._imports:
                return
            if self._loaded is not None:
                raise RuntimeError(f"{name.decode()} must be registered before the first lookup, invoke or initialize")
            self._addresses[name] = address
            self._owners.append(owner)

    def address(self, name: str) -> int:
        """Return the address of a function, or 0."""
        library = self.load()
        try:
            return 0 if "\0" in name else ctypes.cast(library[name], ctypes.c_void_p).value or 0
        except AttributeError:
            return 0

    def load(self) -> ctypes.CDLL:
        """Link and load the code, once, which runs its constructors. After a failure it may be tried again."""
        with self._lock:
            if self._loaded is None:
                with tempfile.TemporaryDirectory(prefix="mlirkit-") as folder:
                    self._loaded = _open(self._link(Path(folder)))
                unload = weakref.finalize(self, _close, self._loaded._handle, self._owners)
                # Destructors may call Python, so they cannot wait until it is gone. Other code may still be running.
                unload.atexit = self._has_destructors
            return self._loaded

    def _link(self, folder: Path) -> str:
        objects = {folder / "module.o": self._object_code}
        if self._addresses:
            forwarders = llvm_text.forwarders(self._addresses).encode()
            objects[folder / "runtime.o"] = _output(self._llc, [*self._target, "-filetype=obj"], forwarders)
        for path, content in objects.items():
            path.write_bytes(content)
        output = str(folder / "module.so")
        if sys.platform == "darwin":
            options = ["-undefined", "dynamic_lookup", "-dead_strip_dylibs"]
        else:
            # Without -Bsymbolic, a call to the module's own `read` or `main` would go to the process's.
            options = ["-Bsymbolic", "-z", "noexecstack", "--as-needed"]
        for library in self._runner_utils[:1]:
            options += ["-rpath", os.path.dirname(library)]
        libraries = [*self._dependencies, *self._runner_utils]
        if not re.search(r"(^|-)ld(\.|-\d|$)", os.path.basename(self._linker)):
            options = [word for option in options for word in ("-Xlinker", option)]
            libraries.append("-lm")
        _output(self._linker, ["-shared", "-o", output, *options, *map(str, objects), *libraries])
        return output


def _output(program: str, arguments: list[str], stdin: bytes = b"") -> bytes:
    done = _llvm.run(program, arguments, stdin)
    if done.returncode:
        raise _llvm.ToolError(f"{program} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def _find_linker(release: int) -> str:
    if os.name != "posix":
        raise _llvm.ToolError("running native code needs Linux or macOS")
    chosen = os.environ.get("MLIRKIT_LINKER")
    # A C compiler comes first, since it adds the routines that LLVM calls for wide integers and halves.
    names = [chosen] if chosen else ["cc", "gcc", f"clang-{release}", "clang", f"ld.lld-{release}", "ld.lld", "ld"]
    for path in filter(None, map(shutil.which, names)):
        return os.path.abspath(path)
    where = f"at {chosen!r}, which MLIRKIT_LINKER names" if chosen else "on PATH"
    raise _llvm.ToolError(
        f"a C compiler or a linker is needed, but none was found {where}. Install one (apt install gcc, or "
        "conda install -c conda-forge c-compiler), or set MLIRKIT_LINKER to its path."
    )


@functools.cache
def _host_triple(llc: str) -> str:
    found = re.search(rb"Default target: (\S+)", _output(llc, ["--version"]))
    if not found:
        raise _llvm.ToolError(f"{llc} has no default target, so it cannot compile for this machine")
    return found[1].decode()


def _runner_utils(mlir_translate: str) -> list[str]:
    """Return MLIR's support libraries, which lowered code calls to copy strided memrefs and to print."""
    names = "libmlir_c_runner_utils", "libmlir_runner_utils"
    return [path for name in names for path in support_library(mlir_translate, name)]


def support_library(mlir_translate: str, name: str) -> list[str]:
    """Return the path of one of the libraries that were installed with a tool, if it was."""
    folder = Path(mlir_translate).resolve().parent.parent / "lib"
    return [str(path) for path in sorted(folder.glob(f"{name}.*")) if {".so", ".dylib"} & {*path.suffixes}][:1]


def _load_dependency(library: str | os.PathLike[str]) -> str | None:
    """Load a library for good. Return its path to link with, or None if it is a name that the system resolves."""
    name = os.fspath(library)
    path = os.path.abspath(name) if os.path.isfile(name) else None
    try:
        ctypes.CDLL(path or name, ctypes.RTLD_LOCAL if path else ctypes.RTLD_GLOBAL)
    except OSError as error:
        raise RuntimeError(f"cannot load the shared library {name!r}: {error}") from None
    return path


def _open(path: str) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(path, os.RTLD_NOW | os.RTLD_LOCAL)
    except OSError as error:
        if missing := re.search(r"undefined symbol: (.*)", str(error)):
            raise RuntimeError(
                f"the module uses {missing[1]}, which nothing defines: name its library in shared_libs, "
                "or give it to ExecutionEngine.register_runtime"
            ) from None
        raise RuntimeError(f"cannot load the compiled module: {error}. TMPDIR must allow running code.") from None


def _close(handle: int, _owners: list[object]) -> None:
    ctypes.CDLL(None).dlclose(ctypes.c_void_p(handle))
