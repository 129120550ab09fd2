func.func @bar(%i32: i32) {
  nvvm.bar.warp.sync %i32 : i32
  return
}

// -----

func.func @basic(%i32: i32, %acc4_i32: !llvm.struct<(i32, i32, i32, i32)>, %acc2_i32: !llvm.struct<(i32, i32)>, %i1: i1, %ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>, %ptr1: !llvm.ptr<1>) {
  nvvm.breakpoint
  nvvm.exit
  nvvm.griddepcontrol wait
  nvvm.griddepcontrol launch_dependents
  %7 = nvvm.inline_ptx "trap;" ro(%acc4_i32 : !llvm.struct<(i32, i32, i32, i32)>) rw(%acc2_i32 : !llvm.struct<(i32, i32)>) -> i32
  %8:3 = nvvm.inline_ptx "trap;" ro(%i32, %i32, %i32 : i32, i32, i32) rw(%acc4_i32, %acc4_i32, %acc4_i32 : !llvm.struct<(i32, i32, i32, i32)>, !llvm.struct<(i32, i32, i32, i32)>, !llvm.struct<(i32, i32, i32, i32)>), predicate = %i1 -> i32, i32, i32
  %9 = nvvm.mapa %ptr, %i32 : !llvm.ptr -> !llvm.ptr
  %10 = nvvm.mapa %ptr3, %i32 : !llvm.ptr<3> -> !llvm.ptr<7>
  nvvm.nanosleep %i32
  nvvm.pmevent id = 1
  nvvm.pmevent mask = 264
  nvvm.prefetch tensormap, %ptr : !llvm.ptr
  nvvm.prefetch level = L2, evict_priority = evict_normal, %ptr1 : !llvm.ptr<1>
  %16 = nvvm.prmt <rc8> %i32, %i32 : i32
  %17 = nvvm.prmt <default> %i32, %i32, %i32 : i32
  nvvm.setmaxregister increase 24
  nvvm.setmaxregister decrease 256
  return
}

// -----

func.func @barrier(%i32: i32) {
  nvvm.barrier.arrive number_of_threads = %i32
  nvvm.barrier.arrive id = %i32 number_of_threads = %i32
  return
}

// -----

func.func @barrier_of_llvm22(%i32: i32) {
  %1 = nvvm.barrier id = %i32 number_of_threads = %i32 -> i32
  nvvm.barrier
  nvvm.barrier0
  return
}

// -----

func.func @cluster() {
  nvvm.cluster.arrive
  nvvm.cluster.arrive {aligned}
  nvvm.cluster.arrive.relaxed
  nvvm.cluster.arrive.relaxed {aligned}
  nvvm.cluster.wait
  nvvm.cluster.wait {aligned}
  return
}

// -----

func.func @clusterlaunchcontrol(%i128: i128, %ptr3: !llvm.ptr<3>) {
  %0 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %i128 : i1
  %1 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_x, %i128 : i32
  nvvm.clusterlaunchcontrol.try.cancel %ptr3, %ptr3
  nvvm.clusterlaunchcontrol.try.cancel multicast, %ptr3, %ptr3
  return
}

// -----

func.func @convert(%v2xbf16: vector<2xbf16>, %v2xf16: vector<2xf16>, %f32: f32, %i32: i32, %v4xf32: vector<4xf32>, %i8: i8, %v2xi8: vector<2xi8>) {
  %0 = nvvm.convert.bf16x2.to.f8x2 %v2xbf16 {rnd = #nvvm.fp_rnd_mode<rp>} : vector<2xbf16> -> vector<2xi8>(f8E8M0FNU)
  %1 = nvvm.convert.bf16x2.to.f8x2 %v2xbf16 {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> vector<2xi8>(f8E8M0FNU)
  %2 = nvvm.convert.f16x2.to.f8x2 %v2xf16 : vector<2xf16> -> i16(f8E5M2)
  %3 = nvvm.convert.f16x2.to.f8x2 %v2xf16 {relu = true} : vector<2xf16> -> vector<2xi8>(f8E4M3FN)
  %4 = nvvm.convert.f32x2.to.bf16x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16>
  %5 = nvvm.convert.f32x2.to.bf16x2 %f32, %f32, %i32 {relu = true, rnd = #nvvm.fp_rnd_mode<rs>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16>
  %6 = nvvm.convert.f32x2.to.f16x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xf16>
  %7 = nvvm.convert.f32x2.to.f16x2 %f32, %f32, %i32 {relu = true, rnd = #nvvm.fp_rnd_mode<rs>, sat = #nvvm.sat_mode<satfinite>} : vector<2xf16>
  %8 = nvvm.convert.f32x2.to.f4x2 %f32, %f32 : i8(f4E2M1FN)
  %9 = nvvm.convert.f32x2.to.f4x2 %f32, %f32 {relu = true} : i8(f4E2M1FN)
  %10 = nvvm.convert.f32x2.to.f6x2 %f32, %f32 : i16(f6E3M2FN)
  %11 = nvvm.convert.f32x2.to.f6x2 %f32, %f32 {relu = true} : vector<2xi8>(f6E2M3FN)
  %12 = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>} : i16(f8E8M0FNU)
  %13 = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>} : i16(f8E8M0FNU)
  %14 = nvvm.convert.f32x4.to.f4x4 %v4xf32, %i32 : vector<4xf32> -> i16(f4E2M1FN)
  %15 = nvvm.convert.f32x4.to.f4x4 %v4xf32, %i32 {relu = true} : vector<4xf32> -> i16(f4E2M1FN)
  %16 = nvvm.convert.f32x4.to.f6x4 %v4xf32, %i32 : vector<4xf32> -> vector<4xi8>(f6E2M3FN)
  %17 = nvvm.convert.f32x4.to.f6x4 %v4xf32, %i32 {relu = true} : vector<4xf32> -> vector<4xi8>(f6E2M3FN)
  %18 = nvvm.convert.f32x4.to.f8x4 %v4xf32, %i32 : vector<4xf32> -> vector<4xi8>(f8E5M2)
  %19 = nvvm.convert.f32x4.to.f8x4 %v4xf32, %i32 {relu = true} : vector<4xf32> -> vector<4xi8>(f8E4M3FN)
  %20 = nvvm.convert.f4x2.to.f16x2 %i8 : i8(f4E2M1FN) -> vector<2xf16>
  %21 = nvvm.convert.f4x2.to.f16x2 %i8 {relu = true} : i8(f4E2M1FN) -> vector<2xf16>
  %22 = nvvm.convert.f6x2.to.f16x2 %v2xi8 : vector<2xi8>(f6E2M3FN) -> vector<2xf16>
  %23 = nvvm.convert.f6x2.to.f16x2 %v2xi8 {relu = true} : vector<2xi8>(f6E3M2FN) -> vector<2xf16>
  %24 = nvvm.convert.f8x2.to.bf16x2 %v2xi8 : vector<2xi8>(f8E8M0FNU) -> vector<2xbf16>
  %25 = nvvm.convert.f8x2.to.f16x2 %v2xi8 : vector<2xi8>(f8E5M2) -> vector<2xf16>
  %26 = nvvm.convert.f8x2.to.f16x2 %v2xi8 {relu = true} : vector<2xi8>(f8E4M3FN) -> vector<2xf16>
  %27 = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rn>}
  %28 = nvvm.convert.float.to.tf32 %f32 {relu = true, rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>}
  return
}

// -----

func.func @cp(%ptr1: !llvm.ptr<1>, %ptr3: !llvm.ptr<3>, %i32: i32, %i64: i64, %i16: i16, %ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %ptr4: !llvm.ptr<4>, %i1: i1) {
  nvvm.cp.async.bulk.commit.group
  nvvm.cp.async.bulk.global.shared.cta %ptr1, %ptr3, %i32 : <1>, <3>
  nvvm.cp.async.bulk.global.shared.cta %ptr1, %ptr3, %i32 l2_cache_hint = %i64 byte_mask = %i16 : <1>, <3>
  nvvm.cp.async.bulk.prefetch %ptr1, %i32 : <1>
  nvvm.cp.async.bulk.prefetch %ptr1, %i32 l2_cache_hint = %i64 : <1>
  nvvm.cp.async.bulk.shared.cluster.global %ptr7, %ptr1, %ptr3, %i32 : !llvm.ptr<7>, <1>
  nvvm.cp.async.bulk.shared.cluster.global %ptr7, %ptr1, %ptr3, %i32 multicast_mask = %i16 l2_cache_hint = %i64 : !llvm.ptr<7>, <1>
  nvvm.cp.async.bulk.shared.cluster.shared.cta %ptr7, %ptr3, %ptr3, %i32 : <7>, <3>
  nvvm.cp.async.bulk.tensor.global.shared.cta %ptr, %ptr3, box[%i32] : !llvm.ptr, <3>
  nvvm.cp.async.bulk.tensor.global.shared.cta %ptr, %ptr3, box[%i32, %i32, %i32, %i32] l2_cache_hint = %i64 {mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, <3>
  nvvm.cp.async.bulk.tensor.prefetch %ptr, box[%i32] : !llvm.ptr
  nvvm.cp.async.bulk.tensor.prefetch %ptr, box[%i32, %i32, %i32, %i32, %i32] im2col[%i16, %i16, %i16] l2_cache_hint = %i64 {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  nvvm.cp.async.bulk.tensor.reduce %ptr4, %ptr3, box[%i32] {redKind = #nvvm.tma_redux_kind<xor>} : <4>, <3>
  nvvm.cp.async.bulk.tensor.reduce %ptr4, %ptr3, box[%i32, %i32, %i32, %i32, %i32] l2_cache_hint = %i64 {mode = #nvvm.tma_store_mode<im2col>, redKind = #nvvm.tma_redux_kind<add>} : <4>, <3>
  nvvm.cp.async.bulk.tensor.shared.cluster.global %ptr7, %ptr, %ptr3, box[%i32] : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %ptr3, %ptr, %ptr3, box[%i32, %i32, %i32, %i32, %i32] im2col[%i16, %i16, %i16] l2_cache_hint = %i64 predicate = %i1 {group = #nvvm.cta_group<cta_2>, mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.wait_group 3
  nvvm.cp.async.bulk.wait_group 1 {read}
  nvvm.cp.async.commit.group
  nvvm.cp.async.mbarrier.arrive %ptr3 : !llvm.ptr<3>
  nvvm.cp.async.mbarrier.arrive %ptr {noinc = true} : !llvm.ptr
  nvvm.cp.async.shared.global %ptr3, %ptr1, 4, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  nvvm.cp.async.shared.global %ptr3, %ptr1, 16, cache = ca, %i32 : !llvm.ptr<3>, !llvm.ptr<1>, i32
  nvvm.cp.async.wait.group 1
  return
}

// -----

func.func @dot(%v2xi16: vector<2xi16>, %v4xi8: vector<4xi8>, %i32: i32) {
  %0 = nvvm.dot.accumulate.2way %v2xi16 <unsigned>, %v4xi8 <signed>, %i32 {b_hi = true} : vector<2xi16>, vector<4xi8>
  %1 = nvvm.dot.accumulate.2way %v2xi16 <signed>, %v4xi8 <unsigned>, %i32 {b_hi = false} : vector<2xi16>, vector<4xi8>
  %2 = nvvm.dot.accumulate.4way %v4xi8 <signed>, %v4xi8 <unsigned>, %i32 : vector<4xi8>, vector<4xi8>
  %3 = nvvm.dot.accumulate.4way %v4xi8 <unsigned>, %v4xi8 <unsigned>, %i32 : vector<4xi8>, vector<4xi8>
  return
}

// -----

func.func @elect(%i32: i32) {
  %0 = nvvm.elect.sync -> i1
  %1 = nvvm.elect.sync %i32 -> i1
  return
}

// -----

func.func @fence(%ptr: !llvm.ptr, %i32: i32) {
  nvvm.fence.mbarrier.init
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cluster>}
  nvvm.fence.proxy.acquire <sys> %ptr, %i32
  nvvm.fence.proxy.acquire <cluster> %ptr, %i32
  nvvm.fence.proxy.release <gpu>
  nvvm.fence.proxy.release <cluster>
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  nvvm.fence.sc.cluster
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<release>}
  return
}

// -----

func.func @match(%i32: i32, %i64: i64) {
  %0 = nvvm.match.sync any %i32, %i32 : i32 -> i32
  %1 = nvvm.match.sync all %i32, %i64 : i64 -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @mbarrier(%ptr: !llvm.ptr, %i32: i32, %ptr3: !llvm.ptr<3>, %ptr7: !llvm.ptr<7>, %i1: i1, %i64: i64) {
  nvvm.mbarrier.arrive %ptr : !llvm.ptr
  %1 = nvvm.mbarrier.arrive %ptr {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr -> i64
  nvvm.mbarrier.arrive.expect_tx %ptr, %i32 : !llvm.ptr, i32
  %3 = nvvm.mbarrier.arrive.expect_tx %ptr, %i32 {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr, i32 -> i64
  %4 = nvvm.mbarrier.arrive.nocomplete %ptr, %i32 : !llvm.ptr, i32 -> i64
  nvvm.mbarrier.arrive_drop %ptr : !llvm.ptr
  nvvm.mbarrier.arrive_drop %ptr3, %i32 {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>
  nvvm.mbarrier.arrive_drop.expect_tx %ptr, %i32 : !llvm.ptr, i32
  %8 = nvvm.mbarrier.arrive_drop.expect_tx %ptr, %i32 {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr, i32 -> i64
  %9 = nvvm.mbarrier.arrive_drop.nocomplete %ptr, %i32 : !llvm.ptr, i32 -> i64
  %10 = nvvm.mbarrier.arrive_drop.nocomplete %ptr3, %i32 : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.complete_tx %ptr3, %i32 : !llvm.ptr<3>, i32
  nvvm.mbarrier.complete_tx %ptr3, %i32 {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i32
  nvvm.mbarrier.expect_tx %ptr3, %i32 : !llvm.ptr<3>, i32
  nvvm.mbarrier.expect_tx %ptr7, %i32 {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7>, i32
  nvvm.mbarrier.init %ptr, %i32 : !llvm.ptr, i32
  nvvm.mbarrier.init %ptr, %i32, predicate = %i1 : !llvm.ptr, i32, i1
  nvvm.mbarrier.inval %ptr : !llvm.ptr
  nvvm.mbarrier.inval %ptr3 : !llvm.ptr<3>
  %19 = nvvm.mbarrier.test.wait %ptr, %i64 : !llvm.ptr, i64 -> i1
  %20 = nvvm.mbarrier.test.wait %ptr, %i64 {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr, i64 -> i1
  %21 = nvvm.mbarrier.try_wait %ptr, %i32 : !llvm.ptr, i32 -> i1
  %22 = nvvm.mbarrier.try_wait %ptr, %i32, %i32 {relaxed = true, scope = #nvvm.mem_scope<cluster>} : !llvm.ptr, i32, i32 -> i1
  nvvm.mbarrier.try_wait.parity %ptr, %i32, %i32 : !llvm.ptr, i32, i32
  nvvm.mbarrier.try_wait.parity %ptr3, %i32, %i32 : !llvm.ptr<3>, i32, i32
  return
}

// -----

func.func @memory() {
  nvvm.memory.barrier <gpu>
  nvvm.memory.barrier <cluster>
  return
}

// -----

func.func @rcp(%f32: f32) {
  %0 = nvvm.rcp.approx.ftz.f %f32 : f32
  return
}

// -----

func.func @read() {
  %0 = nvvm.read.ptx.sreg.aggr.smem.size : i32
  %1 = nvvm.read.ptx.sreg.clock : i64
  %2 = nvvm.read.ptx.sreg.clock64 : i64
  %3 = nvvm.read.ptx.sreg.cluster.ctaid.x range <i32, -1, -1> : i32
  %4 = nvvm.read.ptx.sreg.cluster.ctaid.y range <i32, 0, 64> : i64
  %5 = nvvm.read.ptx.sreg.cluster.ctaid.z range <i32, -1, -1> : i32
  %6 = nvvm.read.ptx.sreg.cluster.ctarank range <i32, -1, -1> : i64
  %7 = nvvm.read.ptx.sreg.cluster.nctaid.x range <i32, 0, 64> : i32
  %8 = nvvm.read.ptx.sreg.cluster.nctaid.y range <i32, -1, -1> : i32
  %9 = nvvm.read.ptx.sreg.cluster.nctaid.z range <i32, -1, -1> : i64
  %10 = nvvm.read.ptx.sreg.cluster.nctarank range <i32, -1, -1> : i32
  %11 = nvvm.read.ptx.sreg.clusterid.x range <i32, -1, -1> : i32
  %12 = nvvm.read.ptx.sreg.clusterid.y range <i32, 0, 64> : i32
  %13 = nvvm.read.ptx.sreg.clusterid.z range <i32, -1, -1> : i64
  %14 = nvvm.read.ptx.sreg.ctaid.x range <i32, -1, -1> : i32
  %15 = nvvm.read.ptx.sreg.ctaid.y range <i32, -1, -1> : i64
  %16 = nvvm.read.ptx.sreg.ctaid.z range <i32, -1, -1> : i64
  %17 = nvvm.read.ptx.sreg.dynamic.smem.size : i32
  %18 = nvvm.read.ptx.sreg.envreg0 : i64
  %19 = nvvm.read.ptx.sreg.envreg1 : i32
  %20 = nvvm.read.ptx.sreg.envreg10 : i32
  %21 = nvvm.read.ptx.sreg.envreg11 : i64
  %22 = nvvm.read.ptx.sreg.envreg12 : i64
  %23 = nvvm.read.ptx.sreg.envreg13 : i64
  %24 = nvvm.read.ptx.sreg.envreg14 : i32
  %25 = nvvm.read.ptx.sreg.envreg15 : i64
  %26 = nvvm.read.ptx.sreg.envreg16 : i64
  %27 = nvvm.read.ptx.sreg.envreg17 : i32
  %28 = nvvm.read.ptx.sreg.envreg18 : i32
  %29 = nvvm.read.ptx.sreg.envreg19 : i64
  %30 = nvvm.read.ptx.sreg.envreg2 : i32
  %31 = nvvm.read.ptx.sreg.envreg20 : i32
  %32 = nvvm.read.ptx.sreg.envreg21 : i64
  %33 = nvvm.read.ptx.sreg.envreg22 : i32
  %34 = nvvm.read.ptx.sreg.envreg23 : i32
  %35 = nvvm.read.ptx.sreg.envreg24 : i64
  %36 = nvvm.read.ptx.sreg.envreg25 : i64
  %37 = nvvm.read.ptx.sreg.envreg26 : i32
  %38 = nvvm.read.ptx.sreg.envreg27 : i64
  %39 = nvvm.read.ptx.sreg.envreg28 : i64
  %40 = nvvm.read.ptx.sreg.envreg29 : i64
  %41 = nvvm.read.ptx.sreg.envreg3 : i64
  %42 = nvvm.read.ptx.sreg.envreg30 : i64
  %43 = nvvm.read.ptx.sreg.envreg31 : i64
  %44 = nvvm.read.ptx.sreg.envreg4 : i64
  %45 = nvvm.read.ptx.sreg.envreg5 : i64
  %46 = nvvm.read.ptx.sreg.envreg6 : i64
  %47 = nvvm.read.ptx.sreg.envreg7 : i32
  %48 = nvvm.read.ptx.sreg.envreg8 : i32
  %49 = nvvm.read.ptx.sreg.envreg9 : i64
  %50 = nvvm.read.ptx.sreg.globaltimer : i64
  %51 = nvvm.read.ptx.sreg.globaltimer.lo : i64
  %52 = nvvm.read.ptx.sreg.gridid range <i32, -1, -1> : i32
  %53 = nvvm.read.ptx.sreg.laneid range <i32, -1, -1> : i32
  %54 = nvvm.read.ptx.sreg.lanemask.eq : i32
  %55 = nvvm.read.ptx.sreg.lanemask.ge : i64
  %56 = nvvm.read.ptx.sreg.lanemask.gt : i64
  %57 = nvvm.read.ptx.sreg.lanemask.le : i32
  %58 = nvvm.read.ptx.sreg.lanemask.lt : i64
  %59 = nvvm.read.ptx.sreg.nclusterid.x range <i32, -1, -1> : i64
  %60 = nvvm.read.ptx.sreg.nclusterid.y range <i32, 0, 64> : i64
  %61 = nvvm.read.ptx.sreg.nclusterid.z range <i32, -1, -1> : i32
  %62 = nvvm.read.ptx.sreg.nctaid.x range <i32, -1, -1> : i32
  %63 = nvvm.read.ptx.sreg.nctaid.y range <i32, -1, -1> : i32
  %64 = nvvm.read.ptx.sreg.nctaid.z range <i32, -1, -1> : i32
  %65 = nvvm.read.ptx.sreg.nsmid range <i32, 0, 64> : i64
  %66 = nvvm.read.ptx.sreg.ntid.x : i32
  %67 = nvvm.read.ptx.sreg.ntid.x : i64
  %68 = nvvm.read.ptx.sreg.ntid.x range <i32, 0, 0> : i32
  %69 = nvvm.read.ptx.sreg.ntid.x range <i32, 0, 0> : i64
  %70 = nvvm.read.ptx.sreg.ntid.x range <i32, 0, 64> : i64
  %71 = nvvm.read.ptx.sreg.ntid.x range <i32, 0, 64> : i32
  %72 = nvvm.read.ptx.sreg.ntid.y range <i32, -1, -1> : i64
  %73 = nvvm.read.ptx.sreg.ntid.z range <i32, -1, -1> : i32
  %74 = nvvm.read.ptx.sreg.nwarpid range <i32, 0, 64> : i32
  %75 = nvvm.read.ptx.sreg.smid range <i32, -1, -1> : i32
  %76 = nvvm.read.ptx.sreg.tid.x : i32
  %77 = nvvm.read.ptx.sreg.tid.x : i64
  %78 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 0> : i32
  %79 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
  %80 = nvvm.read.ptx.sreg.tid.y range <i32, -1, -1> : i32
  %81 = nvvm.read.ptx.sreg.tid.z range <i32, -1, -1> : i64
  %82 = nvvm.read.ptx.sreg.total.smem.size : i64
  %83 = nvvm.read.ptx.sreg.warpid range <i32, -1, -1> : i64
  %84 = nvvm.read.ptx.sreg.warpsize range <i32, -1, -1> : i32
  return
}

// -----

func.func @redux(%i32: i32, %f32: f32) {
  %0 = nvvm.redux.sync or %i32, %i32 : i32 -> i32
  %1 = nvvm.redux.sync fmin %f32, %i32 {abs = true, nan = true} : f32 -> f32
  return
}

// -----

func.func @shfl(%i32: i32, %f32: f32) {
  %0 = nvvm.shfl.sync up %i32, %f32, %i32, %i32 : f32 -> f32
  %1 = nvvm.shfl.sync bfly %i32, %i32, %i32, %i32 {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @st(%ptr: !llvm.ptr, %i64: i64, %ptr3: !llvm.ptr<3>) {
  nvvm.st.bulk %ptr, size = %i64 : !llvm.ptr
  nvvm.st.bulk %ptr3, size = %i64 : !llvm.ptr<3>
  return
}

// -----

func.func @tcgen05(%ptr6: !llvm.ptr<6>, %i32: i32, %ptr1: !llvm.ptr<1>, %ptr: !llvm.ptr, %i16: i16, %i64: i64, %i1: i1, %v8xi32: vector<8xi32>, %i8: i8, %v128xi32: vector<128xi32>) {
  nvvm.tcgen05.alloc %ptr6, %i32 : !llvm.ptr<6>, i32
  nvvm.tcgen05.alloc %ptr1, %i32 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<1>, i32
  nvvm.tcgen05.commit %ptr : !llvm.ptr
  nvvm.tcgen05.commit %ptr1, multicast_mask = %i16 : !llvm.ptr<1>, i16
  nvvm.tcgen05.cp %ptr6, %i64 {shape = #nvvm.tcgen05_cp_shape<shape_4x256b>}
  nvvm.tcgen05.cp %ptr6, %i64 {group = #nvvm.cta_group<cta_2>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_01_23>, shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b4x16_p64>}
  nvvm.tcgen05.dealloc %ptr6, %i32 : !llvm.ptr<6>, i32
  nvvm.tcgen05.fence <before>
  %8 = nvvm.tcgen05.ld %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
  %9 = nvvm.tcgen05.ld %ptr6, %i64 pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<4xi32>
  nvvm.tcgen05.mma %ptr6, %i64, %i64, %i32, %i1 {ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<i8>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  nvvm.tcgen05.mma %ptr6, %ptr6, %i64, %i32, %i1 scale = %i64 mask = %v8xi32 {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<8xi32>)
  nvvm.tcgen05.mma.sp %ptr6, %i64, %i64, %i32, %i1, %ptr6 {ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<i8>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  nvvm.tcgen05.mma.sp %ptr6, %ptr6, %i64, %i32, %i1, %ptr6 scale = %i64 mask = %v8xi32 {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, i64, vector<8xi32>)
  nvvm.tcgen05.mma.ws %ptr6, %i64, %i64, %i32, %i1 {kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  nvvm.tcgen05.mma.ws %ptr6, %ptr6, %i64, %i32, %i1, %i64 {collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, kind = #nvvm.tcgen05_mma_kind<tf32>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64)
  nvvm.tcgen05.mma.ws.sp %ptr6, %i64, %i64, %i32, %i1, %ptr6 {kind = #nvvm.tcgen05_mma_kind<f8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
  nvvm.tcgen05.mma.ws.sp %ptr6, %ptr6, %i64, %i32, %i1, %ptr6, %i64 {collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b3>, collectorOp = #nvvm.tcgen05_mma_collectorop<use>, kind = #nvvm.tcgen05_mma_kind<tf32>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, i64)
  %22 = nvvm.tcgen05.mma_smem_desc(%i32, %i32, %i32, %i8, %i1, %i8) : (i32, i32, i32, i8, i1, i8) -> i64
  nvvm.tcgen05.relinquish_alloc_permit
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.cta_group<cta_2>}
  nvvm.tcgen05.shift %ptr6 : !llvm.ptr<6>
  nvvm.tcgen05.shift %ptr6 {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<6>
  nvvm.tcgen05.st %ptr6, %i32 {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
  nvvm.tcgen05.st %ptr6, %v128xi32, %i64 unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<128xi32>
  nvvm.tcgen05.wait <load>
  nvvm.tcgen05.wait <store>
  return
}

// -----

func.func @tcgen05_block_scale(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  nvvm.tcgen05.mma.block_scale %ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6 {ctaGroup = #nvvm.cta_group<cta_2>, kind = #nvvm.block_scale_kind<mxf4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  nvvm.tcgen05.mma.block_scale %ptr6, %ptr6, %i64, %i32, %i1, %ptr6, %ptr6 {blockScale = #nvvm.tcgen05_mma_block_scale<block32>, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  nvvm.tcgen05.mma.sp.block_scale %ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6, %ptr6 {ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  nvvm.tcgen05.mma.sp.block_scale %ptr6, %ptr6, %i64, %i32, %i1, %ptr6, %ptr6, %ptr6 {blockScale = #nvvm.tcgen05_mma_block_scale<block32>, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}

// -----

func.func @vote(%i32: i32, %i1: i1) {
  %0 = nvvm.vote.sync all %i32, %i1 -> i1
  %1 = nvvm.vote.sync ballot %i32, %i1 -> i32
  return
}
