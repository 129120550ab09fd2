// mlir-opt crashes on these, reads out of bounds, truncates a value or gives no message.

func.func @f(%x: vector<2xf16>) {
  // expected-error @below {{expected an integer or floating point type, but got 'vector<2xf16>'}}
  %r = amdgpu.dpp %x %x row_mirror : vector<2xf16>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Each element of quad_perm must be in the range [0, 3]}}
  %r = amdgpu.dpp %x %x quad_perm([0, 1, 2, "3"]) : f32
  return
}

// -----

func.func @f(%x: vector<8xf16>, %y: vector<8xf16>, %z: vector<8xf32>) {
  // expected-error @below {{integer value too large}}
  %r = amdgpu.wmma 4294967312x16x16 %x * %y + %z : vector<8xf16>, vector<8xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%g: memref<6x10xi16>, %w: memref<6x10xi16, 3>, %i: index) {
  // expected-error @below {{Transfering type size must be 8, 16, 32, 96 or 128 bits}}
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : index, memref<6x10xi16>, memref<6x10xi16, 3>
  return
}

// -----

// expected-error @below {{element type must be 1, 2, 4, or 8 bytes wide but type 'index' is 0 bytes wide.}}
func.func private @f(!amdgpu.tdm_gather_base<index, i32>)

// -----

func.func @f(%base: !amdgpu.tdm_base<i16>) {
  // expected-error @below {{each dynamic size and stride must have an operand.}}
  %r = amdgpu.make_dma_descriptor %base globalSize [-9223372036854775808] globalStride [1] sharedSize [2] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}
