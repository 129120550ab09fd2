"""The lifetimes of buffers in native code that shares some of them with other code."""

import subprocess

import numpy as np
import pytest
from conftest import find_tool
from numpy.testing import assert_array_equal

from mlirkit import ir
from mlirkit.compile import RunError, to_function

# `first` reads through the pointer that only the allocator should need. `__kmpc_fork_call` runs one more thread.
LIBRARY = """
#include <pthread.h>
#include <stdlib.h>
typedef struct { long *allocated, *aligned, offset, size, stride; } Row;
void _mlir_ciface_make(Row *row) {
  long *data = malloc(4 * sizeof(long));
  for (int i = 0; i < 4; i++) data[i] = 10 + i;
  *row = (Row){data, data, 0, 4, 1};
}
void _mlir_ciface_same(Row *row, Row *given) { *row = *given; }
long _mlir_ciface_first(Row *row) { return row->allocated[0]; }

typedef struct { void (*body)(int *, int *, void *); void *data; } Task;
static void *run(void *task) { int id = 0; ((Task *)task)->body(&id, &id, ((Task *)task)->data); return 0; }
int __kmpc_global_thread_num(void *where) { return 0; }
void __kmpc_fork_call(void *where, int count, void (*body)(int *, int *, void *), void *data) {
  pthread_t thread;
  pthread_create(&thread, 0, run, &(Task){body, data});
  pthread_join(thread, 0);
}
"""
DECLARATIONS = """
!row = memref<4xi64>
!descriptor = !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
func.func private @make() -> !row attributes {llvm.emit_c_interface}
func.func private @same(!row) -> !row attributes {llvm.emit_c_interface}
func.func private @first(!row) -> i64 attributes {llvm.emit_c_interface}
llvm.func @free(!llvm.ptr)
func.func private @pass(%m: !row) -> !row { return %m : !row }
"""
NEW = """%zero = index.constant 0
%ten = arith.constant 10 : i64
%new = memref.alloc() : !row
linalg.fill ins(%ten : i64) outs(%new : !row)
"""
POINTER = """%descriptor = builtin.unrealized_conversion_cast %new : !row to !descriptor
%pointer = llvm.extractvalue %descriptor[0] : !descriptor
"""
# Each gives %x the value 10, and leaves no buffer.
SHARING = {
    "from C": """%zero = index.constant 0
        %m = call @make() : () -> !row
        %x = memref.load %m[%zero] : !row
        memref.dealloc %m : !row""",
    "through C": f"""{NEW} %m = call @same(%new) : (!row) -> !row
        %x = call @first(%m) : (!row) -> i64
        memref.dealloc %m : !row""",
    "to C through a call and a loop": f"""{NEW} %passed = call @pass(%new) : (!row) -> !row
        %x, %m = affine.for %i = 0 to 2 iter_args(%_ = %ten, %carried = %passed) -> (i64, !row) {{
          %e = func.call @first(%carried) : (!row) -> i64
          affine.yield %e, %carried : i64, !row
        }}
        memref.dealloc %m : !row""",
    "to C through memory": f"""{NEW} %cell = memref.alloca() : memref<!row>
        memref.store %new, %cell[] : memref<!row>
        %m = memref.load %cell[] : memref<!row>
        %x = call @first(%m) : (!row) -> i64
        memref.dealloc %m : !row""",
    "to C through a pointer to a function": f"""{NEW} %first = func.constant @first : (!row) -> i64
        %x = func.call_indirect %first(%new) : (!row) -> i64
        memref.dealloc %new : !row""",
    "cast and freed": f"""{NEW} {POINTER} %x = llvm.load %pointer : !llvm.ptr -> i64
        llvm.call @free(%pointer) : (!llvm.ptr) -> ()""",
    "freed by its address": f"""{NEW} %x = memref.load %new[%zero] : !row
        %address = memref.extract_aligned_pointer_as_index %new : !row -> index
        %integer = arith.index_cast %address : index to i64
        %pointer = llvm.inttoptr %integer : i64 to !llvm.ptr
        llvm.call @free(%pointer) : (!llvm.ptr) -> ()""",
    "freed by another thread": f"""{NEW} %x = memref.load %new[%zero] : !row
        omp.parallel {{
          memref.dealloc %new : !row
          omp.terminator
        }}""",
}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    for name in ("mlir-opt-22", "mlir-translate-22", "opt-22", "llc-22"):
        find_tool(name)
    path = tmp_path_factory.mktemp("foreign") / "foreign.so"
    command = [find_tool("cc"), "-shared", "-fPIC", "-pthread", "-xc", "-", "-o", path]
    subprocess.run(command, input=LIBRARY, text=True, check=True)
    return lambda text, **options: to_function(
        ir.Module.parse(DECLARATIONS + text, ir.Context()), "f", shared_libs=[path], **options
    )


@pytest.mark.parametrize("sharing", SHARING)
def test_buffers_that_are_not_shared_keep_their_checks(compiled, sharing):
    function = compiled(f"""
    func.func @f(%early: i1, %late: i1, %again: i1) -> !row {{
      {SHARING[sharing]}
      %own = memref.alloc() : !row
      scf.if %early {{ memref.dealloc %own : !row }}
      linalg.fill ins(%x : i64) outs(%own : !row)
      scf.if %late {{ memref.dealloc %own : !row }}
      scf.if %again {{ memref.dealloc %own : !row }}
      return %own : !row
    }}""")
    for frees in (True, False, False), (False, True, False), (False, True, True):
        assert_array_equal(function(False, False, False), [10] * 4)
        with pytest.raises(RunError) as caught:
            function(*frees)
        assert caught.value.kind == "use after free"


@pytest.mark.parametrize("sharing", SHARING)
def test_a_shared_buffer_is_freed_once_beside_tensors(compiled, sharing):
    function = compiled(f"""
    func.func @f(%t: tensor<?xi64>) -> (tensor<?xi64>, i64) {{
      {SHARING[sharing]}
      %twice = arith.addi %t, %t : tensor<?xi64>
      return %twice, %x : tensor<?xi64>, i64
    }}""")
    for _ in range(3):
        twice, x = function(np.arange(4))
        assert (list(twice), x) == ([0, 2, 4, 6], 10)


@pytest.mark.parametrize("buffer", ["memref.alloca() : !row", "memref.get_global @g : !row"])
def test_what_is_not_on_the_heap_is_not_freed(compiled, buffer):
    function = compiled(f"""
    memref.global @g : !row = dense<1>
    func.func @f() {{
      %m = {buffer}
      memref.dealloc %m : !row
      return
    }}""")
    with pytest.raises(RunError, match="not allocated"):
        function()


@pytest.mark.parametrize(
    "store",
    [
        "memref.store %x, %m[%i] : !row",
        "func.call @set(%m, %i, %x) : (!row, index, i64) -> ()",
        "func.call_indirect %set(%m, %i, %x) : (!row, index, i64) -> ()",
    ],
)
def test_a_check_that_another_thread_would_make_is_refused(compiled, store):
    text = f"""
    func.func private @set(%m: !row, %i: index, %x: i64) {{
      memref.store %x, %m[%i] : !row
      return
    }}
    func.func @f(%m: !row, %i: index, %x: i64) {{
      %set = func.constant @set : (!row, index, i64) -> ()
      omp.parallel {{
        {store}
        omp.terminator
      }}
      return
    }}"""
    with pytest.raises(ir.MLIRError, match="cannot be made on the threads of OpenMP"):
        compiled(text)
    compiled(text, check_bounds=False)(row := np.zeros(4, np.int64), 2, 7)
    assert list(row) == [0, 0, 7, 0]
