// flags: --llvm=23

func.func @barriers(%i32: i32) {
  nvvm.barrier
  nvvm.barrier number_of_threads = %i32
  nvvm.barrier id = %i32 number_of_threads = %i32 {aligned = false}
  nvvm.barrier.arrive number_of_threads = %i32
  nvvm.barrier.arrive id = %i32 number_of_threads = %i32 {aligned = false}
  %0 = nvvm.barrier.reduction #nvvm.reduction<and> %i32 -> i32
  %1 = nvvm.barrier.reduction #nvvm.reduction<or> %i32 id = %i32 -> i32
  %2 = nvvm.barrier.reduction #nvvm.reduction<popc> %i32 -> i32 {aligned = false}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<release>}
  return
}

// -----

func.func @mbarriers(%i1: i1, %i32: i32, %i64: i64, %ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>, %ptr7: !llvm.ptr<7>) {
  %0 = nvvm.mbarrier.arrive %ptr3 : !llvm.ptr<3> -> i64
  nvvm.mbarrier.arrive %ptr, %i32 : !llvm.ptr
  nvvm.mbarrier.arrive %ptr7 : !llvm.ptr<7>
  %1 = nvvm.mbarrier.arrive.expect_tx %ptr3, %i32 : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.arrive.expect_tx %ptr3, %i32 : !llvm.ptr<3>, i32
  %2 = nvvm.mbarrier.arrive.nocomplete %ptr3, %i32 : !llvm.ptr<3>, i32 -> i64
  %3 = nvvm.mbarrier.arrive_drop %ptr3 : !llvm.ptr<3> -> i64
  nvvm.mbarrier.arrive_drop %ptr, %i32 : !llvm.ptr
  nvvm.mbarrier.arrive_drop %ptr7 : !llvm.ptr<7>
  %4 = nvvm.mbarrier.arrive_drop.expect_tx %ptr3, %i32 : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.arrive_drop.expect_tx %ptr3, %i32 : !llvm.ptr<3>, i32
  %5 = nvvm.mbarrier.arrive_drop.nocomplete %ptr3, %i32 : !llvm.ptr<3>, i32 -> i64
  nvvm.mbarrier.arrive.expect_tx %ptr3, %i32, predicate = %i1 : !llvm.ptr<3>, i32, i1
  %6 = nvvm.mbarrier.test.wait %ptr3, %i64 : !llvm.ptr<3>, i64 -> i1
  %7 = nvvm.mbarrier.try_wait %ptr3, %i32 : !llvm.ptr<3>, i32 -> i1
  return
}

// -----

func.func @warps(%i1: i1, %i32: i32, %i64: i64, %f32: f32) {
  %0 = nvvm.redux.sync add %i32, %i32 : i32 -> i32
  %1 = nvvm.redux.sync and %i32, %i32 : i32 -> i32
  %2 = nvvm.redux.sync max %i32, %i32 : i32 -> i32
  %3 = nvvm.redux.sync min %i32, %i32 : i32 -> i32
  %4 = nvvm.redux.sync or %i32, %i32 : i32 -> i32
  %5 = nvvm.redux.sync umax %i32, %i32 : i32 -> i32
  %6 = nvvm.redux.sync umin %i32, %i32 : i32 -> i32
  %7 = nvvm.redux.sync xor %i32, %i32 : i32 -> i32
  %8 = nvvm.redux.sync fmin %f32, %i32 : f32 -> f32
  %9 = nvvm.redux.sync fmax %f32, %i32 {abs = true, nan = true} : f32 -> f32
  %10 = nvvm.shfl.sync bfly %i32, %f32, %i32, %i32 : f32 -> f32
  %11 = nvvm.shfl.sync up %i32, %i32, %i32, %i32 {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  %12 = nvvm.match.sync any %i32, %i64 : i64 -> i32
  %13 = nvvm.match.sync all %i32, %i32 : i32 -> !llvm.struct<(i32, i1)>
  %14 = nvvm.vote.sync ballot %i32, %i1 -> i32
  %15 = nvvm.vote.sync uni %i32, %i1 -> i1
  %16 = nvvm.elect.sync -> i1
  return
}

// -----

func.func @scalars(%i1: i1, %i8: i8, %i32: i32, %i128: i128, %f32: f32, %i8x4: vector<4xi8>, %i16x2: vector<2xi16>) {
  %0 = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %i128 : i1
  %1 = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %i128 : i32
  %2 = nvvm.dot.accumulate.2way %i16x2 <signed>, %i8x4 <unsigned>, %i32 {b_hi = true} : vector<2xi16>, vector<4xi8>
  %3 = nvvm.dot.accumulate.4way %i8x4 <signed>, %i8x4 <unsigned>, %i32 : vector<4xi8>, vector<4xi8>
  %4 = nvvm.prmt #nvvm.permute_mode<default> %i32, %i32, %i32 : i32
  %5 = nvvm.rcp.approx.ftz.f %f32 : f32
  %6 = nvvm.tcgen05.mma_smem_desc (%i32, %i32, %i32, %i8, %i1, %i8) : (i32, i32, i32, i8, i1, i8) -> i64
  return
}

// -----

func.func @keywords(%ptr: !llvm.ptr, %ptr1: !llvm.ptr<1>, %ptr3: !llvm.ptr<3>) {
  nvvm.cp.async.shared.global %ptr3, %ptr1, 16, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  nvvm.griddepcontrol launch_dependents
  nvvm.prefetch level = L1 uniform, %ptr : !llvm.ptr
  nvvm.prefetch level = L2, evict_priority = evict_last, %ptr1 : !llvm.ptr<1>
  nvvm.setmaxregister increase 232
  return
}

// -----

func.func @tensor_maps(%i32: i32, %i64: i64, %ptr1: !llvm.ptr<1>, %ptr3: !llvm.ptr<3>) {
  nvvm.tensormap.replace field = global_address, new_value = %i64 in %ptr1 : !llvm.ptr<1>, i64
  nvvm.tensormap.replace field = rank, new_value = %i32 in %ptr3 : !llvm.ptr<3>, i32
  nvvm.tensormap.replace field = box_dim[0], new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
  nvvm.tensormap.replace field = global_dim[1], new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
  nvvm.tensormap.replace field = global_stride[4], new_value = %i64 in %ptr1 : !llvm.ptr<1>, i64
  nvvm.tensormap.replace field = element_stride[2], new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<u8> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<u16> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<u32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<s32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<u64> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<s64> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<f16> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<f32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<f32.ftz> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<f64> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<bf16> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<tf32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<tf32.ftz> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<b4x16> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<b4x16_p64> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<b6x16_p32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = interleave_layout, new_value = #nvvm.tensormap_interleave_layout<no_interleave> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = interleave_layout, new_value = #nvvm.tensormap_interleave_layout<b16> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = interleave_layout, new_value = #nvvm.tensormap_interleave_layout<b32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<no_swizzling> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b64> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b128> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b96> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_atomicity, new_value = #nvvm.tensormap_swizzle_atomicity<b16> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_atomicity, new_value = #nvvm.tensormap_swizzle_atomicity<b32> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_atomicity, new_value = #nvvm.tensormap_swizzle_atomicity<b32_flip_b8> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = swizzle_atomicity, new_value = #nvvm.tensormap_swizzle_atomicity<b64> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = fill_mode, new_value = #nvvm.tensormap_fill_mode<zero> in %ptr1 : !llvm.ptr<1>
  nvvm.tensormap.replace field = fill_mode, new_value = #nvvm.tensormap_fill_mode<oob_nan> in %ptr1 : !llvm.ptr<1>
  return
}

// -----

func.func @registers() {
  %0 = nvvm.read.ptx.sreg.aggr.smem.size : i32
  %1 = nvvm.read.ptx.sreg.clock : i32
  %2 = nvvm.read.ptx.sreg.clock64 : i64
  %3 = nvvm.read.ptx.sreg.cluster.ctaid.x : i32
  %4 = nvvm.read.ptx.sreg.cluster.ctaid.y : i32
  %5 = nvvm.read.ptx.sreg.cluster.ctaid.z : i32
  %6 = nvvm.read.ptx.sreg.cluster.ctarank : i32
  %7 = nvvm.read.ptx.sreg.cluster.nctaid.x : i32
  %8 = nvvm.read.ptx.sreg.cluster.nctaid.y : i32
  %9 = nvvm.read.ptx.sreg.cluster.nctaid.z : i32
  %10 = nvvm.read.ptx.sreg.cluster.nctarank : i32
  %11 = nvvm.read.ptx.sreg.clusterid.x : i32
  %12 = nvvm.read.ptx.sreg.clusterid.y : i32
  %13 = nvvm.read.ptx.sreg.clusterid.z : i32
  %14 = nvvm.read.ptx.sreg.ctaid.x : i32
  %15 = nvvm.read.ptx.sreg.ctaid.y : i32
  %16 = nvvm.read.ptx.sreg.ctaid.z : i32
  %17 = nvvm.read.ptx.sreg.dynamic.smem.size : i32
  %18 = nvvm.read.ptx.sreg.envreg0 : i32
  %19 = nvvm.read.ptx.sreg.envreg1 : i32
  %20 = nvvm.read.ptx.sreg.envreg10 : i32
  %21 = nvvm.read.ptx.sreg.envreg11 : i32
  %22 = nvvm.read.ptx.sreg.envreg12 : i32
  %23 = nvvm.read.ptx.sreg.envreg13 : i32
  %24 = nvvm.read.ptx.sreg.envreg14 : i32
  %25 = nvvm.read.ptx.sreg.envreg15 : i32
  %26 = nvvm.read.ptx.sreg.envreg16 : i32
  %27 = nvvm.read.ptx.sreg.envreg17 : i32
  %28 = nvvm.read.ptx.sreg.envreg18 : i32
  %29 = nvvm.read.ptx.sreg.envreg19 : i32
  %30 = nvvm.read.ptx.sreg.envreg2 : i32
  %31 = nvvm.read.ptx.sreg.envreg20 : i32
  %32 = nvvm.read.ptx.sreg.envreg21 : i32
  %33 = nvvm.read.ptx.sreg.envreg22 : i32
  %34 = nvvm.read.ptx.sreg.envreg23 : i32
  %35 = nvvm.read.ptx.sreg.envreg24 : i32
  %36 = nvvm.read.ptx.sreg.envreg25 : i32
  %37 = nvvm.read.ptx.sreg.envreg26 : i32
  %38 = nvvm.read.ptx.sreg.envreg27 : i32
  %39 = nvvm.read.ptx.sreg.envreg28 : i32
  %40 = nvvm.read.ptx.sreg.envreg29 : i32
  %41 = nvvm.read.ptx.sreg.envreg3 : i32
  %42 = nvvm.read.ptx.sreg.envreg30 : i32
  %43 = nvvm.read.ptx.sreg.envreg31 : i32
  %44 = nvvm.read.ptx.sreg.envreg4 : i32
  %45 = nvvm.read.ptx.sreg.envreg5 : i32
  %46 = nvvm.read.ptx.sreg.envreg6 : i32
  %47 = nvvm.read.ptx.sreg.envreg7 : i32
  %48 = nvvm.read.ptx.sreg.envreg8 : i32
  %49 = nvvm.read.ptx.sreg.envreg9 : i32
  %50 = nvvm.read.ptx.sreg.globaltimer : i64
  %51 = nvvm.read.ptx.sreg.globaltimer.lo : i32
  %52 = nvvm.read.ptx.sreg.gridid : i32
  %53 = nvvm.read.ptx.sreg.laneid : i32
  %54 = nvvm.read.ptx.sreg.lanemask.eq : i32
  %55 = nvvm.read.ptx.sreg.lanemask.ge : i32
  %56 = nvvm.read.ptx.sreg.lanemask.gt : i32
  %57 = nvvm.read.ptx.sreg.lanemask.le : i32
  %58 = nvvm.read.ptx.sreg.lanemask.lt : i32
  %59 = nvvm.read.ptx.sreg.nclusterid.x : i32
  %60 = nvvm.read.ptx.sreg.nclusterid.y : i32
  %61 = nvvm.read.ptx.sreg.nclusterid.z : i32
  %62 = nvvm.read.ptx.sreg.nctaid.x : i32
  %63 = nvvm.read.ptx.sreg.nctaid.y : i32
  %64 = nvvm.read.ptx.sreg.nctaid.z : i32
  %65 = nvvm.read.ptx.sreg.nsmid : i32
  %66 = nvvm.read.ptx.sreg.ntid.x : i32
  %67 = nvvm.read.ptx.sreg.ntid.y : i32
  %68 = nvvm.read.ptx.sreg.ntid.z : i32
  %69 = nvvm.read.ptx.sreg.nwarpid : i32
  %70 = nvvm.read.ptx.sreg.smid : i32
  %71 = nvvm.read.ptx.sreg.tid.x : i32
  %72 = nvvm.read.ptx.sreg.tid.y : i32
  %73 = nvvm.read.ptx.sreg.tid.z : i32
  %74 = nvvm.read.ptx.sreg.total.smem.size : i32
  %75 = nvvm.read.ptx.sreg.warpid : i32
  %76 = nvvm.read.ptx.sreg.warpsize : i32
  %77 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 1024> : i32
  return
}
