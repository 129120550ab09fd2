func.func @f(%n: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 1, expected 0}}
  %m = gpu.alloc (%n) : memref<2xi8>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{symbol operand count does not equal memref symbol count}}
  %m = gpu.alloc ()[%n] : memref<2xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{symbol operand count does not equal memref symbol count}}
  %m = gpu.alloc () : memref<2xi8, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

func.func @f(%a: memref<2xi8>, %b: memref<2xi16>) {
  // expected-error @+1 {{arguments have incompatible element type}}
  gpu.memcpy %a, %b : memref<2xi8>, memref<2xi16>
  return
}

// -----

func.func @f(%a: memref<2xi8>, %b: memref<3xi8>) {
  // expected-error @+1 {{arguments have incompatible shape}}
  gpu.memcpy %a, %b : memref<2xi8>, memref<3xi8>
  return
}

// -----

func.func @f(%a: memref<2xi8>, %b: memref<2x1xi8>) {
  // expected-error @+1 {{arguments have incompatible shape}}
  gpu.memcpy %a, %b : memref<2xi8>, memref<2x1xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{address space must be address_space<workgroup>}}
  %m = gpu.dynamic_shared_memory : memref<?xi8, 3>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result memref type must be memref<?xi8, #gpu.address_space<workgroup>>}}
  %m = gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{invalid op kind}}
  %r = gpu.all_reduce mean %x {} : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected either an op attribute or a non-empty body}}
  %r = gpu.all_reduce %x {} : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected either an op attribute or a non-empty body}}
  %r = gpu.all_reduce add %x {
  ^body(%a: i8, %b: i8):
    gpu.yield %a : i8
  } : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{`minnumf` reduction operation is not compatible with type 'i8'}}
  %r = gpu.all_reduce minnumf %x {} : (i8) -> i8
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{`and` reduction operation is not compatible with type 'f32'}}
  %r = gpu.all_reduce and %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected two region arguments}}
  %r = gpu.all_reduce %x {
  ^body(%a: i8):
    gpu.yield %a : i8
  } : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{incorrect region argument type}}
  %r = gpu.all_reduce %x {
  ^body(%a: i8, %b: i1):
    gpu.yield %a : i8
  } : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected one gpu.yield operand}}
  %r = gpu.all_reduce %x {
  ^body(%a: i8, %b: i8):
    gpu.yield
  } : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{incorrect gpu.yield type}}
  %r = gpu.all_reduce %x {
  ^body(%a: i8, %b: i8):
    %c = arith.constant true
    gpu.yield %c : i1
  } : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected gpu.yield op in region}}
  %r = gpu.all_reduce %x {
  ^body(%a: i8, %b: i8):
    cf.br ^spin
  ^spin:
    cf.br ^spin
  } : (i8) -> i8
  return
}

// -----

func.func @f(%x: vector<2xf16>) {
  // expected-error @+1 {{`maxsi` reduction operation is not compatible with type 'vector<2xf16>'}}
  %r = gpu.subgroup_reduce maxsi %x : (vector<2xf16>) -> vector<2xf16>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{`maximumf` reduction operation is not compatible with type 'i8'}}
  %r = gpu.subgroup_reduce maximumf %x : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{cluster size 6 is not a power of two}}
  %r = gpu.subgroup_reduce add %x cluster(size = 6) : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{cluster size 4294967295 is not a power of two}}
  %r = gpu.subgroup_reduce add %x cluster(size = -1) : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{cluster stride 0 is not a power of two}}
  %r = gpu.subgroup_reduce add %x cluster(size = 4, stride = 0) : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{cluster stride can only be specified if cluster size is specified}}
  %r = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{requires attribute 'op'}}
  %r = gpu.subgroup_reduce %x : (i8) -> i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{offset must be in the range [0, 4)}}
  %r:2 = gpu.rotate %x, 4, 4 : i8
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{lane can only be specified for `specific_lane` broadcast}}
  %r = gpu.subgroup_broadcast %x, first_active_lane %x : i32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{lane must be specified for `specific_lane` broadcast}}
  %r = gpu.subgroup_broadcast %x, specific_lane : i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expected same number op arguments and block arguments.}}
  gpu.warp_execute_on_lane_0(%n)[8] args(%n : index) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expected same number of yield operands and return values.}}
  %r = gpu.warp_execute_on_lane_0(%n)[8] -> (i8) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{number of operands and types do not match: got 2 operands and 1 types}}
  gpu.warp_execute_on_lane_0(%n)[8] args(%n, %n : index) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expects region #0 to have 0 or 1 blocks}}
  gpu.warp_execute_on_lane_0(%n)[8] {
    cf.br ^next
  ^next:
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.warp_execute_on_lane_0(%n)[8] {
    // expected-error @+1 {{expects parent op 'gpu.launch'}}
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index, %x: i8) {
  // expected-error @+1 {{expected vector type for distributed operands.}}
  gpu.warp_execute_on_lane_0(%n)[8] args(%x : i8) {
  ^body(%y: vector<8xi8>):
  }
  return
}

// -----

func.func @f(%n: index, %x: vector<1xi8>) {
  // expected-error @+1 {{expected distributed vectors to have same rank and element type.}}
  gpu.warp_execute_on_lane_0(%n)[8] args(%x : vector<1xi8>) {
  ^body(%y: vector<8x1xi8>):
  }
  return
}

// -----

func.func @f(%n: index, %x: vector<1xi8>) {
  // expected-error @+1 {{expected distributed vectors to have same rank and element type.}}
  gpu.warp_execute_on_lane_0(%n)[8] args(%x : vector<1xi8>) {
  ^body(%y: vector<8xi1>):
  }
  return
}

// -----

func.func @f(%n: index, %x: vector<1x3xi8>) {
  // expected-error @+1 {{expected expanded vector dimension #1 (4) to be a multipler of the distributed vector dimension (3)}}
  gpu.warp_execute_on_lane_0(%n)[8] args(%x : vector<1x3xi8>) {
  ^body(%y: vector<2x4xi8>):
  }
  return
}

// -----

func.func @f(%n: index, %x: vector<8xi8>) {
  // expected-error @+1 {{incompatible distribution dimensions from 'vector<8xi8>' to 'vector<2xi8>' with warp size = 8}}
  %r = gpu.warp_execute_on_lane_0(%n)[8] -> (vector<2xi8>) {
    gpu.yield %x : vector<8xi8>
  }
  return
}

// -----

func.func @f(%m: memref<4xf16, strided<[2]>>) {
  // expected-error @+1 {{expected source memref most minor dim must have unit stride}}
  %r = gpu.subgroup_mma_load_matrix %m[] {leadDimension = 1 : index} : memref<4xf16, strided<[2]>> -> !gpu.mma_matrix<2x2xf16, "AOp">
  return
}

// -----

func.func @f(%x: !gpu.mma_matrix<2x2xf16, "COp">, %m: memref<4xf16, strided<[2]>>) {
  // expected-error @+1 {{expected destination memref most minor dim must have unit stride}}
  gpu.subgroup_mma_store_matrix %x, %m[] {leadDimension = 1 : index} : !gpu.mma_matrix<2x2xf16, "COp">, memref<4xf16, strided<[2]>>
  return
}

// -----

func.func @f(%x: !gpu.mma_matrix<2x2xf16, "BOp">, %m: memref<4xf16>) {
  // expected-error @+1 {{expected the operand matrix being stored to have 'COp' operand type}}
  gpu.subgroup_mma_store_matrix %x, %m[] {leadDimension = 1 : index} : !gpu.mma_matrix<2x2xf16, "BOp">, memref<4xf16>
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<2x2xf16, "BOp">, %b: !gpu.mma_matrix<2x2xf16, "AOp">, %c: !gpu.mma_matrix<2x2xf16, "COp">) {
  // expected-error @+1 {{operands must be in the order AOp, BOp, COp}}
  %r = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<2x2xf16, "BOp">, !gpu.mma_matrix<2x2xf16, "AOp"> -> !gpu.mma_matrix<2x2xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<2x4xf16, "AOp">, %b: !gpu.mma_matrix<8x2xf16, "BOp">, %c: !gpu.mma_matrix<2x2xf16, "COp">) {
  // expected-error @+1 {{operand shapes do not satisfy matmul constraints}}
  %r = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<2x4xf16, "AOp">, !gpu.mma_matrix<8x2xf16, "BOp"> -> !gpu.mma_matrix<2x2xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<2x4xf16, "AOp">, %b: !gpu.mma_matrix<4x2xf16, "BOp">, %c: !gpu.mma_matrix<8x2xf16, "COp">) {
  // expected-error @+1 {{operand shapes do not satisfy matmul constraints}}
  %r = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<2x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp"> -> !gpu.mma_matrix<8x2xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<2x4xf16, "AOp">, %b: !gpu.mma_matrix<4x2xf16, "BOp">, %c: !gpu.mma_matrix<2x8xf16, "COp">) {
  // expected-error @+1 {{operand shapes do not satisfy matmul constraints}}
  %r = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<2x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp"> -> !gpu.mma_matrix<2x8xf16, "COp">
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @+1 {{expected non-function type}}
  gpu.subgroup_mma_store_matrix %x, %x[] : <2x2xf16, "COp">, memref<4xf16>
  return
}

// -----

// expected-error @+1 {{unknown gpu type: stream}}
func.func private @f(!gpu.stream)

// -----

// expected-error @+1 {{operand expected to be one of AOp, BOp or COp}}
func.func private @f(!gpu.mma_matrix<2x2xf16, "DOp">)

// -----

// expected-error @+1 {{MMAMatrixType must have exactly two dimensions}}
func.func private @f(!gpu.mma_matrix<2xf16, "AOp">)

// -----

// expected-error @+1 {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
func.func private @f(!gpu.mma_matrix<2x2xi8, "AOp">)

// -----

// expected-error @+1 {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
func.func private @f(!gpu.mma_matrix<2x2xbf16, "AOp">)

// -----

// expected-error @+1 {{expected static shape}}
func.func private @f(!gpu.mma_matrix<?x2xf16, "AOp">)

// -----

// expected-error @+1 {{expected ','}}
func.func private @f(!gpu.mma_matrix<2x2xf16>)

// -----

// expected-error @+1 {{the target attribute must implement or promise the `gpu::TargetAttrInterface`}}
func.func private @f() attributes {a = #gpu.object<"sm_80", "">}

// -----

// expected-error @+1 {{expected keyword for GPU object format}}
func.func private @f() attributes {a = #gpu.object<#nvvm.target, elf = "">}

// -----

// expected-error @+2 {{expected '='}}
// expected-error @+1 {{expected an equal sign}}
func.func private @f() attributes {a = #gpu.object<#nvvm.target, bin "">}

// -----

// expected-error @+2 {{invalid kind of attribute specified}}
// expected-error @+1 {{failed to parse GPU_ObjectAttr parameter 'object' which is to be a `StringAttr`}}
func.func private @f() attributes {a = #gpu.object<#nvvm.target, bin = 1>}

// -----

// expected-error @+1 {{the object index must be positive}}
func.func private @f() attributes {a = #gpu.select_object<-2>}

// -----

// expected-error @+1 {{the object index must be positive}}
func.func private @f() attributes {a = #gpu.select_object<200 : ui8>}

// -----

// expected-error @+2 {{expected attribute value}}
// expected-error @+1 {{failed to parse GPU_SelectObjectAttr parameter 'target' which is to be a `Attribute`}}
func.func private @f() attributes {a = #gpu.select_object<>}

// -----

// expected-error @+1 {{the target attribute must be a GPU Target attribute}}
func.func private @f() attributes {a = #gpu.select_object<"first">}

// -----

// expected-error @+1 {{the kernel name can't be empty}}
func.func private @f() attributes {a = #gpu.kernel_metadata<"", () -> ()>}

// -----

// expected-error @+1 {{all attributes in the array must be a dictionary attribute}}
func.func private @f() attributes {a = #gpu.kernel_metadata<"k", () -> (), arg_attrs = [1]>}

// -----

// expected-error @+1 {{expected all kernels to be uniquely named}}
func.func private @f() attributes {a = #gpu.kernel_table<[#gpu.kernel_metadata<"k", () -> ()>, #gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"k", () -> ()>]>}

// -----

// expected-error @+2 {{invalid kind of attribute specified}}
// expected-error @+1 {{failed to parse GPU_KernelTableAttr parameter 'kernel_table' which is to be a `::llvm::ArrayRef<KernelMetadataAttr>`}}
func.func private @f() attributes {a = #gpu.kernel_table<[#gpu.warp<x>]>}

// -----

// expected-error @+2 {{expected '<'}}
// expected-error @+1 {{failed to parse GPU_KernelTableAttr parameter 'kernel_table' which is to be a `::llvm::ArrayRef<KernelMetadataAttr>`}}
func.func private @f() attributes {a = #gpu.kernel_table<[]>}

// -----

// expected-error @+2 {{expected '<'}}
// expected-error @+1 {{failed to parse GPU_KernelTableAttr parameter 'kernel_table' which is to be a `::llvm::ArrayRef<KernelMetadataAttr>`}}
func.func private @f() attributes {a = #gpu.kernel_table<[1]>}

// -----

// expected-error @+2 {{expected ::mlir::gpu::MappingId to be one of: x, y, z, linear_dim_0, linear_dim_1, linear_dim_2, linear_dim_3, linear_dim_4, linear_dim_5, linear_dim_6, linear_dim_7, linear_dim_8, linear_dim_9}}
// expected-error @+1 {{failed to parse GPUThreadMappingAttr parameter 'thread' which is to be a `::mlir::gpu::MappingId`}}
func.func private @f() attributes {a = #gpu.thread<w>}

// -----

// expected-error @+1 {{expected ','}}
func.func private @f() attributes {a = #gpu.loop_dim_map<processor = block_x>}

// -----

// expected-error @+1 {{attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @m [] {
}

// -----

// expected-error @+1 {{attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @m [#gpu.warp<x>] {
}

// -----

// expected-error @+1 {{attribute 'offloadingHandler' failed to satisfy constraint: any attribute with the `OffloadingTranslationAttrTrait` trait.}}
gpu.binary @b <1> [#gpu.object<#nvvm.target, "">]
