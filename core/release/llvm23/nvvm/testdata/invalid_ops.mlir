// flags: --llvm=23

func.func @f() {
  // expected-error @+1 {{whose value is none of {tensormap, generic}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<generic>}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{whose value is one of {acquire, release}}
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<sc>}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{whose value is one of {acquire, release}}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<weak>}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only generic is support for from_proxy attribute}}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>, fromProxy = #nvvm.proxy_kind<async>}
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{'fmin' reduction kind unsupported with 'i32' type. Only supported type is 'f32'.}}
  %0 = nvvm.redux.sync fmin %i32, %i32 : i32 -> i32
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{'add' reduction kind unsupported with 'f32' type. Only supported type is 'i32'.}}
  %0 = nvvm.redux.sync add %f32, %i32 : f32 -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result #0 must be 32-bit signless integer, but got 'i64'}}
  %0 = nvvm.read.ptx.sreg.tid.x : i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result #0 must be 64-bit signless integer, but got 'i32'}}
  %0 = nvvm.read.ptx.sreg.clock64 : i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{result #0 must be 32-bit signless integer}}
  %0 = nvvm.barrier.reduction #nvvm.reduction<and> %i32 -> i1
  return
}

// -----

func.func @f(%i32: i32, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{ordinal is not supported for rank field}}
  nvvm.tensormap.replace field = rank[0], new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
  return
}

// -----

func.func @f(%i64: i64, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{ordinal is required for global_stride field}}
  nvvm.tensormap.replace field = global_stride, new_value = %i64 in %ptr1 : !llvm.ptr<1>, i64
  return
}

// -----

func.func @f(%i32: i32, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{whose maximum value is 4}}
  nvvm.tensormap.replace field = box_dim[5], new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
  return
}

// -----

func.func @f(%i32: i32, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{new_value must be specified and must be an i64 for global_address field}}
  nvvm.tensormap.replace field = global_address, new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
  return
}

// -----

func.func @f(%ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{new_value must be specified and must be an i32 for global_dim field}}
  nvvm.tensormap.replace field = global_dim[0], new_value = #nvvm.tensormap_fill_mode<zero> in %ptr1 : !llvm.ptr<1>
  return
}

// -----

func.func @f(%i32: i32, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{new_value_attr must be specified and must be a valid elemtype attribute for elemtype field}}
  nvvm.tensormap.replace field = elemtype, new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
  return
}

// -----

func.func @f(%ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{must be a valid swizzle_mode attribute for swizzle_mode field}}
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_atomicity<b32> in %ptr1 : !llvm.ptr<1>
  return
}

// -----

func.func @f(%i32: i32, %ptr: !llvm.ptr) {
  // expected-error @+1 {{must be LLVM pointer in address space 1 or LLVM pointer in address space 3}}
  nvvm.tensormap.replace field = rank, new_value = %i32 in %ptr : !llvm.ptr, i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+2 {{are incompatible with return type(s) of operation}}
  // expected-error @+1 {{failed to infer returned types}}
  %0 = nvvm.match.sync all %i32, %i32 : i32 -> !llvm.struct<packed (i32, i1)>
  return
}
