// Products of one warp, through shared memory. Record what they are lowered to with:
//
//   mlir-opt-22 contractions.mlir --split-input-file --convert-vector-to-gpu=use-nvgpu --canonicalize --cse > contractions.nvgpu.mlir
//   sed '/mmaShape.*(vector<4x1xf32>/s/]}/], tf32Enabled}/' contractions.nvgpu.mlir |
//     mlir-opt-22 --split-input-file --convert-nvgpu-to-nvvm --canonicalize --cse > contractions.nvvm.mlir

gpu.module @kernels {
  gpu.func @k(%a: memref<16x32xf32>, %b: memref<32x16xf32>, %c: memref<16x16xf32>)
      workgroup(%sa: memref<16x32xf16, 3>, %sb: memref<32x16xf16, 3>) kernel {
    %c0 = arith.constant 0 : index
    %pad = arith.constant 0.0 : f16
    %zero = arith.constant 0.0 : f32
    affine.for %i = 0 to 16 {
      affine.for %j = 0 to 32 {
        %x = memref.load %a[%i, %j] : memref<16x32xf32>
        %y = arith.truncf %x : f32 to f16
        memref.store %y, %sa[%i, %j] : memref<16x32xf16, 3>
      }
    }
    affine.for %i = 0 to 32 {
      affine.for %j = 0 to 16 {
        %x = memref.load %b[%i, %j] : memref<32x16xf32>
        %y = arith.truncf %x : f32 to f16
        memref.store %y, %sb[%i, %j] : memref<32x16xf16, 3>
      }
    }
    gpu.barrier
    affine.for %j = 0 to 16 step 8 {
      affine.for %k = 0 to 32 step 16 {
        %x = vector.transfer_read %sa[%c0, %k], %pad {in_bounds = [true, true]} : memref<16x32xf16, 3>, vector<16x16xf16>
        %y = vector.transfer_read %sb[%k, %j], %pad {in_bounds = [true, true], permutation_map = affine_map<(k, n) -> (n, k)>} : memref<32x16xf16, 3>, vector<8x16xf16>
        %z = vector.transfer_read %c[%c0, %j], %zero {in_bounds = [true, true]} : memref<16x16xf32>, vector<16x8xf32>
        %r = vector.contract {iterator_types = ["parallel", "parallel", "reduction"],
          indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]}
          %x, %y, %z : vector<16x16xf16>, vector<8x16xf16> into vector<16x8xf32>
        vector.transfer_write %r, %c[%c0, %j] {in_bounds = [true, true]} : vector<16x8xf32>, memref<16x16xf32>
      }
    }
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @k(%a: memref<16x16xf32>, %b: memref<16x8xf32>, %c: memref<16x8xf32>)
      workgroup(%sa: memref<16x16xf16, 3>, %sb: memref<8x16xf16, 3>) kernel {
    %c0 = arith.constant 0 : index
    %pad = arith.constant 0.0 : f16
    %zero = arith.constant 0.0 : f32
    affine.for %i = 0 to 16 {
      affine.for %j = 0 to 16 {
        %x = memref.load %a[%i, %j] : memref<16x16xf32>
        %y = arith.truncf %x : f32 to f16
        memref.store %y, %sa[%i, %j] : memref<16x16xf16, 3>
      }
    }
    affine.for %i = 0 to 16 {
      affine.for %j = 0 to 8 {
        %x = memref.load %b[%i, %j] : memref<16x8xf32>
        %y = arith.truncf %x : f32 to f16
        memref.store %y, %sb[%j, %i] : memref<8x16xf16, 3>
      }
    }
    gpu.barrier
    affine.for %j = 0 to 8 step 8 {
      affine.for %k = 0 to 16 step 16 {
        %x = vector.transfer_read %sa[%c0, %k], %pad {in_bounds = [true, true]} : memref<16x16xf16, 3>, vector<16x16xf16>
        %y = vector.transfer_read %sb[%j, %k], %pad {in_bounds = [true, true]} : memref<8x16xf16, 3>, vector<8x16xf16>
        %z = vector.transfer_read %c[%c0, %j], %zero {in_bounds = [true, true]} : memref<16x8xf32>, vector<16x8xf32>
        %r = vector.contract {iterator_types = ["parallel", "parallel", "reduction"],
          indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]}
          %x, %y, %z : vector<16x16xf16>, vector<8x16xf16> into vector<16x8xf32>
        vector.transfer_write %r, %c[%c0, %j] {in_bounds = [true, true]} : vector<16x8xf32>, memref<16x8xf32>
      }
    }
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @k(%a: memref<16x8xf32>, %b: memref<8x8xf32>, %c: memref<16x8xf32>)
      workgroup(%sa: memref<16x8xf32, 3>, %sb: memref<8x8xf32, 3>) kernel {
    %c0 = arith.constant 0 : index
    %pad = arith.constant 0.0 : f32
    %zero = arith.constant 0.0 : f32
    affine.for %i = 0 to 16 {
      affine.for %j = 0 to 8 {
        %x = memref.load %a[%i, %j] : memref<16x8xf32>
        memref.store %x, %sa[%i, %j] : memref<16x8xf32, 3>
      }
    }
    affine.for %i = 0 to 8 {
      affine.for %j = 0 to 8 {
        %x = memref.load %b[%i, %j] : memref<8x8xf32>
        memref.store %x, %sb[%j, %i] : memref<8x8xf32, 3>
      }
    }
    gpu.barrier
    affine.for %j = 0 to 8 step 8 {
      affine.for %k = 0 to 8 step 8 {
        %x = vector.transfer_read %sa[%c0, %k], %pad {in_bounds = [true, true]} : memref<16x8xf32, 3>, vector<16x8xf32>
        %y = vector.transfer_read %sb[%j, %k], %pad {in_bounds = [true, true]} : memref<8x8xf32, 3>, vector<8x8xf32>
        %z = vector.transfer_read %c[%c0, %j], %zero {in_bounds = [true, true]} : memref<16x8xf32>, vector<16x8xf32>
        %r = vector.contract {iterator_types = ["parallel", "parallel", "reduction"],
          indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]}
          %x, %y, %z : vector<16x8xf32>, vector<8x8xf32> into vector<16x8xf32>
        vector.transfer_write %r, %c[%c0, %j] {in_bounds = [true, true]} : vector<16x8xf32>, memref<16x8xf32>
      }
    }
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @k(%a: memref<16x32xi32>, %b: memref<32x8xi32>, %c: memref<16x8xi32>)
      workgroup(%sa: memref<16x32xi8, 3>, %sb: memref<8x32xi8, 3>) kernel {
    %c0 = arith.constant 0 : index
    %pad = arith.constant 0 : i8
    %zero = arith.constant 0 : i32
    affine.for %i = 0 to 16 {
      affine.for %j = 0 to 32 {
        %x = memref.load %a[%i, %j] : memref<16x32xi32>
        %y = arith.trunci %x : i32 to i8
        memref.store %y, %sa[%i, %j] : memref<16x32xi8, 3>
      }
    }
    affine.for %i = 0 to 32 {
      affine.for %j = 0 to 8 {
        %x = memref.load %b[%i, %j] : memref<32x8xi32>
        %y = arith.trunci %x : i32 to i8
        memref.store %y, %sb[%j, %i] : memref<8x32xi8, 3>
      }
    }
    gpu.barrier
    affine.for %j = 0 to 8 step 8 {
      affine.for %k = 0 to 32 step 32 {
        %x = vector.transfer_read %sa[%c0, %k], %pad {in_bounds = [true, true]} : memref<16x32xi8, 3>, vector<16x32xi8>
        %y = vector.transfer_read %sb[%j, %k], %pad {in_bounds = [true, true]} : memref<8x32xi8, 3>, vector<8x32xi8>
        %z = vector.transfer_read %c[%c0, %j], %zero {in_bounds = [true, true]} : memref<16x8xi32>, vector<16x8xi32>
        %r = vector.contract {iterator_types = ["parallel", "parallel", "reduction"],
          indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]}
          %x, %y, %z : vector<16x32xi8>, vector<8x32xi8> into vector<16x8xi32>
        vector.transfer_write %r, %c[%c0, %j] {in_bounds = [true, true]} : vector<16x8xi32>, memref<16x8xi32>
      }
    }
    gpu.return
  }
}

// -----

gpu.module @kernels {
  gpu.func @k(%a: memref<8x4xf64>, %b: memref<4x8xf64>, %c: memref<8x8xf64>)
      workgroup(%sa: memref<8x4xf64, 3>, %sb: memref<8x4xf64, 3>) kernel {
    %c0 = arith.constant 0 : index
    %pad = arith.constant 0.0 : f64
    %zero = arith.constant 0.0 : f64
    affine.for %i = 0 to 8 {
      affine.for %j = 0 to 4 {
        %x = memref.load %a[%i, %j] : memref<8x4xf64>
        memref.store %x, %sa[%i, %j] : memref<8x4xf64, 3>
      }
    }
    affine.for %i = 0 to 4 {
      affine.for %j = 0 to 8 {
        %x = memref.load %b[%i, %j] : memref<4x8xf64>
        memref.store %x, %sb[%j, %i] : memref<8x4xf64, 3>
      }
    }
    gpu.barrier
    affine.for %j = 0 to 8 step 8 {
      affine.for %k = 0 to 4 step 4 {
        %x = vector.transfer_read %sa[%c0, %k], %pad {in_bounds = [true, true]} : memref<8x4xf64, 3>, vector<8x4xf64>
        %y = vector.transfer_read %sb[%j, %k], %pad {in_bounds = [true, true]} : memref<8x4xf64, 3>, vector<8x4xf64>
        %z = vector.transfer_read %c[%c0, %j], %zero {in_bounds = [true, true]} : memref<8x8xf64>, vector<8x8xf64>
        %r = vector.contract {iterator_types = ["parallel", "parallel", "reduction"],
          indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]}
          %x, %y, %z : vector<8x4xf64>, vector<8x4xf64> into vector<8x8xf64>
        vector.transfer_write %r, %c[%c0, %j] {in_bounds = [true, true]} : vector<8x8xf64>, memref<8x8xf64>
      }
    }
    gpu.return
  }
}
