llvm.func @integers(%x: i8) {
  %three = llvm.mlir.constant(3 : i8) : i8
  %eight = llvm.mlir.constant(8 : i8) : i8
  %minus = llvm.mlir.constant(-128 : i8) : i8
  %zero = llvm.mlir.zero : i8
  %again = llvm.mlir.constant(0 : i8) : i8
  %0 = llvm.or %three, %minus : i8
  %1 = llvm.shl %0, %three : i8
  %2 = llvm.shl %three, %eight : i8
  %3 = llvm.zext %minus : i8 to i128
  %4 = llvm.or %x, %three : i8
  %5 = llvm.or %zero, %eight : i8
  "some.use"(%0, %1, %2, %3, %4, %5, %zero, %again) : (i8, i8, i8, i128, i8, i8, i8, i8) -> ()
  llvm.return
}

llvm.func @casts(%x: i32, %p: !llvm.ptr) {
  %0 = llvm.bitcast %x : i32 to i32
  %1 = llvm.bitcast %0 : i32 to f32
  %2 = llvm.bitcast %1 : f32 to i32
  %3 = llvm.bitcast %1 : f32 to vector<4xi8>
  %4 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %5 = llvm.addrspacecast %4 : !llvm.ptr<1> to !llvm.ptr
  %6 = llvm.addrspacecast %4 : !llvm.ptr<1> to !llvm.ptr<3>
  "some.use"(%2, %3, %5, %6) : (i32, vector<4xi8>, !llvm.ptr, !llvm.ptr<3>) -> ()
  llvm.return
}

llvm.func @comparisons(%x: i32, %v: vector<2xi8>) {
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %x x i8 : (i32) -> !llvm.ptr
  %0 = llvm.icmp "eq" %x, %x : i32
  %1 = llvm.icmp "ne" %v, %v : vector<2xi8>
  %2 = llvm.icmp "sle" %x, %x : i32
  %3 = llvm.icmp "eq" %slot, %null : !llvm.ptr
  %4 = llvm.icmp "ne" %null, %slot : !llvm.ptr
  "some.use"(%0, %1, %2, %3, %4) : (i1, vector<2xi1>, i1, i1, i1) -> ()
  llvm.return
}

llvm.func @addresses(%p: !llvm.ptr, %i: i64) {
  %zero = llvm.mlir.constant(0 : index) : i64
  %least = llvm.mlir.constant(-268435456 : i64) : i64
  %large = llvm.mlir.constant(268435456 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %1 = llvm.getelementptr inbounds %0[%least, %i, %zero] : (!llvm.ptr, i64, i64, i64) -> !llvm.ptr, !llvm.array<2 x array<3 x i8>>
  %2 = llvm.getelementptr %p[%large] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  "some.use"(%1, %2) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

!pair = !llvm.struct<(i32, f32)>
!nest = !llvm.struct<(!pair, i32)>
llvm.func @members(%s: !nest, %p: !pair, %x: i32, %y: f32, %v: vector<1xf32>) {
  %inner = llvm.extractvalue %s[0] : !nest
  %0 = llvm.extractvalue %inner[1] : !pair
  %a = llvm.insertvalue %y, %p[1] : !pair
  %b = llvm.insertvalue %a, %s[0] : !nest
  %c = llvm.insertvalue %x, %b[1] : !nest
  %1 = llvm.extractvalue %c[0, 1] : !nest
  %2 = llvm.extractvalue %c[0, 0] : !nest
  %d = llvm.insertvalue %x, %s[0, 0] : !nest
  %e = llvm.insertvalue %x, %d[1] : !nest
  %3 = llvm.extractvalue %e[0] : !nest
  %4 = llvm.shufflevector %v, %v [0] : vector<1xf32>
  %5 = llvm.shufflevector %v, %v [1] : vector<1xf32>
  "some.use"(%0, %1, %2, %3, %4, %5) : (f32, f32, i32, !pair, vector<1xf32>, vector<1xf32>) -> ()
  llvm.return
}

llvm.func @constant_members() {
  %zero = llvm.mlir.zero : !nest
  %undef = llvm.mlir.undef : !nest
  %poison = llvm.mlir.poison : !nest
  %fields = llvm.mlir.constant([7 : i32, 2.5 : f32]) : !pair
  %list = llvm.mlir.constant(dense<[4, 5, 6]> : tensor<3xi32>) : !llvm.array<3 x i32>
  %sparse = llvm.mlir.constant(sparse<[[1]], [9]> : tensor<3xi32>) : !llvm.array<3 x i32>
  %grid = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
  %0 = llvm.extractvalue %zero[0] : !nest
  %1 = llvm.extractvalue %undef[0, 1] : !nest
  %2 = llvm.extractvalue %poison[1] : !nest
  %3 = llvm.extractvalue %fields[1] : !pair
  %4 = llvm.extractvalue %list[2] : !llvm.array<3 x i32>
  %5 = llvm.extractvalue %sparse[1] : !llvm.array<3 x i32>
  %6 = llvm.extractvalue %sparse[2] : !llvm.array<3 x i32>
  %7 = llvm.extractvalue %grid[1, 0] : !llvm.array<2 x array<2 x i32>>
  "some.use"(%0, %1, %2, %3, %4, %5, %6, %7) : (!pair, f32, i32, f32, i32, i32, i32, i32) -> ()
  llvm.return
}

llvm.func @unused_arguments(%to: !llvm.ptr, %x: i8) -> i8 {
  llvm.indirectbr %to : !llvm.ptr, [^one(%x, %x : i8, i8), ^two(%x : i8)]
^one(%unused: i8, %used: i8):
  llvm.return %used : i8
^two(%idle: i8):
  llvm.return %x : i8
}

llvm.func @effects(%p: !llvm.ptr, %x: i32) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  %2 = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  %3 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  %4 = llvm.inline_asm "nop", "=r" : () -> i32
  %5 = llvm.inline_asm has_side_effects "nop", "=r" : () -> i32
  %6 = llvm.alloca %x x i8 : (i32) -> !llvm.ptr
  %7 = llvm.sdiv %x, %x : i32
  %8 = nvvm.read.ptx.sreg.tid.x : i32
  %9 = nvvm.read.ptx.sreg.clock : i32
  %10 = rocdl.workitem.id.x : i32
  %own = llvm.mlir.addressof @effects : !llvm.ptr
  %local = llvm.dso_local_equivalent @effects : !llvm.ptr
  "some.use"(%own, %local) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
