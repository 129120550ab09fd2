func.func @arithmetic(%n: index, %k: index) {
  %0 = affine.apply affine_map<() -> (7)>()
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 4 + s0)>(%n)[%k] {note}
  %2 = affine.min affine_map<(d0)[s0] -> (d0, s0 - 1)>(%n)[%k] {note}
  %3 = affine.max affine_map<(d0) -> (d0, 0)>(%n)[]
  // Only the total number of operands has to match.
  %4 = affine.max affine_map<(d0)[s0] -> (d0, s0)>(%n, %k)
  %5:2 = affine.delinearize_index %n into (3, %k) {note} : index, index
  %6:2 = affine.delinearize_index %n into (5) : index, index
  %7 = affine.linearize_index disjoint [%5#0, %5#1] by (3, %k) {note} : index
  %8 = affine.linearize_index [%n, %k] by (5) : index
  return
}

// -----

func.func @accesses(%grid: memref<8x?xf32>, %cell: memref<i32>, %n: index, %k: index) {
  %0 = affine.load %grid[%n mod 8, symbol(%k) + %n * 2] {note} : memref<8x?xf32>
  %1 = affine.load %cell[] : memref<i32>
  affine.store %0, %grid[3, %k ceildiv 2 - 1] {note} : memref<8x?xf32>
  affine.store %1, %cell[] : memref<i32>
  %2 = affine.vector_load %grid[%n, %n] {note} : memref<8x?xf32>, vector<2x4xf32>
  affine.vector_store %2, %grid[symbol(%k), -%n] : memref<8x?xf32>, vector<2x4xf32>
  affine.prefetch %grid[%n + 1, 0], write, locality<0>, instr {note} : memref<8x?xf32>
  affine.prefetch %cell[], read, locality<3>, data : memref<i32>
  return
}

// -----

func.func @transfers(%far: memref<8x8xf32>, %near: memref<16xf32, 3>, %tag: memref<2xi32>, %n: index, %k: index) {
  affine.dma_start %far[%n, symbol(%k) + 1], %near[0], %tag[%n mod 2], %k : memref<8x8xf32>, memref<16xf32, 3>, memref<2xi32>
  affine.dma_wait %tag[%n mod 2], %k : memref<2xi32>
  affine.dma_start %near[%n], %far[0, 0], %tag[1], %k, %n, %k : memref<16xf32, 3>, memref<8x8xf32>, memref<2xi32>
  affine.dma_wait %tag[1], %k : memref<2xi32>
  return
}

// -----

func.func @loops(%n: index, %x: f32) {
  affine.for %i = -4 to 4 {
    affine.for %j = max %n to min 9 step 3 {
    } {note}
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to affine_map<()[s0] -> (s0)>()[%n] step 1 {
      affine.yield
    }
    affine.for %j = max affine_map<(d0)[s0] -> (d0, s0)>(%i)[%n] to min affine_map<() -> (5, 6)>() step 0 {
    }
  }
  %0:2 = affine.for %i = %n to affine_map<()[s0] -> (2)>()[%n] iter_args(%sum = %x, %last = %n) -> (f32, index) {
    affine.yield %sum, %i : f32, index
  }
  return
}

// -----

func.func @conditions(%n: index, %x: f32) {
  affine.if affine_set<() : ()>() {
  }
  affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>(%n)[%n] {
  } else {
  } {note}
  %0:2 = affine.if affine_set<(d0) : (d0 == 0)>(%n) -> (f32, index) {
    affine.yield %x, %n : f32, index
  } else {
    affine.yield {note} %x, %n : f32, index
  }
  return
}

// -----

func.func @parallel(%n: index, %k: index, %x: f32, %w: i32, %s: si8, %u: ui8) {
  affine.parallel () = () to () {
  }
  affine.parallel (%i, %j) = (%k, max(%n + %k, 0, symbol(%n))) to (min(symbol(%k)), min(%n, 8)) step (1, 2 * 2) {
    affine.parallel (%l) = (%j + %i) to (symbol(%n) * 2) step (1) {
    } {note}
  }
  %0:5 = affine.parallel (%i) = (0) to (4) reduce ("addf", "mulf", "maximumf", "minimumf", "assign") -> (f32, f32, f32, f32, index) {
    affine.yield %x, %x, %x, %x, %i : f32, f32, f32, f32, index
  }
  %1:4 = affine.parallel (%i) = (0) to (4) reduce ("addi", "muli", "andi", "ori") -> (i32, i32, si8, ui8) {
    affine.yield %w, %w, %s, %u : i32, i32, si8, ui8
  }
  %2:4 = affine.parallel (%i) = (0) to (4) reduce ("maxs", "mins", "maxu", "minu") -> (si8, si8, ui8, ui8) {
    affine.yield %s, %s, %u, %u : si8, si8, ui8, ui8
  }
  return
}
