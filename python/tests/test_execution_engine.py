"""`ExecutionEngine` and `mlirkit.runtime`."""

import ctypes
import gc
import runpy
import subprocess
import tempfile
import weakref
from pathlib import Path

import numpy as np
import pytest
from conftest import find_tool
from numpy.testing import assert_array_equal

from mlirkit import _mlir_libs, ir, runtime
from mlirkit.compile import ToolError
from mlirkit.execution_engine import ExecutionEngine
from mlirkit.passmanager import PassManager

CALLER = """
llvm.func @_mlir_ciface_outside(f64, i32) -> f64
llvm.func @_mlir_ciface_f(%x: f64, %n: i32) -> f64 {
  %y = llvm.call @_mlir_ciface_outside(%x, %n) : (f64, i32) -> f64
  llvm.return %y : f64
}"""
Outside = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double, ctypes.c_int32)


@pytest.fixture
def tools(context):
    for name in ("mlir-opt-22", "mlir-translate-22", "opt-22", "llc-22", "cc"):
        find_tool(name)


def call(engine):
    result = ctypes.c_double()
    engine.invoke("f", *map(ctypes.pointer, (ctypes.c_double(1.5), ctypes.c_int32(4), result)))
    return result.value


def test_convolution_equals_numpy(tools):
    module = runpy.run_path(str(Path(__file__).parents[2] / "examples/compile/numpy_convolution.py"))["build"]()
    module.body.operations[0].attributes["llvm.emit_c_interface"] = ir.UnitAttr.get(module.context)
    passes = "one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops,lower-affine,convert-scf-to-cf"
    pipeline = f"builtin.module({passes},convert-to-llvm,reconcile-unrealized-casts)"
    PassManager.parse(pipeline, module.context).run(module.operation)

    random = np.random.default_rng(0)
    images, filters = (random.integers(-4, 5, shape).astype(np.float32) for shape in [(2, 9, 8, 3), (3, 2, 3, 5)])
    images = images[::-1]
    result = runtime.make_nd_memref_descriptor(4, ctypes.c_float)()
    descriptors = [result, *map(runtime.get_ranked_memref_descriptor, (images, filters))]
    ExecutionEngine(module, opt_level=3).invoke("convolve", *(ctypes.pointer(ctypes.pointer(d)) for d in descriptors))
    windows = np.lib.stride_tricks.sliding_window_view(images, (3, 2), axis=(1, 2))[:, ::2, ::2]
    expected = np.einsum("nhwcij,ijcf->nhwf", windows, filters)
    assert_array_equal(runtime.ranked_memref_to_numpy(ctypes.pointer(result)), expected, strict=True)


def test_callbacks(tools, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    engine = ExecutionEngine(ir.Module.parse(CALLER))
    with pytest.raises(RuntimeError, match="uses _mlir_ciface_outside, which nothing defines"):
        call(engine)
    engine.register_runtime("outside", Outside(lambda x, n: x * n))
    gc.collect()
    assert call(engine) == 6
    assert not list(tmp_path.iterdir())
    with pytest.raises(RuntimeError, match="before the first lookup"):
        engine.register_runtime("outside", Outside(lambda x, n: 0))
    assert engine.raw_lookup("absent") == 0
    with pytest.raises(RuntimeError, match="Unknown function absent"):
        engine.invoke("absent")

    function, result = engine.lookup("f"), ctypes.c_double()
    del engine
    gc.collect()
    values = (ctypes.c_double(2), ctypes.c_int32(5), result)
    function((ctypes.c_void_p * 3)(*map(ctypes.addressof, values)))
    assert result.value == 10


def test_each_engine_has_its_own_libraries(tools, tmp_path):
    results = []
    for operator in "+-":
        library = tmp_path / f"lib, {operator}.so"
        source = f"double _mlir_ciface_outside(double x, int n) {{ return x {operator} n; }}"
        subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", library], input=source, text=True, check=True)
        results.append(call(ExecutionEngine(ir.Module.parse(CALLER), opt_level=0, shared_libs=[library])))
    assert results == [5.5, -2.5]
    with pytest.raises(RuntimeError, match=r"cannot load the shared library .*absent\.so"):
        ExecutionEngine(ir.Module.parse(CALLER), shared_libs=[tmp_path / "absent.so"])


def test_constructors_destructors_and_the_object_file(tools, tmp_path, monkeypatch):
    monkeypatch.setenv("MLIRKIT_LINKER", find_tool("ld"))
    module = ir.Module.parse("""
    llvm.func @_mlir_ciface_tell()
    llvm.func @hook() {
      llvm.call @_mlir_ciface_tell() : () -> ()
      llvm.return
    }
    llvm.mlir.global_ctors ctors = [@hook], priorities = [0 : i32], data = [#llvm.zero]
    llvm.mlir.global_dtors dtors = [@hook], priorities = [0 : i32], data = [#llvm.zero]""")
    engine, calls = ExecutionEngine(module), []
    engine.dump_to_object_file(str(tmp_path / "module.o"))
    assert "T hook" in subprocess.check_output([find_tool("llvm-nm-22"), tmp_path / "module.o"], text=True)
    engine.register_runtime("tell", ctypes.CFUNCTYPE(None)(lambda: calls.append(1)))
    assert not calls
    engine.initialize()
    engine.initialize()
    assert len(calls) == 1
    del engine
    gc.collect()
    assert len(calls) == 2


def test_a_module_that_is_not_lowered(tools, capsys):
    with pytest.raises(RuntimeError, match="Failure while creating the ExecutionEngine"):
        ExecutionEngine(ir.Module.parse('func.func @f() { return } loc("f.py":2:1)'))
    assert 'loc("f.py":2:1): error: cannot be converted to LLVM IR' in capsys.readouterr().err


def test_a_missing_linker_says_what_to_install(tools, monkeypatch, tmp_path):
    monkeypatch.setenv("MLIRKIT_LINKER", str(tmp_path / "cc"))
    with pytest.raises(ToolError, match="apt install gcc"):
        ExecutionEngine(ir.Module.create())


@pytest.mark.parametrize(
    "name",
    ["bool_", "int8", "uint64", "float16", "complex64", "complex128", "bfloat16", "float8_e5m2", "float8_e4m3fn"],
)
def test_descriptors_view_the_same_memory(name):
    dtype = getattr(np, name, None) or getattr(pytest.importorskip("ml_dtypes"), name)
    whole = np.arange(12).reshape(3, 4).astype(dtype)
    for array in (whole, whole.T[::-1, 1:], whole[1, 2, ...], whole[:0]):
        ranked = ctypes.pointer(runtime.get_ranked_memref_descriptor(array))
        unranked = ctypes.pointer(runtime.get_unranked_memref_descriptor(array))
        for view in (runtime.ranked_memref_to_numpy(ranked), runtime.unranked_memref_to_numpy(unranked, dtype)):
            assert_array_equal(view, array, strict=True)
            assert np.shares_memory(view, whole) == bool(array.size)


def test_a_descriptor_counts_in_elements_and_keeps_its_array():
    array = np.arange(12.0).reshape(3, 4)[:, ::2]
    alive, descriptor = weakref.ref(array), runtime.get_ranked_memref_descriptor(array)
    del array
    assert alive() is not None
    assert (list(descriptor.shape), list(descriptor.strides)) == ([3, 2], [4, 2])
    descriptor.offset = 1
    assert runtime.ranked_memref_to_numpy(ctypes.pointer(descriptor)).tolist() == [[1, 3], [5, 7], [9, 11]]


def test_arrays_that_no_descriptor_can_describe():
    with pytest.raises(ValueError, match="not multiples"):
        runtime.get_ranked_memref_descriptor(np.zeros(3, "i4,i1")["f0"])
    with pytest.raises(ValueError, match="byte order"):
        runtime.get_ranked_memref_descriptor(np.zeros(3, np.dtype("f4").newbyteorder()))


def test_support_libraries_are_sought_where_upstream_has_them(tools):
    folder = Path(_mlir_libs.__file__).parent
    module = ir.Module.parse("""
      llvm.func @mlirAsyncRuntimGetNumWorkerThreads() -> i64
      llvm.func @_mlir_ciface_f() -> i64 {
        %n = llvm.call @mlirAsyncRuntimGetNumWorkerThreads() : () -> i64
        llvm.return %n : i64
      }""")
    engine = ExecutionEngine(module, shared_libs=[folder / "libmlir_async_runtime.so", folder / "libmlir_none.so"])
    threads = ctypes.c_int64()
    engine.invoke("f", ctypes.pointer(threads))
    assert threads.value > 0
