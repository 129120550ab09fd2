// flags: --llvm=23

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected cache policy family 'pre_gfx12', 'gfx942', 'gfx12', 'gfx12_atomic', or a 32-bit integer}}
  rocdl.global.prefetch %p, gfx9<glc> : !llvm.ptr<1>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected cache policy family}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, %i : f32
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{integer value too large}}
  rocdl.global.prefetch %p, 4294967296 : !llvm.ptr<1>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{for gfx12 cache policy bits, got: glc}}
  rocdl.global.prefetch %p, gfx12<glc> : !llvm.ptr<1>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected keyword for gfx12 cache policy bits}}
  rocdl.global.prefetch %p, gfx12<> : !llvm.ptr<1>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{failed to satisfy constraint: gfx12 non-atomic AMDGPU cache policy attribute}}
  rocdl.global.prefetch %p, gfx942<nt> : !llvm.ptr<1>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{failed to satisfy constraint: non-atomic AMDGPU buffer cache policy attribute}}
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, gfx12_atomic<nt> : f32
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{failed to satisfy constraint: atomic AMDGPU buffer cache policy attribute}}
  %0 = rocdl.raw.ptr.buffer.atomic.fadd %f, %r, %i, %i, gfx12<nt> : f32
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{all of {res, vdata} have same type}}
  %0 = "rocdl.raw.ptr.buffer.atomic.fadd"(%f, %r, %i, %i) : (f32, !llvm.ptr<8>, i32, i32) -> i32
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{operand #0 must be 64-bit float}}
  %0 = rocdl.mfma.f64.4x4x4f64 %f, %f, %f, 0, 0, none : (f32, f32, f32) -> f32
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{operand #2 must be fixed-length vector of 32-bit float values of length 32}}
  %0 = rocdl.mfma.f32.32x32x1f32 %f, %f, %v, 0, 0, none : (f32, f32, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32, %f: f32, %v: vector<4xf32>) {
  // expected-error @below {{Invalid attribute `mask` in property conversion: 1 : i32}}
  "rocdl.sched.barrier"() <{mask = 1 : i32}> : () -> ()
  return
}

// -----

// expected-error @+2 {{expected one of [any, relaxed, strict] for ROCDL buffer out-of-bounds mode, got: loose}}
// expected-error @+1 {{failed to parse ROCDL_BufferOOBModeAttr parameter 'value'}}
func.func private @f() attributes {a = #rocdl.buffer_oob_mode<loose>}

// -----

// expected-error @+2 {{for permutations of the lanes storing B in an MFMA, got: none2}}
// expected-error @+1 {{failed to parse ROCDL_MFMAPermBAttr parameter 'value'}}
func.func private @f() attributes {a = #rocdl<mfma_perm_b none2>}

// -----

// expected-error @+2 {{for instruction type mask for scheduling barriers, got: other}}
// expected-error @+1 {{failed to parse ROCDL_SchedGroupMaskAttr parameter 'value'}}
func.func private @f() attributes {a = #rocdl<sched_group_mask valu|other>}
