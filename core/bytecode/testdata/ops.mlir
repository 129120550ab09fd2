func.func @control(%c: i1, %n: index loc("n"), %m: memref<?x8xf32> loc(unknown)) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %buffer = memref.alloc(%n) {alignment = 64, t.note = "kept"} : memref<?xf32>
  %view = memref.subview %m[%zero, 0] [%n, 4] [1, 1] : memref<?x8xf32> to memref<?x4xf32, strided<[8, 1], offset: ?>>
  cf.br ^define
^use(%x: i32, %y: i32):
  %sum = arith.addi %later, %x overflow<nsw> : i32
  %again = arith.muli %later, %later : i32
  return %sum : i32
^define:
  %later = scf.for %i = %zero to %n step %n iter_args(%acc = %one) -> i32 {
    %next = arith.addi %acc, %one : i32
    scf.yield %next : i32
  }
  cf.cond_br %c, ^use(%later, %one : i32, i32), ^define
}

llvm.func @native(%p: !llvm.ptr, %a: i64) {
  %0 = llvm.add %a, %a overflow<nsw, nuw> : i64
  %1 = llvm.or disjoint %0, %a : i64
  %2 = llvm.or %1, %a : i64
  %3 = llvm.getelementptr inbounds %p[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"node", (ptr, i32)>
  llvm.return
}

module @graph {
  %a:2 = "t.first"(%b, %a#1) ({}, {
  ^bb0(%arg: f32):
    "t.inner"(%b, %arg) : (i8, f32) -> ()
  }) {attr} : (i8, i1) -> (i1, i1)
  %b = "undotted"(%a#0) : (i1) -> i8
}
