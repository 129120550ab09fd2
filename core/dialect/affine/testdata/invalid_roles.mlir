func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = arith.addi %i, %n : index
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %w: i32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = arith.index_cast %w : i32 to index
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]
    // expected-error @below {{'affine.store' op operand cannot be used as a symbol}}
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.min affine_map<(d0) -> (d0, 4)>(%i)
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d, %e = affine.delinearize_index %i into (2, %n) : index, index
    // expected-error @below {{'affine.store' op operand cannot be used as a symbol}}
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.linearize_index [%i, %n] by (2, 4) : index
    // expected-error @below {{'affine.store' op operand cannot be used as a symbol}}
    affine.store %x, %m[symbol(%d)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %e = arith.muli %i, %i : index
    %d = affine.linearize_index [%i, %n] by (2, %e) : index
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = arith.divui %n, %k : index
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 0 : index
    %d = arith.divui %n, %c : index
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant -1 : index
    %d = arith.divsi %n, %c : index
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = index.divs %n, %k
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = gpu.thread_id x
    %d = arith.divsi %n, %c : index
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.alloc(%i) : memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.alloca(%n) : memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.cast %m : memref<8xf32> to memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %b = memref.alloc() : memref<8xf32>
    %u = memref.cast %b : memref<8xf32> to memref<*xf32>
    %a = memref.cast %u : memref<*xf32> to memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %bytes: memref<?xi8>) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.view %bytes[%n][%i] : memref<?xi8> to memref<?xf32>
    %d = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 3 : index
    %a = memref.alloc(%i, %n) : memref<?x4x?xf32>
    %d = memref.dim %a, %c : memref<?x4x?xf32>
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %a = memref.alloc() : memref<8xf32>
    %d = memref.dim %a, %n : memref<8xf32>
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 step 2 iter_args(%a = %n) -> index {
      affine.yield %i : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      affine.store %x, %m[0] : memref<8xf32>
      affine.yield %i : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      %q = arith.divui %n, %k : index
      affine.yield %i : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %dyn: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      %q = memref.dim %dyn, %n : memref<?xf32>
      affine.yield %i : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %d = affine.for %j = 0 to 4 iter_args(%a = %n) -> index {
      %q = gpu.subgroup_broadcast %x, first_active_lane : f32
      affine.yield %i : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %c = arith.constant 2 : index
    %d = scf.for %j = %n to %k step %c iter_args(%a = %n) -> index {
      scf.yield %j : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%d] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  %r = affine.for %i = 0 to 8 iter_args(%a = %n) -> index {
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%a] : memref<8xf32>
    affine.yield %a : index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %flat: tensor<?xf32>, %tiled: tensor<?x?xf32>) {
  affine.for %i = 0 to 8 {
    %s = affine.for %j = 0 to 2 iter_args(%a = %n) -> index {
      %p = linalg.pack %flat inner_dims_pos = [0] inner_tiles = [%n] into %tiled : tensor<?xf32> -> tensor<?x?xf32>
      affine.yield %a : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a symbol}}
    affine.store %x, %m[symbol(%s)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %flat: tensor<?xf32>, %tiled: tensor<?x?xf32>) {
  affine.for %i = 0 to 8 {
    %s = affine.for %j = 0 to 2 iter_args(%a = %n) -> index {
      %p = linalg.unpack %tiled inner_dims_pos = [0] inner_tiles = [%n] into %flat : tensor<?x?xf32> -> tensor<?xf32>
      affine.yield %a : index
    }
    // expected-error @below {{'affine.store' op operand cannot be used as a symbol}}
    affine.store %x, %m[symbol(%s)] : memref<8xf32>
  }
  return
}
