func.func @slot_at_zero(%n: i32) -> i1 {
  %null = llvm.mlir.zero : !llvm.ptr<5>
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr<5>
  %0 = llvm.icmp "eq" %slot, %null : !llvm.ptr<5>
  return %0 : i1
}
func.func @slot_at_zero.want(%n: i32) -> i1 {
  %null = llvm.mlir.zero : !llvm.ptr<5>
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr<5>
  %0 = llvm.icmp "eq" %slot, %null : !llvm.ptr<5>
  return %0 : i1
}

func.func @scalable_splat(%v: vector<[1]xf32>) -> vector<[1]xf32> {
  %0 = llvm.shufflevector %v, %v [0] : vector<[1]xf32>
  return %0 : vector<[1]xf32>
}
func.func @scalable_splat.want(%v: vector<[1]xf32>) -> vector<[1]xf32> {
  %0 = llvm.shufflevector %v, %v [0] : vector<[1]xf32>
  return %0 : vector<[1]xf32>
}

func.func @narrow_attribute() -> i64 {
  %0 = llvm.mlir.constant(-1 : i8) : i32
  %1 = llvm.zext %0 : i32 to i64
  return %1 : i64
}
func.func @narrow_attribute.want() -> i64 {
  %0 = llvm.mlir.constant(4294967295 : i64) : i64
  return %0 : i64
}
