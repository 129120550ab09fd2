"""The LLVM IR that is compiled with a function: the way out at a fault, the allocator, and the stack's check."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator

from . import llvm_text, tickets

ALLOCATION = "finalize-memref-to-llvm{use-generic-functions}"  # the pass that makes memrefs use this allocator
NO_STACK, NOT_ALLOCATED = 2, 3  # the core's numbers for faults that the runtime finds; 1 is for no memory

# The live buffers of a call are the keys of a `tsearch` tree. A thread that the code starts has no call: it
# allocates as usual, and aborts at a fault.
_RUNTIME = """
%mlirkit.Call = type { ptr, ptr, i64, i32, i1 }
@mlirkit.call = internal thread_local global ptr null

define internal void @mlirkit.fail(i32 %fault) cold noinline noreturn {
  %call = load ptr, ptr @mlirkit.call
  %none = icmp eq ptr %call, null
  br i1 %none, label %abort, label %jump
abort:
  call void @abort()
  unreachable
jump:
  %fault.at = getelementptr %mlirkit.Call, ptr %call, i32 0, i32 3
  store volatile i32 %fault, ptr %fault.at
  %exit.at = getelementptr %mlirkit.Call, ptr %call, i32 0, i32 1
  %exit = load volatile ptr, ptr %exit.at
  call void @_longjmp(ptr %exit, i32 1)
  unreachable
}

define internal void @mlirkit.require(i1 %ok, i32 %fault) alwaysinline {
  br i1 %ok, label %go, label %stop
go:
  ret void
stop:
  call void @mlirkit.fail(i32 %fault)
  unreachable
}

define void @mlirkit.guard(ptr %call, ptr %function, ptr %arguments) {
  %exit = alloca [1024 x i8], align 16
  %exit.at = getelementptr %mlirkit.Call, ptr %call, i32 0, i32 1
  store volatile ptr %exit, ptr %exit.at
  %outer = load volatile ptr, ptr @mlirkit.call
  store volatile ptr %call, ptr @mlirkit.call
  %jumped = call i32 @_setjmp(ptr %exit) returns_twice
  %first = icmp eq i32 %jumped, 0
  br i1 %first, label %run, label %done
run:
  call void %function(ptr %arguments)
  br label %done
done:
  store volatile ptr %outer, ptr @mlirkit.call
  ret void
}

; It returns count in a way that the optimizer cannot see through, so that an alloca of it comes afterwards.
define internal i64 @mlirkit.room(i64 %count, i64 %size, i32 %fault) noinline {
  %here = alloca i64
  store volatile i64 %count, ptr %here
  %call = load ptr, ptr @mlirkit.call
  %none = icmp eq ptr %call, null
  br i1 %none, label %done, label %check
check:
  %limit.at = getelementptr %mlirkit.Call, ptr %call, i32 0, i32 2
  %limit = load i64, ptr %limit.at
  %top = ptrtoint ptr %here to i64
  %left = call i64 @llvm.usub.sat.i64(i64 %top, i64 %limit)
  %bytes = call i64 @llvm.umul.fix.sat.i64(i64 %count, i64 %size, i32 0)
  %ok = icmp ult i64 %bytes, %left
  call void @mlirkit.require(i1 %ok, i32 %fault)
  br label %done
done:
  %same = load volatile i64, ptr %here
  ret i64 %same
}

define internal i32 @mlirkit.order(ptr %a, ptr %b) {
  %above = icmp ugt ptr %a, %b
  %below = icmp ult ptr %a, %b
  %plus = zext i1 %above to i32
  %order = select i1 %below, i32 -1, i32 %plus
  ret i32 %order
}

define internal noalias ptr @_mlir_memref_to_llvm_alloc(i64 %size) noinline {
  %some = call i64 @llvm.umax.i64(i64 %size, i64 1)
  %buffer = call ptr @malloc(i64 %some)
  %got = icmp ne ptr %buffer, null
  call void @mlirkit.require(i1 %got, i32 1)
  call void @mlirkit.note(ptr %buffer)
  ret ptr %buffer
}

define internal void @mlirkit.note(ptr %buffer) {
  %call = load ptr, ptr @mlirkit.call
  %none = icmp eq ptr %call, null
  br i1 %none, label %done, label %note
note:
  %node = call ptr @tsearch(ptr %buffer, ptr %call, ptr @mlirkit.order)
  %full = icmp eq ptr %node, null
  br i1 %full, label %undo, label %done
undo:
  call void @mlirkit.dispose(ptr %buffer)
  call void @mlirkit.fail(i32 1)
  unreachable
done:
  ret void
}

; It is false for a global, which MLIR gives this address, and for what is on the call's stack.
define internal i1 @mlirkit.may_be_allocated(ptr %call, ptr %buffer) {
  %address = ptrtoint ptr %buffer to i64
  %exit.at = getelementptr %mlirkit.Call, ptr %call, i32 0, i32 1
  %top = load i64, ptr %exit.at
  %limit.at = getelementptr %mlirkit.Call, ptr %call, i32 0, i32 2
  %limit = load i64, ptr %limit.at
  %above = icmp ugt i64 %address, %top
  %below = icmp ult i64 %address, %limit
  %unknown = icmp eq i64 %limit, 0
  %outside = or i1 %above, %below
  %elsewhere = or i1 %outside, %unknown
  %global = icmp eq i64 %address, u0xDEADBEEF
  %ok = select i1 %global, i1 false, i1 %elsewhere
  ret i1 %ok
}

; It takes a buffer out of the tree, and returns whether it may be freed.
define i1 @mlirkit.take(ptr %call, ptr %buffer) {
  %node = call ptr @tdelete(ptr %buffer, ptr %call, ptr @mlirkit.order)
  %ours = icmp ne ptr %node, null
  %open.at = getelementptr %mlirkit.Call, ptr %call, i32 0, i32 4
  %open = load i1, ptr %open.at
  %alive = call i1 @mlirkit.is_alive(ptr %buffer)
  %heap = call i1 @mlirkit.may_be_allocated(ptr %call, ptr %buffer)
  %foreign = and i1 %open, %heap
  %known = or i1 %ours, %foreign
  %ok = and i1 %known, %alive
  ret i1 %ok
}

define internal void @_mlir_memref_to_llvm_free(ptr %buffer) noinline {
  %call = load ptr, ptr @mlirkit.call
  %none = icmp eq ptr %call, null
  %argument = icmp eq ptr %buffer, null
  %skip = or i1 %none, %argument
  br i1 %skip, label %done, label %check
check:
  %ok = call i1 @mlirkit.take(ptr %call, ptr %buffer)
  call void @mlirkit.require(i1 %ok, i32 3)
  br label %done
done:
  call void @mlirkit.dispose(ptr %buffer)
  ret void
}

define internal void @mlirkit.forget(i64 %address) {
  %buffer = inttoptr i64 %address to ptr
  %call = load ptr, ptr @mlirkit.call
  %none = icmp eq ptr %call, null
  br i1 %none, label %done, label %forget
forget:
  call i1 @mlirkit.take(ptr %call, ptr %buffer)
  br label %done
done:
  ret void
}

; It only marks a place in the code.
define internal void @mlirkit.share() alwaysinline {
  ret void
}

; The `free` that the module itself calls, on any memory.
define internal void @mlirkit.free(ptr %buffer) {
  %address = ptrtoint ptr %buffer to i64
  call void @mlirkit.forget(i64 %address)
  call void @free(ptr %buffer)
  ret void
}

; What another thread has freed is still in the tree.
define void @mlirkit.release(ptr %call) {
  br label %next
next:
  %root = load ptr, ptr %call
  %empty = icmp eq ptr %root, null
  br i1 %empty, label %done, label %drop
drop:
  %buffer = load ptr, ptr %root
  call i1 @mlirkit.take(ptr %call, ptr %buffer)
  %alive = call i1 @mlirkit.is_alive(ptr %buffer)
  br i1 %alive, label %free, label %next
free:
  call void @mlirkit.dispose(ptr %buffer)
  br label %next
done:
  ret void
}
"""
_IMPORTS = {
    b"_setjmp": "declare i32 @_setjmp(ptr) returns_twice",
    b"_longjmp": "declare void @_longjmp(ptr, i32) noreturn",
    b"abort": "declare void @abort()",
    b"malloc": "declare ptr @malloc(i64)",
    b"free": "declare void @free(ptr)",
    b"tsearch": "declare ptr @tsearch(ptr, ptr, ptr)",
    b"tdelete": "declare ptr @tdelete(ptr, ptr, ptr)",
}
_PROVIDED = re.compile(r"^declare .* @(mlirkit\.\w+|_mlir_memref_to_llvm_(alloc|free))\(.*$", re.MULTILINE)
_ALLOCA = re.compile(r"  (%\d+) = alloca (.+?)(?:, (i\d+) ([-%\w]+))?(, align .*)")


class Call(ctypes.Structure):
    """`%mlirkit.Call`. It is open if its code may free buffers that it did not allocate."""

    _fields_ = (
        ("buffers", ctypes.c_void_p),
        ("exit", ctypes.c_void_p),
        ("stack_limit", ctypes.c_uint64),
        ("fault", ctypes.c_int32),
        ("is_open", ctypes.c_bool),
    )


def with_runtime(code: str) -> str:
    """Return a module's LLVM IR with the runtime, of whose names it may define none."""
    code = _PROVIDED.sub("", code).replace("call void @free(ptr ", "call void @mlirkit.free(ptr ")
    declared = {function.name for function in llvm_text.headers(code)}
    imports = [line for name, line in _IMPORTS.items() if name not in declared]
    cells = tickets.WITHOUT
    if tickets.are_needed(code):
        code, cells = "\n".join(tickets.issued(code)), tickets.WITH
    return "\n".join([*_with_checked_allocas(code), _RUNTIME, cells, *imports, ""])


def _with_checked_allocas(code: str) -> Iterator[str]:
    """Yield the lines of code. Each alloca asks for room first, but for a small one that runs once in its function."""
    is_entry = False
    for line in code.split("\n"):
        if line[:1] != " ":
            is_entry = line.startswith("define ")
        elif found := _ALLOCA.fullmatch(line):
            result, type_, width, count, rest = found.groups()
            count = count or "1"
            is_small = count.isdigit() and int(count) <= 256 and " x " not in type_
            if not (is_entry and is_small) and width in (None, "i64"):
                size = f"ptrtoint (ptr getelementptr ({type_}, ptr null, i32 1) to i64)"
                yield f"  %count.{result[1:]} = call i64 @mlirkit.room(i64 {count}, i64 {size}, i32 {NO_STACK})"
                line = f"  {result} = alloca {type_}, i64 %count.{result[1:]}{rest}"
        yield line
