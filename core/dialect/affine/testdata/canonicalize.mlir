func.func @constants(%x: index) -> (index, index, index, index, index, index) {
  %m7 = arith.constant -7 : index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0 + (d0 floordiv s0) * 10 + (d0 ceildiv s0) * 100)>(%m7)[%c3]
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%m7)[%c0]
  %2 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%c3)[%m7]
  %3 = affine.apply affine_map<(d0)[s0] -> (s0)>(%c3)[%x]
  %4 = affine.min affine_map<(d0, d1) -> (d0 + 1, d1 * 2)>(%c3, %m7)
  %5 = affine.max affine_map<(d0, d1) -> (d0 + 1, d1 * 2)>(%c3, %x)
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, index, index
}

// -----

func.func @composition(%n: index, %m: memref<?x?xf32>, %v: vector<4xf32>) {
  %c2 = arith.constant 2 : index
  affine.for %i = 0 to %n {
    %a = affine.apply affine_map<(d0, d1) -> (d0 * 3 + d1)>(%i, %n)
    %b = affine.apply affine_map<(d0, d1)[s0] -> (d0 * s0 - d1)>(%a, %i)[%c2]
    %x = affine.load %m[%a, %b]  {dropped} : memref<?x?xf32>
    affine.store %x, %m[%b - %a, %c2] : memref<?x?xf32>
    affine.prefetch %m[%a + 8, %n], write, locality<1>, instr : memref<?x?xf32>
    %y = affine.vector_load %m[%b, %b] : memref<?x?xf32>, vector<4xf32>
    affine.vector_store %y, %m[%a, 0] : memref<?x?xf32>, vector<4xf32>
    %d:2 = affine.delinearize_index %i into (8) : index, index
    %e = affine.apply affine_map<(d0, d1) -> (d0 * 8 + d1 + 5)>(%d#0, %d#1)
    "x.use"(%e) : (index) -> ()
  }
  return
}

// -----

func.func @rounded_term(%s: index) -> index {
  %0 = affine.apply affine_map<()[s0] -> (((s0 * 3) floordiv 2 + s0 * 7) floordiv s0)>()[%s]
  return %0 : index
}

// -----

func.func @counters(%m: memref<?x?x?xf32>, %x: f32, %n: index) {
  affine.for %tile = 0 to %n step 16 {
    affine.for %i = 0 to 16 {
      affine.store %x, %m[(%tile + %i) floordiv 32, (%tile + %i) mod 8, %tile mod 4] : memref<?x?x?xf32>
      affine.store %x, %m[%i floordiv 16, (%i + 1) ceildiv 16, (15 - %i) mod 16] : memref<?x?x?xf32>
      affine.store %x, %m[%i floordiv 15, (%i - 1) mod 16, (%tile + %i) floordiv 8] : memref<?x?x?xf32>
      affine.for %j = max affine_map<(d0) -> (d0 - 15, 0, 0)>(%i) to min affine_map<(d0, d1) -> (d0 + 4, 19, d1, d1)>(%i, %tile) {
        "x.use"(%j) : (index) -> ()
      }
    }
  }
  return
}

// -----

func.func @extrema(%a: index, %b: index, %c: index) -> (index, index, index, index) {
  %0 = affine.min affine_map<(d0) -> (d0 * 2)>(%a)
  %1 = affine.max affine_map<()[s0, s1] -> (s0 + s1, 4, s0 + s1, s1 - s0, s0)>()[%a, %b]
  %2 = affine.max affine_map<()[s0, s1] -> (s0, s1 * 3)>()[%1, %c]
  %3 = affine.min affine_map<()[s0, s1] -> (s0, s1 floordiv 3, 1)>()[%1, %c]
  return %0, %1, %2, %3 : index, index, index, index
}

// -----

memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" constant @sevens : memref<9xi32> = dense<7>
memref.global "private" @variable : memref<9xi32> = dense<7>
func.func @globals(%i: index) -> (i32, i32, i32, i32) {
  %t = memref.get_global @table : memref<2x3xi32>
  %s = memref.get_global @sevens : memref<9xi32>
  %v = memref.get_global @variable : memref<9xi32>
  %0 = affine.load %t[1, 1] : memref<2x3xi32>
  %1 = affine.load %t[1, %i] : memref<2x3xi32>
  %2 = affine.load %s[%i] : memref<9xi32>
  %3 = affine.load %v[0] : memref<9xi32>
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// -----

func.func @casts(%m: memref<8xf32>, %tag: memref<1xi32>, %box: memref<memref<?xf32>>, %i: index) {
  %open = memref.cast %m : memref<8xf32> to memref<?xf32>
  %t = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %x = affine.load %open[symbol(%i)] : memref<?xf32>
  affine.store %x, %open[0] : memref<?xf32>
  affine.store %open, %box[] : memref<memref<?xf32>>
  affine.prefetch %open[1], read, locality<3>, data : memref<?xf32>
  affine.dma_start %open[0], %open[4], %t[0], %i : memref<?xf32>, memref<?xf32>, memref<?xi32>
  affine.dma_wait %t[0], %i : memref<?xi32>
  return
}

// -----

func.func @loops(%n: index, %a: i32, %b: i32) -> (i32, i32, i32, i32, i32, i32, index) {
  %c4 = arith.constant 4 : index
  %never = affine.for %i = %c4 to min affine_map<()[s0] -> (s0, 9)>()[%c4] iter_args(%x = %a) -> i32 {
    %y = "x.next"(%x) : (i32) -> i32
    affine.yield %y : i32
  }
  %once:2 = affine.for %i = 0 to 3 step 3 iter_args(%x = %a, %y = %b) -> (i32, i32) {
    affine.yield %y, %x : i32, i32
  }
  %twice:2 = affine.for %i = 0 to 4 step 3 iter_args(%x = %a, %y = %b) -> (i32, i32) {
    affine.yield %y, %x : i32, i32
  }
  %same = affine.for %i = 0 to %n iter_args(%x = %a) -> i32 {
    affine.yield %x : i32
  }
  %maybe = affine.for %i = 0 to %n iter_args(%x = %a) -> i32 {
    affine.yield %b : i32
  }
  %surely = affine.for %i = 0 to 5 iter_args(%x = %a) -> i32 {
    affine.yield %b : i32
  }
  %last = affine.for %i = 2 to 20 step 5 iter_args(%x = %n) -> index {
    affine.yield %i : index
  }
  %half = affine.apply affine_map<()[s0] -> (s0 floordiv 2)>()[%n]
  affine.parallel (%i, %j) = (%c4, 0) to (%half, min(%n, %c4)) {
    "x.use"(%i, %j) : (index, index) -> ()
  }
  return %never, %once#0, %twice#0, %same, %maybe, %surely, %last : i32, i32, i32, i32, i32, i32, index
}

// -----

func.func @conditions(%n: index, %a: i32, %b: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %next = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%n]
  affine.if affine_set<(d0, d1) : (d0 - d1 >= 0, d0 mod 2 == 0)>(%next, %c1) {
    "x.then"() : () -> ()
  } else {
  }
  affine.if affine_set<(d0) : (d0 == 0)>(%c1) {
    "x.never"() : () -> ()
  }
  %0 = affine.if affine_set<(d0) : (d0 - 1 == 0)>(%c1) -> i32 {
    "x.always"() : () -> ()
    affine.yield %a : i32
  } else {
    affine.yield %b : i32
  }
  %1 = affine.if affine_set<() : (1 == 0)>() -> i32 {
    affine.yield %a : i32
  } else {
    affine.yield %b : i32
  }
  return %0, %1 : i32, i32
}

// -----

func.func @digits(%x: index, %y: index, %z: index, %n: index) {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %m38 = arith.constant -38 : index
  %a:3 = affine.delinearize_index %m38 into (%c5, 3) : index, index, index
  %b = affine.linearize_index [%c5, %m38, %c5] by (9, %c5, 3) : index
  %c:4 = affine.delinearize_index %x into (1, %n, 1, 6) : index, index, index, index
  %d = affine.linearize_index [%c0, %x, %y] by (%n, 7) : index
  %e = affine.linearize_index disjoint [%x, %y, %z] by (%n, 1, 7) : index
  %f = affine.linearize_index [%x, %c0, %y, %z] by (1, 1, 7) : index
  "x.use"(%a#0, %a#1, %a#2, %b, %c#0, %c#1, %c#2, %c#3, %d, %e, %f)
    : (index, index, index, index, index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @there_and_back(%x: index, %y: index, %z: index, %n: index) {
  %whole = affine.linearize_index disjoint [%x, %y, %z] by (6, %n, 10) : index
  %a:3 = affine.delinearize_index %whole into (6, %n, 10) : index, index, index
  %b:3 = affine.delinearize_index %whole into (3, 10) : index, index, index
  %c:4 = affine.delinearize_index %whole into (7, 2, 5) : index, index, index, index
  %loose = affine.linearize_index [%x, %y] by (6, 10) : index
  %d:2 = affine.delinearize_index %loose into (6, 10) : index, index
  "x.use"(%a#0, %a#2, %b#0, %b#1, %b#2, %c#0, %c#2, %c#3, %d#1) : (index, index, index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @back_and_there(%x: index, %y: index, %n: index) -> (index, index, index, index) {
  %a:3 = affine.delinearize_index %x into (2, %n, 5) : index, index, index
  %all = affine.linearize_index [%a#0, %a#1, %a#2] by (%n, 5) : index
  %b:4 = affine.delinearize_index %x into (3, %n, 5, 7) : index, index, index, index
  %middle = affine.linearize_index disjoint [%y, %b#1, %b#2] by (9, %n, 5) : index
  %c:3 = affine.delinearize_index %y into (4, 6) : index, index, index
  %head = affine.linearize_index disjoint [%x, %c#0, %c#1] by (3, 4) : index
  return %all, %middle, %b#2, %head : index, index, index, index
}
