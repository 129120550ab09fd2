"""How native code tells a live buffer from a freed one whose address is in use again.

A descriptor's `allocated` pointer is only ever passed to the allocator, so it can be a ticket instead: a negative
number that holds the index of a cell, and how often that cell has been used. The cell has the address, and the same
number for as long as the buffer lives. Cells belong to the library, since a global may keep a buffer between calls.
A buffer that other code may see keeps its address, and always counts as alive.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

_CELLS = 1 << 24

# For code that asks nothing: what a descriptor holds is the address.
WITHOUT = """
define internal i1 @mlirkit.is_alive(ptr %buffer) alwaysinline {
  ret i1 true
}

define void @mlirkit.dispose(ptr %buffer) {
  call void @free(ptr %buffer)
  ret void
}
"""

# A vacant cell has its next ticket without the sign, and in place of an address the vacant cell after it.
WITH = """
%mlirkit.Cell = type { i64, ptr }
@mlirkit.cells = internal global [CELLS x %mlirkit.Cell] zeroinitializer
@mlirkit.cells.used = internal global i64 0
@mlirkit.cells.vacant = internal global ptr null
@mlirkit.cells.lock = internal global i8 0

define internal void @mlirkit.lock() {
  br label %try
try:
  %held = atomicrmw xchg ptr @mlirkit.cells.lock, i8 1 acquire
  %got = icmp eq i8 %held, 0
  br i1 %got, label %done, label %try
done:
  ret void
}

define internal ptr @mlirkit.cell(i64 %ticket) alwaysinline {
  %index = urem i64 %ticket, CELLS
  %cell = getelementptr inbounds %mlirkit.Cell, ptr @mlirkit.cells, i64 %index
  ret ptr %cell
}

define internal i1 @mlirkit.is_alive(ptr %buffer) alwaysinline {
  %ticket = ptrtoint ptr %buffer to i64
  %cell = call ptr @mlirkit.cell(i64 %ticket)
  %current = load atomic i64, ptr %cell unordered, align 8
  %same = icmp eq i64 %current, %ticket
  %plain = icmp sge i64 %ticket, 0
  %ok = or i1 %same, %plain
  ret i1 %ok
}

define internal void @mlirkit.alive(i64 %ticket, i32 %fault) alwaysinline {
  %buffer = inttoptr i64 %ticket to ptr
  %ok = call i1 @mlirkit.is_alive(ptr %buffer)
  call void @mlirkit.require(i1 %ok, i32 %fault)
  ret void
}

; It returns a ticket for a new buffer, which takes the place of the address in the call's tree.
define internal ptr @mlirkit.issue(ptr %address) noinline {
  %call = load ptr, ptr @mlirkit.call
  call void @mlirkit.lock()
  %vacant = load ptr, ptr @mlirkit.cells.vacant
  %none = icmp eq ptr %vacant, null
  br i1 %none, label %fresh, label %reuse
reuse:
  %after.at = getelementptr %mlirkit.Cell, ptr %vacant, i32 0, i32 1
  %after = load ptr, ptr %after.at
  store ptr %after, ptr @mlirkit.cells.vacant
  %next = load i64, ptr %vacant
  br label %found
fresh:
  %used = load i64, ptr @mlirkit.cells.used
  %room = icmp ult i64 %used, CELLS
  %step = zext i1 %room to i64
  %more = add i64 %used, %step
  store i64 %more, ptr @mlirkit.cells.used
  br label %found
found:
  %number = phi i64 [%next, %reuse], [%used, %fresh]
  %ok = phi i1 [true, %reuse], [%room, %fresh]
  store atomic i8 0, ptr @mlirkit.cells.lock release, align 1
  call void @mlirkit.require(i1 %ok, i32 1)
  %ticket = or i64 %number, u0x8000000000000000
  %cell = call ptr @mlirkit.cell(i64 %ticket)
  store atomic i64 %ticket, ptr %cell unordered, align 8
  %address.at = getelementptr %mlirkit.Cell, ptr %cell, i32 0, i32 1
  store ptr %address, ptr %address.at
  %buffer = inttoptr i64 %ticket to ptr
  call ptr @tdelete(ptr %address, ptr %call, ptr @mlirkit.order)
  call void @mlirkit.note(ptr %buffer)
  ret ptr %buffer
}

define void @mlirkit.dispose(ptr %buffer) {
entry:
  %ticket = ptrtoint ptr %buffer to i64
  %plain = icmp sge i64 %ticket, 0
  br i1 %plain, label %done, label %vacate
vacate:
  %cell = call ptr @mlirkit.cell(i64 %ticket)
  %address.at = getelementptr %mlirkit.Cell, ptr %cell, i32 0, i32 1
  %held = load ptr, ptr %address.at
  %later = add i64 %ticket, CELLS
  %next = and i64 %later, u0x7FFFFFFFFFFFFFFF
  store atomic i64 %next, ptr %cell unordered, align 8
  call void @mlirkit.lock()
  %after = load ptr, ptr @mlirkit.cells.vacant
  store ptr %after, ptr %address.at
  store ptr %cell, ptr @mlirkit.cells.vacant
  store atomic i8 0, ptr @mlirkit.cells.lock release, align 1
  br label %done
done:
  %address = phi ptr [%buffer, %entry], [%held, %vacate]
  call void @free(ptr %address)
  ret void
}
""".replace("CELLS", str(_CELLS))

_ALLOCATION = re.compile(r"  %(\d+) = call ptr @_mlir_memref_to_llvm_alloc\(.*")
_CAST = re.compile(r"  %(\d+) = addrspacecast ptr %(\d+) (to .*)")
_DESCRIPTOR = re.compile(r"(  %\d+ = insertvalue .*, ptr (?:addrspace\(\d+\) )?)%(\d+)(, 0\b.*)")


def are_needed(code: str) -> bool:
    return "call void @mlirkit.alive(" in code


def issued(code: str) -> Iterator[str]:
    """Yield the lines of code, in which the descriptor of each new buffer gets a ticket, unless it is shared."""
    new: set[str] = set()
    is_shared = False
    for line in code.split("\n"):
        if line.startswith("define "):
            new.clear()
        elif line.startswith("  call void @mlirkit.share()"):
            is_shared = True
        elif is_shared and _ALLOCATION.fullmatch(line):
            is_shared = False
        elif found := _ALLOCATION.fullmatch(line):
            new.add(found[1])
            yield line
            line = f"  %ticket.{found[1]} = call ptr @mlirkit.issue(ptr %{found[1]})"
        elif (found := _CAST.fullmatch(line)) and found[2] in new:
            new.add(found[1])
            yield f"  %ticket.{found[1]} = addrspacecast ptr %ticket.{found[2]} {found[3]}"
        elif (found := _DESCRIPTOR.fullmatch(line)) and found[2] in new:
            line = f"{found[1]}%ticket.{found[2]}{found[3]}"
        yield line
