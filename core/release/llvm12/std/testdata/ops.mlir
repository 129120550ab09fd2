// flags: --llvm=12

module {
  func.func @floats(%arg0: f32) {
    %0 = "std.absf"(%arg0) : (f32) -> f32
    %1 = "std.atan"(%arg0) : (f32) -> f32
    %2 = "std.ceilf"(%arg0) : (f32) -> f32
    %3 = "std.cos"(%arg0) : (f32) -> f32
    %4 = "std.exp"(%arg0) : (f32) -> f32
    %5 = "std.exp2"(%arg0) : (f32) -> f32
    %6 = "std.floorf"(%arg0) : (f32) -> f32
    %7 = "std.log"(%arg0) : (f32) -> f32
    %8 = "std.log10"(%arg0) : (f32) -> f32
    %9 = "std.log2"(%arg0) : (f32) -> f32
    %10 = "std.negf"(%arg0) : (f32) -> f32
    %11 = "std.rsqrt"(%arg0) : (f32) -> f32
    %12 = "std.sin"(%arg0) : (f32) -> f32
    %13 = "std.sqrt"(%arg0) : (f32) -> f32
    %14 = "std.tanh"(%arg0) : (f32) -> f32
    %15 = "std.constant"() {value = 1.500000e+00 : f32} : () -> f32
    %16 = "std.addf"(%arg0, %15) : (f32, f32) -> f32
    %17 = "std.atan2"(%arg0, %15) : (f32, f32) -> f32
    %18 = "std.copysign"(%arg0, %15) : (f32, f32) -> f32
    %19 = "std.divf"(%arg0, %15) : (f32, f32) -> f32
    %20 = "std.mulf"(%arg0, %15) : (f32, f32) -> f32
    %21 = "std.powf"(%arg0, %15) : (f32, f32) -> f32
    %22 = "std.remf"(%arg0, %15) : (f32, f32) -> f32
    %23 = "std.subf"(%arg0, %15) : (f32, f32) -> f32
    %24 = "std.cmpf"(%arg0, %15) {predicate = 4 : i64} : (f32, f32) -> i1
    %25 = "std.select"(%24, %arg0, %15) : (i1, f32, f32) -> f32
    %26 = "std.create_complex"(%arg0, %15) : (f32, f32) -> complex<f32>
    %27 = "std.addcf"(%26, %26) : (complex<f32>, complex<f32>) -> complex<f32>
    %28 = "std.re"(%27) : (complex<f32>) -> f32
    %29 = "std.subcf"(%26, %26) : (complex<f32>, complex<f32>) -> complex<f32>
    %30 = "std.im"(%29) : (complex<f32>) -> f32
    "std.return"() : () -> ()
  }
  func.func @integers(%arg0: i32) {
    %0 = "std.constant"() {value = 3 : i32} : () -> i32
    %1 = "std.addi"(%arg0, %0) : (i32, i32) -> i32
    %2 = "std.and"(%arg0, %0) : (i32, i32) -> i32
    %3 = "std.muli"(%arg0, %0) : (i32, i32) -> i32
    %4 = "std.or"(%arg0, %0) : (i32, i32) -> i32
    %5 = "std.subi"(%arg0, %0) : (i32, i32) -> i32
    %6 = "std.xor"(%arg0, %0) : (i32, i32) -> i32
    %7 = "std.shift_left"(%arg0, %0) : (i32, i32) -> i32
    %8 = "std.ceildivi_signed"(%arg0, %0) : (i32, i32) -> i32
    %9 = "std.divi_signed"(%arg0, %0) : (i32, i32) -> i32
    %10 = "std.floordivi_signed"(%arg0, %0) : (i32, i32) -> i32
    %11 = "std.remi_signed"(%arg0, %0) : (i32, i32) -> i32
    %12 = "std.divi_unsigned"(%arg0, %0) : (i32, i32) -> i32
    %13 = "std.remi_unsigned"(%arg0, %0) : (i32, i32) -> i32
    %14 = "std.shift_right_signed"(%arg0, %0) : (i32, i32) -> i32
    %15 = "std.shift_right_unsigned"(%arg0, %0) : (i32, i32) -> i32
    %16 = "std.cmpi"(%arg0, %0) {predicate = 9 : i64} : (i32, i32) -> i1
    "std.return"() : () -> ()
  }
  func.func @casts(%arg0: f32, %arg1: i32) {
    %0 = "std.fptrunc"(%arg0) : (f32) -> f16
    %1 = "std.fpext"(%0) : (f16) -> f32
    %2 = "std.fptosi"(%arg0) : (f32) -> i32
    %3 = "std.sitofp"(%2) : (i32) -> f32
    %4 = "std.fptoui"(%arg0) : (f32) -> i32
    %5 = "std.uitofp"(%4) : (i32) -> f32
    %6 = "std.trunci"(%arg1) : (i32) -> i8
    %7 = "std.zexti"(%6) : (i8) -> i32
    %8 = "std.sexti"(%arg1) : (i32) -> i64
    %9 = "std.index_cast"(%arg1) : (i32) -> index
    "std.return"() : () -> ()
  }
}

// -----

module {
  func.func @choose(%arg0: i1, %arg1: i32) -> i32 {
    "std.assert"(%arg0) {msg = "is set"} : (i1) -> ()
    "std.cond_br"(%arg0, %arg1)[^bb1, ^bb2] {operand_segment_sizes = dense<[1, 1, 0]> : vector<3xi32>} : (i1, i32) -> ()
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    "std.return"(%0) : (i32) -> ()
  ^bb2:  // pred: ^bb0
    %1 = "std.call"(%arg0, %arg1) {callee = @choose} : (i1, i32) -> i32
    %2 = "std.constant"() {value = @choose} : () -> ((i1, i32) -> i32)
    %3 = "std.call_indirect"(%2, %arg0, %1) : ((i1, i32) -> i32, i1, i32) -> i32
    "std.br"(%3)[^bb1] : (i32) -> ()
  }
}

// -----

#map = affine_map<(d0, d1) -> (d0 + d1 * 6)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1)[s0] -> (d1 * s0 + d0)>
#map3 = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map4 = affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1)>
module {
  "std.global_memref"() {constant, initial_value = dense<[1, 2]> : tensor<2xi32>, sym_name = "table", sym_visibility = "private", type = memref<2xi32>} : () -> ()
  func.func @access(%arg0: index, %arg1: f32, %arg2: i32) {
    %0 = "std.alloc"(%arg0) {alignment = 16 : i64, operand_segment_sizes = dense<[1, 0]> : vector<2xi32>} : (index) -> memref<?xf32>
    %1 = "std.alloca"() {alignment = 0 : i64, operand_segment_sizes = dense<0> : vector<2xi32>} : () -> memref<2xi32>
    "std.assume_alignment"(%0) {alignment = 16 : i32} : (memref<?xf32>) -> ()
    "std.prefetch"(%0, %arg0) {isDataCache = true, isWrite = false, localityHint = 3 : i32} : (memref<?xf32>, index) -> ()
    %2 = "std.load"(%0, %arg0) : (memref<?xf32>, index) -> f32
    "std.store"(%2, %0, %arg0) : (f32, memref<?xf32>, index) -> ()
    %3 = "std.get_global_memref"() {name = @table} : () -> memref<2xi32>
    %4 = "std.rank"(%3) : (memref<2xi32>) -> index
    %5 = "std.dim"(%0, %4) : (memref<?xf32>, index) -> index
    %6 = "std.atomic_rmw"(%arg1, %0, %arg0) {kind = 0 : i64} : (f32, memref<?xf32>, index) -> f32
    %7 = "std.atomic_rmw"(%arg2, %1, %arg0) {kind = 1 : i64} : (i32, memref<2xi32>, index) -> i32
    %8 = "std.atomic_rmw"(%arg2, %1, %arg0) {kind = 2 : i64} : (i32, memref<2xi32>, index) -> i32
    %9 = "std.atomic_rmw"(%arg1, %0, %arg0) {kind = 3 : i64} : (f32, memref<?xf32>, index) -> f32
    %10 = "std.atomic_rmw"(%arg2, %1, %arg0) {kind = 4 : i64} : (i32, memref<2xi32>, index) -> i32
    %11 = "std.atomic_rmw"(%arg2, %1, %arg0) {kind = 5 : i64} : (i32, memref<2xi32>, index) -> i32
    %12 = "std.atomic_rmw"(%arg1, %0, %arg0) {kind = 6 : i64} : (f32, memref<?xf32>, index) -> f32
    %13 = "std.atomic_rmw"(%arg2, %1, %arg0) {kind = 7 : i64} : (i32, memref<2xi32>, index) -> i32
    %14 = "std.atomic_rmw"(%arg2, %1, %arg0) {kind = 8 : i64} : (i32, memref<2xi32>, index) -> i32
    %15 = "std.atomic_rmw"(%arg1, %0, %arg0) {kind = 9 : i64} : (f32, memref<?xf32>, index) -> f32
    %16 = "std.atomic_rmw"(%arg2, %1, %arg0) {kind = 10 : i64} : (i32, memref<2xi32>, index) -> i32
    %17 = "std.generic_atomic_rmw"(%0, %arg0) ({
    ^bb0(%arg3: f32):
      %18 = "std.addf"(%arg3, %arg1) : (f32, f32) -> f32
      "std.atomic_yield"(%18) : (f32) -> ()
    }) : (memref<?xf32>, index) -> f32
    "std.dealloc"(%0) : (memref<?xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @views(%arg0: memref<4x6xf32>, %arg1: memref<?x?xf32>, %arg2: memref<96xi8>, %arg3: memref<1xindex>, %arg4: index) {
    %0 = "std.memref_cast"(%arg0) : (memref<4x6xf32>) -> memref<*xf32>
    %1 = "std.memref_reshape"(%arg0, %arg3) : (memref<4x6xf32>, memref<1xindex>) -> memref<?xf32>
    %2 = "std.view"(%arg2, %arg4, %arg4) : (memref<96xi8>, index, index) -> memref<?x2xf32>
    %3 = "std.transpose"(%arg0) {permutation = #map1} : (memref<4x6xf32>) -> memref<6x4xf32, #map>
    %4 = "std.transpose"(%arg1) {permutation = #map1} : (memref<?x?xf32>) -> memref<?x?xf32, #map2>
    %5 = "std.subview"(%arg0, %arg4, %arg4) {operand_segment_sizes = dense<[1, 1, 1, 0]> : vector<4xi32>, static_offsets = [-9223372036854775808, 0], static_sizes = [1, -1], static_strides = [1, 2]} : (memref<4x6xf32>, index, index) -> memref<?xf32, #map3>
    %6 = "std.subview"(%arg1) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0, 0], static_sizes = [2, 2], static_strides = [1, 1]} : (memref<?x?xf32>) -> memref<2x2xf32, #map4>
    %7 = "std.memref_reinterpret_cast"(%arg0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0], static_sizes = [24], static_strides = [1]} : (memref<4x6xf32>) -> memref<24xf32>
    %8 = "std.memref_reinterpret_cast"(%arg0, %arg4, %arg4) {operand_segment_sizes = dense<[1, 0, 1, 1]> : vector<4xi32>, static_offsets = [0], static_sizes = [-1], static_strides = [-9223372036854775808]} : (memref<4x6xf32>, index, index) -> memref<?xf32>
    "std.return"() : () -> ()
  }
}

// -----

module {
  func.func @values(%arg0: memref<4x6xf32>, %arg1: f32, %arg2: index) {
    %0 = "std.tensor_load"(%arg0) : (memref<4x6xf32>) -> tensor<4x6xf32>
    %1 = "std.subtensor"(%0, %arg2, %arg2) {operand_segment_sizes = dense<[1, 1, 1, 0]> : vector<4xi32>, static_offsets = [-9223372036854775808, 1], static_sizes = [-1, 2], static_strides = [1, 1]} : (tensor<4x6xf32>, index, index) -> tensor<?x2xf32>
    %2 = "std.subtensor_insert"(%1, %0) {operand_segment_sizes = dense<[1, 1, 0, 0, 0]> : vector<5xi32>, static_offsets = [0, 0], static_sizes = [3, 2], static_strides = [1, 2]} : (tensor<?x2xf32>, tensor<4x6xf32>) -> tensor<4x6xf32>
    "std.tensor_store"(%2, %arg0) : (tensor<4x6xf32>, memref<4x6xf32>) -> ()
    %3 = "std.splat"(%arg1) : (f32) -> tensor<4x6xf32>
    %4 = "std.tensor_to_memref"(%3) : (tensor<4x6xf32>) -> memref<4x6xf32>
    %5 = "std.splat"(%arg1) : (f32) -> vector<4xf32>
    %6 = "std.tensor_from_elements"(%arg1, %arg1) : (f32, f32) -> tensor<2xf32>
    %7 = "tensor.cast"(%6) : (tensor<2xf32>) -> tensor<*xf32>
    %8 = "std.rank"(%7) : (tensor<*xf32>) -> index
    %9 = "std.dim"(%0, %8) : (tensor<4x6xf32>, index) -> index
    %10 = "std.dynamic_tensor_from_elements"(%arg2) ({
    ^bb0(%arg3: index):
      %12 = "tensor.extract"(%7, %arg3) : (tensor<*xf32>, index) -> f32
      "std.yield"(%12) : (f32) -> ()
    }) : (index) -> tensor<?xf32>
    %11 = "tensor.extract"(%0, %arg2, %arg2) : (tensor<4x6xf32>, index, index) -> f32
    "std.return"() : () -> ()
  }
}
