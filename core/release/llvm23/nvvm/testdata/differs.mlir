// flags: --llvm=23

// One register of tensor memory is an i32 here, and a vector<1xi32> in LLVM 23.1.
module {
  func.func @f(%arg0: !llvm.ptr<6>) {
    %0 = nvvm.tcgen05.ld %arg0 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
    nvvm.tcgen05.st %arg0, %0 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
    return
  }
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{must be 32-bit signless integer or vector of}}
  %0 = nvvm.tcgen05.ld %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<1xi32>
  return
}
