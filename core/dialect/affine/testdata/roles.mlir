func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 3 : index
    %d = arith.addi %c, %n : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = ub.poison : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = gpu.thread_id x
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.apply affine_map<(d0) -> (d0 * 2)>(%n)
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.max affine_map<(d0) -> (d0, 4)>(%n)
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d, %e = affine.delinearize_index %i into (2, %n) : index, index
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.linearize_index [%i, %n] by (2, 4) : index
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant -1 : index
    %d = arith.ceildivui %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 4 : index
    %d = arith.ceildivsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = arith.remui %n, %k : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = arith.floordivsi %n, %k : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = index.constant 2
    %d = arith.divsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = gpu.block_dim x
    %d = arith.divsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = gpu.grid_dim y
    %d = arith.divsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = gpu.cluster_dim x
    %d = arith.divsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = gpu.cluster_dim_blocks x
    %d = arith.divsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = gpu.num_subgroups : index
    %d = arith.divsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = gpu.subgroup_size : index
    %d = arith.divsi %n, %c : index
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>, %dyn: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %d = memref.dim %dyn, %i : memref<?xf32>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>, %t: tensor<?xf32>) {
  affine.for %i = 0 to 8 {
    %d = tensor.dim %t, %i : tensor<?xf32>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.alloc(%n) : memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %b = memref.alloc() : memref<8xf32>
    %a = memref.cast %b : memref<8xf32> to memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %bytes: memref<?xi8>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.view %bytes[%i][%n] : memref<?xi8> to memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %dyn: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.subview %dyn[%i] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    %d = memref.dim %a, %c0 : memref<?xf32, strided<[1], offset: ?>>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 1 : index
    %a = memref.alloc(%i, %n) : memref<?x4x?xf32>
    %d = memref.dim %a, %c : memref<?x4x?xf32>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 2 : index
    %a = memref.alloc(%i, %n) : memref<?x4x?xf32>
    %d = memref.dim %a, %c : memref<?x4x?xf32>
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      affine.yield %i : index
    }
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %dyn: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      %c0 = arith.constant 0 : index
      %q = memref.dim %dyn, %c0 : memref<?xf32>
      affine.yield %i : index
    }
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %t: tensor<?xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      %q = linalg.exp ins(%t : tensor<?xf32>) outs(%t : tensor<?xf32>) -> tensor<?xf32>
      affine.yield %i : index
    }
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %w: i32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      %q = gpu.subgroup_broadcast %x, specific_lane %w : f32
      affine.yield %i : index
    }
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 1 : index
    %d = scf.for %j = %n to %k step %c iter_args(%a = %n) -> index {
      scf.yield %j : index
    }
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> index {
      affine.yield %n : index
    } else {
      affine.yield %k : index
    }
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      affine.store %x, %m[symbol(%i) + symbol(%tx) + symbol(%n)] : memref<8xf32>
      gpu.terminator
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %s = %n to %n step %n {
    %r = affine.apply affine_map<()[s0] -> (s0)>()[%s]
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  affine.for %i = 0 to 8 {
    affine.prefetch %m[symbol(%i)], read, locality<0>, data : memref<8xf32>
    affine.dma_wait %tag[symbol(%i)], %n : memref<1xi32>
  }
  return
}

// -----

func.func @static_pack(%n: index, %x: f32, %m: memref<8xf32>, %flat: tensor<?xf32>, %tiled: tensor<?x4xf32>) {
  affine.for %i = 0 to 8 {
    %s = affine.for %j = 0 to 2 iter_args(%a = %n) -> index {
      %p = linalg.pack %flat inner_dims_pos = [0] inner_tiles = [4] into %tiled : tensor<?xf32> -> tensor<?x4xf32>
      affine.yield %a : index
    }
    affine.store %x, %m[symbol(%s)] : memref<8xf32>
  }
  return
}

// -----

func.func @padded_pack(%n: index, %x: f32, %m: memref<8xf32>, %flat: tensor<?xf32>, %tiled: tensor<?x?xf32>) {
  affine.for %i = 0 to 8 {
    %s = affine.for %j = 0 to 2 iter_args(%a = %n) -> index {
      %p = linalg.pack %flat padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [%n] into %tiled : tensor<?xf32> -> tensor<?x?xf32>
      affine.yield %a : index
    }
    affine.store %x, %m[symbol(%s)] : memref<8xf32>
  }
  return
}

// -----

func.func @static_unpack(%n: index, %x: f32, %m: memref<8xf32>, %flat: tensor<?xf32>, %tiled: tensor<?x4xf32>) {
  affine.for %i = 0 to 8 {
    %s = affine.for %j = 0 to 2 iter_args(%a = %n) -> index {
      %p = linalg.unpack %tiled inner_dims_pos = [0] inner_tiles = [4] into %flat : tensor<?x4xf32> -> tensor<?xf32>
      affine.yield %a : index
    }
    affine.store %x, %m[symbol(%s)] : memref<8xf32>
  }
  return
}
