// flags: --llvm=23

gpu.module @m [#nvvm.target<chip = "sm_75">] {
  llvm.func @f(%i32: i32) {
    %0 = nvvm.movmatrix %i32 {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : i32
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_50">] {
  llvm.func @f() {
    nvvm.barrier
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90a">] {
  llvm.func @f(%i32: i32, %ptr1: !llvm.ptr<1>) {
    nvvm.tensormap.replace field = rank, new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100f">] {
  llvm.func @f(%i1: i1, %i32: i32, %i64: i64, %ptr1: !llvm.ptr<1>, %ptr6: !llvm.ptr<6>) {
    nvvm.tcgen05.wait <load>
    nvvm.tensormap.replace field = rank, new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
    nvvm.tcgen05.mma %ptr6, %i64, %i64, %i32, %i1 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1)
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_103f">] {
  llvm.func @f(%ptr6: !llvm.ptr<6>) {
    nvvm.tcgen05.wait <load>
    %0:2 = nvvm.tcgen05.ld.red min %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, i32
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_110a">] {
  llvm.func @f(%ptr6: !llvm.ptr<6>) {
    nvvm.tcgen05.wait <load>
    nvvm.tcgen05.shift %ptr6 : !llvm.ptr<6>
    %0:2 = nvvm.tcgen05.ld.red min %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, i32
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_121f">] {
  llvm.func @f(%i32: i32, %ptr1: !llvm.ptr<1>) {
    nvvm.tensormap.replace field = rank, new_value = %i32 in %ptr1 : !llvm.ptr<1>, i32
    llvm.return
  }
}
