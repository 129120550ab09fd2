// flags: --llvm=23

func.func @buffer(%ptr3: !llvm.ptr<3>, %ptr8: !llvm.ptr<8>, %f32: f32, %i32: i32, %v4xi32: vector<4xi32>) {
  %0 = rocdl.raw.buffer.atomic.cmpswap(%i32, %i32, %v4xi32, %i32, %i32, pre_gfx12<glc>) : i32, vector<4xi32>
  %1 = rocdl.raw.buffer.atomic.fadd %f32, %v4xi32, %i32, %i32, 3 : f32
  %2 = rocdl.raw.buffer.atomic.fmax %f32, %v4xi32, %i32, %i32, gfx942<sc0> : f32
  %3 = rocdl.raw.buffer.atomic.smax %i32, %v4xi32, %i32, %i32, gfx12_atomic<return> : i32
  %4 = rocdl.raw.buffer.atomic.umin %i32, %v4xi32, %i32, %i32, pre_gfx12<slc> : i32
  %5 = rocdl.raw.buffer.load %v4xi32, %i32, %i32, pre_gfx12<glc> : f32
  rocdl.raw.buffer.store %f32, %v4xi32, %i32, %i32, 3 : f32
  %6 = rocdl.raw.ptr.buffer.atomic.cmpswap %i32, %i32, %ptr8, %i32, %i32, gfx942<nt> : i32
  %7 = rocdl.raw.ptr.buffer.atomic.fadd %f32, %ptr8, %i32, %i32, gfx12_atomic<nt> : f32
  %8 = rocdl.raw.ptr.buffer.atomic.fmax %f32, %ptr8, %i32, %i32, pre_gfx12<dlc> : f32
  %9 = rocdl.raw.ptr.buffer.atomic.smax %i32, %ptr8, %i32, %i32, gfx942<swz> : i32
  %10 = rocdl.raw.ptr.buffer.atomic.umin %i32, %ptr8, %i32, %i32, gfx12_atomic<cascade> : i32
  %11 = rocdl.raw.ptr.buffer.load %ptr8, %i32, %i32, gfx942<sc0> : f32
  rocdl.raw.ptr.buffer.load.async.lds %ptr8, %ptr3, %i32, %i32, %i32, %i32, gfx942<nt>
  rocdl.raw.ptr.buffer.load.lds %ptr8, %ptr3, %i32, %i32, %i32, %i32, gfx12<nt>
  rocdl.raw.ptr.buffer.store %f32, %ptr8, %i32, %i32, pre_gfx12<slc> : f32
  return
}

// -----

func.func @transfers(%ptr: !llvm.ptr, %ptr1: !llvm.ptr<1>, %ptr3: !llvm.ptr<3>, %ptr7: !llvm.ptr<7>, %i32: i32, %v4xi32: vector<4xi32>, %v8xi32: vector<8xi32>) {
  rocdl.cluster.load.async.to.lds.b128 %ptr1, %ptr3, 0, gfx12<nt>, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b32 %ptr1, %ptr3, 1, 3, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b64 %ptr1, %ptr3, 2, gfx12<ht>, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b8 %ptr1, %ptr3, 0, gfx12<lu>, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.flat.prefetch %ptr, gfx12<nt_rt> : !llvm.ptr
  rocdl.global.load.async.lds %ptr1, %ptr3, 1, 2, pre_gfx12<glc> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b128 %ptr1, %ptr3, 0, gfx12<rt_nt> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b32 %ptr1, %ptr3, 1, gfx12<nt_ht> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b64 %ptr1, %ptr3, 2, gfx12<nt_wb> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b8 %ptr1, %ptr3, 0, gfx12<scope_se> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.lds %ptr1, %ptr3, 1, 2, 3
  rocdl.global.prefetch %ptr1, gfx12<scope_dev> : !llvm.ptr<1>
  rocdl.global.store.async.from.lds.b128 %ptr1, %ptr3, 0, gfx12<scope_sys> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.store.async.from.lds.b32 %ptr1, %ptr3, 1, gfx12<nv> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.store.async.from.lds.b64 %ptr1, %ptr3, 2, gfx12<swz> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.store.async.from.lds.b8 %ptr1, %ptr3, 0, gfx12<scal> : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.load.async.to.lds %ptr7, %ptr3, 1, 2, gfx942<sc0> : !llvm.ptr<7>, !llvm.ptr<3>
  rocdl.load.to.lds %ptr7, %ptr3, 0, 1, pre_gfx12<slc> : <7>
  rocdl.tensor.load.to.lds %v4xi32, %v8xi32, %v4xi32, %v4xi32, %v8xi32, gfx12<volatile> : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds %v4xi32, %v8xi32, %v4xi32, %v4xi32, %v8xi32, gfx12<lu> : vector<4xi32>, vector<8xi32>
  return
}

// -----

func.func @lanes(%f32: f32, %i32: i32) {
  rocdl.asyncmark
  %0 = rocdl.cluster.workgroup.id.x : i32
  %1 = rocdl.cluster.workgroup.id.y : i32
  %2 = rocdl.cluster.workgroup.id.z : i32
  %3 = rocdl.permlane16.var %i32, %i32, %i32, true, false : (i32, i32, i32) -> i32
  %4 = rocdl.permlanex16.var %i32, %i32, %i32, true, false : (i32, i32, i32) -> i32
  %5 = rocdl.rsq %f32 f32 -> f32
  rocdl.sched.barrier non_mem_non_sideeffect
  rocdl.sched.group.barrier valu, 0, 1
  rocdl.wait.asyncmark 2
  rocdl.wave.barrier
  %6 = rocdl.wave.id : i32
  return
}

// -----

func.func @policies(%p: !llvm.ptr<1>, %r: !llvm.ptr<8>, %i: i32) {
  rocdl.global.prefetch %p, 0 : !llvm.ptr<1>
  rocdl.global.prefetch %p, 4294967295 : !llvm.ptr<1>
  rocdl.global.prefetch %p, -1 : !llvm.ptr<1>
  rocdl.global.prefetch %p, gfx12<nt | ht | scope_se | scope_dev | volatile> {note} : !llvm.ptr<1>
  "rocdl.global.prefetch"(%p) : (!llvm.ptr<1>) -> ()
  %0 = rocdl.raw.ptr.buffer.load %r, %i, %i, pre_gfx12<glc|slc|dlc|scc|swz> : f32
  %1 = rocdl.raw.ptr.buffer.load %r, %i, %i, gfx942<none> : f32
  %2 = rocdl.raw.ptr.buffer.atomic.umin %i, %r, %i, %i, gfx12_atomic<return|scope_sys> : i32
  return
}

// -----

func.func @defaults(%a: vector<8xi32>, %c: vector<8xf32>, %i: i32) {
  %0 = "rocdl.wmma.scale.f32.16x16x128.f8f6f4"(%a, %a, %c, %i, %i) : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  %1 = rocdl.wave.id range <i32, 0, 16> : i32
  rocdl.sched.barrier none
  rocdl.sched.barrier #rocdl<sched_group_mask valu|salu>
  return
}
