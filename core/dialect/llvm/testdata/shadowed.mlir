// A discardable attribute may have the name of a native property.
llvm.func @f(%a: i32, %p: !llvm.ptr) {
  %0 = llvm.add %a, %a {overflowFlags = 1 : i32} : i32
  %1 = llvm.add %a, %a overflow<nuw> {a, overflowFlags = 1 : i32, z} : i32
  %2 = "llvm.mul"(%a, %a) {overflowFlags = #llvm.overflow<nsw>} : (i32, i32) -> i32
  %3 = "llvm.sub"(%a, %a) <{overflowFlags = 2 : i32}> {overflowFlags = "text", z} : (i32, i32) -> i32
  %4 = llvm.trunc %a overflow<nsw> {overflowFlags = affine_map<(d0) -> (d0)>} : i32 to i8
  %5 = llvm.getelementptr inbounds %p[%a] {noWrapFlags} : (!llvm.ptr, i32) -> !llvm.ptr, i8
  llvm.return
}
