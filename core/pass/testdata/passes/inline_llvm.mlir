llvm.func @use(!llvm.ptr)
llvm.func @slots(%n: i32) {
  %four = llvm.mlir.constant(4 : i32) : i32
  %fixed = llvm.alloca %four x f32 : (i32) -> !llvm.ptr
  %dynamic = llvm.alloca %n x f32 : (i32) -> !llvm.ptr
  llvm.call @use(%fixed) : (!llvm.ptr) -> ()
  llvm.call @use(%dynamic) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @by_value(%p: !llvm.ptr {llvm.byval = !llvm.struct<(i8, f64, array<3 x i16>)>}) {
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @reads(%p: !llvm.ptr {llvm.byval = i32, llvm.align = 16}) -> i32 attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  %0 = llvm.load %p : !llvm.ptr -> i32
  llvm.return %0 : i32
}
llvm.func @stops() {
  llvm.unreachable
}
llvm.func @variadic(...) {
  llvm.return
}
llvm.func @twice() attributes {passthrough = ["returns_twice"]} {
  llvm.return
}
llvm.func @caller(%n: i32, %c: i1, %p: !llvm.ptr) -> i32 {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.cond_br %c, ^work, ^stop
^work:
  llvm.call @slots(%n) : (i32) -> ()
  llvm.call @by_value(%p) : (!llvm.ptr) -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @twice() : () -> ()
  %0 = llvm.call @reads(%slot) : (!llvm.ptr) -> i32
  %1 = llvm.call @reads(%p) : (!llvm.ptr) -> i32
  %2 = llvm.add %0, %1 : i32
  llvm.return %2 : i32
^stop:
  llvm.call @stops() : () -> ()
  llvm.return %n : i32
}

// -----

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "old">
#inner = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#outer = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#group = #llvm.access_group<id = distinct[3]<>>
llvm.func @unknown() -> !llvm.ptr
llvm.func @copy(%to: !llvm.ptr {llvm.noalias}, %from: !llvm.ptr {llvm.noalias}, %other: !llvm.ptr, %c: i1) {
  %next = llvm.getelementptr %from[1] : (!llvm.ptr) -> !llvm.ptr, f32
  %0 = llvm.load %next {alias_scopes = [#inner]} : !llvm.ptr -> f32
  llvm.cond_br %c, ^store(%to : !llvm.ptr), ^store(%other : !llvm.ptr)
^store(%p: !llvm.ptr):
  llvm.store %0, %p : f32, !llvm.ptr
  %q = llvm.call @unknown() : () -> !llvm.ptr
  llvm.store %0, %q : f32, !llvm.ptr
  llvm.return
}
llvm.func @caller(%a: !llvm.ptr, %b: !llvm.ptr, %c: i1) {
  llvm.call @copy(%a, %b, %b, %c) {noalias_scopes = [#outer], access_groups = [#group]} : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i1) -> ()
  llvm.return
}
