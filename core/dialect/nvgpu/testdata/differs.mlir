// mlir-opt crashes on these, reads or writes out of bounds, or gives no usable message.

func.func @f(%s: memref<8xindex>, %d: memref<8xindex, 3>, %i: index) {
  // expected-error @+1 {{expected integer or floating-point elements of non-zero width, but got 'memref<8xindex, 3>'}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 5 : memref<8xindex> to memref<8xindex, 3>
  return
}

// -----

func.func @f(%s: memref<8xi0>, %d: memref<8xi0, 3>, %i: index) {
  // expected-error @+1 {{expected integer or floating-point elements of non-zero width, but got 'memref<8xi0, 3>'}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 5 : memref<8xi0> to memref<8xi0, 3>
  return
}

// -----

func.func @f(%s: memref<8xvector<2xf32>>, %d: memref<8xvector<2xf32>, 3>, %i: index) {
  // expected-error @+1 {{expected integer or floating-point elements of non-zero width, but got 'memref<8xvector<2xf32>, 3>'}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 5 : memref<8xvector<2xf32>> to memref<8xvector<2xf32>, 3>
  return
}

// -----

func.func @f(%m: memref<8xindex, 3>, %i: index) {
  // expected-error @+1 {{expected integer or floating-point elements of non-zero width, but got 'vector<1x1xindex>'}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xindex, 3> -> vector<1x1xindex>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{expected mmaShape to have 3 elements}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<f32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<f32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{the tensor map descriptor must have at least one dimension}}
  nvgpu.tma.async.store %m to %d[] : memref<f32, 3> -> !map
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has type 'vector<64xf32>'. It does not fit into warp-group level (wgmma) matrix multiplication instruction (or not supported yet)}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64xf32>>
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%c: !c, %m: memref<64xf32>) {
  // expected-error @+1 {{expected the results and the destination memref to have at least 2 dimensions}}
  nvgpu.warpgroup.mma.store %c, %m : !c to memref<64xf32>
  return
}

// -----

// mlir-opt prints the custom form, and then takes the next result for an operand.
module {
  func.func @f() {
    %0 = "nvgpu.device_async_create_group"() : () -> !nvgpu.device.async.token
    %1 = nvgpu.device_async_create_group %0
    return
  }
}
