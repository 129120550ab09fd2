// flags: --lower-affine --allow-unregistered-dialect
func.func @expressions(%x: index, %s: index) -> (index, index, index, index) {
  %c6 = arith.constant 6 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0 - d0 floordiv 3 + (d0 * s0 + 1) ceildiv 5)>(%x)[%s]
  %1 = affine.min affine_map<(d0)[s0] -> (d0 + 1, s0, 7)>(%x)[%c6]
  %2 = affine.max affine_map<(d0)[s0] -> (d0, s0)>(%x)[%s]
  %3 = affine.apply affine_map<(d0) -> (d0 * 7)>(%c6)
  return %0, %1, %2, %3 : index, index, index, index
}

func.func @accesses(%m: memref<8x8xf32>, %tag: memref<1xi32>, %i: index) {
  %x = affine.load %m[%i + 1, 2] : memref<8x8xf32>
  affine.store %x, %m[%i, symbol(%i)] : memref<8x8xf32>
  %v = affine.vector_load %m[%i, 0] : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %v, %m[%i, 4] : memref<8x8xf32>, vector<4xf32>
  affine.prefetch %m[%i * 2, 0], write, locality<2>, data : memref<8x8xf32>
  affine.dma_start %m[%i, 0], %m[0, %i + 1], %tag[0], %i, %i, %i : memref<8x8xf32>, memref<8x8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %i : memref<1xi32>
  return
}

func.func @regions(%n: index, %x: f32, %k: i8) -> (f32, f32, i8) {
  %end = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%n]
  %0 = affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%n] to %end step 3 iter_args(%a = %x) -> f32 {
    %b = affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 - 4 == 0)>(%i)[%n] -> f32 {
      affine.yield %a : f32
    } else {
      affine.yield %x : f32
    }
    affine.yield %b : f32
  }
  %1:2 = affine.parallel (%i, %j) = (0, max(%n, 2)) to (min(%n, 9), 8) step (1, 2) reduce ("maximumf", "andi") -> (f32, i8) {
    affine.parallel (%l) = (0) to (4) {
      "x.use"(%i, %j, %l) : (index, index, index) -> ()
    }
    affine.yield %0, %k : f32, i8
  }
  %2 = affine.for %i = 4 to 4 iter_args(%a = %0) -> f32 {
    %y = arith.negf %a : f32
    affine.yield %y : f32
  }
  return %2, %1#0, %1#1 : f32, f32, i8
}

func.func @digits(%x: index, %n: index) {
  %d:4 = affine.delinearize_index %x into (%n, 3, %n) : index, index, index, index
  affine.for %i = 0 to 4 {
    %0 = affine.linearize_index disjoint [%i, %d#0, %d#3] by (4, 5, %n) : index
    "x.use"(%0, %d#1, %d#2) : (index, index, index) -> ()
  }
  return
}

// Operations of other dialects fold too, if arith has their constants.
func.func @others(%t: tensor<4xf32>, %s: !shape.shape) -> index {
  %known = shape.const_shape [2] : !shape.shape
  %any = shape.any %known, %s : !shape.shape, !shape.shape -> !shape.shape
  %c0 = arith.constant 0 : index
  %0 = tensor.dim %t, %c0 : tensor<4xf32>
  %1 = arith.addi %0, %c0 : index
  return %1 : index
}
