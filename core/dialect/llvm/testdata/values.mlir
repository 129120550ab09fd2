!nest = !llvm.struct<"nest", (i8, array<4 x struct<(f32, vector<2xi16>)>>)>
llvm.func @addresses(%p: !llvm.ptr, %i: i64, %ps: vector<2x!llvm.ptr<1>>, %is: vector<2xi32>, %n: !nest, %f: f32) {
  %0 = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %1 = llvm.getelementptr inbounds|nuw %p[-1, 1, %i, 1, 0] {test.note} : (!llvm.ptr, i64) -> !llvm.ptr, !nest
  %2 = llvm.getelementptr nusw %ps[%is] : (vector<2x!llvm.ptr<1>>, vector<2xi32>) -> vector<2x!llvm.ptr<1>>, f32
  %3 = llvm.extractvalue %n[1, 3, 1] : !nest
  %4 = llvm.insertvalue %f, %n[1, 0, 0] : !nest
  %5 = llvm.extractvalue %n[] : !nest
  %6 = llvm.alloca %i x !llvm.target<"aarch64.svcount"> {alignment = 0} : (i64) -> !llvm.ptr<5>
  %7 = "llvm.alloca"(%i) <{alignment = 0, elem_type = i8}> : (i64) -> !llvm.ptr
  %8 = llvm.icmp "uge" %ps, %ps {test.note} : vector<2x!llvm.ptr<1>>
  %10 = "llvm.add"(%i, %i) <{overflowFlags = true}> : (i64, i64) -> i64
  %9 = llvm.bitcast %ps : vector<2x!llvm.ptr<1>> to vector<2x!llvm.ptr<1>>
  llvm.return
}

llvm.func @vectors(%p: !llvm.ptr, %s: vector<[2]xf16>, %h: vector<2xf16>) {
  %0 = llvm.shufflevector %s, %s [0, 0, 0, 0] : vector<[2]xf16>
  %1 = llvm.shufflevector %h, %h [3, -1, 0] : vector<2xf16>
  %2 = llvm.fcmp "_false" %s, %s : vector<[2]xf16>
  %3 = llvm.atomicrmw fmaximum %p, %h monotonic : !llvm.ptr, vector<2xf16>
  %4 = llvm.atomicrmw xchg %p, %p acq_rel : !llvm.ptr, !llvm.ptr
  %5 = llvm.load %p atomic unordered {alignment = 16} : !llvm.ptr -> !llvm.ppc_fp128
  llvm.return
}

llvm.func @constants() {
  %0 = llvm.mlir.constant(7 : index) : i16
  %1 = llvm.mlir.constant(0.5 : bf16) : bf16
  %2 = llvm.mlir.constant(2.0 : f8E5M2) : i8
  %3 = llvm.mlir.constant("xy") : !llvm.array<2 x i8>
  %4 = llvm.mlir.constant([1 : i8, 2.0 : f32]) : !llvm.struct<(i8, f32)>
  %5 = llvm.mlir.constant(dense<3> : vector<[4]xi8>) : !llvm.array<2 x vector<[4]xi8>>
  %6 = llvm.mlir.constant(dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf16>) : !llvm.array<2 x vector<2xf16>>
  %7 = llvm.mlir.constant(sparse<[[1]], [5]> : tensor<3xi8>) : vector<3xi8>
  %8 = llvm.mlir.constant([[[1 : i8], #llvm.zero], #llvm.undef]) : !llvm.array<2 x array<2 x struct<(i8)>>>
  %9 = llvm.mlir.zero : !llvm.target<"spirv.Event">
  llvm.return
}

// -----
// Layouts of pointers and structs, and nested ones that refine them.
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[24, 32, 32]> : vector<3xi64>, !llvm.ptr<1> = dense<[32, 32, 64, 16]> : vector<4xi64>, !llvm.struct<()> = dense<[64, 128]> : vector<2xi64>>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<32> : vector<1xi64>, !llvm.array<1 x i8> = "any">} {
    llvm.func @sized(%p: !llvm.ptr) {
      %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> !llvm.ptr<1>
      llvm.return
    }
  }
}
